import { describeValue } from '../arguments.ts';
import { formatCount, LimitError, MAX_GENERATION } from '../limits.ts';

/** A limit, such as "5 live cells", and the share of it that a run has used, from 0 to 1. */
export interface LimitInUse {
  readonly limit: string;
  readonly share: number;
}

/** Throws a RangeError unless a run that has reached one generation can go so many further. */
export function checkAdvance(reached: number, generations: number): void {
  const most = Math.max(0, MAX_GENERATION - reached);
  if (!Number.isInteger(generations) || generations < 0 || generations > most) {
    throw new RangeError(
      `Cannot advance ${describeValue(generations)} generations: give a whole number from 0 to ${formatCount(most)}.`,
    );
  }
}

/** The error for a run that has met a limit, such as "5 live cells". */
export function outgrew(limit: string, generation: number): LimitError {
  return new LimitError(
    `The pattern outgrew the limit of ${limit}, and stopped at generation ${formatCount(generation)}.`,
  );
}
