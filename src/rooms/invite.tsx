import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { renderSVG } from 'uqr';
import { openDialog } from '../page/dialogs/modal.tsx';
import { isThisComputer } from '../page/keeping/links.ts';
import { ROOM_LINK, type Visit } from '../page/keeping/visit.ts';
import type { Page } from '../page/page.ts';
import { urlOf } from '../view/sprites/art.ts';
import { join } from './join.tsx';
import { addressOf, canReach } from './line.ts';
import { INVITER, Room } from './room.ts';
import { writeState } from './state.ts';

interface Visits {
  readonly relay: string | undefined;
  begin(hash: string): Visit;
}

const NO_RELAY =
  'To play on two devices, this page needs a relay, and none answers. Whoever runs the site can start one with "lifefield relay".';

/** Opens a room, unless the page is in one. Returns the link to it, or nothing if there is no relay. */
export async function openRoom(page: Page, visits: Visits): Promise<string | undefined> {
  const { runner, simulation, surface, messages, commands } = page;
  const isInRoom = (): boolean => runner.pilot instanceof Room;
  if (!isInRoom()) {
    if (runner.pilot) throw new Error(runner.pilot.refusal);
    runner.pause();
    // This throws if the game is too large for a room.
    writeState(simulation, simulation.snapshot());
    const bytes = crypto.getRandomValues(new Uint8Array(16));
    const name = Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
    if (!(await surface.whileOpen(canReach(addressOf(name, visits.relay))))) {
      const offers = commands
        .named('share')
        .map((share) => ({ label: 'Share this position', run: () => commands.run(share) }));
      messages.warn(NO_RELAY, ...offers);
      return undefined;
    }
    // A second press may have opened one meanwhile.
    if (!isInRoom()) join(page, name, visits.begin(ROOM_LINK + name), INVITER);
  }
  const { pathname, search, hash } = location;
  return new URL(
    pathname + search + hash,
    (await surface.whileOpen(addressOnNetwork(visits))) ?? location.href,
  ).href;
}

/** A link to localhost is of no use to a phone. A server that is on the local network too says where. */
async function addressOnNetwork({ relay }: Visits): Promise<string | undefined> {
  if (relay || !isThisComputer(location.hostname)) return undefined;
  return fetch('/relay/')
    .then(async (response) => (await response.json()).lan)
    .catch(() => undefined);
}

/** Shows the link and its QR code, until the last seat is taken. */
export function showInvitation(page: Page, link: string, isCopied: boolean): void {
  const room = page.runner.pilot;
  // The player may have left the room while the clipboard was being written.
  if (!(room instanceof Room)) return;
  openDialog(page.dialogs, { title: 'Invite', content: <Invitation {...{ page, room, link, isCopied }} /> });
}

function Invitation(props: { page: Page; room: Room; link: string; isCopied: boolean }): JSX.Element {
  const { page, link, isCopied } = props;
  const { agreement } = props.room;
  const isFull = agreement.missing.length === 0;
  useLayoutEffect(() => {
    if (isFull) return undefined;
    return page.attach({ frame: () => agreement.missing.length === 0 && page.dialogs.close() });
  }, []);
  return (
    <div class="lf-invitation">
      <img src={urlOf(renderSVG(link, { border: 3 }))} alt="The link as a QR code" />
      <div>
        <p>
          {isFull
            ? 'Whoever opens this link can watch.'
            : 'Send this link to a friend, or have them scan the code.'}{' '}
          {isCopied && 'The link is on the clipboard.'}
        </p>
        <textarea readOnly rows={3} aria-label="Link" value={link} data-first />
        {isThisComputer(new URL(link).hostname) && (
          <p>
            It opens only on this computer. For a phone, start the server with --lan, or Vite with --host.
          </p>
        )}
      </div>
    </div>
  );
}
