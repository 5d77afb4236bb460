import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { lanNotice, lanOrigin } from '../relay/lan.ts';
import { print } from '../terminal/streams.ts';
import { labelOf } from './file-errors.ts';
import { openPattern } from './input.ts';
import { EVERY_NETWORK, listen, LOOPBACK, stopOnSignal } from './listen.ts';
import { openBrowser } from './open-browser.ts';
import { playfieldServer } from './serve.ts';

export interface PlayOptions {
  readonly port?: number;
  readonly open: boolean;
  readonly lan?: boolean;
}

/** A browser keeps autosaves by port, so the same few are tried in the same order before any other. */
const DEFAULT_PORTS = [8323, 8324, 8325, 8326, 0];

/** `lifefield play`: serves the playfield, a relay, and the file if there is one, until it is stopped. */
export async function play(file: string | undefined, options: PlayOptions, dist: URL): Promise<void> {
  const opened = file === undefined ? undefined : await openPattern(file);
  const folder = fileURLToPath(new URL('site', dist));
  if (!existsSync(join(folder, 'index.html'))) {
    throw new Error('The playfield has not been built. Run "npm run build" first.');
  }
  const { server, stop } = playfieldServer(folder, opened?.bytes, options.lan);
  const ports = options.port === undefined ? DEFAULT_PORTS : [options.port];
  const port = await listen(server, ports, options.lan ? EVERY_NETWORK : LOOPBACK);
  stopOnSignal(stop);
  const query = file === undefined ? '' : `?file=${encodeURIComponent(basename(labelOf(file)))}`;
  const address = `http://${LOOPBACK}:${port}/${query}`;
  print(`Lifefield is at ${address}\n`);
  const origin = lanOrigin(server);
  if (origin) print(lanNotice(`${origin}/${query}`));
  else if (options.lan) console.error('This computer is on no network, so no other device can join yet.');
  console.error('Press Ctrl+C to stop.');
  if (options.open) await openBrowser(address);
}
