import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { describe, expect, it, onTestFinished } from 'vitest';
import { listen } from '../../src/cli/listen.ts';
import { lanHost, lanNotice } from '../../src/relay/lan.ts';
import { expectRelay, join, meet, startServer } from '../support/relay.ts';
import { lifefield, start } from './command.ts';

async function serve(line) {
  const server = await startServer(...line.split(' '), '--port', '0');
  onTestFinished(() => server.stop('SIGKILL'));
  return { ...server, relay: `http://127.0.0.1:${server.port}/relay/` };
}

/** Checks the IPv4 address that a port listens on, where Linux lists them. */
function expectBound(port, address) {
  if (!existsSync('/proc/net/tcp')) return;
  const listening = readFileSync('/proc/net/tcp', 'utf8').matchAll(/: (\w{8}):(\w{4}) \S+ 0A /g);
  const found = [...listening].filter(([, , hex]) => parseInt(hex, 16) === Number(port));
  expect(found.map(([, hex]) => Buffer.from(hex, 'hex').reverse().join('.'))).toEqual([address]);
}

describe.each(['relay', 'play --no-open'])('lifefield %s', (line) => {
  it.each(['SIGINT', 'SIGTERM'])(
    'has rooms on loopback, names none, and ends cleanly on %s',
    async (signal) => {
      const server = await serve(line);
      expectBound(server.port, '127.0.0.1');
      expect(await expectRelay(server.relay)).toEqual({ relay: 'lifefield' });
      const [member, stuck] = await meet(`${server.relay}secret`);
      const offender = await join(`${server.relay}secret`);
      offender.send(Buffer.alloc(2 ** 21));
      await offender.closed;
      // Neither a member that never answers nor a request that never ends holds it up.
      stuck.pause();
      const unfinished = connect(server.port, '127.0.0.1').on('error', () => {});
      await once(unfinished, 'connect');
      unfinished.write('GET /');

      void server.stop(signal);
      expect(await member.closed).toEqual([1001, 'The relay is shutting down.']);
      expect(await server.ended).toBe(0);
      expect(server.output()).toMatch(/^.* is at \S+\n(Press Ctrl\+C to stop\.\n)?$/);
      stuck.terminate();
    },
    20_000,
  );
});

it('lifefield relay listens on the host that it is given, and tells nobody its address', async () => {
  const { port, relay, output } = await serve('relay --host 0.0.0.0');
  expectBound(port, '0.0.0.0');
  expect(output()).toBe(`The relay is at http://0.0.0.0:${port}/relay/\n`);
  expect(await expectRelay(relay)).toEqual({ relay: 'lifefield' });
  expect((await fetch(`http://127.0.0.1:${port}/health`)).status).toBe(200);
  expect(await lifefield(`relay --port ${port}`)).toMatchObject({
    status: 1,
    stderr: `Port ${port} is already in use. Choose another with --port.\n`,
  });
});

it('lifefield relay refuses an empty host, and one that is not this computer', async () => {
  const { child, finished } = start(['relay', '--port', '0', '--host', '']);
  onTestFinished(() => void child.kill());
  expect(await finished).toMatchObject({ status: 1, stderr: expect.stringContaining('The host is empty') });
  const server = createServer();
  server.listen = () => {
    throw Object.assign(new Error(), { code: 'EADDRNOTAVAIL' });
  };
  await expect(listen(server, [0], 'elsewhere')).rejects.toThrow(
    'elsewhere is not an address of this computer',
  );
});

it('lifefield play has rooms only under its own names, and tells no other site of them', async () => {
  const { relay } = await serve('play --no-open');
  for (const Host of ['other.test', '192.168.1.5'])
    await expect(join(`${relay}room`, { headers: { Host } })).rejects.toThrow('403');
  expect((await fetch(relay)).headers.has('Access-Control-Allow-Origin')).toBe(false);
});

it.each(['play --lan --no-open', '--lan --no-open'])(
  'lifefield %s serves the network, and says where',
  async (line) => {
    const { url, port, relay, output } = await serve(line);
    expectBound(port, '0.0.0.0');
    expect(url).toBe(`http://127.0.0.1:${port}/`);
    const lan = lanHost() && `http://${lanHost()}:${port}/`;
    await expect.poll(output).toContain(lan ? lanNotice(lan, false) : 'on no network');
    expect(await expectRelay(relay)).toEqual({ relay: 'lifefield', lan });
    await meet(`${relay}room`, { headers: { Host: `192.168.1.5:${port}` } });
    for (const Host of ['other.test', '192.168.1.5.other.test'])
      await expect(join(`${relay}room`, { headers: { Host } })).rejects.toThrow('403');
  },
);
