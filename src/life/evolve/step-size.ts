/** Doubling a step pays if the shorter step takes at least this share of the longer one's time. */
const PAYING_SHARE = 0.65;

/** The kernel's leaves go eight generations at once, so a shorter step saves nothing. */
const FIRST_EXPONENT = 3;

const NO_STEP = { exponent: -Infinity, took: 1 };

/**
 * Chooses how far each step of HashLife goes, as a power of two. A longer step is nearly always faster, but there is
 * nothing to show until it ends.
 */
export class StepSize {
  #exponent = FIRST_EXPONENT;
  /** The time that has gone into the step under way, which may have been left and taken up again. */
  #spent = 0;
  #last = NO_STEP;

  /** Generations in each millisecond, going by the last step, or by the one under way once that is sure to be slower. */
  get rate(): number {
    return Math.min(2 ** this.#last.exponent / this.#last.took, 2 ** this.#exponent / this.#spent);
  }

  /**
   * Calls `step` for at most `most` generations, and adjusts the size so that the next takes about `patience`
   * milliseconds. `step` returns false if it did not fit in the memory.
   */
  take(most: number, patience: number, step: (exponent: number) => boolean): void {
    let exponent = this.#exponent;
    while (2 ** exponent > most) exponent--;
    const start = performance.now();
    try {
      if (!step(exponent)) {
        this.#exponent = exponent - 1;
        return;
      }
    } finally {
      this.#spent += performance.now() - start;
    }
    const took = this.#spent;
    this.#spent = 0;
    // A step that was cut short to fit says nothing of the speed.
    if (exponent < this.#exponent) {
      this.#last = NO_STEP;
      return;
    }

    const last = this.#last;
    const [shorter, longer] = last.exponent < exponent ? [last.took, took] : [took, last.took];
    const pays = Math.abs(last.exponent - exponent) === 1 && shorter > PAYING_SHARE * longer;
    this.#last = { exponent, took };
    if (took < patience || pays) this.#exponent++;
    else if (took > 4 * patience && exponent > FIRST_EXPONENT) this.#exponent--;
  }
}
