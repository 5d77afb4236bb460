import type { Pattern } from '../cells/pattern.ts';
import { Examiner } from './examiner.ts';
import { guess, type LastSeen } from './guesses.ts';
import { leap, type Leap } from './leap.ts';
import type { Outcome } from './proofs/proofs.ts';
import { seemsQuadratic } from './trend.ts';
import type { Identity } from './identity.ts';
import { dies } from './verdicts.ts';
import { MOST_CELLS } from './parts/space.ts';
import { watchTree } from './watch-tree.ts';
import { watch, type Report } from './watch.ts';

export const DEFAULT_GENERATIONS = 20_000;

/** This takes some seconds. Work is counted in place of time, so that the answer is the same on every machine. */
const DEFAULT_WORK = 50_000_000;

/** Quadratic growth cannot be proven, so it is given only this share of the work. */
const QUADRATIC_SHARE = 1 / 50;

/** The population of every generation is kept, so their number has to end somewhere. */
const MOST_GENERATIONS = 10_000_000;

/** If nothing is proven after this many generations and many more are allowed, `leap` looks ahead once. */
const LEAP_AFTER = 50_000;

/** The work that watching for `max` generations may take. */
export function workFor(max: number): number {
  return DEFAULT_WORK * Math.max(1, max / DEFAULT_GENERATIONS);
}

/** Runs a pattern until something is proven of it, or a limit is reached. It gives the populations that it saw too. */
export function follow(
  start: Pattern,
  max: number,
  report?: Report,
): { outcome: Outcome; populations: readonly number[] } {
  const generations = Math.min(max, MOST_GENERATIONS);
  const examiner = new Examiner(start, generations);
  const ahead: Partial<Leap> = {};
  const until = (populations: readonly number[], now: () => Pattern, work: number): boolean => {
    const looked = examiner.look(populations, now);
    // A proven repeat is still watched if it is within reach: parts on a torus may change places, and so bring
    // the whole back sooner than their own periods say.
    if (examiner.proof) return 'kind' in examiner.proof || examiner.proof.period > generations;
    if (looked && work > QUADRATIC_SHARE * workFor(generations) && seemsQuadratic(populations)) return true;
    if (populations.length === LEAP_AFTER && max > 2 * LEAP_AFTER)
      Object.assign(ahead, leap(start, max, report));
    return Boolean(ahead.proof);
  };
  const { repeat, populations, cutShort } = watch(start, { generations, work: workFor(max), report, until });
  const proof = repeat ?? examiner.proof ?? ahead.proof;
  const { converging } = examiner;
  return { outcome: proof ?? judge(start, populations, { cutShort, converging }, ahead.last), populations };
}

/** The same for a tree that is too large or too wide for rows. Proofs are tried only if it has few cells. */
export function followTree(start: Pattern, max: number, report?: Report): Outcome {
  const ahead = start.population <= MOST_CELLS ? leap(start, max, report) : null;
  if (ahead?.proof) return ahead.proof;
  const generations = Math.min(max, MOST_GENERATIONS);
  const { repeat, populations, cutShort } = watchTree(start, { generations, work: workFor(max), report });
  return repeat ?? judge(start, populations, { cutShort, converging: false }, ahead?.last);
}

/** What is left to say when there is no repeat and no proof. `ahead` is where `leap` ended, if it was tried. */
function judge(
  start: Pattern,
  populations: readonly number[],
  ending: Pick<LastSeen, 'cutShort' | 'converging'>,
  ahead?: LastSeen,
): Identity {
  const generation = start.generation + populations.length - 1;
  const population = populations[populations.length - 1];
  if (population === 0) return dies(generation);
  const last = ahead && ahead.generation >= generation ? ahead : { generation, population, ...ending };
  return guess(start, populations, last);
}
