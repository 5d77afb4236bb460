import type { Pattern } from '../cells/pattern.ts';
import { Universe } from '../evolve/universe.ts';
import { LimitError, MAX_GENERATION } from '../limits.ts';
import { unlessTooLarge } from './budget.ts';
import type { LastSeen } from './guesses.ts';
import { proveAsh, type Proof } from './proofs.ts';
import { firstWhere } from './settling.ts';
import { MOST_CELLS } from './space.ts';
import { dies } from './verdicts.ts';

const FIRST_LEAP = 64;
const LONGEST_PERIOD = 1024;
const REPORT_MS = 50;

/**
 * Follows a pattern for up to `max` generations in leaps that double, until it is ash or has died. It sees no trends,
 * but goes as far and as wide as HashLife does.
 */
export function leap(
  start: Pattern,
  max: number,
  report?: (done: number) => void,
): { proof: Proof | null; last: LastSeen } {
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

function examine(start: Pattern, now: Pattern): Proof | 'converging' | null {
  if (now.population > 0) return unlessTooLarge(() => proveAsh(start, now, LONGEST_PERIOD));
  return dies(firstWhere(start, now.generation, ({ population }) => population === 0).generation);
}
