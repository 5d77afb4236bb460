import type { Pattern } from '../cells/pattern.ts';
import { unlessTooLarge } from './budget.ts';
import { proveAsh, proveCycle, proveMachine, type Proof } from './proofs.ts';
import { findTrend, type Trend } from './trend.ts';

const FIRST_LOOK = 64;

/** Looks come at growing intervals, and a proof that failed waits longer still, so they cost a share of the run. */
const LOOK_AFTER = 1.15;
const RETRY_AFTER = 1.6;

/** Some patterns show no trend, so now and then proofs are tried without one, unless that would be slow. */
const BLIND = { first: 2048, after: 3, mostCells: 5000 };

/** The periods that are looked for in ash: these, or a share of the generations watched, or some turns of the trend. */
const PERIODS = { least: 128, share: 1 / 16, turns: 4 };

/** Decides when a proof is worth trying, as a pattern is watched for up to `max` generations. */
export class Examiner {
  proof: Proof | null = null;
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

  /** Is called after each generation. Returns whether it looked, which it seldom does. */
  look(populations: readonly number[], now: () => Pattern): boolean {
    const time = populations.length - 1;
    const isLast = time === this.#max;
    if (this.proof || (time < this.#nextLook && !isLast)) return false;
    this.#nextLook = time * LOOK_AFTER + FIRST_LOOK / 2;
    this.converging = false;
    const trend = findTrend(populations);
    const isBlindTry = (isLast || time >= this.#nextBlindTry) && populations[time] <= BLIND.mostCells;
    if (!isBlindTry && !(trend && (isLast || time >= this.#nextTry))) return true;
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
      PERIODS.turns * (trend?.period ?? 0),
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
