import { refuse } from '../arguments.ts';
import { Pattern } from '../cells/pattern.ts';
import type { Quadtree } from '../cells/quadtree.ts';
import { LimitError, MAX_GENERATION } from '../limits.ts';
import { parseRule } from '../rules/parse-rule.ts';
import { HashStepper } from './hash-stepper.ts';
import { Race } from './race.ts';
import { checkAdvance, type LimitInUse } from './run-limits.ts';
import { DEFAULT_MEMORY } from './start-kernel.ts';
import { TileRun } from './tile-run.ts';

/** The tile kernel suits chaos, and HashLife anything regular. `auto` uses whichever is faster at the time. */
type Algorithm = 'auto' | 'tiles' | 'hash';

export const ALGORITHMS: readonly Algorithm[] = ['auto', 'tiles', 'hash'];

export interface UniverseOptions {
  readonly algorithm?: Algorithm;
  /** In megabytes. */
  readonly memory?: number;
}

/** The kernels' addresses have 32 bits, so a larger budget is of no use. */
const MOST_MEMORY = 3072;

/** How many milliseconds a step of HashLife should take when someone is watching. */
const FLUID_STEP_MS = 30;

/** Carries a pattern any number of generations forward. It holds nothing that needs releasing. */
export class Universe {
  readonly #start: Pattern;
  readonly #runner: Race | TileRun | HashStepper;
  #failure: LimitError | null = null;

  /** Throws a RangeError if the algorithm cannot run the pattern's rule or grid. */
  constructor(pattern: Pattern, { algorithm = 'auto', memory = DEFAULT_MEMORY }: UniverseOptions = {}) {
    if (!ALGORITHMS.includes(algorithm)) refuse('algorithm', algorithm, '"auto", "tiles" or "hash"');
    const { rule, grid } = parseRule(pattern.rule);
    const obstacle = rule.states > 2 ? 'rules with two states' : grid && 'the unbounded plane';
    if (obstacle && algorithm === 'hash')
      throw new RangeError(
        `HashLife cannot run ${pattern.rule}: it is only for ${obstacle}. Use auto or tiles.`,
      );
    const megabytes = Math.min(memory, MOST_MEMORY);
    this.#start = pattern;
    if (obstacle || algorithm === 'tiles')
      this.#runner = new TileRun(pattern, megabytes, { skipsCycles: !!obstacle });
    else
      this.#runner =
        algorithm === 'hash' ? HashStepper.holding(pattern, megabytes) : new Race(pattern, megabytes);
  }

  /** The generation reached, counting from the pattern's own. */
  get generation(): number {
    return this.#runner.generation;
  }

  get population(): number {
    return this.#runner.population;
  }

  /** The kernel that holds the pattern now. */
  get algorithm(): 'tiles' | 'hash' {
    return this.#holder instanceof HashStepper ? 'hash' : 'tiles';
  }

  /** The limit that growth would meet first. It is null on a grid, which ends growth, and for HashLife, whose limits are far off. */
  get nearestLimit(): LimitInUse | null {
    const holder = this.#holder;
    return holder instanceof TileRun && !parseRule(this.#start.rule).grid ? holder.nearestLimit : null;
  }

  /**
   * Goes forward. A pattern that outgrows a limit throws a LimitError, and so does any later attempt to go on.
   * HashLife then still has the last whole generation, but the tile kernel throws if asked for cells.
   */
  advance(generations: number): void {
    checkAdvance(this.generation, generations);
    const start = performance.now();
    const goal = this.generation + generations;
    while (this.generation < goal) this.#runSlice(goal, start, 4 * FLUID_STEP_MS);
  }

  /** The same as `advance`, but every so many milliseconds it yields how many generations are done. */
  *inSlices(generations: number, sliceMs: number): Generator<number, void> {
    checkAdvance(this.generation, generations);
    const [start, from] = [performance.now(), this.generation];
    while (this.generation < from + generations) {
      this.#runSlice(from + generations, start, sliceMs);
      yield this.generation - from;
    }
  }

  /**
   * Goes at most so far, and returns how far it went, soon after `hasTime` turns false. That may be 0, but the work is
   * kept for the next call. It takes steps that are short enough to watch, unless longer ones are faster.
   */
  advanceFor(generations: number, hasTime: () => boolean): number {
    const from = this.generation;
    const most = Math.min(generations, MAX_GENERATION - from);
    checkAdvance(from, most);
    if (most > 0) this.#run(most, hasTime, FLUID_STEP_MS);
    return this.generation - from;
  }

  /** The cells that are not empty, without their states. */
  toTree(): Quadtree {
    return this.#holder.toTree();
  }

  /** The pattern as it is now, with its name, author and comments. */
  toPattern(): Pattern {
    const { rule, name, author, comments } = this.#start;
    const holder = this.#holder;
    const cells = holder instanceof TileRun ? holder.toCells() : holder.toTree();
    return new Pattern(cells, { rule, name, author, comments, generation: this.generation });
  }

  get #holder(): TileRun | HashStepper {
    return this.#runner instanceof Race ? this.#runner.leader : this.#runner;
  }

  /** With nobody watching, a step may take as long as the run has so far. */
  #runSlice(goal: number, start: number, sliceMs: number): void {
    const now = performance.now();
    this.#run(goal - this.generation, () => performance.now() < now + sliceMs, now - start + FLUID_STEP_MS);
  }

  #run(generations: number, hasTime: () => boolean, patience: number): void {
    if (this.#failure) throw this.#failure;
    try {
      this.#runner.advanceFor(generations, hasTime, patience);
    } catch (error) {
      if (error instanceof LimitError) this.#failure = error;
      throw error;
    }
  }
}
