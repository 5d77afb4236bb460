import { Environment, IllegalMove, spawn } from '../../src/index.ts';
import { seededGenerator } from '../../src/life/numbers/random.ts';
import { INVITER, NEWCOMER, Room } from '../../src/rooms/room.ts';
import { drive } from './boards.ts';

const SEATS = ['Red', 'Blue'];

/** A game in real time. Its state holds all the input that it has had, and it tells `heard` of each effect. `more` adds to it. */
export function chase({ heard = [], length = Infinity, leak = () => 0, more = () => {} } = {}) {
  return {
    name: 'chase',
    board: { width: 12, height: 12, edges: 'wrap' },
    setup(game) {
      const { world } = game;
      game.setSeats(SEATS);
      const Runner = game.addActor('runner', { smooth: true });
      const state = game.addResource('state', { shots: [0, 0], waves: [0, 0], leaked: 0 });
      const best = game.addRecord('best', { shots: [] });
      const bang = game.addEffect((shot) => heard.push(shot));
      const players = SEATS.map((name, seat) => {
        game.addCommand({ name: `wave-${seat}`, label: 'Wave', seat, run: () => state.waves[seat]++ });
        return {
          run: game.addStick({ name: `run-${seat}`, label: name, seat }),
          fire: game.addHeldKey({ name: `fire-${seat}`, label: 'Fire', pad: 'A', seat }),
        };
      });
      game.addSystem('reset', () => SEATS.forEach((_, seat) => spawn(world, Runner, 6 * seat, 6)));
      game.addSystem('tick', () => {
        for (const [seat, { run, fire }] of players.entries()) {
          Runner.x[seat + 1] += run.x / 8;
          Runner.y[seat + 1] += run.y / 8;
          // A shot hangs on what the other holds, so a wrong guess makes one that never was.
          if (!fire.pressed || players[1 - seat].fire.down) continue;
          const shot = `${game.environment.seed} ${world.tick} ${seat}`;
          state.shots[seat]++;
          best.shots.push(shot);
          bang(shot);
        }
        state.leaked += leak();
        if (world.tick >= length && !players[0].fire.down && !players[1].fire.down) game.end('Time.');
      });
      more(game, state);
      return { state, best, Runner };
    },
  };
}

/** A game of turns, in which a bot would play Blue on one device. */
export const marks = {
  name: 'marks',
  board: { width: 4, height: 4, density: 0 },
  setup(game) {
    const state = game.addResource('state', { marked: [] });
    const turn = () => state.marked.length % 2;
    game.takeTurns();
    game.setSeats(SEATS, { turn });
    game.onClick((cell) => {
      const { x, y } = game.world.components.Position;
      if (state.marked.includes(`${x[cell]},${y[cell]}`)) throw new IllegalMove('That one is marked.');
      if (state.marked.push(`${x[cell]},${y[cell]}`) === 16) game.end('Full.');
    });
    game.addBot({
      delay: 0,
      isTurn: () => turn() === 1,
      *think() {
        yield;
        return () => state.marked.push('bot');
      },
    });
    return { state };
  },
};

/**
 * A relay and its devices, on a clock of their own. Each message takes up to `delay` ms in all, and keeps its order.
 * What a device sends waits while it `isHeldUp`, and a device does nothing at all while it `isAsleep`.
 */
export function network({ seed = 1, delay = 0, jitter = 0 } = {}) {
  const generator = seededGenerator(seed);
  const dice = (count) => (generator.next() >>> 0) % count;
  const devices = [];
  let now = 0;

  function relay(from, text) {
    for (const each of devices) if (each !== from && each.isOnline) post(each.down, text);
  }
  function post(queue, text) {
    queue.push({ text, due: Math.max(queue.at(-1)?.due ?? 0, now + (delay - dice(jitter + 1)) / 2) });
  }
  function* arrived(queue) {
    while (queue[0]?.due <= now) yield queue.shift().text;
  }

  function add(plugin, memory = devices.length === 0 ? INVITER : NEWCOMER) {
    const device = {
      up: [],
      down: [],
      sent: [],
      open(kept, records) {
        const environment = new Environment({ plugins: [plugin], seed: dice(1000) });
        Object.assign(device, { environment }, drive(environment, { paused: true }), environment.get(plugin));
        const { simulation } = device.runner;
        if (records) simulation.records.read(records);
        simulation.effects.audience = true;
        device.room = new Room(device.runner, kept);
        device.connect();
      },
      connect() {
        device.isOnline = true;
        device.room.connect((text) => (device.sent.push(text), post(device.up, text)));
      },
      drop() {
        device.room.disconnect();
        Object.assign(device, { isOnline: false, up: [], down: [] });
      },
      reload() {
        device.drop();
        device.open(JSON.parse(JSON.stringify(device.room.memory)), device.runner.simulation.records.write());
      },
      /** Sends anything at all, as if this device had. */
      say: (message) => relay(device, typeof message === 'string' ? message : JSON.stringify(message)),
      get self() {
        return device.room.agreement.self;
      },
    };
    devices.push(device);
    device.open(memory);
    return device;
  }

  function pass(duration, eachFrame) {
    for (const end = now + duration; now < end; now += 16) {
      eachFrame?.();
      for (const device of devices) {
        if (!device.isHeldUp) for (const text of arrived(device.up)) relay(device, text);
        if (device.isAsleep) {
          device.spend(16);
          continue;
        }
        for (const text of arrived(device.down)) device.room.receive(text);
        device.pass(16, 16);
        for (const effect of device.runner.simulation.effects.waiting.splice(0)) effect.play();
      }
    }
  }
  return { add, pass, dice };
}
