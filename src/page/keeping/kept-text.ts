import { readSave, snapshotFor } from '../../engine/saves/read.ts';
import type { Simulation } from '../../engine/state/simulation.ts';
import type { Snapshot } from '../../engine/state/snapshot.ts';

/** How a kept state is written and read. A game is kept with its replay, so `with-replays.ts` replaces these for one. */
export const keptText = {
  write: (_simulation: Simulation, _state: Snapshot, save: string): string => save,
  read: (simulation: Simulation, text: string): Snapshot => snapshotFor(simulation, readSave(text)),
};
