// The relay as a part of an HTTP server. It answers under `relay/` in every folder, and so is beside every page.
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocket, WebSocketServer } from 'ws';
import { ENDINGS, MAX_CONNECTIONS, MAX_MESSAGE_BYTES } from './limits.ts';
import { Rooms } from './rooms.ts';

const ROOM = /^[\w-]{1,64}$/;
/** How many milliseconds members have to answer the last close, before they are cut off. */
const GRACE = 1000;

/** ws refuses a large message by its header, before any of it is held, but gives no reason. */
class ExplainingSocket extends WebSocket {
  override close(code?: number, reason?: string | Buffer): void {
    const [tooLarge, why] = ENDINGS.tooLarge;
    super.close(code, reason ?? (code === tooLarge ? why : undefined));
  }
}

const pathOf = (request: IncomingMessage): string => (request.url ?? '').split('?')[0];

/** What stands before and after `relay/` in the path of a request that is for the relay. */
function placeOf(request: IncomingMessage): { folder: string; room: string } | undefined {
  const [, folder, room] = /^(\/(?:.*\/)?)relay\/([^/]*)$/.exec(pathOf(request)) ?? [];
  return folder ? { folder, room } : undefined;
}

/** Makes a server take WebSockets at `relay/ROOM`. Returns a function that closes the server, and tells each member why. */
export function addRelay(
  server: Server,
  isWelcome: (request: IncomingMessage) => boolean = () => true,
): () => void {
  const rooms = new Rooms();
  const sockets = new WebSocketServer({
    noServer: true,
    // A member's pings are held to the limits, like its messages.
    autoPong: false,
    maxPayload: MAX_MESSAGE_BYTES,
    WebSocket: ExplainingSocket,
  });
  server.on('upgrade', (request, socket, head) => {
    const place = placeOf(request);
    // Vite has a WebSocket of its own on the same server.
    if (!place && server.listenerCount('upgrade') > 1) return;
    if (!isWelcome(request)) refuse(socket, '403 Forbidden');
    else if (!place || !ROOM.test(place.room)) refuse(socket, '404 Not Found');
    else sockets.handleUpgrade(request, socket, head, (member) => rooms.join(place.room, member));
  });
  return () => {
    server.close().closeAllConnections();
    for (const member of sockets.clients) member.close(...ENDINGS.shuttingDown);
    setTimeout(() => sockets.clients.forEach((member) => member.terminate()), GRACE).unref();
  };
}

function refuse(socket: Duplex, status: string): void {
  socket.on('error', () => {});
  socket.end(`HTTP/1.1 ${status}\r\nConnection: close\r\nContent-Length: 0\r\n\r\n`, () => socket.destroy());
}

/**
 * Answers `GET relay/`, by which a page learns that there is a relay, and returns false for any other request.
 * `lanOrigin` says where other devices find this server.
 */
export function describeRelay(
  request: IncomingMessage,
  response: ServerResponse,
  lanOrigin?: () => string | undefined,
): boolean {
  const place = placeOf(request);
  if (place?.room !== '' || (request.method !== 'GET' && request.method !== 'HEAD')) return false;
  const origin = lanOrigin?.();
  response.writeHead(200, { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' });
  response.end(JSON.stringify({ relay: 'lifefield', lan: origin && origin + place.folder }));
  return true;
}

/** A server that is a relay and nothing else. */
export function relayServer(): { server: Server; stop: () => void } {
  const server = createServer((request, response) => {
    // The pages that use it are on other hosts.
    response.setHeader('Access-Control-Allow-Origin', '*');
    if (describeRelay(request, response)) return;
    if (pathOf(request) !== '/health') response.writeHead(404).end();
    else response.writeHead(200, { 'Content-Type': 'text/plain', 'Cache-Control': 'no-store' }).end('ok\n');
  });
  // Beside the members, there are those who have yet to ask for a room, and those who are being told why they must go.
  server.maxConnections = 2 * MAX_CONNECTIONS;
  return { server, stop: addRelay(server) };
}
