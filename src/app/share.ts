import { writeClipboard } from '../ui/editing/clipboard.ts';
import { saveOffer } from '../ui/files/files.ts';
import type { Playfield } from '../ui/playfield.ts';
import { linkAddress } from './address.ts';
import { LONGEST_LINK, packSave } from './packed-save.ts';

/** Puts a link to the whole state in the address bar and on the clipboard, or offers a file if that would be too long. */
export async function share(playfield: Playfield): Promise<void> {
  const { environment, messages } = playfield;
  const packed = packSave(environment.save());
  if (packed.length > LONGEST_LINK) {
    return messages.warn('This board is too large for a link. Share it as a file.', saveOffer(playfield));
  }
  const { href } = linkAddress(packed);
  history.replaceState(null, '', href);
  if (await writeClipboard(playfield, 'Share', href))
    messages.inform('The link is on the clipboard and in the address bar.');
}
