import { once } from 'node:events';
import { get } from 'node:https';
import { text } from 'node:stream/consumers';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { startNginx } from '../support/nginx.ts';
import { join, meet } from '../support/relay.ts';

/** Enough that the chance of their all being on one relay is one in two billion. */
const ROOMS = Array.from({ length: 32 }, (_, i) => `secret-${i}`);

let nginx, trust;
beforeEach(async () => {
  nginx = await startNginx();
  trust = { ca: nginx.ca };
});
afterEach(() => nginx?.close());

const room = (name) => `${nginx.url}relay/${name}`;
const fetchText = async (path) => text((await once(get(nginx.url + path, trust), 'response'))[0]);

it('serves the site, and the members of each room meet, whatever their queries', async () => {
  expect(await fetchText('')).toMatch(/<!doctype html>/i);
  expect(await fetchText('relay/')).toBe('{"relay":"lifefield"}');
  for (const name of ROOMS) {
    const [a, b] = [await join(room(`${name}?id=a`), trust), await join(room(`${name}?id=b`), trust)];
    a.send(name);
    expect(await b.hear(1)).toEqual([name]);
  }
});

it('passes the largest message, and the reason for closing', async () => {
  const [a, b] = await meet(room('large'), trust);
  a.send(Buffer.alloc(2 ** 20));
  expect((await b.hear(2))[1]).toHaveLength(2 ** 20);
  a.send(Buffer.alloc(2 ** 20 + 1));
  expect(await a.closed).toEqual([1009, 'Too large: a message may have 1 MB.']);
});

it.each([0, 1])('rooms wait for relay %i to restart, the others play on, and no log names any', async (i) => {
  const pairs = await Promise.all(ROOMS.map((name) => meet(room(name), trust)));
  await nginx.relays[i].stop();
  const waiting = [];
  for (const [index, name] of ROOMS.entries()) {
    const [a, b] = pairs[index];
    const late = await join(room(name), trust).catch((error) => {
      expect(error.message).toContain('502');
    });
    if (late) {
      late.send('still here');
      expect([(await a.hear(2))[1], (await b.hear(2))[1]]).toEqual(['still here', 'still here']);
    } else {
      expect(await a.closed).toEqual([1001, 'The relay is shutting down.']);
      waiting.push(name);
    }
  }
  expect(waiting.length).toBeGreaterThan(0);
  expect(waiting.length).toBeLessThan(ROOMS.length);
  expect(await fetchText('relay/')).toBe('{"relay":"lifefield"}');

  await nginx.startRelay(i);
  for (const name of waiting) await meet(room(name), trust);
  expect(nginx.logs()).toContain(`502 127.0.0.1:${nginx.relays[i].port}`);
  expect(nginx.logs()).not.toContain('secret');
});
