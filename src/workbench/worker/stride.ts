/** The stride begins at this, and doubles at most once a second, so that the eye can keep up with the generations. */
const SHORTEST = 2 ** 16;
/** With this limit, even a board that costs nothing to advance takes hours to reach generation 2^53, the last. */
const LONGEST = 2 ** 32;

/** The most generations to run between two pictures. It is a power of two, which suits HashLife. */
export class Stride {
  #length = SHORTEST;
  #grewAt: number;

  constructor(now: number) {
    this.#grewAt = now;
  }

  /** How many to try, when `owed` are due. */
  within(owed: number): number {
    return Math.min(this.#length, 2 ** Math.floor(Math.log2(owed)), owed);
  }

  /** Hears how many there was time for. */
  ran(generations: number, now: number): void {
    if (generations < this.#length || now - this.#grewAt < 1000) return;
    this.#length = Math.min(2 * this.#length, LONGEST);
    this.#grewAt = now;
  }
}
