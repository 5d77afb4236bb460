// A save from an earlier version of a game opens whole, or is refused with the name of what does not fit.
import { addComponent, createRelation } from 'bitecs';
import { describe, expect, it } from 'vitest';
import { entityAt, spawn } from '../../src/index.ts';
import { playing } from '../support/exact.ts';

function version({
  foe = { hp: Int16Array, dx: Float64Array },
  armor = Int16Array,
  heat = Int16Array,
  states = 4,
  related = true,
} = {}) {
  return (game) => {
    game.setRule({ states, next: (state) => state });
    return {
      Foe: game.addActor('foe', { fields: foe }),
      Armor: game.addComponent('armor', armor ? { plates: armor } : {}),
      Heat: game.addCellComponent('heat', heat),
      Likes: related && game.addRelation('likes', createRelation()),
      state: game.addResource('state', { score: 0, current: null, players: [{ lives: 3 }] }),
    };
  };
}

const first = playing(version());
first.move(({ Foe, Armor, Heat, Likes, state }, world, { environment }) => {
  const [foe, cell] = [spawn(world, Foe, 1, 1), entityAt(world, 2, 2)];
  addComponent(world, foe, Likes(foe));
  addComponent(world, cell, Armor);
  [Foe.hp[foe], Foe.dx[foe], Armor.plates[cell], Heat[cell]] = [300, 0.1, 400, -1];
  environment.setCell(3, 3, 3);
  Object.assign(state, { score: 4, current: state.players[0] });
});
const SAVE = first.environment.save();
const migrating = (migrate, changes) => playing(version(changes), {}, { version: 2, migrate });

function expectRefusal({ environment }, message) {
  const before = environment.save();
  expect(() => environment.load(SAVE)).toThrow(message);
  expect(environment.save()).toBe(before);
}

it.each([
  ['drops a field', { foe: { dx: Float64Array } }, /"foe\.hp".*does not declare/],
  ['narrows a field', { foe: { hp: Uint8Array, dx: Float64Array } }, /300 in "foe\.hp".*Uint8Array/],
  ['narrows a float', { foe: { hp: Int16Array, dx: Float32Array } }, /0\.1 in "foe\.dx".*Float32Array/],
  ['drops a field that cells have', { armor: null }, /"armor\.plates".*does not declare/],
  ['narrows a field that cells have', { armor: Int8Array }, /400 in "armor\.plates"/],
  ['narrows a cell component', { heat: Uint16Array }, /-1 in "heat"/],
  ['drops a relation', { related: false }, /"likes".*does not declare/],
  ['has fewer states', { states: 3 }, /state 3.*only 3 states/],
])('a version that %s refuses the save', (_, changes, message) =>
  expectRefusal(playing(version(changes)), message),
);

it('a version with wider and more fields opens it', () => {
  const { Foe } = playing(version({ foe: { hp: Float32Array, dx: Float64Array, age: Uint8Array } })).loaded(
    SAVE,
  ).api;
  expect([Foe.hp[1], Foe.dx[1], Foe.age[1]]).toEqual([300, 0.1, 0]);
});

it('a game whose types depend on its board’s size opens its own save', () => {
  const game = playing((own) =>
    own.addCellComponent('far', own.world.width > 255 ? Uint16Array : Uint8Array),
  );
  game.environment.deal({ width: 300 });
  game.move((Far, world) => (Far[entityAt(world, 0, 0)] = 299));
  expect(game.loaded().environment.save()).toBe(game.environment.save());
});

describe('migrate', () => {
  it.each([
    ['an assignment of an object', ({ resources }) => (resources.state = { score: 40 })],
    [
      'one that looks like a state',
      ({ resources }) => (resources.state = { score: 40, actors: [], resources: {} }),
    ],
    ['an assignment of a number', ({ resources }) => (resources.state.score *= 10)],
    ['what it took out', ({ resources }) => ((resources.state.score = 40), resources.state.players.pop())],
    ['one part', ({ resources }) => ({ resources: { state: { score: resources.state.score * 10 } } })],
  ])('counts when it returns %s', (_, migrate) => {
    const { state, Foe } = migrating(migrate).loaded(SAVE).api;
    expect([state.score, Foe.hp[1]]).toEqual([40, 300]);
  });

  it.each([
    [
      'is async',
      async ({ resources }) => void (resources.state.score = await Promise.resolve(40)),
      /"jam".*cannot be async/,
    ],
    ['returns something else', ({ resources }) => ({ ...resources }), /"jam".*must change what it is given/],
    ['leaves a value too large', ({ actors }) => void (actors[0].kinds.foe.hp = 1e6), /1000000 in "foe\.hp"/],
  ])('is refused when it %s', (_, migrate, message) => expectRefusal(migrating(migrate), message));

  it('sees shared objects as one', () => {
    const { state } = migrating(({ resources }) => resources.state.current.lives++).loaded(SAVE).api;
    expect([state.players[0].lives, state.current === state.players[0]]).toEqual([4, true]);
  });

  it('may narrow a float, and the next save opens with no migration', () => {
    const game = migrating(() => {}, { foe: { hp: Int16Array, dx: Float32Array } }).loaded(SAVE);
    expect(game.loaded().api.Foe.dx[1]).toBe(Math.fround(0.1));
  });
});
