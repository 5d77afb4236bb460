import type { JSX } from 'preact';
import type { Page } from '../page/page.ts';
import { CommandButton } from '../page/panels/buttons.tsx';
import { useLive } from '../page/panels/live.ts';
import type { Room } from './room.ts';

interface Props {
  readonly page: Page;
  readonly room: Room;
  /** Why the relay has closed the connection, if it has. */
  readonly reason: () => string;
}

/** Says whose seat this is, who is there, and whose turn it is. While play is held up, it offers the ways on. */
export function RoomBar({ page: { simulation, commands }, room, reason }: Props): JSX.Element {
  const { seat, news, turn, isHeldUp } =
    useLive(() => {
      const { names, turn: turnNow } = simulation.registry.seats;
      const { self, away } = room.agreement;
      const mover =
        simulation.play.result === null && (self.ready || self.seat === 0) ? turnNow?.() : undefined;
      return {
        seat: self.seat === null ? self.ready && 'You are watching.' : `You are ${names[self.seat]}.`,
        news: newsOf(room, names, reason()),
        turn: mover !== undefined && (mover === self.seat ? 'Your turn.' : `${names[mover]} is to move.`),
        isHeldUp: away.length > 0 || self.seat === null,
      };
    }) ?? {};
  return (
    <section class={`lf-room ${isHeldUp ? 'lf-held-up' : ''}`} aria-label="Room" data-testid="room">
      <p aria-live="polite">
        <b>{seat}</b> <span>{news}</span> <b class={turn === 'Your turn.' ? 'lf-yours' : undefined}>{turn}</b>
      </p>
      {isHeldUp &&
        commands
          .named('leave-room')
          .map((command) => (
            <CommandButton key={command.name} command={command} commands={commands} face={command.label} />
          ))}
    </section>
  );
}

function newsOf({ agreement, isConnected }: Room, names: readonly string[], reason: string): string {
  const { self, missing, away, others } = agreement;
  const list = (seats: (number | null)[]): string =>
    new Intl.ListFormat('en').format(seats.map((seat) => names[seat as number]));
  if (!isConnected || reason) return reason || 'Connecting…';
  if (self.seat === null && others.length === 0) return 'Nobody is here yet.';
  if (missing.some((seat) => seat >= self.taken)) return `Waiting for ${list(missing)} to join…`;
  if (away.length > 0) return `${list(away)} ${away.length > 1 ? 'are' : 'is'} away. Waiting…`;
  if (!self.ready) return 'Connecting…';
  return `${list(others.map(({ seat }) => seat))} ${others.length > 1 ? 'are' : 'is'} here.`;
}
