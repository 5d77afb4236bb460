import { query } from 'bitecs';
import { describe, expect, it } from 'vitest';
import { cellsInOrder, entityAt, Environment, neighborsOf, setOccupied } from '../../src/index.ts';
import { actTimes, board, cellsOf, GLIDER, withCells } from '../support/boards.ts';

const count = ({ world }, ...names) =>
  query(
    world,
    names.map((name) => world.components[name]),
  ).length;
const placesOf = ({ components: { Position } }, cells) =>
  cells.map((cell) => [Position.x[cell], Position.y[cell]]);

describe('entities', () => {
  it('a 20 × 20 board has exactly 400 cells, each with the four components', () => {
    expect(count(new Environment(20), 'Position', 'Occupied', 'Neighbors', 'Next')).toBe(400);
  });

  it('two environments share nothing', () => {
    const [first, second] = [board('OOO ... ...'), board('... ... ...')];
    first.act();
    expect([second.population, second.generation, cellsOf(second)]).toEqual([0, 0, []]);
  });

  it('setOccupied refuses an entity that is not a cell', () => {
    expect(() => setOccupied(new Environment(5).world, 1, true)).toThrow(/not a cell/);
  });
});

describe('sleep', () => {
  it('a still board has no tile awake, and a glider only those around it', () => {
    const environment = actTimes(board('OO OO', { width: 128, height: 128 }), 1);
    expect(count(environment, 'Tile', 'Awake')).toBe(0);
    for (const [x, y] of GLIDER) environment.setCell(x + 68, y + 68, true);
    expect(count(actTimes(environment, 2), 'Tile', 'Awake')).toBe(9);
  });

  it.each([
    [1, 1],
    [1, -1],
    [-1, 1],
    [-1, -1],
  ])('a glider heading (%i, %i) wakes tiles through their corners, and comes round the torus', (dx, dy) => {
    const cells = GLIDER.map(([x, y]) => [24 + x * dx, 24 + y * dy]);
    const environment = withCells(cells, { width: 80, height: 80, edges: 'wrap' });
    const start = cellsOf(environment);
    expect(cellsOf(actTimes(environment, 320))).toEqual(start);
  });
});

describe('a sleeping board', () => {
  it('wakes when another is loaded into it', () => {
    const environment = actTimes(board('... ... ...'), 2);
    environment.load(board('... OOO ...').save());
    expect(cellsOf(actTimes(environment, 1)).map(String)).toEqual(['1,0', '1,1', '1,2']);
  });

  it('keeps Next equal to Occupied through an edit', () => {
    const { world } = actTimes(board('... ... ...'), 2);
    setOccupied(world, entityAt(world, 1, 1), true);
    expect(world.components.Next[entityAt(world, 1, 1)]).toBe(1);
  });
});

describe('the pool', () => {
  it('takes tiles back as a glider leaves them', () => {
    const environment = actTimes(withCells(GLIDER, { edges: 'none' }), 1000);
    expect(count(environment, 'Tile')).toBeLessThanOrEqual(16);
    expect(count(environment, 'Occupied')).toBe(count(environment, 'Tile') * 256);
  });

  it('reading a far cell makes no tile', () => {
    const environment = new Environment({ edges: 'none', density: 0 });
    expect(environment.cellAt(-1e6, 1e6).occupied).toBe(false);
    expect(count(environment, 'Tile')).toBe(0);
  });

  it('stops a glider at the limit for coordinates, whole', () => {
    const far = 2 ** 30 - 40;
    const environment = withCells(
      GLIDER.map(([x, y]) => [far + x, y]),
      { edges: 'none' },
    );
    expect(() => actTimes(environment, 200)).toThrow(/limit for coordinates/);
    expect(environment.population).toBe(5);
  });
});

describe('finding cells', () => {
  it('entityAt wraps on a torus, and finds nothing past a dead edge', () => {
    const { world } = new Environment({ width: 20, height: 5, edges: 'wrap' });
    expect(placesOf(world, [entityAt(world, -1, 12)])).toEqual([[19, 2]]);
    expect(entityAt(new Environment(5).world, 5, 0)).toBeUndefined();
  });

  it('neighborsOf gives three cells in a dead corner, and eight on a torus', () => {
    const around = ({ world }) => placesOf(world, neighborsOf(world, entityAt(world, 0, 0))).map(String);
    expect(around(new Environment(20))).toEqual(['1,0', '0,1', '1,1']);
    expect(around(new Environment({ edges: 'wrap' }))).toEqual([
      '19,19',
      '0,19',
      '1,19',
      '19,0',
      '1,0',
      '19,1',
      '0,1',
      '1,1',
    ]);
  });

  it('cellsInOrder reads across tiles, row by row', () => {
    const { world } = new Environment({ width: 35, height: 18 });
    expect(placesOf(world, cellsInOrder(world))).toEqual(
      Array.from({ length: 630 }, (_, i) => [i % 35, Math.floor(i / 35)]),
    );
  });
});
