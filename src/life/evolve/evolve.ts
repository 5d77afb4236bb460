import { checkPattern, warnOnce } from '../arguments.ts';
import type { Pattern } from '../cells/pattern.ts';
import { Stepper } from './stepper.ts';

/**
 * The pattern as it is a number of generations later. Throws a RangeError if that number is not whole and at
 * least 0, or if the pattern outgrows a limit on the way.
 */
export function evolve(pattern: Pattern, generations: number): Pattern;
export function evolve(pattern: Pattern, generations: number, extra?: unknown): Pattern {
  checkPattern('evolve', pattern);
  if (extra !== undefined) warnOnce("evolve ignores its third argument. It runs the pattern's own rule.");
  const stepper = new Stepper(pattern);
  stepper.advance(generations);
  return stepper.toPattern();
}
