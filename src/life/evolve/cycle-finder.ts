import type { CellSet } from '../cells/cell-set.ts';
import type { Stepper } from './stepper.ts';

/** The wait until the next look is this many times as long as the last look took. */
const REST = 16;
const FIRST_REST_MS = 10;
const MOST_REMEMBERED = 200_000;
/** A game may call `evolve`, and this must not draw on the game's own `Math.random`. */
const { random } = Math;

/**
 * Finds out when a board has begun to repeat. It keeps fingerprints of the board, taken at random intervals. By the
 * birthday paradox, two match after about as many looks as the square root of the period. It then runs as far again
 * as those two were apart, and compares the cells to be sure.
 */
export class CycleFinder {
  /** An even multiple of the period, once that is certain. Under B0, only an even one brings the same future. */
  period: number | null = null;
  readonly #stepper: Stepper;
  readonly #seen = new Map<number, number>();
  #due = performance.now() + FIRST_REST_MS;
  #suspect: { cells: CellSet; from: number; until: number } | null = null;

  constructor(stepper: Stepper) {
    this.#stepper = stepper;
  }

  /** How far to go before the next look, given the most that the caller wants. */
  nextStop(most: number): number {
    if (this.period) return most;
    if (this.#suspect) return Math.min(most, this.#suspect.until - this.#stepper.generation);
    return most - 2 * Math.floor((random() * most) / 4);
  }

  look(): void {
    const { generation } = this.#stepper;
    const start = performance.now();
    if (this.period || (this.#suspect ? generation < this.#suspect.until : start < this.#due)) return;
    const cells = this.#stepper.toPattern().cellSet;
    if (this.#suspect && cells.sameAs(this.#suspect.cells)) this.period = generation - this.#suspect.from;
    const print = 2 * fingerprint(cells) + (generation % 2);
    const earlier = this.#seen.get(print);
    const repeats = earlier !== undefined && earlier < generation;
    this.#suspect = repeats ? { cells, from: generation, until: generation + (generation - earlier) } : null;
    if (this.#seen.size === MOST_REMEMBERED) this.#seen.clear();
    this.#seen.set(print, generation);
    this.#due = start + REST * (performance.now() - start);
  }
}

/** A number of 48 bits that other cells are unlikely to have. */
function fingerprint({ words, states }: CellSet): number {
  let [high, low] = [0, 0];
  for (const values of [words, states ?? []]) {
    for (let i = 0; i < values.length; i++) {
      high = Math.imul((high ^ (high >>> 15)) + values[i], 0x9e3779b1);
      low = Math.imul((low ^ (low >>> 13)) + high, 0x85ebca6b);
    }
  }
  return (high >>> 0) * 2 ** 16 + (low >>> 16);
}
