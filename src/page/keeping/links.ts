// A link holds the whole state as a save, unless the game has links of its own.
import { give } from '../../engine/input/give.ts';
import { readSave, snapshotFor } from '../../engine/saves/read.ts';
import type { Simulation } from '../../engine/state/simulation.ts';
import type { Snapshot } from '../../engine/state/snapshot.ts';
import { loadPacker } from './packer.ts';

const PREFIXES = { link: '#s=', data: '#p=' };

/** A link holds either the whole state, or data that its game chose. */
export type LinkKind = keyof typeof PREFIXES;

/** What an address links to, still packed: a state, or the data of a game's own link. */
export type Linked = Readonly<Partial<Record<LinkKind, string>>>;

export function readLink(hash: string): Linked {
  const after = (prefix: string): string | undefined =>
    hash.startsWith(prefix) ? hash.slice(prefix.length) : undefined;
  return { link: after(PREFIXES.link), data: after(PREFIXES.data) };
}

export function isLink(hash: string): boolean {
  return Object.values(PREFIXES).some((prefix) => hash.startsWith(prefix));
}

/** Whether a link to this host opens only on this computer. That of a file is empty. */
export function isThisComputer(hostname: string): boolean {
  return /^(|localhost|127\.[\d.]+|\[::1\])$/.test(hostname);
}

export function linkHash(kind: LinkKind, packed: string): string {
  return PREFIXES[kind] + packed;
}

/** The state that an address's link leads to, if it has one. */
export async function stateInLink(
  simulation: Simulation,
  { link, data }: Linked,
): Promise<Snapshot | undefined> {
  const packed = link ?? data;
  if (packed === undefined) return undefined;
  const text = (await loadPacker()).unpackLink(packed);
  if (link !== undefined) return snapshotFor(simulation, readSave(text));
  const copy = simulation.copy({ ...simulation.snapshot(), board: {} });
  give(copy, { kind: 'link', data: readData(text) });
  return copy.snapshot();
}

function readData(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch (error) {
    throw new Error('It is damaged.', { cause: error });
  }
}
