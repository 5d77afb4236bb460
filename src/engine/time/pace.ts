import { DEFAULT_SPEED } from '../plugins/play-state.ts';

/** The speeds that Faster and Slower step through, in generations a second. */
export const SPEEDS = [1, 2, 5, 10, 20, 60, 200, 1000, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, Infinity];

/** A gap between frames longer than this was a hidden tab or a stall, and is not made up for. */
const LONG_FRAME = 500;

/** Turns time into generations, whatever the frame rate, and measures how many were really run. */
export class Pace {
  /** Milliseconds a generation. 0 is as fast as it goes. */
  #period = 1000 / DEFAULT_SPEED;
  #lastFrame = 0;
  #owed = 0;
  #sample = { since: 0, generations: 0 };
  #measured: number | undefined;

  get period(): number {
    return this.#period;
  }

  /** How much of the next period has passed, from 0 to 1. */
  get owed(): number {
    return Math.max(0, this.#owed);
  }

  /** Generations a second, as asked for. */
  get speed(): number {
    return Number((1000 / this.#period).toPrecision(6));
  }

  /** Generations a second as really run, when that is clearly fewer than asked for. */
  get shortfall(): number | undefined {
    return this.#measured !== undefined && this.#measured < this.speed * 0.9 - 1 ? this.#measured : undefined;
  }

  setPeriod(period: number, now: number): void {
    this.#period = period;
    this.#measured = undefined;
    this.#sample = { since: now, generations: 0 };
  }

  /** Begins counting afresh, so that the next generation is a whole period away. */
  restart(now: number): void {
    this.#lastFrame = now;
    this.#owed = 0;
    this.setPeriod(this.#period, now);
  }

  /** How many generations this frame should run. Those that it does not run are dropped. */
  due(now: number): number {
    const gap = now - this.#lastFrame;
    this.#lastFrame = now;
    if (this.#period === 0) return Infinity;
    this.#owed += gap > LONG_FRAME ? Math.min(1, gap / this.#period) : gap / this.#period;
    // The 1e-9 allows for rounding: adding 0.1 ten times falls just short of 1.
    const due = Math.floor(this.#owed + 1e-9);
    this.#owed -= due;
    return due;
  }

  /** Counts generations that were run. Their rate is worked out once a second. */
  ran(generations: number, now: number): void {
    this.#sample.generations += generations;
    if (now - this.#sample.since < 1000) return;
    this.#measured = (this.#sample.generations * 1000) / (now - this.#sample.since);
    this.#sample = { since: now, generations: 0 };
  }
}
