// A room in a page. This file makes its parts and joins them.
import type { Visit } from '../page/keeping/visit.ts';
import type { Page } from '../page/page.ts';
import { inGroup } from '../session/commands.ts';
import { addressOf, keepConnected } from './line.ts';
import { recall, remember } from './memory.ts';
import { RoomBar } from './room-bar.tsx';
import { NEWCOMER, Room, type Memory } from './room.ts';
import styles from './room.css?inline';

/** Takes part in a room, until the player leaves it or the visit ends. */
export function join(page: Page, link: string, visit: Visit, memory?: Memory): void {
  const { runner, simulation, surface, messages } = page;
  // Chat programs add punctuation to a link.
  const [name] = /^[\da-f]{32}(?![\da-f])/.exec(link) ?? [];
  if (!name) throw new Error('This invitation is damaged or cut off. Ask for it again.');
  if (simulation.registry.seats.names.length === 0) throw new Error('This invitation is for another game.');
  if (runner.pilot) throw new Error(runner.pilot.refusal);
  const room = new Room(runner, memory ?? recall(name) ?? NEWCOMER);
  const ending = new AbortController();
  const { signal } = ending;
  const keep = (): void => messages.attempt(() => remember(name, room.memory));
  const reason = keepConnected(room, addressOf(name, visit.relay), signal);

  let seat = room.seat;
  const detach = page.attach({
    styles,
    commands: inGroup('Keep', [
      {
        name: 'leave-room',
        label: 'Leave the room',
        icon: 'cancel',
        keys: [],
        shown: () => !signal.aborted,
        run: () => (end(), visit.leave(), 'You have left the room. The game goes on here.'),
      },
    ]),
    panels: { outside: <RoomBar page={page} room={room} reason={reason} /> },
    changed: ({ kind }) => kind === 'edit' && keep(),
    frame: () => seat !== (seat = room.seat) && keep(),
    close: () => ending.abort(),
  });
  function end(): void {
    if (signal.aborted) return;
    ending.abort();
    room.leave();
    detach();
    surface.focusBoard();
  }
  signal.addEventListener('abort', keep);
  window.addEventListener('pagehide', keep, { signal });
  const onSight = (): void => (room.setHidden(document.hidden), keep());
  document.addEventListener('visibilitychange', onSight, { signal });
  visit.signal.addEventListener('abort', end);
  onSight();
}
