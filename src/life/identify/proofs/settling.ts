import type { Pattern } from '../../cells/pattern.ts';
import { evolve } from '../../evolve/evolve.ts';
import { sameList } from '../parts/cell-list.ts';
import { cellsAt, populationAt, type Part } from '../parts/orbit.ts';
import type { Space } from '../parts/space.ts';
import type { Repeat } from '../watch.ts';
import { lcm, shortestCycle } from '../whole-numbers.ts';
import { crossings } from './ash.ts';

/** A longer cycle of populations is not searched for a shorter one inside it. */
const LONGEST_CYCLE = 100_000;

/**
 * The first state from `before` on for which `holds` is true, by binary search. It must be true by generation `until`,
 * and stay true. The generation `guess` and the one before it are tried first.
 */
export function firstWhere(
  before: Pattern,
  until: number,
  holds: (state: Pattern) => boolean,
  guess = until,
): Pattern {
  if (holds(before)) return before;
  const guesses = [guess - 1, guess];
  let after: Pattern | undefined;
  while (until - before.generation > 1) {
    const [from, to] = [before.generation, until];
    const probe = guesses.find((each) => each > from && each < to) ?? from + Math.floor((to - from) / 2);
    const state = evolve(before, probe - from);
    if (holds(state)) [after, until] = [state, probe];
    else before = state;
  }
  return after ?? evolve(before, until - before.generation);
}

/** Whether a state is just what some parts, which were found at generation `found`, would be at its own generation. */
function consistsOf(state: Pattern, parts: readonly Part[], found: number): boolean {
  const time = state.generation - found;
  if (state.population !== populationAt(parts, time)) return false;
  return sameList(
    parts.flatMap((part) => cellsAt(part, time)),
    [...state.cells()],
  );
}

/** The first state from which a pattern is for ever the ash that it had become by generation `found`. */
export function whenSettled(
  space: Space,
  start: Pattern,
  parts: readonly Part[],
  found: number,
  guess?: number,
): Pattern {
  const isAsh = (state: Pattern): boolean => consistsOf(state, parts, found);
  let settled = firstWhere(start, found, isAsh, guess);
  // A ship can disturb something in passing and leave no trace, so each close pass since then is looked at.
  for (let state = settled; state.generation < found;) {
    const passes = crossings(space, parts, state.generation - found);
    if (passes.length === 0) break;
    const time = passes.reduce((first, pass) => Math.min(first, pass.time), Infinity);
    state = evolve(state, found + time + 1 - state.generation);
    if (!isAsh(state)) state = settled = firstWhere(state, found, isAsh);
  }
  return settled;
}

/** The first state that has the repeat which was found at generation `found`. */
export function whenCycleBegan(
  start: Pattern,
  { period, dx, dy }: Repeat,
  found: number,
  guess?: number,
): Pattern {
  const comesBack = (state: Pattern): boolean =>
    state.cellSet.translate(dx, dy).sameAs(evolve(state, period).cellSet);
  return firstWhere(start, found, comesBack, guess);
}

/** After how many generations the population of some parts repeats, or null if that is too many to count. */
export function populationCycle(parts: readonly Part[]): number | null {
  const varying = parts.filter(({ orbit: { phases } }) =>
    phases.some(({ length }) => length !== phases[0].length),
  );
  const common = lcm(varying.map(({ orbit }) => shortestCycle(orbit.phases.map(({ length }) => length))));
  if (common > LONGEST_CYCLE) return common === Infinity ? null : common;
  return shortestCycle(Array.from({ length: common }, (_, time) => populationAt(varying, time)));
}
