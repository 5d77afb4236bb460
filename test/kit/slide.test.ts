import { removeEntity } from 'bitecs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { slide } from '../../src/index.ts';
import { anyEdges, anyRows, field, modulo, RUNS } from './field.ts';

/** An actor on a board. `move` slides it, and says where it ends and what it hit. */
function actorOn(picture, [x, y], { plain, width, height, solid, ...board } = {}) {
  const { world, Smooth, Plain, Position, add, inMove, environment } = field(picture, board);
  const [kind, columns] = plain ? [Plain, Position] : [Smooth, Smooth];
  const actor = inMove(() => add(kind, x, y));
  const move = (dx, dy) => {
    const hits = inMove(() => slide(world, kind, actor, dx, dy, { width, height, solid }));
    return { x: columns.x[actor], y: columns.y[actor], ...hits };
  };
  return { move, environment };
}

const close = (value) => expect.closeTo(value, 5);

describe('beside a plain version', () => {
  const [WIDTH, HEIGHT] = [9, 7];
  const twentieths = (min, max) => fc.integer({ min, max });
  const anyCase = fc.record({
    rows: anyRows(WIDTH, HEIGHT),
    edges: anyEdges,
    start: fc.tuple(twentieths(0, 160), twentieths(0, 120)),
    halves: fc.tuple(fc.constantFrom(1, 4, 8, 10, 10, 15), fc.constantFrom(1, 7, 10, 10, 20)),
  });

  /** The same case in whole twentieths of a cell, on a board that is cleared under the box. */
  function model({ rows, edges, start, halves }) {
    const marks = rows.map((row) => row.split(''));
    const wrap = (at, size) => (edges === 'wrap' ? modulo(at, size) : at);
    const range = (at, half) => {
      const cells = [];
      for (let cell = Math.floor(at / 20) - 2; cell < at / 20 + 3; cell++)
        if (Math.abs(cell * 20 - at) < half + 10) cells.push(cell);
      return cells;
    };
    const under = (x, y) =>
      range(x, halves[0]).flatMap((i) => range(y, halves[1]).map((j) => [wrap(i, WIDTH), wrap(j, HEIGHT)]));
    const isSolid = ([x, y]) => (marks[y]?.[x] ?? (edges === 'dead' ? 'O' : '.')) === 'O';
    const isFree = (x, y) => !under(x, y).some(isSolid);
    for (const [x, y] of under(...start)) if (marks[y]?.[x]) marks[y][x] = '.';
    fc.pre(isFree(...start));
    const picture = marks.map((row) => row.join('')).join(' ');
    const options = { edges, width: halves[0] / 10, height: halves[1] / 10 };
    const begin = () => actorOn(picture, [start[0] / 20, start[1] / 20], options).move;
    const isSame = (a, b, size) => Math.abs(wrap(a - b + 0.5, size) - 0.5) < 1e-5;
    return { isFree, begin, isAt: (got, x, y) => isSame(got.x, x, WIDTH) && isSame(got.y, y, HEIGHT) };
  }

  it('ends where steps of a twentieth of a cell do, along an axis or a diagonal', () => {
    const way = fc.constantFrom(-1, 0, 1);
    const agrees = (given, wayX, wayY, length) => {
      const { isFree, begin, isAt } = model(given);
      let [[x, y], hitX, hitY] = [given.start, false, false];
      for (let i = 0; i < length; i++) {
        const [freeX, freeY] = [isFree(x + wayX, y), isFree(x, y + wayY)];
        // Which way a box goes when corner meets corner has tests of its own.
        fc.pre(!freeX || !freeY || isFree(x + wayX, y + wayY));
        [x, y, hitX, hitY] = [freeX ? x + wayX : x, freeY ? y + wayY : y, hitX || !freeX, hitY || !freeY];
      }
      const got = begin()((wayX * length) / 20, (wayY * length) / 20);
      expect([isAt(got, x / 20, y / 20), got.hitX, got.hitY]).toEqual([true, hitX, hitY]);
    };
    fc.assert(fc.property(anyCase, way, way, twentieths(0, 500), agrees), RUNS);
  });

  it('at any angle, one long move ends where many short ones do, and none overlaps a solid cell', () => {
    const speed = fc.integer({ min: -2000, max: 2000 }).map((count) => count / 97);
    const agrees = (given, dx, dy) => {
      const { isFree, begin, isAt } = model(given);
      const move = begin();
      const path = Array.from({ length: 40 }, () => move(dx / 40, dy / 40));
      const rounded = (at) => Math.round(at * 20 * 1e4) / 1e4;
      expect(path.every(({ x, y }) => isFree(rounded(x), rounded(y)))).toBe(true);
      expect(isAt(begin()(dx, dy), path[39].x, path[39].y)).toBe(true);
    };
    fc.assert(fc.property(anyCase, speed, speed, agrees), { ...RUNS, numRuns: 60 });
  });

  it('leaves a plain actor on a free cell', () => {
    const steps = fc.integer({ min: -12, max: 12 });
    const endsFree = (given, dx, dy) => {
      const start = given.start.map((at) => Math.round(at / 20));
      const rows = given.rows.map((row, y) =>
        row.replace(/O/g, (mark, x) => (x === start[0] && y === start[1] ? '.' : mark)),
      );
      const { x, y } = actorOn(rows.join(' '), start, { plain: true, edges: given.edges }).move(dx, dy);
      expect(rows[y]?.[x] ?? given.edges).toMatch(/^(\.|none)$/);
    };
    fc.assert(fc.property(anyCase, steps, steps, endsFree), RUNS);
  });
});

it('returns only the hits, and a free move is exact', () => {
  const { move } = actorOn('..... ..... .....', [0.1, 0.2]);
  expect(move(3.3, 0.7)).toStrictEqual({ x: 0.1 + 3.3, y: 0.2 + 0.7, hitX: false, hitY: false });
});

it.each([3, 1000, 1e12])('stops flush at a thin wall and at a dead edge, at a speed of %d', (speed) => {
  const { move } = actorOn('...O.. ...O..', [1, 0], { width: 0.5 });
  expect(move(speed, 0)).toEqual({ x: 2.25, y: 0, hitX: true, hitY: false });
  expect(move(-speed, 0.5)).toEqual({ x: -0.25, y: 0.5, hitX: true, hitY: false });
});

it('runs along a floor for long without snagging on its seams', () => {
  const { move } = actorOn('....... ....... OOOOOOO', [0, 0], { edges: 'wrap', width: 0.7, height: 0.9 });
  move(0, 5);
  for (let i = 0; i < 2000; i++) expect(move(0.1, 0.03)).toMatchObject({ y: 1.05, hitX: false, hitY: true });
});

it('a box slips into a gap of its own size, in a floor or a wall, and a larger one passes by', () => {
  const run = ({ move }, dx, dy) => Array.from({ length: 40 }, () => move(dx, dy)).at(-1);
  const [floor, wall] = ['..... OO.OO .....', '.O. .O. ... .O. .O.'];
  expect(run(actorOn(floor, [0.03, 0]), 0.13, 0.13).y).toBe(2);
  expect(run(actorOn(floor, [4, 2]), -0.1, -0.1).y).toBeCloseTo(0, 9);
  expect(run(actorOn(wall, [0, 0.03]), 0.13, 0.13).x).toBe(2);
  expect(run(actorOn(floor, [0.03, 0], { width: 1.01 }), 0.13, 0.13).y).toBe(0);
});

it('lands on a corner that it meets exactly', () => {
  expect(actorOn('... ..O', [1, 0]).move(0.5, 0.5)).toEqual({ x: 1.5, y: 0, hitX: false, hitY: true });
});

it('takes what is solid from the game', () => {
  const { move } = actorOn('.O..', [0, 0], { solid: () => false });
  expect(move(9, 0)).toMatchObject({ x: 3, hitX: true });
});

it('wraps a plain actor, follows a twisted join, and lets in one that is outside a dead edge', () => {
  expect(actorOn('..O.', [1, 0], { plain: true, edges: 'wrap' }).move(-9, 0)).toMatchObject({
    x: 3,
    hitX: true,
  });
  const twisted = actorOn('..... ..... ...O. ..... .....', [1, 4], { rule: 'B3/S23:K5*,5' });
  expect(twisted.move(0, 4)).toMatchObject({ x: 3, y: 1, hitY: true });
  expect(actorOn('..O', [-4, 0]).move(9, 0)).toMatchObject({ x: 1, hitX: true });
});

describe('an actor on whom a creature is born', () => {
  const small = { width: 0.8, height: 0.8 };

  it('is lifted, which is no hit', () => {
    const { move } = actorOn('... .O. ...', [1.1, 1.1], small);
    expect(move(0, 0)).toEqual({ x: 1.1, y: close(0.1), hitX: false, hitY: false });
  });

  it('is nudged aside if it was only grazed, or if there is no room above', () => {
    expect(actorOn('... .O. ...', [1.8, 1.1], small).move(0, 0)).toMatchObject({ x: 1.9, y: 1.1 });
    expect(actorOn('.O. .O. ...', [0.9, 1], small).move(0, 0)).toMatchObject({ x: close(0.1), y: 1 });
    expect(actorOn('.O. OOO ...', [1, 1], { plain: true }).move(0, 0)).toMatchObject({ x: 1, y: 2 });
  });

  it('with no way out in reach, stays above the floor and can walk out', () => {
    const { move } = actorOn('OOOOOO ..OO.. OOOOOO', [2.5, 1]);
    expect(move(0, 1)).toMatchObject({ x: 2.5, y: 1, hitY: true });
    expect(move(2, 0)).toMatchObject({ x: 4.5, y: 1, hitX: false });
  });

  it('is never pushed through a wall, and goes on once there is a way', () => {
    const { move, environment } = actorOn('..... .OOO. .OOO. .OOO. .....', [2, 2]);
    expect(move(5, 5)).toEqual({ x: 2, y: 2, hitX: true, hitY: true });
    environment.setCell(3, 2, false);
    expect(move(5, 0)).toMatchObject({ x: 4, y: 2 });
  });
});

it('refuses bad arguments, and a move that would never end', () => {
  const { world, Smooth, Plain, add, at, Occupied, inMove } = field('... ...', { edges: 'wrap' });
  inMove(() => {
    const [smooth, plain, gone] = [Smooth, Plain, Smooth].map((kind) => add(kind, 0, 0));
    removeEntity(world, gone);
    for (const [kind, actor] of [
      [Smooth, plain],
      [Smooth, gone],
      [Smooth, undefined],
      [Occupied, at(0, 0)],
    ])
      expect(() => slide(world, kind, actor, 1, 0)).toThrow('The actor for slide cannot be');
    const refused = (...rest) => expect(() => slide(world, Smooth, smooth, ...rest));
    expect(() => slide(world, smooth, 1, 0)).toThrow('The kind for slide cannot be 1');
    expect(() => slide(world, Plain, plain, 1, 0.5)).toThrow('cannot be 0.5: it must be a whole number');
    refused(1).toThrow('The dy for slide cannot be undefined');
    refused(NaN, 0).toThrow('The dx for slide cannot be NaN');
    refused(1, 0, 0.5).toThrow('The options for slide cannot be 0.5');
    refused(1, 0, { size: 2 }).toThrow('cannot be "size": it must be width, height or solid');
    refused(1, 0, { width: 0 }).toThrow('The width for slide cannot be 0');
    refused(1, 0, { solid: Occupied }).toThrow('it must be a function of a cell');
    refused(1e15, 0).toThrow('4,000,000 cells');
  });
});
