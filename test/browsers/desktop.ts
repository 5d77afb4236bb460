// A screen and a home folder for one browser, so that it shares no clipboard, settings or downloads with anyone.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const SCREEN = { width: 1100, height: 760 };

export interface Desktop {
  /** The whole environment for a program that is to run on this desktop. */
  readonly env: Record<string, string>;
  readonly downloads: string;
  close(): Promise<void>;
}

export async function openDesktop(): Promise<Desktop> {
  const size = `${SCREEN.width}x${SCREEN.height}x24`;
  // It finds a free display, and prints the number when it is ready.
  const screen = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', size, '-nolisten', 'tcp', '-noreset'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const ended = once(screen, 'exit');
  const [display] = await Promise.race([once(screen.stdout, 'data'), ended]);
  if (!Buffer.isBuffer(display)) throw new Error(`Xvfb could not start: it ended with status ${display}.`);

  const home = mkdtempSync(join(tmpdir(), 'lifefield-'));
  const downloads = join(home, 'Downloads');
  mkdirSync(downloads);
  mkdirSync(join(home, '.config'));
  writeFileSync(join(home, '.config/user-dirs.dirs'), `XDG_DOWNLOAD_DIR="${downloads}"\n`);
  return {
    env: {
      PATH: process.env.PATH,
      HOME: home,
      TMPDIR: home,
      DISPLAY: `:${String(display).trim()}`,
      // GTK would start a message bus and an accessibility service, and both outlive the browser.
      DBUS_SESSION_BUS_ADDRESS: 'disabled:',
      NO_AT_BRIDGE: '1',
    },
    downloads,
    async close() {
      // Whatever still has a window ends with the screen.
      screen.kill();
      await ended;
      rmSync(home, { recursive: true, maxRetries: 5 });
    },
  };
}
