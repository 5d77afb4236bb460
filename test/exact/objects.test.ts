// The objects in a resource keep their identity.
import { describe, expect, it } from 'vitest';
import { simulationOf } from '../../src/engine/environment.ts';
import { drive } from '../support/boards.ts';
import { playing } from '../support/exact.ts';

function table(game) {
  const state = game.addResource('state', { players: [{ score: 0 }, { score: 0 }], current: null, list: [] });
  const [red, blue] = state.players;
  const chosen = game.addSetting('chosen', { hero: { level: 1 }, kept: null });
  return { state, red, blue, chosen, best: game.addRecord('best', { list: [] }) };
}

/** Each takes a game away from its state and back, and returns what `setup` gave for the game that then has it. */
const WAYS_BACK = {
  'a refused move': ({ api, refuse }) => (refuse(spoil), api),
  'an undo'({ environment, api, move }) {
    const { driver, runner } = drive(environment, { paused: true });
    runner.change('edit', () => move(spoil));
    driver.undo();
    return api;
  },
  'a load'({ environment, api, move }) {
    const save = environment.save();
    move(spoil);
    environment.load(save);
    return api;
  },
  'a load elsewhere': ({ loaded }) => loaded().api,
  'a scratch copy': ({ environment, plugin }) => environment.scratch().get(plugin),
};

function spoil({ state, red }) {
  red.score += 100;
  Object.assign(state, { players: [], current: {}, list: [1] });
}

describe.each(Object.entries(WAYS_BACK))('after %s', (_, back) => {
  it('an object that setup took hold of is still the resource’s, wherever it has gone', () => {
    const game = playing(table);
    game.move(({ state, red }) => ((red.score = 5), state.players.reverse()));
    const { state, red, blue } = back(game);
    expect(state.players[0]).toBe(blue);
    expect(state.players[1]).toBe(red);
    expect([red.score, blue.score]).toEqual([5, 0]);
  });

  it('one that the game replaced stays replaced', () => {
    const game = playing(table);
    game.move(({ state }) => (state.players[0] = { score: 0 }));
    const { state, red } = back(game);
    expect(state.players[0]).not.toBe(red);
  });

  it('fields that share an object still share it, even across resources', () => {
    const game = playing(table);
    game.move(({ state, chosen }) => {
      state.current = state.players[0];
      chosen.kept = state.list[0] = state.list[1] = { made: 'in play' };
    });
    const { state, chosen } = back(game);
    expect(state.current).toBe(state.players[0]);
    expect(new Set([chosen.kept, ...state.list]).size).toBe(1);
    expect(chosen.kept).toEqual({ made: 'in play' });
  });

  it('-0, undefined and the order of fields are as they were', () => {
    const game = playing(table);
    game.move(({ state }) => (state.current = { b: undefined, a: -0, 'a/~': [-0] }));
    expect(Object.entries(back(game).state.current)).toStrictEqual([
      ['b', undefined],
      ['a', -0],
      ['a/~', [-0]],
    ]);
  });

  it('a field that was deleted from a shared object stays deleted', () => {
    const game = playing(table);
    game.move(({ state, red }) => ((state.current = red), delete red.score));
    expect(back(game).red).toStrictEqual({});
  });
});

it('a deal sets the objects back, and keeps them', () => {
  const { environment, api, move } = playing(table);
  move(spoil);
  environment.deal();
  expect([api.state.players[0] === api.red, api.red.score]).toEqual([true, 0]);
  move(({ red }) => (red.score = 5));
  expect(JSON.parse(environment.save()).board.resources.state.players[0].score).toBe(5);
});

it('an object that was made in play is the same one after a refused move and an undo', () => {
  const game = playing(table);
  const made = game.move(({ state }) => (state.current = { hp: 1 }));
  for (const way of ['a refused move', 'an undo']) expect(WAYS_BACK[way](game).state.current).toBe(made);
});

it('a constant of the game’s is never written over', () => {
  const LEVELS = [{ name: 'one' }, { name: 'two', walls: [1] }];
  const { environment, api, move, refuse } = playing(table);
  move(({ state }) => (state.current = LEVELS[0]));
  const save = environment.save();
  refuse(({ state }) => (state.current = LEVELS[1]));
  move(({ state }) => (state.current = LEVELS[1]));
  environment.load(save);
  expect([api.state.current, LEVELS]).toEqual([
    { name: 'one' },
    [{ name: 'one' }, { name: 'two', walls: [1] }],
  ]);
});

it('a record or a setting that is given a resource’s list keeps it through a deal', () => {
  const { api, move } = playing(table);
  move(({ state, best, chosen }, _, { environment }) => {
    state.list.push('left');
    best.list = chosen.kept = state.list;
    environment.deal();
  });
  expect([api.state.list, api.best.list, api.chosen.kept]).toEqual([[], ['left'], ['left']]);
});

it('a record keeps a list that it took over from a resource, through an undo and a deal', () => {
  const { environment, api, move } = playing(table);
  const { driver, runner } = drive(environment, { paused: true });
  for (const leave of [() => driver.undo(), () => environment.deal()]) {
    const takeOver = ({ state, best }) => (
      state.list.push('won'),
      ([best.list, state.list] = [state.list, []])
    );
    runner.change('edit', () => move(takeOver));
    leave();
    expect([api.state.list, api.best.list]).toEqual([[], ['won']]);
  }
});

it('a resource that is given a record’s own object leaves the record with it', () => {
  const { api, move } = playing(table);
  const { list } = api.best;
  move(({ state, best }) => (state.list = best.list));
  expect([api.best.list === list, api.state.list === list]).toEqual([true, false]);
});

it('a resource that was given a setting’s object still shares it after Restart', () => {
  const { environment, api, move } = playing(table);
  move(({ state, chosen }) => (state.current = chosen.hero));
  environment.setCell(0, 0, true);
  move(({ chosen }) => chosen.hero.level++);
  environment.reset();
  expect([api.state.current === api.chosen.hero, api.chosen.hero.level]).toEqual([true, 2]);
});

it('a refused move keeps what a program changed before it', () => {
  const { api, refuse } = playing(table);
  api.red.score = 3;
  refuse(spoil);
  expect(api.red.score).toBe(3);
});

describe('a record from an earlier version of a game', () => {
  const records = (initial) => playing((game) => game.addRecord('best', initial));
  const NEXT = { times: { easy: 0, hard: 99 }, locked: { a: true, b: true } };
  function updated(stored) {
    const { environment, api } = records(NEXT);
    const { times } = api;
    simulationOf(environment).records.read(stored);
    expect(api.times).toBe(times);
    return api;
  }

  it('gains a nested field, and not one that was deleted', () => {
    const { environment, move } = records({ times: { easy: 0 }, locked: { a: true, b: true } });
    move((best) => ((best.times.easy = 7), delete best.locked.a));
    expect(updated(simulationOf(environment).records.write())).toEqual({
      times: { easy: 7, hard: 99 },
      locked: { b: true },
    });
  });

  it('gains it as the second release stored it, too', () => {
    expect(updated('[["best",{"times":{"easy":7}}]]')).toEqual({ ...NEXT, times: { easy: 7, hard: 99 } });
  });
});
