import type { Simulation } from '../engine/state/simulation.ts';
import { messageOf } from '../engine/errors.ts';
import { resolveOptions } from '../engine/state/options.ts';
import { readSave, snapshotFor, type Save } from '../engine/saves/read.ts';
import { dealtSnapshot, type Snapshot } from '../engine/state/snapshot.ts';
import { inFile } from '../formats/messages.ts';
import { parsePattern } from '../formats/parse-pattern.ts';
import type { Pattern } from '../life/cells/pattern.ts';
import { quote } from '../life/quote.ts';
import { boardFor } from '../ui/files/boards.ts';
import type { Address } from './address.ts';
import type { Autosave } from './autosave.ts';
import { unpackLink } from './packed-save.ts';

/** The board that the app begins with. */
export interface Opening {
  /** A `save` is one that the player opened in another game's playfield. */
  readonly source: 'save' | 'link' | 'address' | 'autosave' | 'default';
  readonly snapshot?: Snapshot;
  readonly pattern?: Pattern;
  /** The autosave, if another board took its place. */
  readonly displaced?: Snapshot;
  /** Whether there is an autosave that could not be opened. */
  readonly unreadable?: boolean;
}

/** Takes the board from a share link, else from the address, else from the autosave. What fails goes into `problems`. */
export async function chooseOpening(
  simulation: Simulation,
  address: Address,
  autosave: Autosave,
  save: Save | undefined,
): Promise<Opening> {
  const { link, problems } = address;
  const open = (text: string): Snapshot => snapshotFor(simulation, readSave(text));
  async function attempt<T>(preface: string, work: () => T | Promise<T>): Promise<T | null> {
    try {
      return await work();
    } catch (error) {
      problems.push(preface + messageOf(error));
      return null;
    }
  }

  const fromSave = (): Opening | undefined =>
    save && { source: 'save', snapshot: snapshotFor(simulation, save) };
  const fromLink = (): Opening | undefined =>
    link === undefined ? undefined : { source: 'link', snapshot: open(unpackLink(link)) };
  const chosen =
    (await attempt('', fromSave)) ??
    (await attempt('The link could not be opened. ', fromLink)) ??
    (await attempt('', () => fromPattern(simulation, address))) ??
    (await attempt('', () => fromParameters(simulation, address)));
  const stored = await attempt('The autosave could not be opened. ', () => autosave.read(open));
  const unreadable = stored === null;
  if (chosen) return { ...chosen, displaced: stored ?? undefined, unreadable };
  return stored ? { source: 'autosave', snapshot: stored } : { source: 'default', unreadable };
}

async function fromPattern(
  simulation: Simulation,
  { pattern: name, file, board }: Address,
): Promise<Opening | undefined> {
  const pattern =
    file !== undefined
      ? await servedPattern(file)
      : name !== undefined
        ? await libraryPattern(name)
        : undefined;
  if (!pattern) return undefined;
  return { source: 'address', snapshot: boardFor(simulation, pattern, board), pattern };
}

function fromParameters({ can, settings }: Simulation, { board, problems }: Address): Opening | undefined {
  const fixed = !can.chooseBoard;
  const { seed, ...rest } = board;
  if (fixed && Object.keys(rest).length > 0)
    problems.push('This game has a board of its own, so only its seed can be set.');
  if (fixed ? seed === undefined : Object.keys(board).length === 0) return undefined;
  return { source: 'address', snapshot: dealtSnapshot(resolveOptions(fixed ? { seed } : board, settings)) };
}

async function libraryPattern(name: string): Promise<Pattern> {
  const entry = (await import('../formats/well-known.ts')).findWellKnown(name);
  if (!entry)
    throw new Error(`The library has no pattern ${quote(name)}. The Patterns button lists those it has.`);
  return parsePattern(entry.rle);
}

async function servedPattern(name: string): Promise<Pattern> {
  try {
    const response = await fetch('./opened-file');
    if (!response.ok) throw new Error('It is no longer being served. Open it from the menu.');
    return parsePattern(await response.arrayBuffer());
  } catch (error) {
    throw new Error(inFile(name, messageOf(error)), { cause: error });
  }
}
