import binary from 'virtual:hash-kernel';
import type { Pattern } from '../cells/pattern.ts';
import { Quadtree } from '../cells/quadtree.ts';
import { BODY, EMPTY, LEAF_LEVEL, LEAF_WORDS } from '../cells/squares.ts';
import { formatCount, LimitError, MAX_TREE_COORDINATE, MAX_TREE_POPULATION } from '../limits.ts';
import { parseRule } from '../rules/parse-rule.ts';
import { alternates } from '../rules/step.ts';
import { outgrew } from './run-limits.ts';
import { joinPieces, MEGABYTE, startKernel, type RuleExports } from './start-kernel.ts';
import { StepSize } from './step-size.ts';

/** What src/life/evolve/hash-kernel/index.ts exports. */
interface HashExports extends RuleExports {
  readonly setBudget: (bytes: number) => void;
  readonly bytes: () => number;
  readonly grow: (ceiling: number) => boolean;
  readonly collect: () => boolean;
  readonly addLeaf: () => number;
  readonly join: (nw: number, ne: number, sw: number, se: number) => number;
  readonly setRoot: (square: number, level: number) => void;
  readonly sendTree: () => number;
  readonly step: (exponent: number, odd: boolean) => void;
  readonly takeBack: () => void;
  readonly level: () => number;
  readonly population: () => number;
}

/** Thrown through the kernel, to leave a step: see hash-kernel/host.ts. */
const [OUT_OF_TIME, OUT_OF_ROOM] = [new Error('Out of time'), new Error('Out of room')];

/** No root up to these levels can pass the limit for population, or that for coordinates. */
const SAFE_LEVELS = { population: 26, coordinates: Math.log2(MAX_TREE_COORDINATE) + 1 };

/** Carries a two-state pattern forward on the unbounded plane, by HashLife. */
export class HashStepper {
  generation = 0;
  /** It collects garbage rather than grow past this many bytes. A race lowers this for a trial. */
  ceiling = Infinity;
  /** Whether a step has passed the limit for cells or coordinates, which no other kernel or budget could go past. */
  hasOutgrown = false;
  /** Unlike a TileRun, it never nears an edge. */
  readonly safeUntil = Infinity;
  readonly #kernel: HashExports;
  readonly #memory: WebAssembly.Memory;
  readonly #megabytes: number;
  readonly #alternates: boolean;
  readonly #pieces: Int32Array[] = [];
  #size = new StepSize();
  #hasTime = (): boolean => true;

  constructor(spelling: string, megabytes: number) {
    const { rule } = parseRule(spelling);
    const { exports, memory } = startKernel<HashExports>(
      binary,
      { rule, generation: 0, megabytes },
      {
        checkTime: () => this.#hasTime() || raise(OUT_OF_TIME),
        outOfRoom: () => raise(OUT_OF_ROOM),
        outOfMemory: () => raise(this.#outOfMemory()),
        takeSquares: (words: number) => this.#pieces.push(this.#buffer(words).slice()),
      },
    );
    this.#kernel = exports;
    this.#memory = memory;
    this.#megabytes = megabytes;
    this.#alternates = alternates(rule);
    exports.setBudget(megabytes * MEGABYTE);
    if (!exports.grow(Infinity)) throw this.#outOfMemory();
  }

  static holding(pattern: Pattern, megabytes: number): HashStepper {
    const stepper = new HashStepper(pattern.rule, megabytes);
    stepper.load(pattern);
    return stepper;
  }

  get population(): number {
    return this.#kernel.population();
  }

  get bytes(): number {
    return this.#kernel.bytes();
  }

  /** The generations in each millisecond of its latest steps. */
  get rate(): number {
    return this.#size.rate;
  }

  /** Takes another pattern, and keeps what it has learned of the last. */
  load(pattern: Pattern): void {
    const tree = pattern.tree ?? Quadtree.fromCells(pattern.cellSet.below(2));
    const kernel = this.#kernel;
    this.generation = pattern.generation;
    this.hasOutgrown = false;
    this.#size = new StepSize();
    kernel.setRoot(EMPTY, tree.level);
    for (let collected = false; !finishes(() => kernel.setRoot(this.#add(tree), tree.level));) {
      if (kernel.grow(this.ceiling)) continue;
      if (collected) throw this.#outOfMemory();
      collected = true;
      kernel.collect();
    }
  }

  /**
   * Goes forward until `generations` are done or time is up, in steps that aim to take `patience` milliseconds.
   * After a LimitError it still holds the last whole generation.
   */
  advanceFor(generations: number, hasTime: () => boolean, patience: number): void {
    const goal = this.generation + generations;
    this.#hasTime = hasTime;
    try {
      while (this.generation < goal) {
        const odd = this.#alternates && this.generation % 2 === 1;
        this.#size.take(odd ? 1 : goal - this.generation, patience, (exponent) => this.#step(exponent, odd));
        if (!hasTime()) return;
      }
    } catch (error) {
      if (error !== OUT_OF_TIME) throw error;
    }
  }

  toTree(): Quadtree {
    const root = this.#kernel.sendTree();
    return new Quadtree(joinPieces(this.#pieces), { root, level: this.#kernel.level() });
  }

  /** Returns false if a step this long does not fit in the memory. */
  #step(exponent: number, odd: boolean): boolean {
    const kernel = this.#kernel;
    while (!finishes(() => kernel.step(exponent, odd))) {
      if (kernel.grow(this.ceiling) || kernel.collect()) continue;
      if (exponent > 0) return false;
      throw this.#outOfMemory();
    }
    const limit = this.#limitPassed();
    if (limit) {
      kernel.takeBack();
      this.hasOutgrown = true;
      throw outgrew(limit, this.generation);
    }
    this.generation += 2 ** exponent;
    return true;
  }

  #limitPassed(): string | null {
    const level = this.#kernel.level();
    if (level > SAFE_LEVELS.population && this.population > MAX_TREE_POPULATION)
      return `${formatCount(MAX_TREE_POPULATION)} live cells`;
    try {
      if (level > SAFE_LEVELS.coordinates) this.toTree();
      return null;
    } catch (error) {
      if (!(error instanceof LimitError)) throw error;
      return `±${formatCount(MAX_TREE_COORDINATE)} for coordinates`;
    }
  }

  /** Copies a tree's squares into the kernel, and returns its root there. */
  #add({ squares, root, level: rootLevel }: Quadtree): number {
    const { addLeaf, join } = this.#kernel;
    const buffer = this.#buffer(LEAF_WORDS - BODY);
    const added = new Int32Array(squares.length / 2);
    function add(square: number, level: number): number {
      if (square === EMPTY || added[square >> 1] !== 0) return added[square >> 1];
      const at = square + BODY;
      if (level-- === LEAF_LEVEL) {
        for (let i = 0; i < buffer.length; i++) buffer[i] = squares[at + i];
        return (added[square >> 1] = addLeaf());
      }
      return (added[square >> 1] = join(
        add(squares[at], level),
        add(squares[at + 1], level),
        add(squares[at + 2], level),
        add(squares[at + 3], level),
      ));
    }
    return add(root, rootLevel);
  }

  /** Growing the memory detaches every view of it, so none is kept. */
  #buffer(words: number): Int32Array {
    return new Int32Array(this.#memory.buffer, this.#kernel.BUFFER.value, words);
  }

  #outOfMemory(): LimitError {
    return outgrew(`${this.#megabytes} MB of memory`, this.generation);
  }
}

/** Whether some work in the kernel ends before the room for squares does. */
function finishes(work: () => void): boolean {
  try {
    work();
    return true;
  } catch (error) {
    if (error !== OUT_OF_ROOM) throw error;
    return false;
  }
}

function raise(error: Error): never {
  throw error;
}
