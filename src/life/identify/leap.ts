import type { Pattern } from '../cells/pattern.ts';
import { Universe } from '../evolve/universe.ts';
import { LimitError, MAX_GENERATION } from '../limits.ts';
import { unlessTooLarge } from './parts/budget.ts';
import type { LastSeen } from './guesses.ts';
import { proveAsh, type Outcome } from './proofs/proofs.ts';
import { firstWhere } from './proofs/settling.ts';
import { MOST_CELLS } from './parts/space.ts';
import { dies } from './verdicts.ts';
import type { Report } from './watch.ts';

const FIRST_LEAP = 64;
const LONGEST_PERIOD = 1024;
const REPORT_MS = 50;

/** What leaping has proven, if anything, and how far it got. */
export interface Leap {
  readonly proof: Outcome | null;
  readonly last: LastSeen;
}

/**
 * Follows a pattern for up to `max` generations in leaps that double, until it has settled or died. It sees no trends,
 * but goes as far and as wide as HashLife does.
 */
export function leap(start: Pattern, max: number, report?: Report): Leap {
  const end = Math.min(start.generation + max, MAX_GENERATION);
  let last = { generation: start.generation, population: start.population, converging: false };
  try {
    const universe = new Universe(start);
    while (last.generation < end && last.population <= MOST_CELLS) {
      const done = last.generation - start.generation;
      const length = Math.min(Math.max(done, FIRST_LEAP), end - last.generation);
      for (const more of universe.inSlices(length, REPORT_MS)) report?.(done + more);
      const { generation, population } = universe;
      last = { generation, population, converging: false };
      const proof = population > MOST_CELLS ? null : examine(start, universe.toPattern());
      if (proof === 'converging') last.converging = true;
      else if (proof) return { proof, last: { ...last, cutShort: false } };
    }
  } catch (error) {
    if (!(error instanceof LimitError)) throw error;
  }
  return { proof: null, last: { ...last, cutShort: last.generation < end } };
}

function examine(start: Pattern, now: Pattern): Outcome | 'converging' | null {
  if (now.population > 0) return unlessTooLarge(() => proveAsh(start, now, LONGEST_PERIOD));
  return dies(firstWhere(start, now.generation, ({ population }) => population === 0).generation);
}
