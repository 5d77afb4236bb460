import { LimitError } from '../../limits.ts';

/** A limit on a search. It counts work and not time, so that the answer is the same on every machine. */
export class Budget {
  #left: number;

  /** One unit is about the work of looking up a cell, or of advancing a tile by a generation. */
  constructor(work: number) {
    this.#left = work;
  }

  get left(): number {
    return this.#left;
  }

  spend(work: number): void {
    this.#left -= work;
    if (this.#left < 0) throw new LimitError('The search has reached its limit of work.');
  }
}

/** The result of a search, or null if it ran into a limit. */
export function unlessTooLarge<Result>(search: () => Result): Result | null {
  try {
    return search();
  } catch (error) {
    if (error instanceof LimitError) return null;
    throw error;
  }
}
