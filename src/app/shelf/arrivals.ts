// Boards that reach the shelf by way of localStorage: the first release's autosaves, and a closing tab's last write.
import { readSave } from '../../engine/saves/read.ts';
import { messageOf } from '../../life/arguments.ts';
import { packSave, unpackSave } from '../packed-save.ts';
import { entryFor, printOf, randomId } from './entries.ts';
import { OUR_SHELF, type Shelf, type Write } from './shelf.ts';
import { itemsOf, tryStorage } from './web-storage.ts';

const unfinishedOn = (shelf: Shelf): string => `${shelf.name}-unfinished:`;
const OLD_AUTOSAVE = /^lifefield(?::(.+))?$/;

/** Keeps this page's notes apart from those of another tab that has the same board. */
const PAGE = randomId();
/** The time of each write that this page has noted, by its key. */
const noted = new Map<string, number>();

/** Notes a write that the tab may not live to finish. IndexedDB writes later, and localStorage at once. */
export function noteUnfinished(shelf: Shelf, write: Write): void {
  const key = `${unfinishedOn(shelf)}${PAGE}:${write.entry.id}`;
  noted.set(key, write.entry.time);
  tryStorage(() => localStorage.setItem(key, JSON.stringify({ ...write, save: packSave(write.save) })));
}

/** Takes away any note that a finished write has made needless. */
export function noteFinished(shelf: Shelf, { entry }: Write): void {
  const key = `${unfinishedOn(shelf)}${PAGE}:${entry.id}`;
  if ((noted.get(key) ?? Infinity) > entry.time) return;
  noted.delete(key);
  tryStorage(() => localStorage.removeItem(key));
}

/** Makes the writes that closed tabs left unfinished, oldest first. One that fails waits for the next visit. */
export async function finishWrites(shelf: Shelf): Promise<void> {
  const notes = itemsOf(() => localStorage).flatMap(([key, note]) => {
    const write = key.startsWith(unfinishedOn(shelf)) && tryStorage(() => readNote(note));
    return write ? { key, write } : [];
  });
  for (const { key, write } of notes.sort((a, b) => a.write.entry.time - b.write.entry.time))
    await shelf.write(write).then(
      () => localStorage.removeItem(key),
      () => {},
    );
}

function readNote(note: string): Write {
  const write: Write = JSON.parse(note);
  return { ...write, save: unpackSave(write.save) };
}

/**
 * Copies the first release's autosaves to the shelf, and leaves their keys alone. If the one for `game` cannot be
 * moved, this returns it, so that it can still be opened.
 */
export async function moveOldAutosaves(
  shelf: Shelf,
  game: string | null,
  problems: string[],
): Promise<string | undefined> {
  if (shelf.name !== OUR_SHELF) return undefined;
  let stranded: string | undefined;
  // A tab's own copy came before the shared one, so it goes last, as the newer.
  for (const [key, packed] of [...itemsOf(() => localStorage), ...itemsOf(() => sessionStorage)]) {
    const [matched, owner = null] = OLD_AUTOSAVE.exec(key) ?? [];
    if (!matched) continue;
    let save: string | undefined;
    try {
      const text = (save = unpackSave(packed));
      await shelf.writeOnce(printOf(text), () => ({
        entry: entryFor(randomId(), owner, readSave(text).snapshot, text),
        save: text,
        replaces: [],
      }));
    } catch (error) {
      if (owner !== game) continue;
      if (save === undefined) problems.push(`The autosave could not be opened. ${messageOf(error)}`);
      stranded = save;
    }
  }
  return stranded;
}
