// A replay must be true, so it begins afresh after an edit or with new code. A run goes on across both.
import type { Simulation } from '../../engine/state/simulation.ts';
import type { Snapshot } from '../../engine/state/snapshot.ts';
import { pastOf, type Past } from '../../replay/past.ts';
import { replayOf, type Replay } from '../../replay/replay.ts';

/** All the input since the deal. Unlike a replay's, it need not lead to the present state. */
export interface Run extends Replay {
  /** How many of its steps have been played. After going back, the rest stay until the game goes on. */
  readonly at: number;
}

const atPast = new WeakMap<Past, Run>();
const atOrigin = new WeakMap<Snapshot, Run>();

export function runOf(state: Snapshot): Run {
  const [past, replay] = [pastOf(state), replayOf(state)];
  const noted = past && atPast.get(past);
  if (noted) return noted;
  const { origin, entries, at } = atOrigin.get(replay.origin) ?? { ...replay, at: 0 };
  const later = replay.entries.map((entry) => ({ at: at + entry.at, event: entry.event }));
  const length = at + replay.length;
  return { origin, entries: [...entries.filter((entry) => entry.at < at), ...later], length, at: length };
}

/** Notes that the present state belongs to a run. */
export function continueRun(simulation: Simulation, run: Run): void {
  const past = pastOf(simulation.snapshot());
  if (past) atPast.set(past, run);
  if (past?.length === 0) atOrigin.set(past.origin, run);
}

/** Whether a state is where its run begins, with no input and no edit since. */
export function isUntouched(state: Snapshot): boolean {
  const { origin, length } = runOf(state);
  return length === 0 && origin === replayOf(state).origin;
}
