import { readSave, snapshotFor, type Save } from '../../engine/saves/read.ts';
import type { Simulation } from '../../engine/state/simulation.ts';
import type { Snapshot } from '../../engine/state/snapshot.ts';
import { messageOf } from '../../life/arguments.ts';
import { development } from '../development.ts';
import { finishWrites } from './arrivals.ts';
import { readKept } from './kept-text.ts';
import { stateInLink, type Linked } from './links.ts';
import type { Shelf } from './shelf.ts';
import { newWork, recall, type Work } from './tab-memory.ts';

/** A board to begin with, and where it came from. A `save` is a file that was opened in another game's playfield. */
export interface Opening {
  readonly source: 'save' | 'history' | 'link' | 'address' | 'shelf' | 'new code';
  readonly snapshot: Snapshot;
  readonly work: Work;
}

export interface Wanted {
  readonly simulation: Simulation;
  readonly shelf: Shelf;
  readonly game: string | null;
  readonly linked: Linked;
  /** Whatever fails is added to these. */
  readonly problems: string[];
  /** Finds any board that the address's parameters ask for. They are tried in turn. */
  readonly fromAddress?: readonly (() => Snapshot | undefined | Promise<Snapshot | undefined>)[];
  /** A save to fall back on, if the shelf has none of this game. */
  readonly stranded?: string;
  /** The board that this entry of the browser's history last showed. */
  readonly key?: string;
  readonly save?: Save;
  /** An entry that was chosen in My boards. */
  readonly entry?: string;
}

/** Chooses the board to show, if any is asked for or kept. `earlier` is the shelf's latest, when another takes its place. */
export async function chooseOpening(wanted: Wanted): Promise<{ opening?: Opening; earlier?: Opening }> {
  const { simulation, shelf, game, linked, problems, fromAddress = [], stranded, key, save, entry } = wanted;
  async function attempt(
    preface: string,
    find: () => Opening | undefined | Promise<Opening | undefined>,
  ): Promise<Opening | undefined> {
    try {
      return await find();
    } catch (error) {
      problems.push(preface + messageOf(error));
      return undefined;
    }
  }
  const fresh = (source: Opening['source'], snapshot: Snapshot | undefined): Opening | undefined =>
    snapshot && { source, snapshot, work: newWork(game) };
  const read = (text: string): Snapshot => snapshotFor(simulation, readSave(text));
  const reopen = game !== null && development.reopen;
  async function asLeft(): Promise<Opening | undefined> {
    if (!reopen) return fromHistory(wanted, key);
    const left = await reopen(simulation, key);
    return left && { source: 'new code', snapshot: left.snapshot, work: left.work ?? newWork(game) };
  }

  await attempt('Your latest changes could not be opened. ', () => finishWrites(shelf));
  const known =
    (await attempt('', () => fresh('save', save && snapshotFor(simulation, save)))) ??
    (await attempt('', () => (entry === undefined ? undefined : fromShelf(wanted, entry)))) ??
    (await attempt('The board that was here could not be opened. ', asLeft));
  let asked =
    known ??
    (await attempt('The link could not be opened. ', async () =>
      fresh('link', await stateInLink(simulation, linked)),
    ));
  for (const find of fromAddress) asked ??= await attempt('', async () => fresh('address', await find()));
  // A board that was open already has displaced nothing, unless it is one that the player never took up.
  if (known?.work.kept || reopen) return { opening: asked };

  const latest = await attempt('Your latest board could not be opened. ', async () => {
    const entries = await shelf.list().catch(() => []);
    const newest = entries.find((each) => each.game === game);
    return newest
      ? fromShelf(wanted, newest.id)
      : fresh('shelf', stranded === undefined ? undefined : read(stranded));
  });
  return asked ? { opening: asked, earlier: latest } : { opening: latest };
}

/** Someone's own board waits for them, and so does any that they had paused. Otherwise the display decides. */
export function startsPaused(opening: Opening | undefined): true | undefined {
  if (!opening || opening.source === 'address' || opening.source === 'new code') return undefined;
  return opening.source !== 'history' || opening.work.kept || opening.work.paused || undefined;
}

export async function fromShelf(
  { simulation, shelf, game }: Pick<Wanted, 'simulation' | 'shelf' | 'game'>,
  id: string,
): Promise<Opening> {
  const kept = await shelf.read(id);
  if (!kept) throw new Error('That board has been deleted in another tab.');
  const { revision, name, named } = kept.entry;
  const work = {
    key: id,
    game,
    kept: true,
    entry: id,
    revisions: [revision],
    name: named ? name : undefined,
  };
  return { source: 'shelf', snapshot: await readKept(simulation, kept.save), work };
}

async function fromHistory(wanted: Wanted, key: string | undefined): Promise<Opening | undefined> {
  const { simulation, shelf, game } = wanted;
  if (key === undefined) return undefined;
  const { work, save } = await recall(key);
  if (work && work.game !== game) return undefined;
  if (work && save) return { source: 'history', snapshot: await readKept(simulation, save), work };
  const entries = await shelf.list().catch(() => []);
  const entry =
    entries.find(({ revision }) => work?.revisions.includes(revision)) ??
    entries.find(({ id }) => id === (work?.entry ?? key));
  return entry?.game === game ? { ...(await fromShelf(wanted, entry.id)), source: 'history' } : undefined;
}
