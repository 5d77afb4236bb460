// A state as it travels between devices. It brings its replay along, if that fits in a message.
import { writeSave } from '../engine/saves/write.ts';
import type { Simulation } from '../engine/state/simulation.ts';
import type { Snapshot } from '../engine/state/snapshot.ts';
import { LimitError } from '../life/limits.ts';
import { buildsLarge } from '../page/boards.ts';
import { pastOf, withPast } from '../replay/past.ts';
import { readWithPast } from '../replay/read.ts';
import { writeWithPast } from '../replay/write.ts';
import { LONGEST_MESSAGE } from './messages.ts';

const fits = (save: string): boolean =>
  new TextEncoder().encode(JSON.stringify(save)).length <= LONGEST_MESSAGE;

export function writeState(simulation: Simulation, state: Snapshot): string {
  const plain = writeSave(simulation, state);
  const save = [writeWithPast(simulation, state, plain), plain].find(fits);
  if (!save) throw new LimitError('This game is too large for a room: the limit for its save is 1 MB.');
  return save;
}

/** With a `board`, it counts as more of that one, and so keeps its entry in My boards. */
export function readState(simulation: Simulation, save: string, board?: object): Snapshot {
  const state = readWithPast(simulation, save);
  if (buildsLarge(simulation, state)) throw new LimitError('Its board is too large for a room.');
  return board ? withPast({ ...state, board }, pastOf(state)) : state;
}
