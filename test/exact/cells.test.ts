// A game may write straight to the engine's columns.
import { query } from 'bitecs';
import { describe, expect, it } from 'vitest';
import { cellsInOrder, countNeighbors, entityAt, Environment, setOccupied, spawn } from '../../src/index.ts';
import { actTimes, cellsOf, gameOf } from '../support/boards.ts';
import { playing } from '../support/exact.ts';

const row = (world) => [30, 31, 32].map((x) => entityAt(world, x, 16));
const ACROSS = ['30,16', '31,16', '32,16'];
const UPRIGHT = ['31,15', '31,16', '31,17'];
const seen = (environment) => [environment.population, cellsOf(environment).map(String)];

describe.each([{ edges: 'dead' }, { edges: 'wrap' }, { edges: 'none' }])(
  'on sleeping tiles with $edges edges',
  ({ edges }) => {
    it.each([
      ['before', 'Occupied', UPRIGHT, ACROSS],
      ['resolve', 'Next', ACROSS, UPRIGHT],
      ['after', 'Occupied', ACROSS, UPRIGHT],
    ])('a "%s" system writes a blinker to %s', (phase, name, first, second) => {
      const at = phase === 'after' ? 4 : 3;
      const sow = (world) => row(world).forEach((cell) => (world.components[name][cell] = 1));
      const { environment, loaded } = playing(
        (game) => game.addSystem(phase, (world) => world.generation === at && sow(world)),
        { width: 64, height: 64, edges },
      );
      expect(seen(actTimes(environment, 4))).toEqual([3, first]);
      expect(seen(actTimes(loaded().environment, 1))).toEqual([3, second]);
      expect(seen(actTimes(environment, 1))).toEqual([3, second]);
    });
  },
);

it('the sketch’s scatter fills a board that is counted and saved', () => {
  const { environment, loaded } = playing((game) =>
    game.addSystem('reset', (world) => {
      const { Occupied } = world.components;
      for (const cell of query(world, [Occupied])) Occupied[cell] = Math.random() < 0.4 ? 1 : 0;
    }),
  );
  expect(environment.population).toBeGreaterThan(100);
  expect(environment.population).toBe(cellsOf(environment).length);
  expect(seen(loaded().environment)).toEqual(seen(environment));
});

it('a write counts for the next system, and for countNeighbors at once', () => {
  const log = [];
  const { environment } = gameOf((game) => {
    const { Occupied, Neighbors } = game.world.components;
    game.addSystem('tick', (world) => (Occupied[entityAt(world, 1, 1)] = 7));
    game.addSystem('tick', (world) => {
      log.push(world.population, Occupied[entityAt(world, 1, 1)]);
      Occupied[entityAt(world, 3, 1)] = 1;
      countNeighbors(world);
      log.push(Neighbors[entityAt(world, 2, 1)]);
    });
  });
  environment.tick();
  expect(log).toEqual([1, 1, 2]);
});

it('setOccupied has the last word over a write before it', () => {
  const { environment, move } = playing(() => {});
  move((_, world) => {
    world.components.Occupied[entityAt(world, 1, 1)] = 1;
    setOccupied(world, entityAt(world, 1, 1), false);
  });
  expect(seen(environment)).toEqual([0, []]);
});

it('a program’s write to a plain board counts too', () => {
  const environment = actTimes(new Environment({ width: 64, height: 64, density: 0 }), 2);
  for (const cell of row(environment.world)) environment.world.components.Occupied[cell] = 1;
  expect(seen(actTimes(environment, 1))).toEqual([3, UPRIGHT]);
});

it('under a rule of more states, a write sets the state', () => {
  const { environment, move } = playing(() => {}, { rule: '/2/4' });
  environment.setCell(1, 1, 3);
  move((_, world) => (world.components.Occupied[entityAt(world, 1, 1)] = 1));
  expect([environment.cellAt(1, 1).state, environment.population]).toEqual([1, 1]);
});

it('a write in a refused move is taken back', () => {
  const { environment, refuse } = playing(() => {});
  refuse((_, world) => (world.components.Occupied[entityAt(world, 1, 1)] = 1));
  expect(seen(environment)).toEqual([0, []]);
});

it.each([
  [
    'Occupied in resolve',
    'resolve',
    (world) => (world.components.Occupied[entityAt(world, 1, 1)] = 1),
    /write to Next/,
  ],
  [
    'Occupied in judge',
    'judge',
    (world) => (world.components.Occupied[entityAt(world, 1, 1)] = 1),
    /cannot change a cell/,
  ],
  [
    'an actor’s Occupied',
    'after',
    (world, Kind) => (world.components.Occupied[spawn(world, Kind, 0, 0)] = 1),
    /not a cell/,
  ],
  [
    'every Position',
    'after',
    (world) =>
      query(world, [world.components.Position]).forEach((each) => world.components.Position.x[each]++),
    /cell's Position cannot change/,
  ],
  ['half a tick', 'after', (world) => (world.tick += 0.5), /world\.tick cannot be 0\.5/],
])('a write to %s is refused, and changes nothing', (_, phase, write, cause) => {
  const { environment } = gameOf((game) => {
    const Kind = game.addActor('kind');
    game.addSystem(phase, (world) => write(world, Kind));
  });
  const [before, places] = [environment.save(), environment.world.components.Position.x.slice()];
  expect(() => environment.act()).toThrow(new RegExp(`"jam".*"${phase}".*${cause.source}`));
  expect([environment.save(), cellsOf(environment)]).toEqual([before, []]);
  expect(environment.world.components.Position.x).toEqual(places);
});

it('a click that moves its cell is refused', () => {
  const { environment } = gameOf((game) => game.onClick((cell) => game.world.components.Position.x[cell]++));
  expect(() => environment.click(3, 3)).toThrow(/cell's Position cannot change/);
});

it('Neighbors is up to date when a move begins, played on or loaded', () => {
  const game = playing(() => {});
  for (const x of [4, 5, 6]) game.environment.setCell(x, 5, true);
  game.environment.act();
  const count = (_, world) => world.components.Neighbors[entityAt(world, 4, 5)];
  expect([game.move(count), game.loaded().move(count)]).toEqual([3, 3]);
});

it.each([10, 100])('a game may shuffle a list of cells in place, on a board of %i', (side) => {
  const { move } = playing(() => {}, { width: side, height: side });
  for (const list of [cellsInOrder, (world) => query(world, [world.components.Occupied])]) {
    const first = move((_, world) => [...list(world)]);
    move((_, world) => list(world).sort(() => Math.random() - 0.5));
    expect(move((_, world) => list(world))).toEqual(first);
  }
});
