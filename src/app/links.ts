// A link holds the whole state as a save, unless the game has links of its own.
import { openLink } from '../engine/controls/moves.ts';
import { readSave, snapshotFor } from '../engine/saves/read.ts';
import { writeSave } from '../engine/saves/write.ts';
import type { Simulation } from '../engine/state/simulation.ts';
import type { Snapshot } from '../engine/state/snapshot.ts';
import type { Address, LinkKind } from './address.ts';
import { packSave, unpackLink } from './packed-save.ts';

export function writeLink(simulation: Simulation): { kind: LinkKind; packed: string } {
  const data = simulation.registry.link?.write();
  return data === undefined
    ? { kind: 'link', packed: packSave(writeSave(simulation)) }
    : { kind: 'data', packed: packSave(JSON.stringify(data)) };
}

/** The state that an address's link leads to, if it has one. */
export function stateInLink(simulation: Simulation, { link, data }: Address): Snapshot | undefined {
  if (link !== undefined) return snapshotFor(simulation, readSave(unpackLink(link)));
  if (data === undefined) return undefined;
  const copy = simulation.copy({ ...simulation.snapshot(), board: {} });
  openLink(copy, readData(unpackLink(data)));
  return copy.snapshot();
}

function readData(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch (error) {
    throw new Error('It is damaged.', { cause: error });
  }
}
