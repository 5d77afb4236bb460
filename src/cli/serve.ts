import { createServer, type IncomingMessage, type Server } from 'node:http';
import sirv from 'sirv';
import { lanOrigin } from '../relay/lan.ts';
import { addRelay, describeRelay } from '../relay/relay.ts';

/** A web page can point its own name at this computer to read what is served there, but cannot hide that name. */
const OWN_HOST = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/i;
const NUMERIC_HOST = /^\d+(\.\d+){3}(:\d+)?$/;

/** A server for the files in the folder `site`, for `openedFile` at `/opened-file`, and for rooms. */
export function playfieldServer(
  site: string,
  openedFile: Uint8Array | undefined,
  lan = false,
): { server: Server; stop: () => void } {
  const isWelcome = ({ headers: { host = '' } }: IncomingMessage): boolean =>
    OWN_HOST.test(host) || (lan && NUMERIC_HOST.test(host));
  // With `dev`, sirv looks for a file at each request, and so survives a rebuild of the site.
  const serveSite = sirv(site, { dev: true, etag: true });
  const server = createServer((request, response) => {
    response.setHeader('X-Content-Type-Options', 'nosniff');
    // The tags that Embed copies load these two from another page.
    const isForTags = /^\/lifefield(-board)?\.js$/.test(request.url ?? '');
    response.setHeader('Cross-Origin-Resource-Policy', isForTags ? 'cross-origin' : 'same-origin');
    if (!isWelcome(request)) {
      response
        .writeHead(403)
        .end(`Lifefield answers only at ${lan ? 'its IP addresses' : '127.0.0.1'} and localhost.\n`);
    } else if (request.method !== 'GET' && request.method !== 'HEAD') {
      response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    } else if (openedFile && request.url?.split('?')[0] === '/opened-file') {
      response.writeHead(200, { 'Content-Type': 'application/octet-stream', 'Cache-Control': 'no-store' });
      response.end(openedFile);
    } else if (!describeRelay(request, response, () => lanOrigin(server))) {
      // The playfield needs no ranges, and sirv throws on one that runs backward.
      delete request.headers.range;
      serveSite(request, response);
    }
  });
  return { server, stop: addRelay(server, isWelcome) };
}
