import { readSave } from '../engine/saves/read.ts';
import { messageOf } from '../life/arguments.ts';
import { entryFor, printOf, randomId } from '../page/keeping/entries.ts';
import { loadPacker } from '../page/keeping/packer.ts';
import type { Shelf } from '../page/keeping/shelf.ts';
import { itemsOf } from '../page/keeping/web-storage.ts';

const OLD_AUTOSAVE = /^lifefield(?::(.+))?$/;

/**
 * Copies the first release's autosaves to the shelf, and leaves their keys alone. If the one for `game` cannot be
 * moved, this returns it, so that it can still be opened.
 */
export async function moveOldAutosaves(
  shelf: Shelf,
  game: string | null,
  problems: string[],
): Promise<string | undefined> {
  let stranded: string | undefined;
  // A tab's own copy came before the shared one, so it goes last, as the newer.
  for (const [key, packed] of [...itemsOf(() => localStorage), ...itemsOf(() => sessionStorage)]) {
    const [matched, owner = null] = OLD_AUTOSAVE.exec(key) ?? [];
    if (!matched) continue;
    let save: string | undefined;
    try {
      const text = (save = (await loadPacker()).unpackSave(packed));
      await shelf.once(printOf(text), () =>
        shelf.write({
          entry: entryFor(randomId(), owner, readSave(text).snapshot, text),
          save: text,
          replaces: [],
        }),
      );
    } catch (error) {
      if (owner !== game) continue;
      if (save === undefined) problems.push(`The autosave could not be opened. ${messageOf(error)}`);
      stranded = save;
    }
  }
  return stranded;
}
