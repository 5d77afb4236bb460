import { CellSet } from '../../cells/cell-set.ts';
import { Pattern } from '../../cells/pattern.ts';
import { Stepper } from '../../evolve/stepper.ts';
import { formatCount } from '../../limits.ts';
import type { Grid } from '../../rules/grid.ts';
import { parseRule } from '../../rules/parse-rule.ts';
import { formatRule, type Rule } from '../../rules/rule.ts';
import { Budget } from './budget.ts';
import { boxOf, CellMap, shifted, type Cell } from './cell-list.ts';
import { moves, orbitFrom, type Orbit, type Part } from './orbit.ts';
import { Partition } from './partition.ts';
import { watch } from '../watch.ts';
import { lcm, mod } from '../whole-numbers.ts';

/** The most live cells that are sorted into objects. */
export const MOST_CELLS = 250_000;

/** The budget of one space, which takes about a second, and more for each cell that it has to sort. */
const WORK = 12_000_000;
const WORK_FOR_A_CELL = 200;
const WORK_TO_START_A_KERNEL = 2000;
const WORK_FOR_A_GENERATION = 10;
const WORK_TO_KEEP_A_CELL = 4;

/** The most generations that a ship is given to go round a torus. */
const LONGEST_LAP = 100_000;

/** The steps from a cell to itself and its neighbors, in reading order. */
export const BLOCK: readonly Cell[] = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx): Cell => [dx, dy]));

/** Why a pattern can have no space, and so no census, if it cannot. */
export function obstacleToSpace(rule: Rule, grid: Grid | null, population: number): string | undefined {
  if (rule.states > 2) return 'the rule has more than two states';
  if (rule.table[0] === '1') return 'the rule has B0';
  if (grid && !grid.isPlain) return 'the grid is twisted, shifted, a sphere or endless';
  return population > MOST_CELLS ? `the limit for one is ${formatCount(MOST_CELLS)} cells` : undefined;
}

/** A rule and a grid, in which some cells can be tried out on their own. All such trials share one budget. */
export class Space {
  readonly budget: Budget;
  readonly rule: Rule;
  readonly grid: Grid | null;
  readonly torus: Grid | null;
  /** The longest period that is looked for. */
  readonly longest: number;
  /** The orbit of each shape that has been tried, since ash has many objects of few kinds. */
  readonly #orbits = new Map<string, Orbit | null>();

  private constructor(rule: Rule, grid: Grid | null, longest: number, population: number) {
    this.budget = new Budget(WORK + WORK_FOR_A_CELL * population);
    this.rule = rule;
    this.grid = grid;
    this.torus = grid?.edges === 'wrap' ? grid : null;
    this.longest = longest;
  }

  /** The space of a pattern, or null if it cannot have one. */
  static of(pattern: Pattern, longest: number): Space | null {
    const { rule, grid } = parseRule(pattern.rule);
    const { population } = pattern;
    return obstacleToSpace(rule, grid, population) ? null : new Space(rule, grid, longest, population);
  }

  /** The cell that (x, y) stands for, or none past a dead edge. */
  cellAt(x: number, y: number): Cell | undefined {
    if (!this.grid) return [x, y];
    const { corner } = this.grid;
    const cell = this.grid.cellAt(x - corner.x, y - corner.y);
    return cell && [cell.x + corner.x, cell.y + corner.y];
  }

  /** Sorts cells into groups. Two cells up to `reach` apart always share a group, and two up to twice as far may. */
  groups(cells: readonly Cell[], reach: number): Cell[][] {
    this.budget.spend(WORK_TO_KEEP_A_CELL * cells.length);
    const { x: left, y: top } = this.torus?.corner ?? { x: 0, y: 0 };
    const along = (at: number, length?: number): number => (length ? mod(at, Math.ceil(length / reach)) : at);
    const partition = new Partition(cells.length);
    const firstInSquare = new CellMap<number>();
    cells.forEach(([x, y], member) => {
      const [column, row] = [Math.floor((x - left) / reach), Math.floor((y - top) / reach)];
      const first = firstInSquare.get(column, row);
      if (first !== undefined) return partition.join(member, first);
      firstInSquare.set(column, row, member);
      for (const [dx, dy] of BLOCK) {
        const other = firstInSquare.get(
          along(column + dx, this.torus?.width),
          along(row + dy, this.torus?.height),
        );
        if (other !== undefined) partition.join(member, other);
      }
    });
    return partition.classesOf(cells);
  }

  /** Some cells as a part, or null if they do not repeat when alone. On a torus, a ship repeats by going all the way round. */
  partOf(cells: readonly Cell[]): Part | null {
    const free = this.partOnPlane(cells);
    const { grid, torus } = this;
    if (!grid || (free && staysInside(free, grid))) return free;
    const lap = torus ? lcm([torus.width, torus.height]) * (free?.orbit.period ?? 4) : 0;
    const orbit = this.#follow(cells, grid, Math.max(this.longest, lap > LONGEST_LAP ? 0 : lap));
    return orbit && { orbit, x: 0, y: 0, age: 0 };
  }

  /** The same, as if there were no edges. */
  partOnPlane(cells: readonly Cell[]): Part | null {
    const { left, top } = boxOf(cells);
    const shape = shifted(cells, -left, -top);
    const key = shape.join();
    if (!this.#orbits.has(key)) this.#orbits.set(key, this.#follow(shape, null, this.longest));
    const orbit = this.#orbits.get(key);
    return orbit ? { orbit, x: left, y: top, age: 0 } : null;
  }

  /** Starts some cells running. The function that it returns gives them at any later time, but cannot go back. */
  run(cells: readonly Cell[], grid: Grid | null = null): (time: number) => CellSet {
    this.budget.spend(WORK_TO_START_A_KERNEL);
    const stepper = new Stepper(this.#patternOf(cells, grid));
    return (time) => {
      const generations = time - stepper.generation;
      this.budget.spend(generations * (WORK_FOR_A_GENERATION + stepper.tiles));
      stepper.advance(generations);
      this.budget.spend(WORK_TO_KEEP_A_CELL * stepper.population);
      return stepper.toPattern().cellSet;
    };
  }

  #follow(cells: readonly Cell[], grid: Grid | null, generations: number): Orbit | null {
    const { repeat, work } = watch(this.#patternOf(cells, grid), { generations, work: this.budget.left });
    this.budget.spend(WORK_TO_START_A_KERNEL + work);
    if (!repeat) return null;
    const at = repeat.period > 1 ? this.run(cells, grid) : () => cells;
    const phases = Array.from({ length: repeat.period }, (_, time) => [...at(time)]);
    return orbitFrom(phases, repeat.dx, repeat.dy, grid !== null);
  }

  #patternOf(cells: readonly Cell[], grid: Grid | null): Pattern {
    return new Pattern(CellSet.from(cells), { rule: formatRule(this.rule, grid) });
  }
}

/** Whether a part keeps so far from a grid's edges that they make no difference to it or its neighbors. */
function staysInside({ orbit, x, y }: Part, grid: Grid): boolean {
  const { hull } = orbit;
  const [left, top] = [x - grid.corner.x, y - grid.corner.y];
  return (
    !moves(orbit) &&
    grid.contains(left + hull.left - 2, top + hull.top - 2) &&
    grid.contains(left + hull.right + 2, top + hull.bottom + 2)
  );
}
