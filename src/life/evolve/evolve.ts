// Advances a pattern without entities. From the outside in:
//
//   universe.ts       A whole run. For the algorithm `auto`, race.ts decides which kernel has the pattern.
//   tile-run.ts       Runs a Stepper against the clock. stepper.ts drives tile-kernel/, which suits chaos.
//   hash-stepper.ts   Drives hash-kernel/, which is HashLife, and suits anything regular.
//   circuit/          Makes code for both kernels to run any rule but Life's.
import { checkOptions } from '../arguments.ts';
import { checkPattern, Pattern } from '../cells/pattern.ts';
import { fitsRows } from '../cells/tree-rows.ts';
import { Universe } from './universe.ts';

/** A result of up to this many cells is always rows, so that it compares equal whichever kernel made it. */
const MOST_AS_ROWS = 1_000_000;

/**
 * The pattern as it is a number of generations later. It picks the faster kernel as it goes, unless `algorithm` is
 * `'tiles'` or `'hash'`. Throws a RangeError if the number is not whole and at least 0, if HashLife is asked for a
 * rule or grid that it cannot run, or if the pattern outgrows a limit on the way.
 */
export function evolve(
  pattern: Pattern,
  generations: number,
  options?: { algorithm?: 'auto' | 'tiles' | 'hash' },
): Pattern {
  checkPattern('evolve', pattern);
  checkOptions('evolve', options, ['algorithm'], "It takes { algorithm }, and runs the pattern's own rule.");
  const universe = new Universe(pattern, { algorithm: options?.algorithm });
  universe.advance(generations);
  const result = universe.toPattern();
  const { tree } = result;
  return tree && tree.population <= MOST_AS_ROWS && fitsRows(tree)
    ? new Pattern(tree.rows(), result)
    : result;
}
