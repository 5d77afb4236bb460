import { reachOf, type CellSet, type Point } from '../cells/cell-set.ts';
import { Pattern } from '../cells/pattern.ts';
import { Quadtree } from '../cells/quadtree.ts';
import { rowsOf } from '../cells/tree-rows.ts';
import { formatCount, MAX_COORDINATE, MAX_POPULATION } from '../limits.ts';
import { parseRule } from '../rules/parse-rule.ts';
import { CycleFinder } from './cycle-finder.ts';
import type { LimitInUse } from './run-limits.ts';
import { MEGABYTE } from './start-kernel.ts';
import { Stepper } from './stepper.ts';

/** A slice of generations doubles while it takes less than this, and halves when it takes four times as long. */
const SLICE_MS = 2;

/** With many tiles a slice may take longer, or else the count of cells that ends each one would be most of the work. */
const SLICE_MS_PER_TILE = 1e-4;

const TILE_BYTES = 340;

/** The tile kernel as a Universe uses it: against the clock, at any place on the plane, and skipping whole cycles. */
export class TileRun {
  /** Up to this generation, no cell can reach the edge of what the kernel holds. */
  readonly safeUntil: number;
  /** The pattern that it began with. */
  readonly start: Pattern;
  readonly #stepper: Stepper;
  /** Where the stepper's (0, 0) is. */
  readonly #origin: Point = { x: 0, y: 0 };
  readonly #cycles: CycleFinder | null;
  readonly #megabytes: number;
  #skipped = 0;
  #slice = 2;

  constructor(pattern: Pattern, megabytes: number, { skipsCycles = false } = {}) {
    const { bounds, tree } = pattern;
    const { rule, grid } = parseRule(pattern.rule);
    if (bounds && tree && !grid && rule.states === 2 && reachOf(bounds) > MAX_COORDINATE / 2)
      this.#origin = {
        x: bounds.x + Math.floor(bounds.width / 2),
        y: bounds.y + Math.floor(bounds.height / 2),
      };
    const rows = tree
      ? new Pattern(rowsOf(grid ? tree.clip(grid.areaInPattern) : tree, this.#origin), pattern)
      : pattern;
    this.start = pattern;
    this.#megabytes = megabytes;
    this.#stepper = new Stepper(rows, megabytes);
    this.#cycles = skipsCycles ? new CycleFinder(this.#stepper) : null;
    this.safeUntil = rows.generation + MAX_COORDINATE - reachOf(rows.bounds);
  }

  get generation(): number {
    return this.#stepper.generation + this.#skipped;
  }

  get population(): number {
    return this.#stepper.population;
  }

  get tiles(): number {
    return this.#stepper.tiles;
  }

  get bytes(): number {
    return this.tiles * TILE_BYTES;
  }

  /** Of the limits for live cells and for memory, the one that is nearer. */
  get nearestLimit(): LimitInUse {
    const [cells, memory] = [this.population / MAX_POPULATION, this.bytes / (this.#megabytes * MEGABYTE)];
    return cells > memory
      ? { limit: `${formatCount(MAX_POPULATION)} live cells`, share: cells }
      : { limit: `${this.#megabytes} MB of memory`, share: memory };
  }

  /** Goes forward until `generations` are done or time is up. */
  advanceFor(generations: number, hasTime: () => boolean): void {
    const goal = this.generation + generations;
    do {
      const period = this.#cycles?.period;
      if (period) this.#skipped += goal - this.generation - ((goal - this.generation) % period);
      const slice = Math.min(this.#slice, goal - this.generation);
      const start = performance.now();
      this.#stepper.advance(this.#cycles?.nextStop(slice) ?? slice);
      const took = performance.now() - start;
      this.#cycles?.look();
      if (slice < this.#slice) continue;
      const quick = Math.max(SLICE_MS, SLICE_MS_PER_TILE * this.tiles);
      if (took < quick) this.#slice *= 2;
      else if (took > 4 * quick && slice > 2) this.#slice /= 2;
    } while (this.generation < goal && hasTime());
  }

  toTree(): Quadtree {
    return Quadtree.fromCells(this.#stepper.toPattern().cellSet, this.#origin);
  }

  /** The cells as rows, unless they are too far out for that. */
  toCells(): Quadtree | CellSet {
    return this.#origin.x || this.#origin.y ? this.toTree() : this.#stepper.toPattern().cellSet;
  }
}
