import type { WebSocket } from 'ws';
import {
  Allowance,
  ENDINGS,
  MAX_CONNECTIONS,
  MAX_MEMBERS,
  MAX_UNANSWERED_PINGS,
  MAX_WAITING_BYTES,
  PING_PERIOD,
  type Ending,
} from './limits.ts';

interface Member {
  readonly socket: WebSocket;
  /** Closes the connection, and frees its place without waiting for an answer. */
  dismiss(ending: Ending): void;
}

/** Passes each message to the other members of its room, and closes any member that passes a limit. */
export class Rooms {
  readonly #rooms = new Map<string, Set<Member>>();
  #members = 0;

  join(name: string, socket: WebSocket): void {
    const room = this.#rooms.get(name) ?? new Set();
    // After an error, ws closes the connection itself.
    socket.on('error', () => {});
    if (this.#members >= MAX_CONNECTIONS) return socket.close(...ENDINGS.relayFull);
    if (room.size >= MAX_MEMBERS) return socket.close(...ENDINGS.roomFull);

    const leave = (): void => {
      if (!room.delete(member)) return;
      this.#members--;
      if (room.size === 0) this.#rooms.delete(name);
    };
    const member: Member = {
      socket,
      dismiss(ending) {
        leave();
        socket.close(...ending);
      },
    };
    this.#rooms.set(name, room.add(member));
    this.#members++;
    socket.on('close', leave).on('error', leave);
    serve(member, room);
  }
}

/** Whether a member can be sent more. One that cannot is dismissed. */
function keepsUp(member: Member): boolean {
  if (member.socket.bufferedAmount <= MAX_WAITING_BYTES) return true;
  member.dismiss(ENDINGS.behind);
  return false;
}

function serve(member: Member, room: Set<Member>): void {
  const { socket } = member;
  const allowance = new Allowance();
  /** Counts a message, and dismisses the member if that was too much. */
  function mayHaveSent({ length }: Buffer): boolean {
    const ending = allowance.spend(length);
    if (ending) member.dismiss(ending);
    return room.has(member);
  }

  socket.on('message', (data: Buffer, binary) => {
    if (!mayHaveSent(data)) return;
    for (const other of room) if (other !== member && keepsUp(other)) other.socket.send(data, { binary });
  });
  socket.on('ping', (data) => {
    if (mayHaveSent(data) && keepsUp(member)) socket.pong(data);
  });

  // Pings are counted, and not seconds, so that nobody is blamed when the relay's own computer has been asleep.
  let unanswered = 0;
  const timer = setInterval(() => {
    if (unanswered++ < MAX_UNANSWERED_PINGS) socket.ping();
    else member.dismiss(ENDINGS.silent);
  }, PING_PERIOD);
  socket.on('close', () => clearInterval(timer));
  socket.on('pong', (data) => {
    if (unanswered === 0) mayHaveSent(data);
    unanswered = 0;
  });
}
