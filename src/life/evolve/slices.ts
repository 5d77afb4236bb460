import type { Stepper } from './stepper.ts';

/** A slice of generations doubles while it takes less than this, and halves when it takes four times as long. */
const QUICK_SLICE_MS = 50;

/** Advances in slices that are short enough to show progress between, and reports how many generations are done. */
export function advanceInSlices(
  stepper: Stepper,
  generations: number,
  report: (done: number) => void,
  slice = 2,
): void {
  for (let done = 0; done < generations;) {
    const start = performance.now();
    const step = Math.min(slice, generations - done);
    stepper.advance(step);
    done += step;
    const took = performance.now() - start;
    if (took < QUICK_SLICE_MS) slice *= 2;
    else if (took > 4 * QUICK_SLICE_MS && slice > 2) slice /= 2;
    report(done);
  }
}
