import { writeSave } from '../engine/saves/write.ts';
import { copyOrShow } from '../ui/dialogs/copy-text.tsx';
import { saveOffer } from '../ui/files/downloads.ts';
import type { HostParts } from '../ui/host.ts';
import { linkAddress } from './address.ts';
import { LONGEST_LINK, packSave } from './packed-save.ts';

/** Puts a link to the whole state in the address bar and on the clipboard, or offers a file if that would be too long. */
export async function share({ runner: { simulation }, dialogs, messages }: HostParts): Promise<void> {
  const packed = packSave(writeSave(simulation));
  if (packed.length > LONGEST_LINK)
    return messages.warn('This board is too large for a link. Share it as a file.', saveOffer(simulation));
  const { href } = linkAddress(packed);
  history.replaceState(null, '', href);
  if (await copyOrShow(dialogs, 'Share', href))
    messages.inform('The link is on the clipboard and in the address bar.');
}
