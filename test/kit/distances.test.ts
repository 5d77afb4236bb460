import fc from 'fast-check';
import { expect, it } from 'vitest';
import { distances, entityAt, IllegalMove } from '../../src/index.ts';
import { gameOf } from '../support/boards.ts';
import { anyEdges, anyRows, field, RUNS } from './field.ts';

const SIDES = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

it('agrees with improving every cell until none improves, on each kind of edge and grid', () => {
  const [WIDTH, HEIGHT] = [18, 5];
  const grids = ['K18*,5', 'T18,5+2', 'C18,5', 'T0,5', 'P18,0', 'S18'];
  const board = fc.oneof(
    anyEdges.map((edges) => ({ edges })),
    fc.constantFrom(...grids.map((grid) => ({ rule: `B3/S23:${grid}` }))),
  );
  const places = fc.array(fc.tuple(fc.nat(WIDTH - 1), fc.nat(HEIGHT - 1)), { maxLength: 3 });
  const agrees = (rows, options, places) => {
    const { world, Position, Occupied, at, inMove } = field(rows.join(' '), options);
    inMove(() => {
      const goals = places.map(([x, y]) => at(x, y));
      const steps = distances(world, goals, (cell) => !Occupied[cell]);
      // No shortest way goes more than a cell outside the walls.
      const all = Array.from({ length: 400 }, (_, i) => at((i % 20) - 1, Math.floor(i / 20) - 1));
      const best = new Map(all.filter(Boolean).map((cell) => [cell, goals.includes(cell) ? 0 : Infinity]));
      for (let improved = true; improved;) {
        improved = false;
        for (const [cell, now] of best) {
          const around = SIDES.map(([dx, dy]) => best.get(at(Position.x[cell] + dx, Position.y[cell] + dy)));
          const through = 1 + Math.min(...around.map((each) => each ?? Infinity));
          if (Occupied[cell] || through >= now) continue;
          best.set(cell, through);
          improved = true;
        }
      }
      expect([...best.keys()].map((cell) => steps[cell])).toEqual([...best.values()]);
    });
  };
  fc.assert(fc.property(anyRows(WIDTH, HEIGHT), board, places, agrees), { ...RUNS, numRuns: 60 });
});

it('counts from a goal that is not passable, and asks about each other cell once', () => {
  const { world, Occupied, at } = field('O.O.');
  const asked = [];
  const steps = distances(world, new Set([at(0, 0)]), (cell) => asked.push(cell) && !Occupied[cell]);
  expect([0, 1, 2, 3].map((x) => steps[at(x, 0)])).toEqual([0, 1, Infinity, Infinity]);
  expect(asked).toEqual([at(1, 0), at(2, 0)]);
});

it('on an unbounded board, searches a box around the goals, whichever cells exist', () => {
  const { world, at, inMove } = field('.'.repeat(40), { edges: 'none' });
  inMove(() => {
    at(1100, -500);
    const steps = distances(world, [at(1000, -500)], () => true);
    const places = [
      [40, 32],
      [-40, -32],
      [41, 0],
      [0, -33],
      [100, 0],
      [900, 0],
    ];
    expect(places.map(([x, y]) => steps[at(1000 + x, y - 500)])).toEqual([
      72,
      72,
      ...Array(4).fill(Infinity),
    ]);
    expect(() => distances(world, [at(0, 0), at(3000, 3000)], () => true)).toThrow('the limit is 4,194,304');
  });
});

it('kept by derive, it can refuse the wall that would block the last way', () => {
  function setup(game) {
    const { world } = game;
    const [Wall, state] = [
      game.addCellComponent('wall', Uint8Array),
      game.addResource('state', { walls: 0 }),
    ];
    const toBase = game.derive(() => distances(world, [entityAt(world, 0, 0)], (cell) => !Wall[cell]), {
      key: () => state.walls,
    });
    const fromEntrance = () => toBase()[entityAt(world, 3, 0)];
    game.onClick((cell) => {
      Wall[cell] = 1;
      state.walls++;
      if (fromEntrance() === Infinity) throw new IllegalMove('Leave a way.');
    });
    return fromEntrance;
  }
  const { environment, api: fromEntrance } = gameOf(setup, { width: 5, height: 2 });
  environment.click(1, 0);
  expect(() => environment.click(1, 1)).toThrow('Leave a way.');
  environment.click(4, 0);
  expect(fromEntrance()).toBe(5);
});

it('refuses bad arguments', () => {
  const { world, Plain, Occupied, at, add, inMove } = field('...');
  const actor = inMove(() => add(Plain, 0, 0));
  expect(() => distances(world, at(0, 0), () => true)).toThrow('it must be a list of cells');
  expect(() => distances(world, [at(0, 0)], Occupied)).toThrow('it must be a function of a cell');
  for (const goal of [undefined, actor, { x: 0, y: 0 }, 1e9])
    expect(() => distances(world, [goal], () => true)).toThrow('it must be a cell, as from entityAt');
});
