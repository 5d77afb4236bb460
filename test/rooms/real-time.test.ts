import fc from 'fast-check';
import { expect, it } from 'vitest';
import { simulationOf } from '../../src/engine/environment.ts';
import { Environment } from '../../src/index.ts';
import { MOST_PREDICTED } from '../../src/rooms/messages.ts';
import { chase, network } from '../support/rooms.ts';

function started(options, ...plugins) {
  const net = network(options);
  const [red, blue] = [0, 1].map((seat) => net.add(plugins[seat] ?? chase()));
  net.pass(1500);
  red.runner.resume();
  return { ...net, red, blue };
}

const steer = ({ runner }, x, y, seat = 0) => runner.give({ kind: 'stick', name: `run-${seat}`, x, y });
const fire = ({ runner }, down) => runner.give({ kind: 'key', name: 'fire-0', down });
const tickOf = ({ runner }) => runner.simulation.world.tick;
const stateOf = ({ environment }) => environment.save();

function pauseAndCompare({ pass }, first, ...others) {
  first.runner.pause();
  pass(1500);
  for (const other of others) expect(stateOf(other)).toBe(stateOf(first));
}

/** Plays on one device what the two sent. Of what a seat sent for one step in several epochs, the last is what counted. */
function playAlone(devices, heard) {
  const messages = devices.map(({ sent }) => sent.map((text) => JSON.parse(text)));
  const plugin = chase({ heard });
  const environment = new Environment({ plugins: [plugin] });
  environment.load(messages[0].find(({ type }) => type === 'state').save);
  const { controls } = simulationOf(environment).play;
  const frames = messages.map((own) => {
    const byStep = [];
    for (const { from, frames: list = [] } of own) list.forEach((frame, i) => (byStep[from + i] = frame));
    return byStep;
  });
  for (let step = 0; step < tickOf(devices[0]); step++) {
    const holds = frames.flatMap((own) => own[step].holds);
    const hold = ({ kind, name, x, y }) =>
      kind === 'key' ? environment.hold(name, true) : environment.steer(name, x, y);
    controls.all = [];
    holds.filter(({ fresh }) => !fresh).forEach(hold);
    controls.forgetTaps();
    holds.filter(({ fresh }) => fresh).forEach(hold);
    for (const { name } of frames.flatMap((own) => own[step].moves)) environment.perform(name);
    environment.tick();
  }
  return { environment, ...environment.get(plugin) };
}

it('two devices end as one does with the same input, whatever the link does', () => {
  const links = fc.record({
    seed: fc.nat(1e6),
    delay: fc.integer({ min: 40, max: 200 }),
    jitter: fc.nat(40),
  });
  const property = fc.property(links, (link) => {
    const heard = [[], []];
    const net = started(link, chase({ heard: heard[0] }), chase({ heard: heard[1] }));
    const { red, blue, dice, pass } = net;
    pass(20_000, () => {
      for (const device of [red, blue]) {
        if (dice(9) === 0) steer(device, 0.3 + dice(3) / 3, dice(3) - 1, dice(2));
        if (dice(12) === 0) fire(device, dice(2) === 0);
        if (dice(99) === 0 && device.self.ready) device.runner.perform('wave-1');
        if (dice(600) === 0) device.reload();
        else if (device.isOnline ? dice(400) === 0 : dice(30) === 0)
          device[device.isOnline ? 'drop' : 'connect']();
      }
    });
    for (const device of [red, blue]) if (!device.isOnline) device.connect();
    pass(5000);
    pauseAndCompare(net, red, blue);

    const alone = playAlone([red, blue]);
    expect(tickOf(red)).toBeGreaterThan(300);
    expect(stateOf(red)).toBe(alone.environment.save());
    for (const [seat, device] of [red, blue].entries()) {
      expect(heard[seat]).toEqual([...new Set(heard[seat])]);
      expect(alone.best.shots).toEqual(expect.arrayContaining([...heard[seat], ...device.best.shots]));
      expect(device.best.shots).toEqual(heard[seat]);
      expect(device.self.drifted).toBe(false);
    }
    expect(heard[0].length).toBeGreaterThan(alone.best.shots.length / 2);
    const viewer = new Environment({ plugins: [chase()] });
    viewer.load(blue.environment.saveReplay());
    expect(JSON.parse(viewer.saveReplay()).replay.length).toBeGreaterThanOrEqual(tickOf(blue));
    expect(viewer.save()).toBe(stateOf(blue));
  });
  fc.assert(property, { seed: 28, numRuns: 5, endOnFailure: true });
});

it("a device moves its own seat by any seat's controls, at once", () => {
  const net = started({ delay: 150 });
  net.pass(600);
  steer(net.blue, 0, 1, 0);
  net.pass(50);
  expect([net.blue.Runner.y[1], net.blue.Runner.y[2] > 6, net.red.Runner.y[2]]).toEqual([6, true, 6]);
  net.blue.runner.perform('wave-0');
  net.pass(500);
  expect(net.red.state.waves).toEqual([0, 1]);
});

it('keeps time over a slow link, and the one who started first lets the other catch up', () => {
  const { red, blue, pass } = started({ delay: 120 });
  pass(10_000);
  expect(tickOf(red)).toBeGreaterThan(580);
  expect(Math.abs(tickOf(red) - tickOf(blue))).toBeLessThanOrEqual(3);
});

it('waits for a player who sleeps, says so, and goes on when they wake', () => {
  const net = started();
  const { red, blue, pass } = net;
  pass(1000);
  blue.isAsleep = true;
  pass(5000);
  expect(tickOf(red) - tickOf(blue)).toBeLessThanOrEqual(MOST_PREDICTED);
  expect(red.room.agreement.missing).toEqual([1]);
  blue.isAsleep = false;
  pass(2000);
  expect([red.room.agreement.missing, tickOf(red) > 150]).toEqual([[], true]);
  pauseAndCompare(net, blue, red);
  expect(red.runner.running).toBe(false);
});

it('ends only once that is confirmed, and Play again keeps the room', () => {
  const net = started({ delay: 150 }, chase({ length: 60 }), chase({ length: 60 }));
  const { red, blue, pass } = net;
  // Red guesses that Blue holds nothing in the last tick, and so that the game ends.
  pass(1600, () => {
    if (tickOf(blue) >= 56) fire(blue, true);
    expect(red.environment.result).toBeNull();
  });
  fire(blue, false);
  pass(1000);
  expect([red, blue].map(({ environment }) => environment.result)).toEqual(['Time.', 'Time.']);
  const { seed } = red.environment;
  for (const { room } of [red, blue]) room.playAgain();
  pass(600);
  expect([red.environment.seed, red.environment.result]).toEqual([seed + 1, null]);
  pauseAndCompare(net, red, blue);
});

it('a later arrival watches, and disturbs nobody', () => {
  const net = started({ delay: 100, jitter: 30 });
  const { red, blue, pass, dice } = net;
  const fidget = () => [red, blue].forEach((device) => steer(device, dice(3) - 1, 1));
  pass(1000, fidget);
  const [{ epoch }, watcher] = [red.self, net.add(chase())];
  pass(3000, () => (fidget(), steer(watcher, 1, 0)));
  expect(watcher.runner.perform('wave-0')).toBe(false);
  expect([watcher.self.seat, red.self.epoch]).toEqual([null, epoch]);
  pauseAndCompare(net, red, blue, watcher);
});

it('a game that is not exact is brought together, with one notice', () => {
  let leaks = 3;
  const net = started(
    { delay: 60 },
    chase(),
    chase({ leak: () => Number(tickOf(net.blue) % 100 > 90 && leaks-- > 0) }),
  );
  net.pass(4000);
  leaks = 50;
  net.pass(4000);
  leaks = 0;
  net.pass(3000);
  pauseAndCompare(net, net.red, net.blue);
  for (const { notices } of [net.red, net.blue])
    expect(notices).toMatchObject([{ text: expect.stringMatching(/drifted/) }]);
});

it('junk, input for another seat and input for a far-off tick change nothing', () => {
  const net = started();
  const { red, blue, pass } = net;
  pass(500);
  const { id, epoch } = blue.self;
  const hold = { kind: 'stick', name: 'run-0', x: 9, y: 9, down: true, fresh: true };
  const frames = (count) =>
    Array(count).fill({
      holds: [
        hold,
        { ...hold, kind: 'key', name: 'made-up' },
        { ...hold, name: 'run-1', down: false, fresh: false },
      ],
      moves: [{ kind: 'command', name: 'wave-0' }, { kind: 'again' }],
    });
  const steps = (from, count) => ({ type: 'steps', id, epoch, from, frames: frames(count), lead: 0 });
  const junk = [
    '',
    '{',
    'null',
    '[]',
    '"<b>"',
    { type: 'beat' },
    { type: 'state', id, epoch, at: 1e9, players: [], save: '{}' },
  ];
  const stranger = { ...blue.self, id: '0', at: 1e9, epoch: 99, ready: false };
  for (const message of [...junk, stranger, steps(1e9, 2), steps(0, 300), steps(0, 5000)]) blue.say(message);
  blue.runner.give({ kind: 'link', data: {} });
  pass(300);
  blue.room.connect((text) => {
    const message = JSON.parse(text);
    blue.say(message.frames ? { ...message, frames: frames(message.frames.length) } : message);
  });
  pass(2000);
  expect([red.Runner.x[1], red.state.waves, red.self.epoch, red.notices]).toEqual([0, [0, 0], epoch, []]);
  expect(tickOf(red)).toBeGreaterThan(150);
  expect(red.environment.saveReplay()).not.toMatch(/made-up|run-1/);
  pauseAndCompare(net, red, blue);
});

it('goes on after a link has been held up for some seconds without dropping', () => {
  const { red, blue, pass } = started({ delay: 60 });
  pass(1000);
  blue.isHeldUp = true;
  pass(4000);
  expect(red.room.agreement.missing).toEqual([1]);
  blue.isHeldUp = false;
  pass(2000);
  expect(tickOf(red)).toBeGreaterThan(150);
});

it('a player whose tab is hidden counts as away, and the other cannot go on without them', () => {
  const { red, blue, pass } = started();
  blue.room.setHidden(true);
  blue.runner.pause();
  pass(200);
  red.runner.resume();
  pass(200);
  expect([red.room.agreement.away, red.runner.running]).toEqual([[1], false]);
  blue.room.setHidden(false);
  pass(200);
  red.runner.resume();
  pass(200);
  expect([red.room.agreement.away, blue.runner.running]).toEqual([[], true]);
});

it('a move that is made in a pause is played at once, as on one device', () => {
  const net = started({ delay: 60 });
  pauseAndCompare(net, net.red, net.blue);
  net.blue.runner.perform('wave-1');
  pauseAndCompare(net, net.red, net.blue);
  expect(net.red.state.waves).toEqual([0, 1]);
});

it('a system that fails pauses both, plays no move twice, and can be played past', () => {
  const more = (game, state) =>
    game.addSystem('tick', () => {
      if (state.waves[0] === 1) throw new Error('It fails on purpose.');
    });
  const net = started({ delay: 60 }, chase({ more }), chase({ more }));
  const { red, blue, pass } = net;
  pass(300);
  red.runner.perform('wave-0');
  pass(1500);
  for (const { state, runner, notices } of [red, blue])
    expect([state.waves, runner.running, notices.at(-1)?.text]).toEqual([
      [1, 0],
      false,
      expect.stringContaining('on purpose'),
    ]);
  const stoppedAt = tickOf(red);
  red.runner.perform('wave-0');
  red.runner.resume();
  pass(1000);
  expect(tickOf(red)).toBeGreaterThan(stoppedAt + 30);
  pauseAndCompare(net, red, blue);
});

it('a guess starts no music', () => {
  const more = (game, state) => {
    const tune = game.addSound('tune.ogg', { loop: true });
    game.addSystem('tick', () => state.shots[0] > 0 && tune());
  };
  const { red, blue, pass } = started({ delay: 150 }, chase({ more }), chase({ more }));
  pass(500);
  // Red guesses that Blue holds nothing, and so that its own shot counts.
  fire(blue, true);
  pass(100);
  fire(red, true);
  let wasGuessed = false;
  pass(1000, () => (wasGuessed ||= red.state.shots[0] > 0));
  expect(wasGuessed).toBe(true);
  expect([red.state.shots[0], red.runner.simulation.effects.loops.get('tune.ogg')]).toEqual([0, undefined]);
});

it('three play a game that has a clock and no ticks, through a reload and a level of another size', () => {
  const garden = {
    name: 'garden',
    board: { width: 8, height: 8, edges: 'wrap' },
    setup(game) {
      game.setSeats(['Red', 'Blue', 'Green']);
      const state = game.addResource('state', { sown: [] });
      game.addCommand({ name: 'sow', label: 'Sow', run: () => state.sown.push(game.world.generation) });
      game.addSystem('judge', (world) => {
        if (world.generation === 5 && world.width === 8) game.environment.deal({ width: 11 });
      });
      return { state };
    },
  };
  const net = network({ delay: 100, jitter: 60 });
  const all = [0, 1, 2].map(() => net.add(garden));
  net.pass(2500);
  all[2].runner.resume();
  net.pass(2000);
  all[1].reload();
  net.pass(4500);
  for (const { runner } of all) runner.perform('sow');
  net.pass(500);
  pauseAndCompare(net, ...all);
  const [{ environment, self }] = all;
  expect(new Set(all.map(({ room }) => room.seat))).toEqual(new Set([0, 1, 2]));
  expect([environment.width, environment.get(garden).state.sown.length, self.drifted]).toEqual([
    11,
    3,
    false,
  ]);
  const viewer = new Environment({ plugins: [garden] });
  viewer.load(environment.saveReplay());
  expect(viewer.save()).toBe(environment.save());
});
