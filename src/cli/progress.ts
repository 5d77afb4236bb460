const REDRAW_MS = 100;
const ERASE_LINE = '\r\x1b[K';

/** One line on the terminal that tells how long work is going. */
export class Progress {
  /** Progress is for people: logs and pipes get none. */
  static readonly wanted = process.stderr.isTTY && process.env.TERM !== 'dumb';
  #due: number;
  #shown = false;

  /** Nothing shows for the first `quietMs`, so that quick work does not flicker. */
  constructor(quietMs = 500) {
    this.#due = performance.now() + quietMs;
  }

  show(text: string): void {
    if (!Progress.wanted || performance.now() < this.#due) return;
    this.#due = performance.now() + REDRAW_MS;
    this.#shown = true;
    // A line that wrapped could not be erased.
    process.stderr.write(ERASE_LINE + text.slice(0, (process.stderr.columns || 80) - 1));
  }

  clear(): void {
    if (this.#shown) process.stderr.write(ERASE_LINE);
  }
}
