import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';

export const LOOPBACK = '127.0.0.1';

/** A web page can point its own name at 127.0.0.1 to read what is served there, but cannot hide that name. */
const OWN_HOST = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/i;

/** A server for the files in the folder `site`, and for `openedFile` at `/opened-file`. */
export function playfieldServer(site: string, openedFile: Uint8Array | undefined): Server {
  // With `dev`, sirv looks for a file at each request, and so survives a rebuild of the site.
  const serveSite = sirv(site, { dev: true, etag: true });
  return createServer((request, response) => {
    response.setHeader('X-Content-Type-Options', 'nosniff');
    // The tags that Embed copies load these two from another page.
    const isForTags = /^\/lifefield(-board)?\.js$/.test(request.url ?? '');
    response.setHeader('Cross-Origin-Resource-Policy', isForTags ? 'cross-origin' : 'same-origin');
    if (!OWN_HOST.test(request.headers.host ?? '')) {
      response.writeHead(403).end(`Lifefield answers only at ${LOOPBACK} and localhost.\n`);
    } else if (request.method !== 'GET' && request.method !== 'HEAD') {
      response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    } else if (openedFile && request.url?.split('?')[0] === '/opened-file') {
      response.writeHead(200, { 'Content-Type': 'application/octet-stream', 'Cache-Control': 'no-store' });
      response.end(openedFile);
    } else {
      // The playfield needs no ranges, and sirv throws on one that runs backward.
      delete request.headers.range;
      serveSite(request, response);
    }
  });
}

/** Listens on the first of the ports that is free, and returns it. Port 0 stands for any. */
export async function listen(server: Server, ports: number[]): Promise<number> {
  let code: string | undefined;
  for (const port of ports) {
    try {
      await once(server.listen(port, LOOPBACK), 'listening');
      return (server.address() as AddressInfo).port;
    } catch (error) {
      ({ code } = error as NodeJS.ErrnoException);
      if (code !== 'EADDRINUSE' && code !== 'EACCES') throw error;
    }
  }
  const cause = code === 'EACCES' ? 'needs special permission' : 'is already in use';
  throw new Error(`Port ${ports[0]} ${cause}. Choose another with --port, or leave that out.`);
}
