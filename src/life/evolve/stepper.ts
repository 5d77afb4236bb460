import type { Bounds } from '../cells/cell-set.ts';
import { formatCount, type LimitError, MAX_COORDINATE, MAX_POPULATION } from '../limits.ts';
import { type Kernel, loadKernel } from './load-kernel.ts';
import { DEFAULT_MEMORY } from './start-kernel.ts';
import { checkAdvance, outgrew } from './run-limits.ts';
import { parseRule } from '../rules/parse-rule.ts';
import { Pattern } from '../cells/pattern.ts';
import { Grid } from '../rules/grid.ts';

export { canFastForward } from './load-kernel.ts';

// These match src/life/evolve/tile-kernel/board.ts.
const EDGES = { none: 0, dead: 1, wrap: 2 };
const TILE_SIDE = 28;
const SMALLEST_TORUS = 4;

/** Counting the population costs a little for every tile, so it is checked only after this many visits to each. */
const VISITS_BETWEEN_CHECKS = 8;

/**
 * Carries a pattern forward on the tile kernel, keeping it packed between calls. It holds nothing that needs releasing.
 * `Universe` is for long runs, but brings HashLife with it.
 */
export class Stepper {
  readonly #start: Pattern;
  readonly #kernel: Kernel;
  /** The cells that can be alive, in the pattern's coordinates. */
  readonly #board: Bounds;
  /** A torus too small for the kernel runs as several copies of itself side by side, which behave the same. */
  readonly #copies: number;
  /** Whether the rule or the grid needs the kernel to go one generation at a time. */
  readonly #singly: boolean;
  #population: number | null;
  #failure: LimitError | null = null;

  /** Throws an Error where WebAssembly SIMD is missing. `memory` is in megabytes. */
  constructor(pattern: Pattern, memory = DEFAULT_MEMORY) {
    const { rule, grid: named } = parseRule(pattern.rule);
    const grid = named ?? Grid.plain('none', 0, 0);
    const { area, areaInPattern: board } = grid;
    const { width, height } = area;
    this.#singly = rule.states > 2 || !grid.isPlain;
    // Going singly, the kernel sees only dead edges, and asks what lies past them.
    const edges = this.#singly ? 'dead' : grid.edges;
    const [across, down] = [width, height].map((size) =>
      edges === 'wrap' ? Math.ceil(SMALLEST_TORUS / size) : 1,
    );
    const past = (x: number, y: number, axis: 'x' | 'y'): number =>
      (grid.cellAt(x + area.x, y + area.y)?.[axis] ?? area[axis] - 1) - area[axis];
    this.#start = pattern;
    this.#board = board;
    this.#copies = across * down;
    this.#kernel = loadKernel(rule, pattern.generation, memory, {
      columnPast: (x, y) => past(x, y, 'x'),
      rowPast: (x, y) => past(x, y, 'y'),
      outOfMemory: () => this.#fail(`${memory} MB of memory`),
      outOfCoordinates: () => this.#fail(`±${formatCount(MAX_COORDINATE)} for coordinates`),
    });
    this.#kernel.setBoard(EDGES[edges], width * across, height * down);
    const cells = pattern.cellSet.clip(board).below(rule.states);
    this.#population = cells.population;
    for (let copy = 0; copy < this.#copies; copy++) {
      this.#kernel.write(
        cells,
        (copy % across) * width - board.x,
        Math.floor(copy / across) * height - board.y,
      );
    }
  }

  /** The generation reached, counting from the pattern's own. */
  get generation(): number {
    return this.#start.generation + this.#kernel.generations();
  }

  get population(): number {
    if (this.#failure) throw this.#failure;
    return (this.#population ??= this.#kernel.population() / this.#copies);
  }

  /** How many tiles are in use, which bounds the work of a generation. */
  get tiles(): number {
    return this.#kernel.tiles();
  }

  /** Goes forward. A pattern that outgrows a limit throws a LimitError, and so does any later use of its cells. */
  advance(generations: number): void {
    if (this.#failure) throw this.#failure;
    checkAdvance(this.generation, generations);
    const kernel = this.#kernel;
    const goal = kernel.generations() + generations;
    for (let left = generations; left > 0; left = goal - kernel.generations()) {
      const stride = Math.min(left, 2);
      const visits = VISITS_BETWEEN_CHECKS * kernel.tiles() + 10_000;
      if (this.#singly) kernel.runSingly(left, visits);
      else kernel.run(Math.floor(left / stride), stride, visits);
      this.#population = null;
      if (kernel.tiles() * TILE_SIDE ** 2 > MAX_POPULATION && this.population > MAX_POPULATION) {
        this.#fail(`${formatCount(MAX_POPULATION)} live cells`);
      }
    }
  }

  /** The pattern as it is now, with its name, author and comments. */
  toPattern(): Pattern {
    if (this.#failure) throw this.#failure;
    const { rule, name, author, comments } = this.#start;
    const cells = this.#kernel.read(this.#board.x, this.#board.y).clip(this.#board);
    return new Pattern(cells, { rule, name, author, comments, generation: this.generation });
  }

  #fail(limit: string): never {
    this.#failure = outgrew(limit, this.generation);
    throw this.#failure;
  }
}
