// One relay with 250 rooms of two, beside a bare ws echo with the same clients. Each server has a process of its own, on loopback.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket, WebSocketServer } from 'ws';
import { relayServer } from '../../src/relay/relay.ts';
import { memoryInUse, possible, spread, target } from './measure.ts';

const ROOMS = 250;
const RATE = 30;
const MESSAGE_BYTES = 64;
const ROUNDS = 4;
const SECONDS = 3;

const SERVERS = {
  relay: () => relayServer().server,
  echo() {
    const server = createServer();
    new WebSocketServer({ server }).on('connection', (socket) =>
      socket.on('message', (data, binary) => socket.send(data, { binary })),
    );
    return server;
  },
};

function serve(kind) {
  const server = SERVERS[kind]().listen(0, '127.0.0.1', () => process.send(server.address().port));
  process.on('message', (what) => process.send(what === 'memory' ? memoryInUse() : process.cpuUsage()));
  process.on('disconnect', () => process.exit());
}

async function start(kind) {
  const child = fork(process.argv[1], [kind]);
  const answer = async () => (await once(child, 'message'))[0];
  const ask = (what) => child.send(what) && answer();
  return { kind, child, ask, port: await answer(), rounds: [] };
}

/** Every round has new rooms, so that memory would grow with the rooms that have gone, as well as with messages. */
async function round({ port, ask }, name, seconds) {
  const members = [];
  const delays = [];
  for (let i = 0; i < 2 * ROOMS; i++) {
    const member = new WebSocket(`ws://127.0.0.1:${port}/relay/${name}-${i >> 1}`);
    member.on('message', (data) => delays.push(performance.now() - data.readDoubleLE(0)));
    await once(member, 'open');
    members.push(member);
  }
  const cpu = () => ask('cpu').then(({ user, system }) => user + system);
  const total = members.length * RATE * seconds;
  const [cpuBefore, began] = [await cpu(), performance.now()];
  for (let sent = 0; sent < total; await sleep(1)) {
    const due = Math.min(total, (total * (performance.now() - began)) / (1000 * seconds));
    // A bounded batch lets the answers be read when this process has fallen behind.
    for (const end = Math.min(due, sent + 100); sent < end; sent++) {
      const message = Buffer.allocUnsafe(MESSAGE_BYTES).fill(0);
      message.writeDoubleLE(performance.now());
      members[sent % members.length].send(message);
    }
  }
  for (let waits = 0; delays.length < total && waits < 2000; waits++) await sleep(1);
  const taken = (performance.now() - began) / 1000;
  const result = { delays, total, taken, cpu: (await cpu()) - cpuBefore, memory: await ask('memory') };
  const open = members.filter((member) => member.readyState === member.OPEN);
  await Promise.all(open.map((member) => (member.close(), once(member, 'close'))));
  return result;
}

function report({ kind, rounds }) {
  const sum = (field) => rounds.reduce((total, each) => total + each[field], 0);
  const delays = Float64Array.from(rounds.flatMap((each) => each.delays)).sort();
  const [middle, slow] = [0.5, 0.99].map((share) =>
    possible('A delay', delays[Math.floor(share * delays.length)]),
  );
  const memory = rounds.map((each) => each.memory);
  console.log(
    `${kind}: a delay of ${middle.toFixed(2)} ms at the median and ${slow.toFixed(2)} ms at the 99th percentile,`,
    `${(sum('cpu') / delays.length).toFixed(1)} µs of CPU a message,`,
    `and ${memory.map((bytes) => (bytes / 2 ** 20).toFixed(1)).join(', ')} MB after each round`,
  );
  return {
    slow,
    memory,
    lost: sum('total') - delays.length,
    rate: delays.length / sum('taken') / (2 * ROOMS),
  };
}

async function compare() {
  const servers = [await start('relay'), await start('echo')];
  for (const server of servers) await round(server, 'warming', 1);
  for (let i = 0; i < ROUNDS; i++)
    for (const server of servers) server.rounds.push(await round(server, `round-${i}`, SECONDS));
  for (const { child } of servers) child.disconnect();

  const [relay, echo] = servers.map(report);
  console.log(`the relay's 99th percentile over the echo's: ${(relay.slow / echo.slow).toFixed(2)}`);
  if (relay.lost !== 0) throw new Error(`The relay lost ${relay.lost} messages.`);
  target(`messages a second from each member of ${ROOMS} rooms, with none lost`, relay.rate, { atLeast: 29 });
  target("the relay's memory over the rounds, most over least", spread('Memory', relay.memory), {
    atMost: 1.1,
  });
}

if (process.send) serve(process.argv[2]);
else await compare();
