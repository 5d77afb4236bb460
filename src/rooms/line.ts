// The connection to a relay.
import ReconnectingSocket from 'partysocket/ws';
import type { Room } from './room.ts';

const PATIENCE_MS = 4000;
const UPDATE_MS = 250;
/** A connection can die unnoticed, as when a phone changes its network. After this much silence it is made afresh. */
const SILENCE_MS = 6000;

/** The address of a room, on the relay that a page names, or else on the one at the root of its own host. */
export function addressOf(name: string, relay = '/'): string {
  const url = new URL(relay, location.href);
  url.pathname = `${url.pathname.replace(/(\/relay)?\/?$/, '')}/relay/${name}`;
  return url.href.replace(/^http/, 'ws').replace(/#.*/, '');
}

export function canReach(address: string): Promise<boolean> {
  return new Promise<boolean>((resolve) => {
    const socket = new WebSocket(address);
    const answer = (isThere: boolean): void => (resolve(isThere), socket.close());
    socket.addEventListener('open', () => answer(true));
    socket.addEventListener('error', () => answer(false));
    setTimeout(answer, PATIENCE_MS, false);
  }).catch(() => false);
}

/** Keeps a room connected until `signal` aborts. The result says why it is not, if the relay gave a reason. */
export function keepConnected(room: Room, address: string, signal: AbortSignal): () => string {
  const socket = new ReconnectingSocket(address, [], {
    minReconnectionDelay: 300,
    maxReconnectionDelay: 3000,
    connectionTimeout: PATIENCE_MS,
    maxEnqueuedMessages: 0,
  });
  let [reason, heard] = ['', Infinity];
  socket.addEventListener('open', () => room.connect((text) => socket.send(text)));
  socket.addEventListener('message', ({ data }) => {
    [reason, heard] = ['', performance.now()];
    if (!signal.aborted) room.receive(data);
  });
  socket.addEventListener('close', (event) => {
    if ([1008, 1009, 1013].includes(event.code)) reason = event.reason;
    if (room.isConnected) room.disconnect();
  });
  const timer = setInterval(() => {
    room.update();
    if (performance.now() - heard < SILENCE_MS) return;
    heard = Infinity;
    socket.reconnect();
  }, UPDATE_MS);

  const hangUp = (): void => (room.disconnect(), socket.close());
  // This comes before the page keeps its board, which is then the confirmed one.
  window.addEventListener('pagehide', hangUp, { signal, capture: true });
  window.addEventListener('pageshow', ({ persisted }) => persisted && socket.reconnect(), { signal });
  window.addEventListener('online', () => socket.reconnect(), { signal });
  signal.addEventListener('abort', () => (clearInterval(timer), hangUp()));
  return () => reason;
}
