// Each of these looks at `now`, a later state of the pattern `start`, and tries to prove what it does from there on.
//
// ash.ts shows that it has come apart for good, and machine.ts that it is a gun, puffer or rake. Both ask meeting.ts
// whether two parts will ever meet. settling.ts then finds the generation at which it settled.
import type { Pattern } from '../../cells/pattern.ts';
import { ashOf } from './ash.ts';
import { censusOfParts } from '../census.ts';
import type { Identity } from '../identity.ts';
import { forecast, machineIn, type Machine } from './machine.ts';
import { moves, sameVelocity, type Part } from '../parts/orbit.ts';
import { populationCycle, whenCycleBegan, whenSettled } from './settling.ts';
import { Space } from '../parts/space.ts';
import { findTrend, type Trend } from '../trend.ts';
import { grows, settles } from '../verdicts.ts';
import { watch, type Repeat } from '../watch.ts';
import { lcm, shortestCycle } from '../whole-numbers.ts';

/** Either the pattern as a whole comes back, and has yet to be named, or all that is known of it is in an identity. */
export type Outcome = Repeat | Identity;

/** Near an engine, whatever repeats within this many generations is taken for a part of its own. */
const LONGEST_AROUND_ENGINE = 64;

/** An engine's period may be this many times its population's, since a turned or mirrored phase has as many cells. */
const TURNS = 4;

const LONGEST_ENGINE = 2048;
const LONGEST_FORECAST = 200_000;
const WORK_FOR_A_CYCLE = 2_000_000;

/** Proves that it has become ash, whose parts have periods up to `longest`. `guess` is when that seems to have happened. */
export function proveAsh(
  start: Pattern,
  now: Pattern,
  longest: number,
  guess?: number,
): Outcome | 'converging' | null {
  const space = Space.of(now, longest);
  const ash = space && ashOf(space, [...now.cells()]);
  if (!space || !ash || ash === 'active') return null;
  if (ash === 'converging') return ash;
  const settled = whenSettled(space, start, ash, now.generation, guess);
  const repeat = settled === start && commonRepeat(ash);
  return repeat || settles(start, settled, populationCycle(ash), censusOfParts(space, ash));
}

/** Proves that the whole has fallen into a cycle. This needs no parts, so it works under every rule and on every grid. */
export function proveCycle(
  start: Pattern,
  now: Pattern,
  generations: number,
  guess?: number,
): Outcome | null {
  const { repeat, populations } = watch(now, { generations, work: WORK_FOR_A_CYCLE });
  if (!repeat) return null;
  const settled = whenCycleBegan(start, repeat, now.generation, guess);
  return settled === start ? repeat : settles(start, settled, shortestCycle(populations.slice(1)), null);
}

/** Proves that it is a gun, puffer or rake. `populations` are those from the start until now. */
export function proveMachine(
  start: Pattern,
  now: Pattern,
  populations: readonly number[],
  trend: Trend | null,
): Identity | null {
  const space = Space.of(now, LONGEST_AROUND_ENGINE);
  if (!space || space.grid) return null;
  const longest = trend ? TURNS * trend.period : Math.min(LONGEST_ENGINE, populations.length >> 3);
  const machine = machineIn(space, [...now.cells()], longest, (period) => !trend || longest % period === 0);
  if (!machine) return null;
  const { period, dx, dy } = machine.engine.orbit;
  const firesOnly = machine.output.every(({ orbit }) => moves(orbit));
  const role = !moves(machine.engine.orbit) ? 'gun' : firesOnly ? 'rake' : 'puffer';
  const output = censusOfParts(space, machine.output);
  return grows(start, role, { period, dx, dy, output }, populations, lastingTrend(machine, populations));
}

/** How some parts come back all together, if they keep their distances. */
function commonRepeat(parts: readonly Part[]): Repeat | null {
  const [{ orbit: first }] = parts;
  const period = lcm(parts.map(({ orbit }) => orbit.period));
  if (period === Infinity || !parts.every(({ orbit }) => sameVelocity(orbit, first))) return null;
  return { period, dx: first.dx * (period / first.period), dy: first.dy * (period / first.period) };
}

/** The trend that a machine's population keeps for ever, if any. It is enough to check eight cycles of all the parts. */
function lastingTrend(machine: Machine, populations: readonly number[]): Trend | null {
  const cycle = lcm(
    [machine.engine, ...machine.output]
      .map(({ orbit }) => orbit.period)
      .concat(populationCycle(machine.ash) ?? Infinity),
  );
  if (8 * cycle > LONGEST_FORECAST) return null;
  const past = populations.slice(0, -1);
  const trend = findTrend(past.concat(forecast(machine, Math.max(8 * cycle, past.length))));
  return trend && trend.start <= past.length && trend.growth > 0 ? trend : null;
}
