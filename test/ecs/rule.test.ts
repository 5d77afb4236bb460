import { query } from 'bitecs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { countNeighbors, Environment } from '../../src/index.ts';
import { anyEdges, anyRule, check } from '../support/arbitraries.ts';
import { actTimes, board, cellsOf, GLIDER, withCells } from '../support/boards.ts';
import { referenceStep, sorted } from '../support/reference.ts';

describe('the four rules', () => {
  it('a creature with one neighbor dies of loneliness', () => {
    const environment = board(`
      O..
      .O.
      ...`);
    environment.act();
    expect(environment.cellAt(1, 1).occupied).toBe(false);
  });

  it.each(['O.. .O. ..O', 'O.O .O. ..O'])(
    'a creature with two or three neighbors survives: %s',
    (picture) => {
      const environment = board(picture);
      environment.act();
      expect(environment.cellAt(1, 1).occupied).toBe(true);
    },
  );

  it('a creature with four neighbors dies of overcrowding', () => {
    const environment = board(`
      .O.
      OOO
      .O.`);
    environment.act();
    expect(environment.cellAt(1, 1).occupied).toBe(false);
  });

  it('an empty cell with exactly three neighbors sees a birth', () => {
    const born = (picture) => actTimes(board(picture), 1).cellAt(1, 1).occupied;
    expect(['O.O ... ...', 'O.O ... O..', 'O.O ... O.O'].map(born)).toEqual([false, true, false]);
  });
});

describe('against the reference Life', () => {
  const side = fc.oneof(
    fc.integer({ min: 1, max: 4 }),
    fc.integer({ min: 14, max: 19 }),
    fc.integer({ min: 30, max: 70 }),
  );
  const place = fc.tuple(fc.nat(99), fc.nat(99));
  // Small clumps on a mostly empty board, so that tiles fall asleep and edits have to wake them.
  const clump = fc.tuple(place, fc.integer({ min: 0, max: 511 }));
  const rounds = fc.array(fc.tuple(fc.array(clump, { maxLength: 3 }), fc.integer({ min: 1, max: 4 })), {
    minLength: 3,
    maxLength: 6,
  });

  it('agrees on any board, rule and edges, with edits between generations', () => {
    check(
      fc.property(side, side, anyEdges, anyRule, rounds, (width, height, edges, rule, plan) => {
        const environment = new Environment({ width, height, edges, rule, density: 0 });
        let cells = [];
        for (const [clumps, generations] of plan) {
          for (const [[left, top], bits] of clumps) {
            for (let i = 0; i < 9; i++) {
              const [x, y] = [left + (i % 3), top + Math.floor(i / 3)];
              const at = edges === 'none' ? [x - 50, y - 50] : [x % width, y % height];
              environment.setCell(...at, Boolean((bits >> i) & 1));
              cells = cells.filter((cell) => String(cell) !== String(at)).concat((bits >> i) & 1 ? [at] : []);
            }
          }
          for (let i = 0; i < generations; i++) {
            environment.act();
            cells = referenceStep(cells, { rule, edges, width, height });
            expect(cellsOf(environment)).toEqual(cells);
            expect(environment.population).toBe(cells.length);
          }
        }
      }),
      120,
    );
  });

  it('agrees on dealt boards, and keeps Neighbors true after an edit', () => {
    check(
      fc.property(side, side, anyEdges, anyRule, fc.nat(), (width, height, edges, rule, seed) => {
        const environment = new Environment({ width, height, edges, rule, seed });
        const expected = referenceStep(cellsOf(environment), { rule, edges, width, height });
        expect(cellsOf(actTimes(environment, 1))).toEqual(expected);

        environment.setCell(width - 1, 0, !environment.cellAt(width - 1, 0).occupied);
        const { world } = environment;
        const { Position, Neighbors } = world.components;
        countNeighbors(world);
        const withThree = Array.from(query(world, [Neighbors])).filter((cell) => Neighbors[cell] === 3);
        expect(sorted(withThree.map((cell) => [Position.x[cell], Position.y[cell]]))).toEqual(
          referenceStep(cellsOf(environment), { rule: 'B3/S3', edges, width, height }),
        );
      }),
      40,
    );
  });
});

describe('known answers', () => {
  it('the R-pentomino has 116 cells at generation 1103', () => {
    const environment = board('.OO OO. .O.', { edges: 'none' });
    expect(actTimes(environment, 1103).population).toBe(116);
  });

  it('rows do not run into each other', () => {
    const cells = [
      [7, 0],
      [0, 1],
      [7, 2],
    ];
    expect(actTimes(withCells(cells, { width: 8, height: 6 }), 1).population).toBe(0);
  });

  it('a glider travels 500 cells along each axis in 2,000 generations', () => {
    const environment = actTimes(withCells(GLIDER, { edges: 'none' }), 2000);
    expect(cellsOf(environment)).toEqual(GLIDER.map(([x, y]) => [x + 500, y + 500]));
  });

  it.each([
    [3, 1000],
    [1, 1],
    [17, 33],
  ])('a board of %i × %i works like any other', (width, height) => {
    for (const edges of ['dead', 'wrap']) {
      const environment = new Environment({ width, height, edges, seed: 3, density: 0.5 });
      const expected = referenceStep(cellsOf(environment), { edges, width, height });
      expect(cellsOf(actTimes(environment, 1))).toEqual(expected);
    }
  });
});
