import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { revivePattern } from '../../src/life/cells/as-tree.ts';
import { CellSet } from '../../src/life/cells/cell-set.ts';
import { Pattern } from '../../src/life/cells/pattern.ts';
import { Quadtree } from '../../src/life/cells/quadtree.ts';
import { SquareStore } from '../../src/life/cells/squares.ts';
import { check } from '../support/arbitraries.ts';

const near = fc.integer({ min: -70, max: 70 });
const anyCells = fc
  .array(fc.tuple(near, near), { maxLength: 120, size: 'max' })
  .map((cells) => CellSet.from(cells));
const far = fc.oneof(near, fc.integer({ min: -(2 ** 49), max: 2 ** 49 }));
const anyPlace = fc.record({ x: far, y: far });
const anyArea = fc.record({ x: near, y: near, width: fc.nat(100), height: fc.nat(100) });

const listed = (tree) => [...new Pattern(tree).cells()];
const placed = (cells, at) => [...cells].map(([x, y]) => [x + at.x, y + at.y]);

/** A square around the origin with every cell alive. */
function solid(level) {
  const store = new SquareStore();
  let root = store.leaf(() => 0xffff);
  for (let i = 4; i < level; i++) root = store.join(root, root, root, root);
  return Quadtree.of(store, { root, level });
}

describe('a quadtree', () => {
  it('holds the cells that it was given, wherever they are put', () => {
    check(
      fc.property(anyCells, anyPlace, fc.tuple(near, near), (cells, at, [x, y]) => {
        const { tree } = revivePattern(structuredClone(new Pattern(Quadtree.fromCells(cells, at))));
        const { bounds } = cells;
        expect(listed(tree)).toEqual(placed(cells, at));
        expect(tree.population).toBe(cells.population);
        expect(tree.bounds).toEqual(bounds && { ...bounds, x: bounds.x + at.x, y: bounds.y + at.y });
        expect(placed(cells, at).every((cell) => tree.has(cell[0], cell[1]))).toBe(true);
        expect(tree.has(x + at.x, y + at.y)).toBe(cells.clip({ x, y, width: 1, height: 1 }).population === 1);
      }),
    );
  });

  it('is cut by a rectangle into two parts that make it up again', () => {
    check(
      fc.property(anyCells, anyPlace, anyArea, (cells, at, area) => {
        const tree = Quadtree.fromCells(cells, at);
        const there = { ...area, x: area.x + at.x, y: area.y + at.y };
        const inside = cells.clip(area);
        const outside = tree.without(there);
        expect(listed(tree.clip(there))).toEqual(placed(inside, at));
        expect(placed(tree.clip(there).rows(there), area)).toEqual([...inside]);
        expect(outside.population).toBe(cells.population - inside.population);
        expect(outside.sameAs(tree.withCells(inside, at, false))).toBe(true);
        expect(outside.withCells(inside, at, true).sameAs(tree)).toBe(true);
        expect(Quadtree.fromCells(cells, { x: at.x + 1, y: at.y }).sameAs(tree)).toBe(cells.population === 0);
      }),
    );
  });

  it('counts the cells in blocks of any size', () => {
    check(
      fc.property(anyCells, anyPlace, fc.oneof(fc.nat(7), fc.nat(50)), (cells, at, shift) => {
        const blockOf = (place) => Math.floor(place / 2 ** shift);
        const blocks = { x: blockOf(at.x) - 9, y: blockOf(at.y) - 5, width: 21, height: 30 };
        const [counts, expected] = [new Uint32Array(21 * 30), new Uint32Array(21 * 30)];
        for (const [x, y] of placed(cells, at)) {
          const [column, row] = [blockOf(x) - blocks.x, blockOf(y) - blocks.y];
          if (column >= 0 && column < 21 && row >= 0 && row < 30) expected[row * 21 + column]++;
        }
        Quadtree.fromCells(cells, at).countBlocks(shift, blocks, counts);
        expect(counts.join()).toBe(expected.join());
      }),
    );
  });

  it('cuts a vast regular pattern without going along the cut', () => {
    const area = { x: -1e7, y: 3, width: 2e7 + 1, height: 1e7 };
    expect(solid(26).clip(area).population).toBe(area.width * area.height);
  });

  it('refuses cells past its limits', () => {
    const dot = CellSet.from([[0, 0]]);
    expect(Quadtree.fromCells(dot, { x: 2 ** 50, y: -(2 ** 50) }).has(2 ** 50, -(2 ** 50))).toBe(true);
    expect(() => Quadtree.fromCells(dot, { x: 2 ** 50 + 1, y: 0 })).toThrow('±1,125,899,906,842,624');
    expect(() => solid(27)).toThrow('9,007,199,254,740,991 live cells');
  });
});

describe('a pattern that holds a tree', () => {
  it('refuses at once to list too many cells, and names the format that holds them', () => {
    const giant = new Pattern(solid(20));
    expect(() => giant.cells()).toThrow(/20,000,000 live cells.*\.mc/);
    expect(() => giant.cellSet).toThrow(/20,000,000 live cells.*\.mc/);
  });

  it('can be sent to a worker, whatever its size', () => {
    for (const pattern of [new Pattern(solid(5)), new Pattern(solid(20))]) {
      expect(revivePattern(structuredClone(pattern))).toEqual(pattern);
    }
  });
});
