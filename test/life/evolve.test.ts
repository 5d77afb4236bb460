import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { evolve } from '../../src/life/evolve/evolve.ts';
import { anyRule, check } from '../support/arbitraries.ts';
import { referenceStep, sorted } from '../support/reference.ts';
import { ACORN, BLINKER, BLOCK, cellsOf, GLIDER, patternOf } from './patterns.ts';

/** A patch of random cells, up to 12 on a side, from (0, 0). */
const anyPatch = fc
  .array(fc.integer({ min: 0, max: 4095 }), { minLength: 1, maxLength: 12, size: 'max' })
  .map((rows) =>
    rows.flatMap((bits, y) => Array.from({ length: 12 }, (_, x) => [x, y]).filter(([x]) => (bits >> x) & 1)),
  );

/** Some patches, scattered widely enough to lie across every kind of tile border. */
const anyCells = fc
  .array(fc.tuple(anyPatch, fc.integer({ min: -45, max: 35 }), fc.integer({ min: -45, max: 35 })), {
    minLength: 1,
    maxLength: 3,
  })
  .map((patches) => patches.flatMap(([cells, dx, dy]) => moved(cells, dx, dy)));

// Tiles are 28 cells on a side, and the last one on a torus is special when it has fewer than 4.
const anySize = fc.oneof(
  fc.integer({ min: 1, max: 5 }),
  fc.integer({ min: 26, max: 34 }),
  fc.integer({ min: 1, max: 120 }),
);
const anyGrid = fc.record({ edges: fc.constantFrom('dead', 'wrap'), width: anySize, height: anySize });

function moved(cells, dx, dy) {
  return cells.map(([x, y]) => [x + dx, y + dy]);
}

/** Wraps cells onto a grid, so that they crowd its edges and corners. */
function onGrid(cells, rule, { edges, width, height }) {
  const wrapped = cells.map(([x, y]) => [((x % width) + width) % width, ((y % height) + height) % height]);
  const centered = moved(wrapped, -(width >> 1), -(height >> 1));
  return patternOf(centered, `${rule}:${edges === 'wrap' ? 'T' : 'P'}${width},${height}`);
}

function reference(cells, generations, options) {
  let board = sorted(cells);
  for (let i = 0; i < generations; i++) board = referenceStep(board, options);
  return board;
}

describe('evolve agrees with the reference Life', () => {
  it('on the unbounded plane', () => {
    check(
      fc.property(anyCells, anyRule, fc.integer({ min: 0, max: 11 }), (cells, rule, generations) => {
        const pattern = patternOf(cells, rule);
        expect([...evolve(pattern, generations).cells()].join(' ')).toBe(
          reference([...pattern.cells()], generations, { rule }).join(' '),
        );
      }),
    );
  });

  it('on dead-edged grids and tori of any size', () => {
    check(
      fc.property(
        anyCells,
        anyRule,
        anyGrid,
        fc.integer({ min: 0, max: 11 }),
        (cells, rule, grid, generations) => {
          const pattern = onGrid(cells, rule, grid);
          const fromCorner = (p) => moved([...p.cells()], grid.width >> 1, grid.height >> 1);
          expect(fromCorner(evolve(pattern, generations)).join(' ')).toBe(
            reference(fromCorner(pattern), generations, { rule, ...grid }).join(' '),
          );
        },
      ),
      250,
    );
  });

  it('over runs long enough for tiles to sleep, wake and be reused', () => {
    check(
      fc.property(
        anyCells,
        fc.constantFrom('B3/S23', 'B36/S23', 'B38/S238'),
        fc.integer({ min: 150, max: 250 }),
        (cells, rule, generations) => {
          const pattern = patternOf(cells, rule);
          expect([...evolve(pattern, generations).cells()]).toEqual(
            reference([...pattern.cells()], generations, { rule }),
          );
        },
      ),
      6,
    );
  });

  it('for each of the 512 neighborhoods, under each rule that has a single count', () => {
    const cells = Array.from({ length: 512 }, (_, bits) =>
      [0, 1, 2, 3, 4, 5, 6, 7, 8]
        .filter((i) => (bits >> i) & 1)
        .map((i) => [(bits % 32) * 3 + (i % 3), (bits >> 5) * 3 + Math.floor(i / 3)]),
    ).flat();
    const rules = [1, 2, 3, 4, 5, 6, 7, 8].flatMap((count) => [`B${count}/S`, `B/S${count}`]);
    for (const rule of [...rules, 'B/S0', 'B3/S23']) {
      expect([...evolve(patternOf(cells, rule), 1).cells()].join(' '), rule).toBe(
        reference(cells, 1, { rule }).join(' '),
      );
    }
  });
});

describe('evolve', () => {
  it('gives the same in two jumps as in one', () => {
    const count = fc.integer({ min: 0, max: 150 });
    check(
      fc.property(
        anyCells,
        anyRule,
        fc.option(anyGrid, { freq: 2 }),
        count,
        count,
        (cells, rule, grid, a, b) => {
          const pattern = grid ? onGrid(cells, rule, grid) : patternOf(cells, rule);
          const [twice, once] = [evolve(evolve(pattern, a), b), evolve(pattern, a + b)];
          expect(twice.cellSet.words.join()).toBe(once.cellSet.words.join());
          expect(twice.generation).toBe(once.generation);
        },
      ),
    );
  });

  it('takes the acorn to 633 cells at generation 5206', () => {
    expect(evolve(patternOf(ACORN), 5206).population).toBe(633);
  });

  it('moves a glider 500 along each axis in 2,000 generations', () => {
    expect([...evolve(patternOf(GLIDER), 2000).cells()]).toEqual(cellsOf(GLIDER, 500, 500));
  });

  it('keeps two gliders a billion cells apart', () => {
    const pair = (at) => [...cellsOf(GLIDER, at - 5e8, at - 5e8), ...cellsOf(GLIDER, at + 5e8, at + 5e8)];
    expect([...evolve(patternOf(pair(0)), 400).cells()]).toEqual(pair(100));
  });

  it('brings a glider all the way around a torus', () => {
    const pattern = patternOf(GLIDER, 'B3/S23:T57,85');
    expect([...evolve(pattern, 4 * 57 * 85).cells()]).toEqual(cellsOf(GLIDER));
  });

  it('does not run the rows of a dead-edged grid into each other', () => {
    expect(
      evolve(
        patternOf(
          [
            [3, -3],
            [-4, -2],
            [3, -1],
          ],
          'B3/S23:P8,6',
        ),
        1,
      ).population,
    ).toBe(0);
  });

  // Visiting even one tile this many times would take years.
  it.each(['B3/S23', 'B3/S23:T20,20', 'B36/S23:P20,20'])(
    'skips ahead once nothing but period 1 or 2 is left under %s',
    (rule) => {
      const far = 1e15;
      expect(evolve(patternOf('OO', rule), far)).toMatchObject({
        population: 0,
        bounds: null,
        generation: far,
      });
      expect([...evolve(patternOf('OO O.', rule), far).cells()]).toEqual(cellsOf(BLOCK));
      for (const more of [0, 1, 2, 3]) {
        const phase = more % 2 ? cellsOf('O O O', 1, -1) : cellsOf(BLINKER);
        expect([...evolve(patternOf(BLINKER, rule), far + more).cells()]).toEqual(phase);
      }
    },
  );

  it('counts on from the generation of the pattern, and keeps its details', () => {
    const details = { name: 'Glider', author: 'Richard K. Guy', comments: ['Small.'] };
    const pattern = patternOf(GLIDER, 'B36/S23:T30,20', { ...details, generation: 100 });
    expect(evolve(pattern, 7)).toMatchObject({ ...details, rule: 'B36/S23:T30,20', generation: 107 });
  });

  it.each([-1, 1.5, NaN, Infinity, 2 ** 53])('refuses %d generations', (generations) => {
    expect(() => evolve(patternOf(BLOCK), generations)).toThrow(
      `Cannot advance ${generations} generations: give a whole number from 0`,
    );
  });
});
