/** A gap between frames longer than this was a hidden tab or a stall, and is not made up for. */
const LONG_FRAME = 500;

/** Turns time into generations or ticks, whatever the frame rate, and measures how many were really run. */
export class Pace {
  /** How many were run in the latest whole second. */
  measured: number | undefined;
  #lastFrame = 0;
  #owed = 0;
  #sample = { since: 0, count: 0, period: NaN };

  /** How much of the next period has passed, from 0 to 1. */
  get owed(): number {
    return Math.max(0, this.#owed);
  }

  /** Begins counting afresh, so that the next one is a whole period away. */
  restart(now: number): void {
    [this.#lastFrame, this.#owed, this.measured] = [now, 0, undefined];
    this.#sample.period = NaN;
  }

  /** How many this frame should run, at `period` milliseconds each. Those that it does not run are dropped. */
  due(now: number, period: number): number {
    const gap = now - this.#lastFrame;
    if (period !== this.#sample.period)
      [this.#sample, this.measured] = [{ since: this.#lastFrame, count: 0, period }, undefined];
    this.#lastFrame = now;
    if (period === 0) return Infinity;
    this.#owed += gap > LONG_FRAME ? Math.min(1, gap / period) : gap / period;
    // The 1e-9 allows for rounding: adding 0.1 ten times falls just short of 1.
    const due = Math.floor(this.#owed + 1e-9);
    this.#owed -= due;
    return due;
  }

  /** Counts those that were run. */
  ran(count: number, now: number): void {
    const sample = this.#sample;
    sample.count += count;
    if (now - sample.since < 1000) return;
    this.measured = (sample.count * 1000) / (now - sample.since);
    [sample.since, sample.count] = [now, 0];
  }
}
