import { sampleSpacing, type Sample } from './samples.ts';
import type { Stepper } from './stepper.ts';
import type { Universe } from './universe.ts';

/** A slice of generations may grow while it takes less than this, and halves when it takes four times as long. */
const QUICK_SLICE_MS = 50;

/**
 * Advances in slices that are short enough to show progress between, or to stop between. After each slice it
 * yields how many generations are done.
 */
export function* advanceInSlices(
  stepper: Stepper | Universe,
  generations: number,
  slice = 2,
): Generator<number, void> {
  if ('inSlices' in stepper) return yield* stepper.inSlices(generations, QUICK_SLICE_MS);
  for (let done = 0; done < generations;) {
    const start = performance.now();
    const step = Math.min(slice, generations - done);
    stepper.advance(step);
    done += step;
    const took = performance.now() - start;
    // A slice is at most half of the work so far, so a caller with a deadline overruns it by half at most.
    if (took < QUICK_SLICE_MS) slice = Math.max(slice, evenHalf(Math.min(done, 4 * slice)));
    else if (took > 4 * QUICK_SLICE_MS) slice = evenHalf(slice);
    yield done;
  }
}

/** The kernel goes two generations at a time. */
function evenHalf(count: number): number {
  return Math.max(2, 2 * Math.floor(count / 4));
}

const SLOW_SAMPLE_MS = 5;

/** Advances to generation `target`, adding to `samples` on the way. After each slice it yields the generation reached. */
export function* advanceSampling(
  stepper: Stepper | Universe,
  target: number,
  samples: Sample[],
): Generator<number, void> {
  let spacing = sampleSpacing(target - stepper.generation);
  while (stepper.generation < target) {
    const [from, start] = [stepper.generation, performance.now()];
    for (const done of advanceInSlices(stepper, Math.min(spacing - (from % spacing), target - from)))
      yield from + done;
    samples.push({ generation: stepper.generation, population: stepper.population });
    // HashLife steps by powers of two, and a long step often costs it no more than a short one.
    if ('algorithm' in stepper && stepper.algorithm === 'hash')
      spacing = Math.min(
        2 ** 52,
        2 ** (Math.ceil(Math.log2(spacing)) + Number(performance.now() - start > SLOW_SAMPLE_MS)),
      );
  }
}
