import { formatCount, MAX_COORDINATE, MAX_POPULATION, tooLarge, USE_MACROCELL } from '../limits.ts';

/** A place, in cells or in pixels. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A rectangle of cells. */
export interface Bounds {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** The largest coordinate in a rectangle, without its sign. */
export function reachOf(bounds: Bounds | null): number {
  if (!bounds) return 0;
  return Math.max(-bounds.x, -bounds.y, bounds.x + bounds.width - 1, bounds.y + bounds.height - 1);
}

/** How many bits of a 32-bit word are set. */
export function countBits(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The place of the lowest set bit of a word that is not zero. */
export function lowestBit(word: number): number {
  return 31 - Math.clz32(word & -word);
}

/**
 * An unchanging set of cells that are not empty. It keeps rows in pieces of 32 cells and leaves out the empty pieces,
 * so its memory follows the population and not the area.
 */
export class CellSet {
  /**
   * Triples of x, y and bits, in reading order. Each x is a multiple of 32, and bit i is the cell (x + i, y).
   * Equal sets have equal words.
   */
  readonly words: Int32Array;
  /** The state of each cell in reading order, or null if all are in state 1. */
  readonly states: Uint8Array | null;
  readonly population: number;
  readonly bounds: Bounds | null;

  /** Takes words that are already in order. `CellSetBuilder` makes them from anything else. */
  constructor(words: Int32Array = new Int32Array(0), states: Uint8Array | null = null) {
    let population = 0;
    let left = Infinity;
    let right = -Infinity;
    for (let i = 0; i < words.length; i += 3) {
      population += countBits(words[i + 2]);
      left = Math.min(left, words[i] + lowestBit(words[i + 2]));
      right = Math.max(right, words[i] + 31 - Math.clz32(words[i + 2]));
    }
    const [top, bottom] = [words[1], words[words.length - 2]];
    this.words = words;
    this.states = states?.some((state) => state > 1) ? states : null;
    this.population = population;
    this.bounds = population ? { x: left, y: top, width: right - left + 1, height: bottom - top + 1 } : null;
  }

  /** The set of some `[x, y]` pairs, in any order. Each may have a state as well. */
  static from(cells: Iterable<readonly number[]>): CellSet {
    const builder = new CellSetBuilder();
    for (const [x, y, state] of cells) builder.addRun(x, y, 1, state);
    return builder.build();
  }

  /** Yields `[x, y]` pairs in reading order. */
  *[Symbol.iterator](): IterableIterator<[number, number]> {
    const { words } = this;
    for (let i = 0; i < words.length; i += 3) {
      for (let bits = words[i + 2]; bits !== 0; bits &= bits - 1)
        yield [words[i] + lowestBit(bits), words[i + 1]];
    }
  }

  /** Visits the cells in reading order. */
  forEach(visit: (x: number, y: number, state: number) => unknown): void {
    const { words, states } = this;
    for (let i = 0, count = 0; i < words.length; i += 3) {
      for (let bits = words[i + 2]; bits !== 0; bits &= bits - 1)
        visit(words[i] + lowestBit(bits), words[i + 1], states ? states[count++] : 1);
    }
  }

  /** The same cells, with the states that a function gives. */
  withStates(stateAt: (x: number, y: number) => number): CellSet {
    const states = new Uint8Array(this.population);
    let count = 0;
    this.forEach((x, y) => (states[count++] = stateAt(x, y)));
    return new CellSet(this.words, states);
  }

  /** Each cell in the place that a function gives, or left out if it gives none. */
  map(move: (x: number, y: number, state: number) => Point | undefined): CellSet {
    const builder = new CellSetBuilder();
    this.forEach((x, y, state) => {
      const to = move(x, y, state);
      if (to) builder.addRun(to.x, to.y, 1, state);
    });
    return builder.build();
  }

  /** The cells that a rule with so many states can hold. */
  below(states: number): CellSet {
    if (!this.states?.some((state) => state >= states)) return this;
    return this.map((x, y, state) => (state < states ? { x, y } : undefined));
  }

  /** The same cells, moved. */
  translate(dx: number, dy: number): CellSet {
    if (dx === 0 && dy === 0) return this;
    const { words } = this;
    const builder = new CellSetBuilder();
    for (let i = 0; i < words.length; i += 3) builder.addBits(words[i] + dx, words[i + 1] + dy, words[i + 2]);
    return builder.build(this.states);
  }

  /** The cells, counted from another origin. A quadtree has this too, and the four members that follow. */
  rows({ x, y }: Point = { x: 0, y: 0 }): CellSet {
    return this.translate(0 - x, 0 - y);
  }

  /** Other cells, held as these are, with their origin put `at`. */
  like(cells: CellSet, at: Point): CellSet {
    return cells.translate(at.x, at.y);
  }

  /** All the memory that it takes. */
  get arrays(): ArrayBufferView[] {
    return this.states ? [this.words, this.states] : [this.words];
  }

  sameAs(other: object): boolean {
    if (!(other instanceof CellSet)) return false;
    return (
      this === other ||
      (sameWords(this.words, other.words) && sameWords(this.states ?? [], other.states ?? []))
    );
  }

  /** The cells inside a rectangle. */
  clip({ x, y, width, height }: Bounds): CellSet {
    const { words, bounds: own } = this;
    if (
      !own ||
      (own.x >= x && own.y >= y && own.x + own.width <= x + width && own.y + own.height <= y + height)
    ) {
      return this;
    }
    if (this.states)
      return this.map((cx, cy) =>
        cx >= x && cy >= y && cx < x + width && cy < y + height ? { x: cx, y: cy } : undefined,
      );
    const builder = new CellSetBuilder();
    const below = (count: number): number => (count <= 0 ? 0 : count >= 32 ? -1 : ~(-1 << count));
    for (let i = 0; i < words.length; i += 3) {
      if (words[i + 1] < y || words[i + 1] >= y + height) continue;
      builder.addBits(
        words[i],
        words[i + 1],
        words[i + 2] & below(x + width - words[i]) & ~below(x - words[i]),
      );
    }
    return builder.build();
  }
}

function sameWords(a: ArrayLike<number>, b: ArrayLike<number>): boolean {
  if (a.length !== b.length) return false;
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
  return true;
}

/** Collects cells in any order, fastest in reading order. It throws a LimitError as soon as they pass a limit. */
export class CellSetBuilder {
  #words = new Int32Array(48);
  #length = 0;
  #inOrder = true;
  #population = 0;
  /** The x, y, length and state of each run whose state is not 1. */
  readonly #runs: number[] = [];

  /** Adds the cell (x + i, y) for each set bit i. */
  addBits(x: number, y: number, bits: number): void {
    if (bits === 0) return;
    checkCoordinates(x + lowestBit(bits), x + 31 - Math.clz32(bits), y);
    const shift = x & 31;
    this.#addWord(x - shift, y, bits << shift);
    if (shift > 0) this.#addWord(x - shift + 32, y, bits >>> (32 - shift));
  }

  /** Adds `length` cells in a row, from (x, y) rightward. */
  addRun(x: number, y: number, length: number, state = 1): void {
    checkPopulation(this.#population + length);
    if (state > 1) this.#runs.push(x, y, length, state);
    for (let done = 0; done < length; done += 32) {
      this.addBits(x + done, y, -1 >>> (32 - Math.min(32, length - done)));
    }
  }

  /** `states` gives those of all the cells at once, in reading order. */
  build(states: Uint8Array | null = null): CellSet {
    const words = this.#sortedWords();
    return new CellSet(words, this.#runs.length > 0 ? statesOf(words, this.#runs) : states);
  }

  #sortedWords(): Int32Array {
    const words = this.#words;
    if (this.#inOrder) return words.slice(0, this.#length);
    const order = Uint32Array.from({ length: this.#length / 3 }, (_, i) => i * 3);
    order.sort((a, b) => words[a + 1] - words[b + 1] || words[a] - words[b]);
    const sorted = new CellSetBuilder();
    for (const i of order) sorted.#addWord(words[i], words[i + 1], words[i + 2]);
    return sorted.#sortedWords();
  }

  #addWord(x: number, y: number, bits: number): void {
    if (bits === 0) return;
    const last = this.#length - 3;
    const step = last < 0 ? 1 : y - this.#words[last + 1] || x - this.#words[last];
    this.#population += countBits(step === 0 ? bits & ~this.#words[last + 2] : bits);
    checkPopulation(this.#population);
    if (step === 0) {
      this.#words[last + 2] |= bits;
      return;
    }
    if (step < 0) this.#inOrder = false;
    if (this.#length === this.#words.length) {
      const larger = new Int32Array(this.#length * 2);
      larger.set(this.#words);
      this.#words = larger;
    }
    this.#words[this.#length++] = x;
    this.#words[this.#length++] = y;
    this.#words[this.#length++] = bits;
  }
}

/** The state of each cell in some words. It is 1 unless the cell is in one of the runs. */
function statesOf(words: Int32Array, runs: readonly number[]): Uint8Array {
  // How many cells come before each word.
  const before = new Int32Array(words.length / 3 + 1);
  for (let word = 1; word < before.length; word++)
    before[word] = before[word - 1] + countBits(words[3 * word - 1]);
  const states = new Uint8Array(before[before.length - 1]).fill(1);
  for (let i = 0; i < runs.length; i += 4) {
    const [x, y] = [runs[i], runs[i + 1]];
    let [low, high] = [0, before.length - 2];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((words[3 * middle + 1] - y || words[3 * middle] - (x & -32)) < 0) low = middle + 1;
      else high = middle;
    }
    const first = before[low] + countBits(words[3 * low + 2] & ~(-1 << x));
    states.fill(runs[i + 3], first, first + runs[i + 2]);
  }
  return states;
}

/** Throws a LimitError if a pattern may not have this many live cells. */
export function checkPopulation(population: number): void {
  if (population > MAX_POPULATION) throw tooLarge(`is ${formatCount(MAX_POPULATION)} live cells`);
}

/** Throws a LimitError if there are too many cells to go through one by one. */
export function checkListable(population: number): void {
  if (population > MAX_POPULATION)
    throw tooLarge(`is ${formatCount(MAX_POPULATION)} live cells, listed one by one`, USE_MACROCELL);
}

function checkCoordinates(left: number, right: number, y: number): void {
  if (!(left >= -MAX_COORDINATE && right <= MAX_COORDINATE && Math.abs(y) <= MAX_COORDINATE))
    throw tooLarge(`for coordinates is ±${formatCount(MAX_COORDINATE)}`);
}
