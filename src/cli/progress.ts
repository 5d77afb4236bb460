import { formatCount } from '../life/limits.ts';

/** Nothing shows at first, so that quick work does not flicker. */
const QUIET_MS = 500;
const REDRAW_MS = 100;
const ERASE_LINE = '\r\x1b[K';
/** Progress is for people: logs and pipes get none. */
const IS_WATCHED = process.stderr.isTTY && process.env.TERM !== 'dumb';

/** One line on the terminal that tells how many generations are done. */
export class Progress {
  readonly #total: number;
  #due = performance.now() + QUIET_MS;
  #shown = false;

  constructor(total: number) {
    this.#total = total;
  }

  show(done: number): void {
    if (!IS_WATCHED || performance.now() < this.#due) return;
    this.#due = performance.now() + REDRAW_MS;
    this.#shown = true;
    const percent = Math.floor((100 * done) / this.#total);
    const text = `${percent}%: ${formatCount(done)} of ${formatCount(this.#total)} generations`;
    // A line that wrapped could not be erased.
    process.stderr.write(ERASE_LINE + text.slice(0, (process.stderr.columns || 80) - 1));
  }

  clear(): void {
    if (this.#shown) process.stderr.write(ERASE_LINE);
  }
}
