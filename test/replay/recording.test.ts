import { removeEntity } from 'bitecs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { randomStep } from '../../src/devtools/random-input.ts';
import { simulationOf } from '../../src/engine/environment.ts';
import { readSave } from '../../src/engine/saves/read.ts';
import { Environment, IllegalMove, spawn } from '../../src/index.ts';
import { CellSet } from '../../src/life/cells/cell-set.ts';
import { seededGenerator } from '../../src/life/numbers/random.ts';
import { LONGEST_REPLAY, pastOf } from '../../src/replay/past.ts';
import { finish, readReplay, readWithPast } from '../../src/replay/read.ts';
import { Timeline } from '../../src/replay/timeline.ts';
import { writeWithPast } from '../../src/replay/write.ts';
import { actTimes, drive } from '../support/boards.ts';
import { loaded, open, tickTimes, walker } from '../support/replays.ts';

const SHIPPED = Object.entries(
  import.meta.glob(['../../src/games/*/index.ts', '../../examples/[23478]*/*.ts'], { eager: true }),
).flatMap(([path, module]) =>
  Object.values(module).flatMap((each) => (typeof each.setup === 'function' ? [[path, [each]]] : [])),
);

const inputOf = (environment) => JSON.parse(environment.saveReplay()).replay;

it.each([...SHIPPED, ['plain Life', []]])(
  'random play of %s ends the same, and passes through the same states',
  (_, plugins) => {
    const lengths = [];
    const playAndCompare = (seed) => {
      const environment = new Environment({ plugins, seed });
      const { runner, driver } = drive(environment, { paused: true });
      const generator = seededGenerator(seed);
      const dice = (count) => (generator.next() >>> 0) % count;
      /** The saves on the way to the present state, each with its step. */
      let saves = [];
      function note() {
        const { origin, length } = pastOf(runner.simulation.snapshot());
        saves = saves.filter((each) => each.origin === origin && each.length < length);
        saves.push({ origin, length, save: environment.save() });
      }
      for (let step = 0; step < 50; step++) {
        for (const { give } of randomStep(environment, dice, step < 25))
          runner.change('edit', () => give(environment));
        for (let undos = dice(5) === 0 ? dice(6) : 0; undos > 0; undos--) note(driver.undo());
        if (dice(10) === 0) driver.redo();
        note();
      }
      const replay = environment.saveReplay();
      expect(loaded(replay, plugins).save()).toBe(environment.save());

      const simulation = simulationOf(new Environment({ plugins }));
      const read = finish(readReplay(simulation, readSave(replay)));
      const timeline = new Timeline(read, simulation);
      for (const { length, save } of saves.sort(() => dice(3) - 1)) {
        finish(timeline.seek(length));
        expect(simulation.environment.save()).toBe(save);
      }
      lengths.push(read.length);
    };
    fc.assert(fc.property(fc.nat(1e6), playAndCompare), { seed: 27, numRuns: 3 });
    expect(Math.max(...lengths)).toBeGreaterThan(2);
  },
);

it('keeps only changes of input', () => {
  const { environment } = open();
  for (let i = 0; i < 600; i++) {
    environment.steer('walk', i < 300 ? 1 : 0, 0);
    environment.point(3, 4);
    environment.tick();
  }
  const { length, controls } = inputOf(environment);
  expect(length).toBe(600);
  expect(controls.map(({ gaps }) => gaps)).toEqual([[0, 1, 299], [0]]);
});

it('has a tap between two ticks, and leaves the controls as they were held', () => {
  const { environment } = open();
  for (const down of [true, false]) environment.hold('jump', down);
  tickTimes(environment, 3);
  environment.steer('walk', 0.3, -2);
  const twin = loaded(environment.saveReplay());
  expect(twin.get(walker).state.jumps).toBe(1);
  twin.get(walker).best.jumps = 1;
  expect(tickTimes(twin, 5).save()).toBe(tickTimes(environment, 5).save());
});

it('goes on from a replay that was loaded', () => {
  const { environment } = open();
  environment.steer('walk', 1, 0);
  const twin = tickTimes(loaded(tickTimes(environment, 10).saveReplay()), 10);
  expect(inputOf(twin).length).toBe(20);
  expect(loaded(twin.saveReplay()).save()).toBe(twin.save());
});

it('leaves out a move that was refused, and a tick that failed', () => {
  const { environment } = open();
  tickTimes(environment, 4);
  expect(() => environment.perform('refuse')).toThrow(IllegalMove);
  environment.hold('fail', true);
  expect(() => environment.tick()).toThrow('on purpose');
  const twin = loaded(environment.saveReplay());
  expect(inputOf(twin).length).toBe(4);
  expect(() => twin.tick()).toThrow('on purpose');
});

describe('records', () => {
  it('are carried as the game found them, and the viewer keeps their own', () => {
    const { environment, best } = open();
    best.jumps = 1;
    for (let i = 0; i < 6; i++) {
      environment.hold('jump', i % 2 === 0);
      environment.tick();
    }
    const viewer = open();
    viewer.best.jumps = 2;
    viewer.environment.load(environment.saveReplay());
    expect([viewer.state.beaten, viewer.best.jumps]).toEqual([2, 2]);
  });

  it('are noted again after an undo, which does not take them back', () => {
    const { environment, state } = open();
    const { runner, driver } = drive(tickTimes(environment, 2), { paused: true });
    for (const undo of [true, false]) {
      runner.perform('leap');
      environment.tick();
      if (undo) driver.undo();
    }
    expect(state).toMatchObject({ jumps: 1, beaten: 0 });
    expect(inputOf(environment).length).toBe(4);
    expect(loaded(environment.saveReplay()).save()).toBe(environment.save());
  });
});

it.each([
  ['a load', ({ environment }) => environment.load(environment.save())],
  ['Restart', ({ environment }) => environment.reset()],
  ['a level that the player chooses', ({ environment }) => environment.perform('level')],
  ['setCell', ({ environment }) => environment.setCell(1, 1, true)],
  ['a write to Occupied', ({ environment: { world } }) => (world.components.Occupied[world.firstCell] = 1)],
  ['a write to a resource', ({ state }) => (state.jumps = 7)],
  ["a write to an actor's field", ({ Walker }) => (Walker.x[1] += 0.25)],
  ['a write to a cell component', ({ environment, Mud }) => (Mud[environment.world.firstCell] = 3)],
  ['a new actor', ({ environment, Walker }) => spawn(environment.world, Walker, 2, 2)],
  ['a removed actor', ({ environment }) => removeEntity(environment.world, 1)],
  ['a random number', ({ environment }) => environment.world.random()],
])('begins afresh after %s', (_, change) => {
  const game = open();
  tickTimes(game.environment, 5);
  change(game);
  const replay = tickTimes(game.environment, 3).saveReplay();
  expect(JSON.parse(replay).replay.length).toBe(3);
  expect(loaded(replay).save()).toBe(game.environment.save());
});

it('goes on through a level that a system deals', () => {
  const { environment } = open();
  environment.hold('exit', true);
  environment.tick();
  environment.hold('exit', false);
  expect([tickTimes(environment, 2).width, inputOf(environment).length]).toEqual([9, 3]);
  expect(loaded(environment.saveReplay()).save()).toBe(environment.save());
});

it("of plain Life has the player's drawing, and the generations that a kernel skipped", () => {
  const environment = actTimes(new Environment({ seed: 2, edges: 'none' }), 3);
  const { runner, driver, pass } = drive(environment);
  runner.change('edit', () =>
    runner.simulation.draw(
      CellSet.from([
        [0, 0],
        [1, 0],
        [2, 0],
      ]),
      { x: -9, y: 40 },
    ),
  );
  driver.simulationPeriod = 1;
  pass(100);
  expect(environment.generation).toBeGreaterThan(90);
  expect(inputOf(environment).length).toBe(environment.generation + 1);
  expect(loaded(environment.saveReplay(), []).save()).toBe(environment.save());
});

it('keeps the last part of a run that is longer than two hours', () => {
  const environment = actTimes(new Environment({ width: 3, height: 3, seed: 1 }), LONGEST_REPLAY);
  expect(inputOf(environment).length).toBe(LONGEST_REPLAY);
  expect(inputOf(actTimes(environment, 5)).length).toBe(LONGEST_REPLAY / 2 + 5);
  expect(loaded(environment.saveReplay(), []).save()).toBe(environment.save());
});

it('outlasts being kept with a save', () => {
  const { environment } = open();
  environment.steer('walk', 0, 1);
  const simulation = simulationOf(tickTimes(environment, 9));
  const next = simulationOf(open().environment);
  next.restore(readWithPast(next, writeWithPast(simulation, simulation.snapshot(), environment.save())));
  expect(inputOf(tickTimes(next.environment, 4)).length).toBe(13);
  expect(loaded(next.environment.saveReplay()).save()).toBe(next.environment.save());
});

it('plays in a game that keeps the id of its first actor in a variable, as its saves load', () => {
  const plugin = {
    name: 'bee',
    setup(game) {
      const Bee = game.addActor('bee', { smooth: true });
      let bee;
      game.addSystem('reset', (world) => (bee = spawn(world, Bee, 2, 2)));
      game.addSystem('tick', () => (Bee.x[bee] += 0.1));
    },
  };
  const environment = tickTimes(new Environment({ plugins: [plugin] }), 5);
  expect(loaded(environment.saveReplay(), [plugin]).save()).toBe(environment.save());
});
