import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { createLogger, createServer, preview } from 'vite';
import { afterAll, describe, expect, it, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { lanHost, lanNotice } from '../../src/relay/lan.ts';
import { relay } from '../../src/relay/vite.ts';
import { expectRelay, join } from '../support/relay.ts';

const root = mkdtempSync(`${tmpdir()}/lifefield-`);
mkdirSync(`${root}/dist`);
for (const folder of [root, `${root}/dist`]) writeFileSync(`${folder}/index.html`, 'the game');
afterAll(() => rmSync(root, { recursive: true }));

const START = { dev: async (config) => (await createServer(config)).listen(), preview };

async function start(mode, { host = '127.0.0.1', ...config } = {}) {
  const printed = [];
  const vite = await START[mode]({
    root,
    base: './',
    configFile: false,
    plugins: [relay()],
    customLogger: { ...createLogger('silent'), info: (line) => printed.push(line) },
    server: { host, port: 0, watch: null },
    preview: { host, port: 0 },
    ...config,
  });
  onTestFinished(() => vite.close());
  vite.printUrls();
  const { port } = vite.httpServer.address();
  return { vite, port, url: `http://127.0.0.1:${port}/`, printed: printed.join('\n') };
}

describe.each(['dev', 'preview'])('%s', (mode) => {
  it('has a relay beside the page, which does not keep the server from closing', async () => {
    const { vite, url, printed } = await start(mode);
    expect(await expectRelay(`${url}relay/`)).toEqual({ relay: 'lifefield' });
    expect(await (await fetch(url)).text()).toContain('the game');
    expect(printed).not.toContain('On this network');
    await expect(join(`${url}relay/a.b`)).rejects.toThrow('404');
    const member = await join(`${url}relay/room`);
    await Promise.all([vite.close(), member.closed]);
  });

  it.runIf(lanHost()).each(['./', '/game/'])(
    'with --host and the base %s, gives the address for a phone',
    async (base) => {
      const { url, port, printed } = await start(mode, { host: true, base });
      const lan = new URL(base, `http://${lanHost()}:${port}`).href;
      expect(await expectRelay(`${new URL(base, url).href}relay/`)).toEqual({ relay: 'lifefield', lan });
      expect(printed).toContain(lanNotice(lan));
    },
  );
});

it("leaves Vite's own socket alone, and is there again after a restart", async () => {
  const { vite, port } = await start('dev');
  const own = new WebSocket(`ws://127.0.0.1:${port}/`, 'vite-hmr');
  expect(JSON.parse((await once(own, 'message'))[0])).toMatchObject({ type: 'connected' });
  await vite.restart();
  await expectRelay(`http://127.0.0.1:${vite.httpServer.address().port}/relay/`);
});

it('does nothing where Vite has no HTTP server, as under Vitest', async () => {
  const server = { middlewareMode: true, ws: false, watch: null };
  const vite = await createServer({ root, configFile: false, plugins: [relay()], server });
  expect(vite.httpServer).toBe(null);
  await vite.close();
});

it('npm run dev has a relay', async () => {
  const config = { configFile: 'vite.config.ts', mode: 'development', plugins: [] };
  await expectRelay(`${(await start('dev', config)).url}relay/`);
});
