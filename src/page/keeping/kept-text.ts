import { readSave, snapshotFor, type Save } from '../../engine/saves/read.ts';
import { writeSave } from '../../engine/saves/write.ts';
import type { Simulation } from '../../engine/state/simulation.ts';
import type { Snapshot } from '../../engine/state/snapshot.ts';

/**
 * How a kept state is written and read. A game is kept with its replay, so `with-replays.ts` replaces `write` and `read`
 * for one. Our site replaces the rest, so that a worker does the slow part for a large board.
 */
export const keptText = {
  /** If `save` would be slow, this may begin it in the background. Once that has settled, `save` is quick. */
  prepare: (_simulation: Simulation, _state: Snapshot): Promise<void> | undefined => undefined,
  save: (simulation: Simulation, state: Snapshot): string => writeSave(simulation, state),
  write: (_simulation: Simulation, _state: Snapshot, save: string): string => save,
  read: (simulation: Simulation, text: string): Snapshot => snapshotFor(simulation, readSave(text)),
  readAside: (_text: string): Promise<Save | undefined> | undefined => undefined,
};

export async function readKept(simulation: Simulation, text: string): Promise<Snapshot> {
  const save = simulation.plugins.length === 0 && (await keptText.readAside(text));
  return save ? snapshotFor(simulation, save) : keptText.read(simulation, text);
}
