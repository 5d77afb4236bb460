import type { Simulation } from '../../engine/state/simulation.ts';
import { LONGEST_LINK, LONGEST_LINKED_REPLAY } from '../../life/limits.ts';
import { writeReplay } from '../../replay/write.ts';
import { replayOffer, saveOffer } from '../downloads.ts';
import type { Page } from '../page.ts';
import type { AddressBar } from './address-bar.ts';
import { keptText } from './kept-text.ts';
import { linkHash, type LinkKind } from './links.ts';
import { packSave } from './packed-save.ts';
import type { Work } from './tab-memory.ts';
import { REPLAY_LINK } from './visit.ts';

/** A link to the present state. One that is longer than `LONGEST_LINK` is of no use. */
export function writeLink(simulation: Simulation): { kind: LinkKind; packed: string } {
  const data = simulation.registry.link?.write();
  return data === undefined
    ? { kind: 'link', packed: packSave(keptText.save(simulation, simulation.snapshot()), LONGEST_LINK) }
    : { kind: 'data', packed: packSave(JSON.stringify(data)) };
}

/** Gives a link, or offers a file if that would be too long. One to the whole state goes in the address bar too. */
export function makeLink(
  { simulation, runner, messages }: Page,
  addressBar: AddressBar,
  work: Work,
): string | undefined {
  const { kind, packed } = writeLink(simulation);
  if (packed.length > LONGEST_LINK) {
    messages.warn('This board is too large for a link. Share it as a file.', saveOffer(simulation));
    return undefined;
  }
  const hash = linkHash(kind, packed);
  if (kind === 'link' && !runner.pilot) addressBar.setLink(hash, simulation.snapshot());
  addressBar.update(work);
  return addressBar.addressOf(work, hash);
}

/** Gives a link to the replay, or offers a file if that would be too long. */
export function makeReplayLink(
  { simulation, messages }: Page,
  addressBar: AddressBar,
  work: Work,
): string | undefined {
  const replay = writeReplay(simulation);
  const packed = replay.length <= LONGEST_LINKED_REPLAY && packSave(replay, LONGEST_LINK);
  if (packed && packed.length <= LONGEST_LINK) return addressBar.addressOf(work, REPLAY_LINK + packed);
  messages.warn(
    'This replay is too long for a link. Share it as a file, which opens when it is dropped on the page.',
    replayOffer(simulation, replay),
  );
  return undefined;
}
