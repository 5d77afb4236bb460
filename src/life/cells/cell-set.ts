import { formatCount, LimitError, MAX_COORDINATE, MAX_POPULATION } from '../limits.ts';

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
 * An unchanging set of live cells. It keeps rows in pieces of 32 cells and leaves out the empty pieces,
 * so its memory follows the population and not the area.
 */
export class CellSet {
  /**
   * Triples of x, y and bits, in reading order. Each x is a multiple of 32, and bit i is the cell (x + i, y).
   * Equal sets have equal words.
   */
  readonly words: Int32Array;
  readonly population: number;
  readonly bounds: Bounds | null;

  /** Takes words that are already in order. `CellSetBuilder` makes them from anything else. */
  constructor(words: Int32Array = new Int32Array(0)) {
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
    this.population = population;
    this.bounds = population ? { x: left, y: top, width: right - left + 1, height: bottom - top + 1 } : null;
  }

  /** The set of some `[x, y]` pairs, in any order. */
  static from(cells: Iterable<readonly [number, number]>): CellSet {
    const builder = new CellSetBuilder();
    for (const [x, y] of cells) builder.addBits(x, y, 1);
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

  /** The same cells, moved. */
  translate(dx: number, dy: number): CellSet {
    if (dx === 0 && dy === 0) return this;
    const { words } = this;
    const builder = new CellSetBuilder();
    for (let i = 0; i < words.length; i += 3) builder.addBits(words[i] + dx, words[i + 1] + dy, words[i + 2]);
    return builder.build();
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

export function sameCells(a: CellSet, b: CellSet): boolean {
  return a === b || sameWords(a.words, b.words);
}

export function sameWords(a: Int32Array, b: Int32Array): boolean {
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

  /** Adds the cell (x + i, y) for each set bit i. */
  addBits(x: number, y: number, bits: number): void {
    if (bits === 0) return;
    checkCoordinates(x + lowestBit(bits), x + 31 - Math.clz32(bits), y);
    const shift = x & 31;
    this.#addWord(x - shift, y, bits << shift);
    if (shift > 0) this.#addWord(x - shift + 32, y, bits >>> (32 - shift));
  }

  /** Adds `length` cells in a row, from (x, y) rightward. */
  addRun(x: number, y: number, length: number): void {
    checkPopulation(this.#population + length);
    for (let done = 0; done < length; done += 32) {
      this.addBits(x + done, y, -1 >>> (32 - Math.min(32, length - done)));
    }
  }

  build(): CellSet {
    const words = this.#words;
    if (this.#inOrder) return new CellSet(words.slice(0, this.#length));
    const order = Uint32Array.from({ length: this.#length / 3 }, (_, i) => i * 3);
    order.sort((a, b) => words[a + 1] - words[b + 1] || words[a] - words[b]);
    const sorted = new CellSetBuilder();
    for (const i of order) sorted.#addWord(words[i], words[i + 1], words[i + 2]);
    return sorted.build();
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

/** Throws a LimitError if a pattern may not have this many live cells. */
export function checkPopulation(population: number): void {
  if (population > MAX_POPULATION) {
    throw new LimitError(`The pattern is too large: the limit is ${formatCount(MAX_POPULATION)} live cells.`);
  }
}

function checkCoordinates(left: number, right: number, y: number): void {
  if (!(left >= -MAX_COORDINATE && right <= MAX_COORDINATE && Math.abs(y) <= MAX_COORDINATE)) {
    throw new LimitError(
      `The pattern is too large: the limit for coordinates is ±${formatCount(MAX_COORDINATE)}.`,
    );
  }
}
