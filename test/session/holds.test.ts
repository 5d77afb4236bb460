import { describe, expect, it, vi } from 'vitest';
import { pluginCommands } from '../../src/session/commands.ts';
import { findByKey } from '../../src/session/keys.ts';
import { drive, gameOf } from '../support/boards.ts';

function played() {
  const { environment, api } = gameOf((game) => {
    const keys = { up: ['W', 'ArrowUp'], left: ['A'], down: ['S'], right: ['D'] };
    const run = game.addStick({ name: 'run', label: 'Run', keys });
    const dash = game.addHeldKey({ name: 'dash', label: 'Dash', keys: ['Shift', 'X'] });
    game.addCommand({ name: 'plant', label: 'Plant', keys: ['Shift+S'], run() {} });
    const seen = {};
    game.addSystem('tick', () => Object.assign(seen, { run: [run.x, run.y], dash: dash.down }));
    return seen;
  });
  const { runner } = drive(environment);
  const find = (key, shift = false) => findByKey(pluginCommands(runner), { key, shift, ctrl: false });
  return {
    runner,
    find,
    down: (...keys) => keys.forEach((key) => find(key).held.press(key)),
    up: (key) => runner.holds.release(key),
    // The first tick uses up any tap.
    read: () => (environment.tick(), environment.tick(), api),
    tick: () => (environment.tick(), api),
  };
}

describe("a stick's keys", () => {
  it('make diagonals 1 long, and cancel when they are opposite', () => {
    const { down, up, read } = played();
    down('w', 'ArrowUp', 'd');
    expect(read().run).toEqual([0.707, -0.707]);
    down('a');
    expect(read().run).toEqual([0, -1]);
    up('d');
    expect(read().run).toEqual([-0.707, -0.707]);
  });

  it('push it for one tick in a terminal, which only runs their command', () => {
    const { find, tick } = played();
    void find('a').run();
    expect([tick().run, tick().run]).toEqual([
      [-1, 0],
      [0, 0],
    ]);
  });
});

it('a control is let go only when all that hold it have let go, and the engine hears only of changes', () => {
  const { runner, down, up, read } = played();
  const give = vi.spyOn(runner, 'give');
  down('x', 'x');
  runner.holds.push(7, { name: 'dash' });
  up('x');
  expect(read().dash).toBe(true);
  up(7);
  expect(read().dash).toBe(false);
  expect(give.mock.calls.map(([input]) => input.down)).toEqual([true, false]);

  down('x', 'w');
  runner.holds.push('pad', { name: 'run', x: 0.5, y: -0.25 });
  up('w');
  expect(read().run).toEqual([0.5, -0.25]);
  runner.holds.release();
  expect(read()).toEqual({ run: [0, 0], dash: false });
});

it('Shift can be bound, and changes no other key unless the game binds the two together', () => {
  const { find } = played();
  const shifted = ['Shift', 'ArrowUp', 'W', 'S'].map((key) => find(key, true).name);
  expect(shifted).toEqual(['dash', 'run', 'run', 'plant']);
});
