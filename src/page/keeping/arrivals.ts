// A closing tab's last write reaches the shelf by way of localStorage.
import { LoadError } from '../loading.ts';
import { randomId } from './entries.ts';
import { stow, unstow } from './packer.ts';
import type { Shelf, Write } from './shelf.ts';
import { itemsOf, tryStorage } from './web-storage.ts';

const unfinishedOn = (shelf: Shelf): string => `${shelf.name}-unfinished:`;
/** Keeps this page's notes apart from those of another tab that has the same board. */
const PAGE = randomId();
/** The time of each write that this page has noted, by its key. */
const noted = new Map<string, number>();

/** Notes a write that the tab may not live to finish. IndexedDB writes later, and localStorage at once. */
export function noteUnfinished(shelf: Shelf, write: Write): void {
  const key = `${unfinishedOn(shelf)}${PAGE}:${write.entry.id}`;
  noted.set(key, write.entry.time);
  tryStorage(() => localStorage.setItem(key, JSON.stringify({ ...write, save: stow(write.save) })));
}

/** Takes away any note that a finished write has made needless. */
export function noteFinished(shelf: Shelf, { entry }: Write): void {
  const key = `${unfinishedOn(shelf)}${PAGE}:${entry.id}`;
  if ((noted.get(key) ?? Infinity) > entry.time) return;
  noted.delete(key);
  tryStorage(() => localStorage.removeItem(key));
}

/** Makes the writes that closed tabs left unfinished, oldest first. One that fails waits for the next visit. */
export async function finishWrites(shelf: Shelf): Promise<undefined> {
  const notes = itemsOf(() => localStorage).flatMap(([key, note]) => {
    const write: Write | false | undefined =
      key.startsWith(unfinishedOn(shelf)) && tryStorage(() => JSON.parse(note));
    return write && write.entry ? { key, write } : [];
  });
  for (const { key, write } of notes.sort((a, b) => a.write.entry.time - b.write.entry.time))
    await unstow(write.save)
      .then((save) => shelf.write({ ...write, save }))
      .then(
        () => localStorage.removeItem(key),
        (error: unknown) => {
          if (error instanceof LoadError) throw error;
        },
      );
}
