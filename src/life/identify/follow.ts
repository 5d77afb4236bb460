import type { Pattern } from '../cells/pattern.ts';
import { Examiner } from './examiner.ts';
import { guess, type LastSeen } from './guesses.ts';
import { leap } from './leap.ts';
import type { Proof } from './proofs.ts';
import { seemsQuadratic } from './trend.ts';
import type { Identity } from './identity.ts';
import { dies } from './verdicts.ts';
import { MOST_CELLS } from './space.ts';
import { watchTree } from './watch-tree.ts';
import { watch, type Repeat } from './watch.ts';

export const DEFAULT_GENERATIONS = 20_000;

/** Some seconds' worth, counted in work and not in time so that the answer is the same on every machine. */
const DEFAULT_WORK = 50_000_000;

/** Quadratic growth cannot be proven, so it is given only this share of the work. */
const QUADRATIC_SHARE = 1 / 50;

/** The population of every generation is kept, so their number has to end somewhere. */
const MOST_GENERATIONS = 10_000_000;

/** A pattern that is still open after this many generations is first tried in leaps. */
const LEAP_AFTER = 50_000;

interface Watched {
  readonly populations: readonly number[];
  readonly cutShort: boolean;
  readonly converging: boolean;
}

/** The work that watching for `max` generations may take. */
export function workFor(max: number): number {
  return DEFAULT_WORK * Math.max(1, max / DEFAULT_GENERATIONS);
}

/** Runs a pattern until something is proven of it, or a limit is reached. It gives the populations that it saw too. */
export function follow(
  start: Pattern,
  max: number,
  report?: (done: number) => void,
): { outcome: Repeat | Identity; populations: readonly number[] } {
  const generations = Math.min(max, MOST_GENERATIONS);
  const examiner = new Examiner(start, generations);
  const far: { proof?: Proof | null; last?: LastSeen } = {};
  const until = (populations: readonly number[], now: () => Pattern, work: number): boolean => {
    const looked = examiner.look(populations, now);
    // Parts on a torus may change places, and so bring the whole back sooner than their own periods say.
    if (examiner.proof) return 'kind' in examiner.proof || examiner.proof.period > generations;
    if (looked && work > QUADRATIC_SHARE * workFor(generations) && seemsQuadratic(populations)) return true;
    if (populations.length === LEAP_AFTER && max > 2 * LEAP_AFTER)
      Object.assign(far, leap(start, max, report));
    return Boolean(far.proof);
  };
  const { repeat, populations, cutShort } = watch(start, { generations, work: workFor(max), report, until });
  const proof = repeat ?? examiner.proof ?? far.proof;
  const { converging } = examiner;
  return { outcome: proof ?? judge(start, { populations, cutShort, converging }, far.last), populations };
}

/** The same for a tree that is too large or too wide for rows. Only one with few cells can be sorted into objects. */
export function followTree(start: Pattern, max: number, report?: (done: number) => void): Repeat | Identity {
  const far = start.population <= MOST_CELLS ? leap(start, max, report) : null;
  if (far?.proof) return far.proof;
  const generations = Math.min(max, MOST_GENERATIONS);
  const { repeat, populations, cutShort } = watchTree(start, { generations, work: workFor(max), report });
  return repeat ?? judge(start, { populations, cutShort, converging: false }, far?.last);
}

/** What is left to say when watching has found no repeat and no proof. `far` is where any leaps ended. */
function judge(start: Pattern, { populations, ...ending }: Watched, far?: LastSeen): Identity {
  const generation = start.generation + populations.length - 1;
  const population = populations[populations.length - 1];
  if (population === 0) return dies(generation);
  return guess(
    start,
    populations,
    far && far.generation >= generation ? far : { generation, population, ...ending },
  );
}
