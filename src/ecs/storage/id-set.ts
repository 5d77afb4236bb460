import { lowestBit } from '../../life/cells/cell-set.ts';

/** The ids from the first number up to the second, which is not among them. */
export type IdRange = readonly [from: number, to: number];

/** A set of entity ids, at a bit each. However they came in, they come out in ascending order. */
export class IdSet {
  #words = new Int32Array(4);
  #ranges: IdRange[] | undefined;

  /** A number above every id in the set. */
  get end(): number {
    return this.#words.length * 32;
  }

  has(id: number): boolean {
    return id < this.end && (this.#words[id >> 5] & (1 << id)) !== 0;
  }

  /** Adds a range of ids, or takes it out. */
  put(from: number, to: number, isIn: boolean): void {
    this.#ranges = undefined;
    if (to > this.end) {
      const larger = new Int32Array(Math.max(2 * this.#words.length, (to >> 5) + 1));
      larger.set(this.#words);
      this.#words = larger;
    }
    for (let word = from >> 5; word * 32 < to; word++) {
      const bits = bitsWithin(word, from, to);
      this.#words[word] = isIn ? this.#words[word] | bits : this.#words[word] & ~bits;
    }
  }

  /** Its ids in each of some ranges, one range after another. */
  list(ranges: readonly IdRange[] = [[0, Infinity]]): number[] {
    const ids: number[] = [];
    for (const [from, to] of ranges) {
      for (let word = from >> 5, end = Math.min(to, this.end); word * 32 < end; word++) {
        for (let bits = this.#words[word] & bitsWithin(word, from, end); bits !== 0; bits &= bits - 1)
          ids.push(word * 32 + lowestBit(bits));
      }
    }
    return ids;
  }

  /** Its ids that are not in another set. */
  without(other: IdSet): number[] {
    const rest = new IdSet();
    rest.#words = this.#words.map((word, i) => word & ~other.#words[i]);
    return rest.list();
  }

  /** Its ids as ranges that do not touch. Until the set changes, it is the same list. */
  ranges(): readonly IdRange[] {
    if (this.#ranges) return this.#ranges;
    const ranges: IdRange[] = [];
    for (let word = 0, from = -1; word <= this.#words.length; word++) {
      const bits = word < this.#words.length ? this.#words[word] : 0;
      // A bit of this is set wherever an id differs from the one before it.
      for (let edges = bits ^ ((bits << 1) | Number(from >= 0)); edges !== 0; edges &= edges - 1) {
        const id = word * 32 + lowestBit(edges);
        if (from >= 0) ranges.push([from, id]);
        from = from >= 0 ? -1 : id;
      }
    }
    return (this.#ranges = ranges);
  }
}

/** The bits of a word that stand for ids in a range which reaches it. */
function bitsWithin(word: number, from: number, to: number): number {
  return (from > word * 32 ? -1 << from : -1) & (to < word * 32 + 32 ? ~(-1 << to) : -1);
}
