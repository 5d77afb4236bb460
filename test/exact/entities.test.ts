// Ordinary bitecs code is exact, or is refused at the call that would break it.
import * as ecs from 'bitecs';
import { describe, expect, it } from 'vitest';
import { simulationOf } from '../../src/engine/environment.ts';
import { resolveOptions } from '../../src/engine/state/options.ts';
import { entityAt, spawn } from '../../src/index.ts';
import { reshape } from '../../src/workbench/settings/reshape.ts';
import { actTimes, drive, GLIDER } from '../support/boards.ts';
import { playing } from '../support/exact.ts';

const { addComponent, addEntity, getRelationTargets, hasComponent, query, removeComponent, removeEntity } =
  ecs;

const declare = (game) => ({
  Foe: game.addActor('foe', { fields: { hp: Int16Array } }),
  Ship: game.addActor('ship', { smooth: true }),
  Shot: game.addActor('shot', { smooth: true }),
  Frozen: game.addComponent('frozen'),
  Health: game.addComponent('health', { hp: Uint8Array, drift: Float32Array }),
  Scent: game.addCellComponent('scent', Float32Array),
  ChildOf: game.addRelation('child-of', ecs.createRelation(ecs.withAutoRemoveSubject)),
});
const foes =
  (count) =>
  ({ Foe }, world) =>
    Array.from({ length: count }, (_, i) => spawn(world, Foe, i, 0));

/** What a game reads when played on, which must be the same after a refused move, a load, and in a scratch copy. */
function everywhere({ environment, plugin, move, refuse, loaded }, read) {
  const played = move(read);
  refuse(({ Foe }, world) => query(world, [Foe]).forEach((foe) => removeEntity(world, foe)));
  const scratch = environment.scratch();
  expect([move(read), loaded().move(read), read(scratch.get(plugin), scratch.world)]).toEqual([
    played,
    played,
    played,
  ]);
  return played;
}

describe('a query', () => {
  it('lists actors by id, whatever was removed', () => {
    const game = playing(declare);
    game.move((api, world) => (query(world, [api.Foe]), removeEntity(world, foes(4)(api, world)[0])));
    expect(everywhere(game, ({ Foe }, world) => query(world, [Foe]))).toEqual([2, 3, 4]);
  });

  it('lists the cells of an unbounded board in one order', () => {
    const game = playing(declare, { edges: 'none' });
    for (const [x, y] of GLIDER) game.environment.setCell(-x, -y, true);
    actTimes(game.environment, 150);
    const places = (_, world) => {
      const { Position, Occupied } = world.components;
      return query(world, [Occupied]).map((cell) => `${Position.x[cell]} ${Position.y[cell]}`);
    };
    expect(everywhere(game, places)[0]).toBe('-64 -64');
  });

  it('visits all of its entities while the loop removes, spawns, queries and acts', () => {
    const { move } = playing(declare);
    const ids = move(foes(10));
    const visited = [];
    move(({ Foe }, world, game) => {
      for (const foe of query(world, [Foe])) {
        removeEntity(world, foe);
        spawn(world, Foe, visited.push(foe), query(world, [Foe]).length);
        game.environment.act();
      }
    });
    expect(visited).toEqual(ids);
  });
});

describe('what is declared is saved:', () => {
  it('a tag and a component, on actors and on cells', () => {
    const game = playing(declare, { edges: 'none' });
    game.move((api, world) => {
      for (const entity of [foes(2)(api, world)[1], entityAt(world, 500, -500)]) {
        ecs.addComponents(world, entity, api.Frozen, api.Health);
        api.Health.hp[entity] = 9;
      }
    });
    const read = ({ Frozen, Health }, world) =>
      query(world, [Frozen, Health]).map((each) => [world.components.Position.x[each], Health.hp[each]]);
    expect(everywhere(game, read).join(' ')).toBe('1,9 500,9');
  });

  it('a relation, with its targets in order and its removal of subjects', () => {
    const game = playing(declare);
    game.move((api, world) => {
      foes(4)(api, world);
      for (const [child, parent] of [
        [2, 4],
        [2, 1],
        [3, 2],
      ])
        addComponent(world, child, api.ChildOf(parent));
    });
    const read = ({ ChildOf }, world) => [
      getRelationTargets(world, 2, ChildOf),
      query(world, [ChildOf('*')]),
    ];
    expect(everywhere(game, read)).toEqual([
      [4, 1],
      [2, 3],
    ]);
    const cut = ({ Foe }, world) => (removeEntity(world, 1), query(world, [Foe]));
    expect([game.loaded().move(cut), game.move(cut)]).toEqual([[4], [4]]);
  });

  it('an entity from addEntity, which is an actor', () => {
    const game = playing(declare);
    game.move(({ Health }, world) => {
      const actor = addEntity(world, Health);
      [Health.hp[actor], world.components.Position.x[actor]] = [3, 7];
    });
    const read = ({ Health }, world) =>
      query(world, [Health]).map((id) => [id, Health.hp[id], world.components.Position.x[id]]);
    expect(everywhere(game, read)).toEqual([[1, 3, 7]]);
  });

  it('a cell component on an actor', () => {
    const game = playing(declare);
    game.move((api, world) => (addComponent(world, foes(1)(api, world)[0], api.Scent), (api.Scent[1] = 0.5)));
    expect(everywhere(game, ({ Scent }, world) => [hasComponent(world, 1, Scent), Scent[1]])).toEqual([
      true,
      0.5,
    ]);
  });

  it('the values of a kind that was removed, which are there when it is added again', () => {
    const game = playing(declare);
    game.move((api, world) => ((api.Foe.hp[foes(1)(api, world)[0]] = 5), removeComponent(world, 1, api.Foe)));
    const again = ({ Foe }, world) => [addComponent(world, 1, Foe), Foe.hp[1]];
    expect([game.loaded().move(again), game.move(again)].join(' ')).toBe('true,5 true,5');
  });

  it('-0, in any field', () => {
    const game = playing(declare);
    const places = ({ Ship, Health, Scent }, world) => [
      [Ship.x, 1],
      [Health.drift, 1],
      [Scent, entityAt(world, 1, 1)],
    ];
    game.move((api, world) => {
      addComponent(world, spawn(world, api.Ship, 0, 0), api.Health);
      for (const [column, id] of places(api, world)) column[id] = -0;
    });
    expect(everywhere(game, (api, world) => places(api, world).map(([column, id]) => column[id]))).toEqual([
      -0, -0, -0,
    ]);
  });
});

it('an actor that becomes smooth stays on its cell', () => {
  const { api, move } = playing(declare);
  move(({ Foe, Ship }, world) => addComponent(world, spawn(world, Foe, 5, 6), Ship));
  expect([api.Ship.x[1], api.Ship.y[1]]).toEqual([5, 6]);
});

it('a removed actor’s values can be read until the move ends, and are then 0', () => {
  const game = playing(declare);
  const last = game.move(
    (api, world) => ((api.Foe.hp[foes(1)(api, world)[0]] = 5), removeEntity(world, 1), api.Foe.hp[1]),
  );
  expect([last, everywhere(game, ({ Foe }) => Foe.hp[1])]).toEqual([5, 0]);
});

it.each([
  ['an undeclared tag', (_, world) => addComponent(world, 1, {}), /game\.addComponent/],
  ['an undeclared tag on a cell', (_, world, cell) => addComponent(world, cell, {}), /game\.addComponent/],
  [
    'an undeclared relation',
    (_, world) => addComponent(world, 1, ecs.createRelation()(2)),
    /game\.addRelation/,
  ],
  [
    'a relation to a cell',
    ({ ChildOf }, world, cell) => addComponent(world, 1, ChildOf(cell)),
    /between two actors/,
  ],
  [
    'a relation to nobody',
    ({ ChildOf }, world) => addComponent(world, 1, ChildOf(9)),
    /between two actors that exist/,
  ],
  ['another array for a field', ({ Health }) => (Health.hp = new Uint8Array(9)), /read only property 'hp'/],
  ['a kind on a cell', ({ Foe }, world, cell) => addComponent(world, cell, Foe), /"foe" is for actors/],
  ['a second smooth kind', ({ Shot }, world) => addComponent(world, 2, Shot), /both "ship" and "shot"/],
  [
    'Occupied on an actor',
    (_, world) => addComponent(world, 1, world.components.Occupied),
    /Occupied cannot be added/,
  ],
  ['removing a cell', (_, world, cell) => removeEntity(world, cell), /cell cannot be removed/],
  [
    'removing Occupied',
    (_, world, cell) => removeComponent(world, cell, world.components.Occupied),
    /every cell has it/,
  ],
  [
    'removing a cell component',
    ({ Scent }, world, cell) => removeComponent(world, cell, Scent),
    /Every cell has/,
  ],
  [
    'an observer made in play',
    ({ Foe }, world) => ecs.observe(world, ecs.onAdd(Foe), () => {}),
    /observe in setup/,
  ],
])('%s is refused at the call, which changes nothing', (_, call, message) => {
  const { environment, move } = playing(declare);
  move(({ Foe, Ship }, world) => [Foe, Ship].forEach((kind) => spawn(world, kind, 0, 0)));
  const before = environment.save();
  move((api, world) => {
    const cell = entityAt(world, 1, 1);
    const read = () => [
      [1, 2, cell].map(
        (id) => ecs.getWorldComponents(world).filter((each) => hasComponent(world, id, each)).length,
      ),
      query(world, [world.components.Occupied]).length,
    ];
    const then = read();
    expect(() => call(api, world, cell)).toThrow(message);
    expect(read()).toEqual(then);
  });
  expect(environment.save()).toBe(before);
});

it.each([
  ['addEntity', (game) => addEntity(game.world), /"reset" system/],
  [
    'a tag on a cell',
    (game) => addComponent(game.world, entityAt(game.world, 0, 0), game.addComponent('a')),
    /"reset" system/,
  ],
  [
    'a field that is an Array',
    (game) => game.addActor('a', { fields: { hp: Array } }),
    /"hp" cannot be Array/,
  ],
  [
    'a field of BigInts',
    (game) => game.addComponent('a', { hp: BigInt64Array }),
    /"hp" cannot be BigInt64Array/,
  ],
  ['a cell component that is an Array', (game) => game.addCellComponent('a', Array), /"a" cannot be Array/],
  ['fields as bitecs has them', (game) => game.addComponent('a', { hp: [] }), /"hp".*such as Uint8Array/],
  ['a name that is no text', (game) => game.addComponent({ hp: Uint8Array }), /name cannot be an Object/],
  ['one name for a kind and a tag', (game) => (game.addActor('a'), game.addComponent('a')), /"a" twice/],
  [
    'a relation with a store',
    (game) => game.addRelation('a', ecs.createRelation(ecs.withStore(() => ({})))),
    /store.*not be saved/,
  ],
  ['what is no relation', (game) => game.addRelation('a', {}), /createRelation/],
])('setup refuses %s', (_, setup, message) => {
  expect(() => playing(setup)).toThrow(message);
});

it('what a program adds for itself stays its own, through a refused move, an undo and a load', () => {
  const { environment, move, refuse } = playing(declare);
  const { driver, runner } = drive(environment, { paused: true });
  const [Sprite, { world }] = [{}, environment];
  const [[foe], save] = [move(foes(1)), environment.save()];
  const owners = [foe, entityAt(world, 1, 1), addEntity(world)];
  for (const id of owners) addComponent(world, id, Sprite);
  expect(environment.save()).toBe(save);
  refuse(foes(1));
  runner.change('edit', () => move(foes(1)));
  driver.undo();
  environment.load(save);
  expect(query(world, [Sprite])).toEqual(owners);
});

it('a change of size keeps tags, relations and a place between cells', () => {
  const { environment, plugin, move } = playing(declare, { width: 10, height: 10 });
  move(({ Ship, Frozen, ChildOf }, world) => {
    ecs.addComponents(world, spawn(world, Ship, 4.25, 5), ChildOf(spawn(world, Ship, 0, 0)));
    addComponent(world, entityAt(world, 5, 5), Frozen);
  });
  const simulation = simulationOf(environment);
  simulation.restore(reshape(simulation.snapshot(), resolveOptions({ width: 20 }, simulation.settings)));
  const [{ Ship, Frozen, ChildOf }, { world }] = [environment.get(plugin), environment];
  expect([Ship.x[1], query(world, [ChildOf(2)]), query(world, [Frozen])]).toEqual([
    9.25,
    [1],
    [entityAt(world, 10, 5)],
  ]);
});
