import { cpSync, mkdtempSync, readFileSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createServer } from 'vite';
import { vi } from 'vitest';

/** The starter under Vite's dev server, with the built package installed in it. */
export async function serveStarter() {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'lifefield-loop-')));
  cpSync('template', root, { recursive: true });
  for (const path of ['package.json', 'dist/browser'])
    cpSync(path, join(root, 'node_modules/lifefield', path), { recursive: true });
  // The starter's config imports the relay, which finds its own packages through this link.
  symlinkSync(resolve('dist/node'), join(root, 'node_modules/lifefield/dist/node'), 'junction');
  for (const name of ['bitecs', 'phaser'])
    symlinkSync(resolve('node_modules', name), join(root, 'node_modules', name), 'junction');
  const server = await createServer({ root, logLevel: 'silent', server: { host: '127.0.0.1', port: 0 } });
  await server.listen();
  await vi.waitUntil(() => server.watcher.getWatched()[join(root, 'src')]?.includes('main.ts'), 20_000);
  const read = (file) => readFileSync(join(root, file), 'utf8');
  function write(file, text) {
    writeFileSync(join(root, file), text);
  }
  return {
    root,
    url: server.resolvedUrls.local[0],
    read,
    write,
    /** Writes a file, and waits until the server knows of it. */
    async save(file, text) {
      if (text === read(file)) return;
      const noticed = new Promise((done) => server.watcher.once('change', done));
      write(file, text);
      await noticed;
    },
    async close() {
      await server.close();
      rmSync(root, { recursive: true, force: true });
    },
  };
}
