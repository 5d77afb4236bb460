import { mkdirSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, it, onTestFinished } from 'vitest';
import { listen } from '../../src/cli/listen.ts';
import { playfieldServer } from '../../src/cli/serve.ts';
import { file, folder, lifefield, start } from './command.ts';

mkdirSync(join(folder, 'site'));
file('site/index.html', 'the playfield');
file('secret.txt', 'not for the page');

async function listening(server, ports = [0]) {
  onTestFinished(() => void server.close().closeAllConnections());
  return listen(server, ports);
}

/** Unlike fetch, this sends the path and the Host header exactly as given. */
function ask(port, path, options = {}) {
  return new Promise((resolve, reject) => {
    request({ host: '127.0.0.1', port, path, ...options }, (response) => {
      resolve(text(response).then((body) => [response.statusCode, body]));
    })
      .on('error', reject)
      .end();
  });
}

it('serves the site and the opened file on loopback, and nothing else', async () => {
  const server = playfieldServer(join(folder, 'site'), Buffer.from('3o!')).server;
  const port = await listening(server);
  expect(server.address().address).toBe('127.0.0.1');
  expect(await ask(port, '/?file=a.rle')).toEqual([200, 'the playfield']);
  expect(await ask(port, '/opened-file')).toEqual([200, '3o!']);
  for (const path of [
    '/secret.txt',
    '/../secret.txt',
    '/%2e%2e/secret.txt',
    '/..%2fsecret.txt',
    '/%00',
    '/%',
  ]) {
    expect(await ask(port, path), path).toEqual([404, '']);
  }
  expect((await ask(port, '/', { method: 'POST' }))[0]).toBe(405);
  expect(await ask(port, '/', { headers: { Range: 'bytes=5-2' } })).toEqual([200, 'the playfield']);
});

it('lets another page load the scripts of a tag, but not the opened file', async () => {
  const port = await listening(playfieldServer(join(folder, 'site'), Buffer.from('3o!')).server);
  const policyOf = async (path) =>
    (await fetch(`http://127.0.0.1:${port}/${path}`)).headers.get('Cross-Origin-Resource-Policy');
  expect(await policyOf('lifefield.js')).toBe('cross-origin');
  expect(await policyOf('lifefield-board.js')).toBe('cross-origin');
  expect(await policyOf('opened-file?/lifefield.js')).toBe('same-origin');
});

it('answers only under its own names', async () => {
  const port = await listening(playfieldServer(join(folder, 'site'), Buffer.from('3o!')).server);
  const statusFor = async (Host) => (await ask(port, '/opened-file', { headers: { Host } }))[0];
  expect(await statusFor(`localhost:${port}`)).toBe(200);
  expect(await statusFor(`other.test:${port}`)).toBe(403);
  expect(await statusFor('localhost.other.test')).toBe(403);
});

it('moves on from a default port that is taken, but not from one that was asked for', async () => {
  const taken = await listening(createServer());
  const port = await listening(playfieldServer(join(folder, 'site')).server, [taken, 0]);
  expect(await ask(port, '/')).toEqual([200, 'the playfield']);
  expect(await lifefield(`play --no-open --port ${taken}`)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`Port ${taken} is already in use`),
  });
});

it('lifefield play prints the address of the built playfield with its file', async () => {
  const { child, result } = start([
    'play',
    join(folder, file('a b&c.rle', '3o!')),
    '--no-open',
    '--port',
    '0',
  ]);
  onTestFinished(() => void child.kill());
  await expect
    .poll(() => result.stdout, { timeout: 30_000 })
    .toMatch(/http:\/\/127\.0\.0\.1:\d+\/\?file=a%20b%26c\.rle\n/);
  const { port } = new URL(/http\S+/.exec(result.stdout)[0]);
  expect(await ask(port, '/opened-file')).toEqual([200, '3o!']);
  expect(await ask(port, '/')).toEqual([200, expect.stringMatching(/<!doctype html>/i)]);
});
