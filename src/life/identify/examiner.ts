import type { Pattern } from '../cells/pattern.ts';
import { unlessTooLarge } from './parts/budget.ts';
import { proveAsh, proveCycle, proveMachine, type Outcome } from './proofs/proofs.ts';
import { findTrend, type Trend } from './trend.ts';

// A look searches the populations for a trend, which is cheap. A try is an attempt at a proof, which is not.
const FIRST_LOOK = 64;

/** The next look, or the next try, comes at this multiple of the time so far, so both take a fixed share of the run. */
const LOOK_AFTER = 1.15;
const RETRY_AFTER = 1.6;

/** Some patterns show no trend, so now and then a proof is tried blindly, unless there are too many cells. */
const BLIND = { first: 2048, after: 3, mostCells: 5000 };

/** The longest period that a part may have: the greatest of `least`, a share of the time so far, and some of the trend's. */
const PERIODS = { least: 128, share: 1 / 16, ofTrend: 4 };

/** Decides when a proof is worth trying, as a pattern is watched for up to `max` generations. */
export class Examiner {
  proof: Outcome | null = null;
  /** Whether the latest look found objects that are on course to meet. */
  converging = false;
  readonly #start: Pattern;
  readonly #max: number;
  #nextLook = FIRST_LOOK;
  #nextTry = 0;
  #nextBlindTry = BLIND.first;

  constructor(start: Pattern, max: number) {
    this.#start = start;
    this.#max = max;
  }

  /** Call this after each generation. It returns whether a look was due. */
  look(populations: readonly number[], now: () => Pattern): boolean {
    const time = populations.length - 1;
    const isLast = time === this.#max;
    if (this.proof || (time < this.#nextLook && !isLast)) return false;
    this.#nextLook = time * LOOK_AFTER + FIRST_LOOK / 2;
    this.converging = false;
    const trend = findTrend(populations);
    const isBlindTry = (isLast || time >= this.#nextBlindTry) && populations[time] <= BLIND.mostCells;
    const isTrendTry = trend && (isLast || time >= this.#nextTry);
    if (!isBlindTry && !isTrendTry) return true;
    if (isBlindTry) this.#nextBlindTry = time * BLIND.after;
    if (trend) this.#nextTry = time * RETRY_AFTER;

    if (!trend || trend.growth === 0) this.#trySettled(now(), trend);
    const isGrowing = trend ? trend.growth > 0 : hasKeptGrowing(populations);
    if (!this.proof && isGrowing)
      this.proof = unlessTooLarge(() => proveMachine(this.#start, now(), populations, trend));
    return true;
  }

  #trySettled(now: Pattern, trend: Trend | null): void {
    const start = this.#start;
    const time = now.generation - start.generation;
    const longest = Math.max(
      PERIODS.least,
      Math.floor(time * PERIODS.share),
      PERIODS.ofTrend * (trend?.period ?? 0),
    );
    const guess = trend ? start.generation + trend.start : undefined;
    const found = unlessTooLarge(() => proveAsh(start, now, Math.min(longest, this.#max), guess));
    if (found === 'converging') this.converging = true;
    else this.proof = found ?? (trend && unlessTooLarge(() => proveCycle(start, now, time, guess)));
  }
}

function hasKeptGrowing(populations: readonly number[]): boolean {
  const [early, middle, late] = [1, 2, 3].map(
    (third) => populations[Math.floor(((populations.length - 1) * third) / 3)],
  );
  return early < middle && middle < late;
}
