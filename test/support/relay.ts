// Clients of a relay, and the built command as a server. All of it is on loopback.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { WebSocket } from 'ws';

/** Joins a room. `heard` gathers its messages, text as strings, and `closed` gives the code and reason of its close event. */
export async function join(url, options = {}) {
  const socket = new WebSocket(url.replace(/^http/, 'ws'), options);
  const heard = [];
  socket.on('message', (data: Buffer, binary) => heard.push(binary ? data : String(data)));
  const closed = new Promise((done) => socket.on('close', (code, reason) => done([code, String(reason)])));
  await once(socket, 'open');
  socket.on('error', () => {});
  return Object.assign(socket, {
    heard,
    closed,
    /** Waits until so many messages have come in all, and returns them. */
    async hear(count) {
      while (heard.length < count) await once(socket, 'message');
      return heard;
    },
  });
}

/** Checks that two members of a room hear each other, and returns them. */
export async function meet(url, options = {}) {
  const [a, b] = [await join(url, options), await join(url, options)];
  a.send('from a');
  b.send('from b');
  assert.deepEqual([await a.hear(1), await b.hear(1)], [['from b'], ['from a']]);
  return [a, b];
}

/** Checks that there is a relay at an address that ends in `relay/`, and returns what it says of itself. */
export async function expectRelay(url) {
  const response = await fetch(url);
  assert.equal(response.headers.get('Content-Type'), 'application/json');
  assert.equal(response.headers.get('Cache-Control'), 'no-store');
  for (const member of await meet(`${url}a-room`)) member.close();
  const about = await response.json();
  assert.equal(about.relay, 'lifefield');
  return about;
}

/** Starts a program. `output()` is all that it has printed, and `stop()` gives its exit status. */
export function startProgram(program, args, env = process.env) {
  const child = spawn(program, args, { env, stdio: ['ignore', 'pipe', 'pipe'] });
  let output = '';
  for (const stream of [child.stdout, child.stderr])
    stream.setEncoding('utf8').on('data', (text) => (output += text));
  child.on('error', (error) => (output += error.message));
  const ended = new Promise((done) => child.on('close', done));
  return {
    child,
    ended,
    output: () => output,
    stop(signal = 'SIGTERM') {
      child.kill(signal);
      return ended;
    },
  };
}

/** Starts `lifefield relay` or `lifefield play`, and adds the first `url` that it prints, and its `port`. */
export async function startServer(...args) {
  const program = startProgram(process.execPath, ['dist/node/cli.js', ...args]);
  await Promise.race([once(program.child.stdout, 'data'), program.ended]);
  const [url] = /http\S+/.exec(program.output()) ?? assert.fail(program.output());
  return { ...program, url, port: new URL(url).port };
}
