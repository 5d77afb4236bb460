import { writeSave } from '../../engine/saves/write.ts';
import type { Simulation } from '../../engine/state/simulation.ts';
import { LONGEST_LINK } from '../../life/limits.ts';
import { copyOrShow } from '../dialogs/copy-text.tsx';
import { saveOffer } from '../downloads.ts';
import type { Page } from '../page.ts';
import type { AddressBar } from './address-bar.ts';
import { linkHash, type LinkKind } from './links.ts';
import { packSave } from './packed-save.ts';
import type { Work } from './tab-memory.ts';

/** A link to the present state. */
export function writeLink(simulation: Simulation): { kind: LinkKind; packed: string } {
  const data = simulation.registry.link?.write();
  return data === undefined
    ? { kind: 'link', packed: packSave(writeSave(simulation)) }
    : { kind: 'data', packed: packSave(JSON.stringify(data)) };
}

/** Puts a link on the clipboard, or offers a file if that would be too long. One to the whole state goes in the address bar too. */
export async function share(
  { runner: { simulation }, dialogs, messages }: Page,
  addressBar: AddressBar,
  work: Work,
): Promise<void> {
  const { kind, packed } = writeLink(simulation);
  if (packed.length > LONGEST_LINK)
    return messages.warn('This board is too large for a link. Share it as a file.', saveOffer(simulation));
  const hash = linkHash(kind, packed);
  if (kind === 'link') addressBar.setLink(hash, simulation.snapshot());
  addressBar.update(work);
  if (await copyOrShow(dialogs, 'Share', addressBar.addressOf(work, hash)))
    messages.inform('The link is on the clipboard.');
}
