// How a quadtree is stored. A square of level n is 2^n cells a side, and is known by its offset in one array of words.
// Two words hold its population, as a float. Then come a leaf's 16 rows of 16 bits, whose lowest bit is on the left, or
// any other square's four quarters: northwest, northeast, southwest, southeast. Equal squares are mostly stored once.
import { countBits, type Bounds } from './cell-set.ts';

export const LEAF_LEVEL = 4;
export const LEAF_SIDE = 16;

/** The empty square of every level. Its words are all zero, so its quarters are empty too. */
export const EMPTY = 0;

/** Where a square's rows or quarters begin, and how many words a whole leaf takes. */
export const BODY = 2;
export const LEAF_WORDS = 10;

/** The side of a square of each level. Shifts stop at 32 bits, and `**` is slow. */
export const SIDES = Array.from({ length: 64 }, (_, level) => 2 ** level);

/** A tree's top square, which is centered on the origin. */
export interface Root {
  readonly root: number;
  readonly level: number;
}

/** Row y of a leaf. */
export function rowOf(squares: Int32Array, leaf: number, y: number): number {
  return (squares[leaf + BODY + (y >> 1)] >>> (16 * (y & 1))) & 0xffff;
}

/** Squares under construction. Asking twice for the same one gives the same offset. */
export class SquareStore {
  squares: Int32Array<ArrayBuffer>;
  #populations: Float64Array;
  #length: number;
  /** The offsets of the squares that were added, by hash. That of a leaf is negative. */
  #table = new Int32Array(256);
  #added = 0;
  readonly #body = new Int32Array(8);

  /** Starts with the squares of another tree, at the offsets that they have there. */
  constructor(base: Int32Array = new Int32Array(LEAF_WORDS)) {
    this.#length = base.length;
    this.squares = new Int32Array(base.length + 4096);
    this.squares.set(base);
    this.#populations = new Float64Array(this.squares.buffer);
  }

  quarter(square: number, i: number): number {
    return this.squares[square + BODY + i];
  }

  leaf(rowAt: (y: number) => number): number {
    let population = 0;
    for (let i = 0; i < 8; i++)
      population += countBits((this.#body[i] = (rowAt(2 * i) & 0xffff) | (rowAt(2 * i + 1) << 16)));
    return this.#add(-1, population);
  }

  join(nw: number, ne: number, sw: number, se: number): number {
    const body = this.#body;
    body[0] = nw;
    body[1] = ne;
    body[2] = sw;
    body[3] = se;
    return this.#add(
      1,
      this.#populationOf(nw) + this.#populationOf(ne) + this.#populationOf(sw) + this.#populationOf(se),
    );
  }

  joinEach(quarterAt: (i: number) => number): number {
    return this.join(quarterAt(0), quarterAt(1), quarterAt(2), quarterAt(3));
  }

  /** The same cells under a root of a level that is no lower. */
  widen({ root, level }: Root, to: number): Root {
    // Quarter j of quarter i touches the center when i + j is 3.
    for (; level < to; level++) {
      const inner = root;
      root = this.joinEach((i) => this.joinEach((j) => (i + j === 3 ? this.quarter(inner, i) : EMPTY)));
    }
    return { root, level };
  }

  /** The same cells under the smallest root that holds them. */
  narrow({ root, level }: Root): Root {
    for (; level > LEAF_LEVEL + 1; level--) {
      const outer = root;
      const at = (i: number, j: number): number => this.quarter(this.quarter(outer, i), j);
      for (let k = 0; k < 16; k++) if ((k >> 2) + (k & 3) !== 3 && at(k >> 2, k & 3)) return { root, level };
      root = this.joinEach((i) => at(i, 3 - i));
    }
    return { root, level };
  }

  /** The words that are in use. */
  finish(): Int32Array<ArrayBuffer> {
    return this.squares.subarray(0, this.#length);
  }

  #populationOf(square: number): number {
    return this.#populations[square >> 1];
  }

  /** `sign` is -1 for a leaf, as in the table. */
  #add(sign: number, population: number): number {
    if (population === 0) return EMPTY;
    const slot = this.#slotFor(sign, this.#body, 0);
    if (this.#table[slot] !== 0) return sign * this.#table[slot];
    if (this.#length + LEAF_WORDS > this.squares.length) {
      const larger = new Int32Array(2 * this.squares.length);
      larger.set(this.squares);
      this.squares = larger;
      this.#populations = new Float64Array(larger.buffer);
    }
    const square = this.#length;
    this.#populations[square >> 1] = population;
    this.#length += BODY;
    for (let i = 0; i < (sign < 0 ? 8 : 4); i++) this.squares[this.#length++] = this.#body[i];
    this.#table[slot] = sign * square;
    if (2 * ++this.#added > this.#table.length) this.#growTable();
    return square;
  }

  #growTable(): void {
    const old = this.#table;
    this.#table = new Int32Array(4 * old.length);
    for (let i = 0; i < old.length; i++) {
      if (old[i] !== 0)
        this.#table[this.#slotFor(Math.sign(old[i]), this.squares, Math.abs(old[i]) + BODY)] = old[i];
    }
  }

  /** The slot of the square whose body is in `words` at an offset, or else the free slot where it belongs. */
  #slotFor(sign: number, words: Int32Array, at: number): number {
    const { squares } = this;
    const table = this.#table;
    const size = sign < 0 ? 8 : 4;
    let hash = 0;
    for (let i = 0; i < size; i++) hash = Math.imul((hash ^ (hash >>> 15)) + words[at + i], 0x9e3779b1);
    for (let slot = hash >>> Math.clz32(table.length - 1); ; slot = (slot + 1) & (table.length - 1)) {
      const square = sign * table[slot];
      let same = 0;
      if (square > 0) while (same < size && squares[square + BODY + same] === words[at + same]) same++;
      if (square === 0 || same === size) return slot;
    }
  }
}

/** What the functions that work on a `Quadtree` need of it. */
export interface Tree extends Root {
  readonly squares: Int32Array<ArrayBuffer>;
  readonly population: number;
  readonly bounds: Bounds | null;
}
