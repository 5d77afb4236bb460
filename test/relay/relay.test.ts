import { once } from 'node:events';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { listen } from '../../src/cli/listen.ts';
import { relayServer } from '../../src/relay/relay.ts';
import { expectRelay, join, meet } from '../support/relay.ts';

const MB = 2 ** 20;
let origin, stop;

// The relay's clock moves only when a test moves it.
beforeEach(async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval', 'performance'] });
  const relay = relayServer();
  stop = relay.stop;
  origin = `http://127.0.0.1:${await listen(relay.server, [0])}`;
});
afterEach(() => {
  stop();
  vi.useRealTimers();
});

const room = (name = 'room') => `${origin}/relay/${name}`;
const several = (count, make) => Promise.all(Array.from({ length: count }, (_, i) => make(i)));
const send = (member, count, message = 'move') => several(count, () => member.send(message));

/** Waits until the relay has read all that a member has sent, and the member all that it was sent. It counts as a message. */
async function caughtUp(member) {
  member.ping();
  await Promise.race([once(member, 'pong'), member.closed]);
  expect(member.readyState).toBe(member.OPEN);
}

/** Lets two seconds pass, in which these members answer the relay's ping. */
async function pingRound(...members) {
  vi.advanceTimersByTime(2000);
  await Promise.all(members.map((member) => once(member, 'ping').then(() => caughtUp(member))));
}

it('passes text and bytes unchanged and in order to the others in the room, and says nothing itself', async () => {
  const [a, b, c] = await several(3, () => join(room()));
  const [stranger, gone] = [await join(room('Room')), await join(room())];
  gone.close();
  await gone.closed;
  const messages = ['héllo 生命', Buffer.from([0, 255, 128]), '', Buffer.from('text as bytes')];
  for (const message of messages) a.send(message);
  expect([await b.hear(4), await c.hear(4)]).toEqual([messages, messages]);
  const late = await join(room());
  await Promise.all([a, stranger, late].map(caughtUp));
  expect([a.heard, stranger.heard, late.heard]).toEqual([[], [], []]);
});

it('takes a name of 1 to 64 letters, digits, dashes and underscores, in any folder and with any query', async () => {
  for (const name of ['a', 'aZ0_-', 'x'.repeat(64), 'relay']) await meet(room(name));
  for (const name of ['', 'x'.repeat(65), 'a.b', 'a/b', 'a/', '%41', 'é', '../health'])
    await expect(join(room(name)), name).rejects.toThrow('404');
  const [a, b] = [await join(room('same?id=1')), await join(`${origin}/games/duel/relay/same`)];
  a.send('hello');
  expect(await b.hear(1)).toEqual(['hello']);
});

it('says what it is to a page from any host, has a health check, and serves nothing else', async () => {
  expect(await expectRelay(room(''))).toEqual({ relay: 'lifefield' });
  expect((await fetch(room(''))).headers.get('Access-Control-Allow-Origin')).toBe('*');
  const statusOf = async (path) => (await fetch(origin + path)).status;
  expect(await Promise.all(['/health', '/', '/relay/room'].map(statusOf))).toEqual([200, 404, 404]);
});

it('closes the ninth member of a room, and has a place again when one leaves', async () => {
  const members = await several(8, () => join(room()));
  const ninth = await join(room());
  ninth.send('let me in');
  expect(await ninth.closed).toEqual([1013, 'The room is full: it holds 8 members.']);
  await meet(room('other'));
  members[7].close();
  await members[7].closed;
  await caughtUp(members[0]);
  (await join(room())).send('hello');
  expect(await members[0].hear(1)).toEqual(['hello']);
});

it('closes connection 2,001, and has a place again when one leaves', async () => {
  const members = [];
  for (let i = 0; i < 250; i++) members.push(...(await several(8, () => join(room(`room-${i}`)))));
  expect(await (await join(room())).closed).toEqual([1013, 'The relay is full: it holds 2,000 connections.']);
  members[0].close();
  await members[0].closed;
  await caughtUp(members[1]);
  (await join(room('room-0'))).send('hello');
  expect(await members[1].hear(1)).toEqual(['hello']);
});

it.each([
  [
    [1009, 'Too large: a message may have 1 MB.'],
    1,
    (a) => [MB, MB + 1].map((size) => a.send(Buffer.alloc(size))),
  ],
  [
    [1009, 'Too large: a message may have 1 MB.'],
    0,
    (a) => [0, 1].map(() => a.send(Buffer.alloc(MB), { fin: false })),
  ],
  [[1008, 'Too fast: a member may send 200 messages a second.'], 200, (a) => send(a, 1000)],
  [[1008, 'Too fast: a member may send 200 messages a second.'], 0, (a) => several(201, () => a.pong())],
  [[1008, 'Too fast: a member may send 200 messages a second.'], 0, (a) => several(201, () => a.ping())],
  [[1008, 'Too fast: a member may send 2 MB a second.'], 2, (a) => send(a, 3, Buffer.alloc(MB))],
  [[1007, ''], 0, (a) => a.send(Buffer.from([255]), { binary: false })],
])(
  'closes with %j after passing on %i messages, and the rest of the room plays on',
  async (ending, passed, offend) => {
    const [a, b, c] = await several(3, () => join(room()));
    await offend(a);
    expect(await a.closed).toEqual(ending);
    c.send('still here');
    expect((await b.hear(passed + 1)).slice(passed)).toEqual(['still here']);
  },
);

it('lets a member send at the limits for as long as it likes', async () => {
  const [a, b] = await several(2, () => join(room()));
  for (let second = 1; second <= 12; second++) {
    await send(a, 200, Buffer.alloc(Math.floor((2 * MB) / 200)));
    await b.hear(second * 200);
    vi.advanceTimersByTime(1000);
    await caughtUp(b);
  }
  expect(a.readyState).toBe(a.OPEN);
});

it('passes what a stall of nine seconds has bunched up at 60 a second, but saves up no more than 600', async () => {
  const [a, b] = await several(2, () => join(room()));
  a.pause();
  for (let i = 0; i < 4; i++) await pingRound(b);
  vi.advanceTimersByTime(1000);
  await send(a, 9 * 60);
  a.resume();
  await b.hear(540);
  await caughtUp(a);

  for (let i = 0; i < 10; i++) await pingRound(a, b);
  await send(a, 601);
  expect((await a.closed)[0]).toBe(1008);
});

it('closes a member that has stopped reading, which finds the reason when it reads again', async () => {
  const [stuck, reader, ...senders] = await several(8, () => join(room()));
  for (const sender of senders) sender.removeAllListeners('message');
  stuck.pause();
  // The system's own buffers hold some megabytes before the relay has to.
  for (let i = 0; i < 36; i++) {
    if (i % 12 === 0) vi.advanceTimersByTime(1000);
    senders[i % 6].send(Buffer.alloc(MB));
    await reader.hear(i + 1);
    await Promise.all(senders.map(caughtUp));
  }
  stuck.resume();
  expect(await stuck.closed).toEqual([1008, 'Not reading: more than 4 MB of messages are waiting.']);
  expect(stuck.heard.length).toBeLessThan(36);
});

it('frees the places of connections that have died within ten seconds, and keeps a quiet one', async () => {
  const [quiet, ...dead] = await several(8, () => join(room()));
  for (const member of dead) member.pause();
  for (let i = 0; i < 4; i++) await pingRound(quiet);
  expect((await (await join(room())).closed)[0]).toBe(1013);
  await pingRound(quiet);
  (await join(room())).send('back again');
  expect(await quiet.hear(1)).toEqual(['back again']);
  dead[0].resume();
  expect(await dead[0].closed).toEqual([1008, 'Not reading: no ping was answered for 8 seconds.']);
});
