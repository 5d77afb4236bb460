import { addComponent, addEntity, entityExists, getAllEntities, query, removeEntity } from 'bitecs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  cellsInOrder,
  countNeighbors,
  entityAt,
  Environment,
  neighborsOf,
  setOccupied,
  spawn,
} from '../../src/index.ts';
import { anyEdges, check } from '../support/arbitraries.ts';
import { drive } from '../support/boards.ts';

const crowd = {
  name: 'crowd',
  setup: (game) => ({ Kind: game.addActor('extra'), Mark: game.addCellComponent('mark', Uint8Array) }),
};

function start(options) {
  const environment = new Environment({ width: 5, height: 5, seed: 1, plugins: [crowd], ...options });
  const { world } = environment;
  const { Kind, Mark } = environment.get(crowd);
  return { environment, world, Kind, Mark, add: () => spawn(world, Kind, 1, 1) };
}

describe('plain entities', () => {
  it('never share an id with the engine’s, whatever is added, removed and undone', () => {
    const names = fc.constantFrom('spawn', 'cull', 'add', 'remove', 'step', 'undo', 'far');
    check(
      fc.property(anyEdges, fc.array(names, { minLength: 10, maxLength: 30 }), (edges, actions) => {
        const { environment, world, Kind, add } = start({ edges });
        const { driver, runner } = drive(environment);
        const plain = [];
        const edit = (action) => () => runner.change('edit', action);
        const moves = {
          spawn: edit(add),
          cull: edit(() => removeEntity(world, query(world, [Kind])[0])),
          far: edit(() => entityAt(world, 100 * plain.length, 500)),
          add: () => plain.push(addEntity(world)),
          remove: () => removeEntity(world, plain.shift()),
          step: () => driver.step(),
          undo: () => driver.undo(),
        };
        for (const name of actions) {
          moves[name]();
          const { Actor, Tile, Occupied } = world.components;
          const owned = [Actor, Tile, Occupied].flatMap((component) => Array.from(query(world, [component])));
          const ascending = (ids) => ids.toSorted((a, b) => a - b).join();
          expect(ascending(getAllEntities(world))).toBe(ascending([...owned, ...plain]));
          expect(plain.filter((id) => !entityExists(world, id))).toEqual([]);
        }
      }),
      40,
    );
  });

  it.each(['dead', 'none'])(
    'hold a Position, 4,096 at a time however many came before, with %s edges',
    (edges) => {
      const { environment, world, Mark, add } = start({ edges });
      const { Position } = world.components;
      for (let round = 0; round < 3; round++) {
        const plain = Array.from({ length: 4096 }, () => addEntity(world));
        plain.forEach((id, i) => {
          addComponent(world, id, Position);
          [Position.x[id], Position.y[id], Mark[id]] = [i, -i - 1, 1];
        });
        environment.act();
        expect(
          plain.filter((id, i) => Position.x[id] !== i || Position.y[id] !== -i - 1 || !Mark[id]),
        ).toEqual([]);
        for (const id of plain) removeEntity(world, id);
        removeEntity(world, add());
      }
    },
  );
});

describe('an actor’s id', () => {
  it('is not used again until the others have been', () => {
    const { world, add } = start();
    const kept = add();
    const ids = Array.from({ length: 4096 }, () => {
      const id = add();
      removeEntity(world, id);
      return id;
    });
    expect(new Set(ids.slice(0, 4095)).size).toBe(4095);
    expect(ids).not.toContain(kept);
    expect(ids[4095]).toBe(ids[0]);
  });

  it('stays unused after a save and a load, an undo, and in a scratch copy', () => {
    const { environment, world, add } = start();
    const { driver, runner } = drive(environment);
    removeEntity(world, add());
    const loaded = start();
    loaded.environment.load(environment.save());
    const scratch = environment.scratch();
    runner.change('edit', add);
    driver.undo();
    expect([add(), loaded.add(), spawn(scratch.world, scratch.get(crowd).Kind, 0, 0)]).toEqual([2, 2, 2]);
  });
});

it.each([
  [2 ** 40, 0],
  [0, -(2 ** 31) - 1],
  [2 ** 31, 0],
])('an actor at (%d, %d) is refused with the limit', (x, y) => {
  const { world, Kind, add } = start();
  expect(() => spawn(world, Kind, x, y)).toThrow(/limit.*±2,147,483,647/);
  expect(add()).toBe(1);
});

describe.each(['dead', 'none'])(
  'a loop that removes actors, with %s edges, visits all of them while it calls',
  (edges) => {
    it.each(
      Object.entries({
        countNeighbors: ({ world }) => countNeighbors(world),
        cellsInOrder: ({ world }, i) => (entityAt(world, 100 * i, 0), cellsInOrder(world)),
        neighborsOf: ({ world }) => neighborsOf(world, entityAt(world, 1, 1)),
        setOccupied: ({ world }, i) => setOccupied(world, entityAt(world, 1, 1), i % 2 === 0),
        setCell: ({ environment }, i) => environment.setCell(1, 1, i % 2 === 0),
        toPattern: ({ environment }) => environment.toPattern(),
        save: ({ environment }) => environment.save(),
        scratch: ({ environment }) => environment.scratch(),
      }),
    )('%s', (_, helper) => {
      const game = start({ edges });
      const actors = Array.from({ length: 6 }, game.add);
      const visited = [];
      for (const actor of query(game.world, [game.Kind])) {
        removeEntity(game.world, actor);
        helper(game, visited.push(actor));
      }
      expect(visited).toEqual(actors);
    });
  },
);
