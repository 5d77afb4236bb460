// What is kept, and what is ended, as the state changes.
import { describe, expect, it } from 'vitest';
import { simulationOf } from '../../src/engine/environment.ts';
import { entityAt, setOccupied, spawn } from '../../src/index.ts';
import { actTimes, drive } from '../support/boards.ts';
import { playing } from '../support/exact.ts';

describe('derive with a key', () => {
  function maze(keyOf = (state) => state.walls) {
    const counter = { computed: 0 };
    const game = playing((own) => {
      const state = own.addResource('state', { walls: [1], version: 0, other: 0 });
      return {
        state,
        sum: own.derive(() => (counter.computed++, String(state.walls)), { key: () => keyOf(state) }),
      };
    });
    return { ...game, counter };
  }

  it('is worked out once for a hundred calls, and for later moves', () => {
    const { api, move, refuse, counter } = maze();
    move(({ sum }) => Array.from({ length: 100 }, sum));
    move(({ state, sum }) => (state.other++, sum()));
    refuse();
    expect([api.sum(), counter.computed]).toEqual(['1', 1]);
  });

  it('goes by the key’s contents', () => {
    const { move, counter } = maze((state) => [state.walls, new Set(state.walls)]);
    expect(move(({ state, sum }) => [sum(), sum(), state.walls.push(2), sum()])).toEqual([
      '1',
      '1',
      2,
      '1,2',
    ]);
    expect(counter.computed).toBe(2);
  });

  it('keeps nothing from a refused move or from before a load, though the key comes out the same', () => {
    const { environment, move, refuse } = maze((state) => state.version);
    const build =
      (wall) =>
      ({ state, sum }) => (state.walls.push(wall), state.version++, sum());
    const save = environment.save();
    refuse(build(2));
    expect(move(build(3))).toBe('1,3');
    environment.load(save);
    expect(move(build(4))).toBe('1,4');
  });
});

it('derive with a key never names a cell that an unbounded board has dropped', () => {
  const { move } = playing((game) => game.derive(() => entityAt(game.world, 200, 200), { key: () => 0 }), {
    edges: 'none',
  });
  const place = (far, world) => (entityAt(world, -500, 0), world.components.Position.x[far()]);
  expect([move((far) => far() > 0), move(place)]).toEqual([true, 200]);
});

it('a refused move wakes no tile far from it, and is no change to anything that watches for one', () => {
  const { environment, api, refuse } = playing((game) => game.derive(() => ({})), {
    width: 256,
    height: 256,
  });
  const { world } = actTimes(environment, 2);
  const [derived, { revision }] = [api(), simulationOf(environment)];
  refuse(() => setOccupied(world, entityAt(world, 100, 100), true));
  expect([api() === derived, simulationOf(environment).revision]).toEqual([true, revision]);
  expect(world.entities.with(world.components.Awake)).toHaveLength(9);
});

it.each([[undefined], [42], [null], [{ text: 'Won' }]])('game.end(%j) is refused', (result) => {
  const { environment, move } = playing(() => {});
  expect(() => move((_, world, game) => game.end(result))).toThrow(/"jam".*game\.end.*must be text/);
  expect(environment.result).toBeNull();
});

describe.each(
  Object.entries({
    setCell: ({ environment }) => environment.setCell(9, 9, true),
    act: ({ environment }) => environment.act(),
    deal: ({ environment }) => environment.deal(),
    'a write to a resource': ({ api }) => api.state.score++,
    spawn: ({ environment, api }) => spawn(environment.world, api.Kind, 0, 0),
  }),
)('after an undo, a program’s %s', (_, change) => {
  function undone() {
    const game = playing((own) => ({
      state: own.addResource('state', { score: 0 }),
      Kind: own.addActor('kind'),
    }));
    const driving = drive(game.environment, { paused: true });
    for (const x of [1, 2]) driving.runner.change('edit', () => game.environment.setCell(x, 1, true));
    driving.driver.undo();
    change(game);
    return { ...game, ...driving, changed: game.environment.save() };
  }

  it('ends what could be redone', () => {
    const { environment, driver, changed } = undone();
    expect([driver.redo(), environment.save()]).toEqual([false, changed]);
  });

  it('comes back with the redo of a further undo', () => {
    const { environment, driver, changed } = undone();
    expect([driver.undo(), driver.redo(), environment.save(), driver.redo()]).toEqual([
      true,
      true,
      changed,
      false,
    ]);
  });
});

it('Redo is no longer offered in the frame after such a change, and still is after a refused move', () => {
  const { environment, refuse } = playing(() => {});
  const { driver, runner, pass } = drive(environment, { paused: true });
  driver.step();
  driver.stepBack();
  const offered = [refuse, () => environment.setCell(1, 1, true)].map((change) => {
    change();
    pass(10);
    return runner.history.target('redo') !== undefined;
  });
  expect(offered).toEqual([true, false]);
});
