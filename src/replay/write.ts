// A replay as text is the save of its origin, with the input under `replay`. docs/replays.md has the format.
import { writeBoard, writeSave } from '../engine/saves/write.ts';
import type { Simulation } from '../engine/state/simulation.ts';
import type { Snapshot } from '../engine/state/snapshot.ts';
import { hashOf } from '../formats/save/save-text.ts';
import { pastOf, type Past } from './past.ts';
import { replayOf } from './replay.ts';
import { writeTracks } from './tracks.ts';

/** The replay that leads to a state, by default the present one. It ends with the controls as they are `held`. */
export function writeReplay(
  simulation: Simulation,
  state = simulation.snapshot(),
  held = simulation.play.controls.all,
): string {
  const { origin, length, entries, isTakenOver } = replayOf(state);
  const events = entries.filter(({ event }) => event.kind !== 'controls');
  return writeSave(simulation, origin, {
    replay: {
      length,
      end: checksumOfState(simulation, state),
      takenOver: isTakenOver,
      events: events.map(({ at, event }, i) => [at - (events[i - 1]?.at ?? 0), event]),
      controls: writeTracks([...entries, { at: length, event: { kind: 'controls', holds: held } }]),
    },
  });
}

/** A game that is paused, hidden and then closed is kept three times, and a long replay is slow to write. */
let latest = new WeakMap<Past, { save: string; text: string }>();

/** Adds to a state's save the replay that leads there, as a page keeps a game. */
export function writeWithPast(simulation: Simulation, state: Snapshot, save: string): string {
  const past = pastOf(state);
  if (!simulation.isGame || !(past?.length || past?.earlier || past?.isTakenOver)) return save;
  const known = latest.get(past);
  if (known?.save === save) return known.text;
  const text = `{"past":${JSON.stringify(writeReplay(simulation, state, []))},${save.slice(1)}`;
  latest = new WeakMap([[past, { save, text }]]);
  return text;
}

/** Marks are left out. A constant that a game puts in two places is one object when played on, and two after a load. */
export function checksumOfState({ resources }: Simulation, state: Snapshot): string {
  return hashOf({ ...writeBoard(state, resources.initial), marks: undefined });
}
