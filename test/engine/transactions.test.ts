// Whatever throws changes nothing.
import { describe, expect, it } from 'vitest';
import { cellsInOrder, Environment, parsePattern, setOccupied, entityAt } from '../../src/index.ts';
import { simulationOf } from '../../src/engine/environment.ts';
import { actTimes, drive } from '../support/boards.ts';
import { herd } from '../support/herd.ts';

/** A game in mid-play, with a plugin that fails wherever `faults` says, once it has changed something. */
function fragile() {
  const faults = new Set();
  const plugin = {
    name: 'fragile',
    setup(game) {
      const state = game.addResource('state', { runs: 0 });
      const fail = (where) => {
        state.runs++;
        if (faults.has(where)) throw new Error(`It broke in ${where}.`);
      };
      if (game.environment.width === 30) fail('setup');
      for (const phase of ['reset', 'before', 'resolve', 'after']) game.addSystem(phase, () => fail(phase));
      game.onClick((cell) => (setOccupied(game.world, cell, true), fail('click')));
      game.addCommand({
        name: 'grow',
        label: 'Grow',
        run: () => (game.environment.deal({ width: 30 }), faults.has('command') && fail('command')),
      });
      game.addCommand({
        name: 'try',
        label: 'Try',
        run() {
          setOccupied(game.world, entityAt(game.world, 0, 0), true);
          expect(() => game.environment.deal({ width: 30 })).toThrow(/broke/);
        },
      });
      return state;
    },
  };
  const make = (options) =>
    actTimes(new Environment({ width: 8, height: 8, seed: 1, plugins: [herd, plugin], ...options }), 3);
  return { environment: make(), wide: make({ width: 30 }).save(), faults, plugin };
}

describe.each([
  ['setup', 'deal', ({ environment }) => environment.deal({ width: 30 })],
  ['setup', 'load', ({ environment, wide }) => environment.load(wide)],
  ['setup', 'a command', ({ environment }) => environment.perform('grow')],
  ['reset', 'deal', ({ environment }) => environment.deal()],
  ['reset', 'a deal of another size', ({ environment }) => environment.deal({ width: 30 })],
  ['reset', 'reset', ({ environment }) => environment.reset()],
  ['before', 'act', ({ environment }) => environment.act()],
  ['resolve', 'act', ({ environment }) => environment.act()],
  ['after', 'act', ({ environment }) => environment.act()],
  ['click', 'click', ({ environment }) => environment.click(0, 0)],
  ['command', 'a command that deals', ({ environment }) => environment.perform('grow')],
])('an error in %s during %s', (where, _, action) => {
  it('leaves the same state in the same world, with the same future', () => {
    const [game, twin] = [fragile(), fragile()];
    const { environment, faults, plugin } = game;
    const [world, state] = [environment.world, environment.get(plugin)];
    faults.add(where);
    expect(() => action(game)).toThrow(`It broke in ${where}.`);
    faults.clear();
    expect(environment.save()).toBe(twin.environment.save());
    expect(environment.world).toBe(world);
    expect(environment.get(plugin)).toBe(state);
    expect(actTimes(environment, 5).save()).toBe(actTimes(twin.environment, 5).save());
  });
});

it('a plugin that catches an error goes on from where it was', () => {
  const { environment, faults } = fragile();
  faults.add('reset');
  environment.perform('try');
  expect([environment.width, environment.generation, environment.cellAt(0, 0).occupied]).toEqual([
    8,
    3,
    true,
  ]);
});

it('an undo that fails stays in the history', () => {
  const { environment, faults } = fragile();
  const { driver, runner, notices } = drive(environment);
  runner.perform('grow');
  runner.change('deal', () => environment.deal({ width: 9 }));
  faults.add('setup');
  expect([driver.undo(), environment.width, notices.length]).toEqual([false, 9, 1]);
  faults.clear();
  expect([driver.undo(), environment.width]).toEqual([true, 30]);
});

it('an edit past a limit does not count as one', () => {
  const environment = new Environment({ edges: 'none', seed: 1 });
  const before = environment.save();
  expect(() => environment.setCell(2 ** 30 - 1, 0, true)).toThrow(/limit for coordinates/);
  expect(environment.save()).toBe(before);
});

it.each([5, 1000])('the last generation that can be counted is a limit, at %i a second', (speed) => {
  const last = Number.MAX_SAFE_INTEGER;
  const environment = Environment.fromPattern(parsePattern(`#CXRLE Gen=${last - 3}\nx = 3, y = 1\n3o!`));
  const { driver, pass, notices } = drive(environment);
  driver.simulationPeriod = 1000 / speed;
  pass(2000);
  expect(notices.map(({ text }) => text)).toEqual([
    expect.stringContaining('limit of 9,007,199,254,740,991 generations'),
  ]);
  expect(() => environment.act()).toThrow(RangeError);
  environment.load(environment.save());
  expect([environment.generation, environment.population]).toEqual([last, 3]);
});

it.each(['wrap', 'none'])('a snapshot that is first read much later holds its own moment (%s)', (edges) => {
  function setup(game) {
    const Age = game.addCellComponent('age', Uint16Array);
    game.addSystem('after', (world) => {
      for (const cell of cellsInOrder(world)) Age[cell] = world.components.Occupied[cell] * (Age[cell] + 1);
    });
  }
  const [late, prompt] = [1, 2].map(() => {
    const options = { edges, seed: 1, plugins: [{ name: 'aging', setup }] };
    const environment = Environment.fromPattern(parsePattern('bo$2bo$3o!'), options);
    actTimes(environment, 3);
    return environment;
  });
  const snapshot = simulationOf(late).snapshot();
  actTimes(late, 300);
  simulationOf(late).restore(snapshot);
  expect(late.save()).toBe(prompt.save());
});
