import { chromium } from '@playwright/test';
import { createServer } from 'node:http';
import sirv from 'sirv';
import { chromiumPath } from './chromium.ts';

const QUIET = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--no-first-run',
];

export function launchChromium(flags = []) {
  return chromium.launch({ executablePath: chromiumPath, args: [...QUIET, ...flags] });
}

/** Serves a built site on loopback. It is put in a subfolder, as a static host might. */
export async function serve(folder = process.env.LIFEFIELD_SITE ?? 'dist/site') {
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    if (!request.url.startsWith('/some/folder/')) return void response.writeHead(404).end();
    request.url = request.url.slice('/some/folder'.length);
    files(request, response);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  return {
    url: `http://127.0.0.1:${server.address().port}/some/folder/`,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
