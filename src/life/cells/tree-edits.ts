// An edit makes new squares along the way to the cells that it changes, and shares all the rest.
import type { Bounds, Point } from './cell-set.ts';
import { BODY, EMPTY, LEAF_LEVEL, rowOf, SIDES, type Root, type SquareStore, type Tree } from './squares.ts';

/** The cells to change in the leaf whose top-left is (x, y). */
interface Patch extends Point {
  readonly rows: number[];
}

/** Makes some cells alive or dead, given as triples of x, y and bits. The root must be wide enough for them. */
export function paint(
  store: SquareStore,
  top: Root,
  words: ArrayLike<number>,
  at: Point,
  alive: boolean,
): Root {
  function visit(square: number, level: number, x: number, y: number, patches: Patch[]): number {
    if (patches.length === 0) return square;
    if (level === LEAF_LEVEL) {
      const { rows } = patches[0];
      // Words that come out of order leave a leaf with several patches.
      for (let i = 1; i < patches.length; i++) patches[i].rows.forEach((bits, row) => (rows[row] |= bits));
      const { squares } = store;
      return store.leaf((i) =>
        alive ? rowOf(squares, square, i) | rows[i] : rowOf(squares, square, i) & ~rows[i],
      );
    }
    const half = SIDES[level - 1];
    const parts: Patch[][] = [[], [], [], []];
    for (const patch of patches)
      parts[(patch.x < x + half ? 0 : 1) + (patch.y < y + half ? 0 : 2)].push(patch);
    return store.joinEach((i) =>
      visit(store.quarter(square, i), level - 1, x + (i & 1) * half, y + (i >> 1) * half, parts[i]),
    );
  }
  const corner = -SIDES[top.level - 1];
  return { root: visit(top.root, top.level, corner, corner, patchesOf(words, at)), level: top.level };
}

function patchesOf(words: ArrayLike<number>, at: Point): Patch[] {
  const patches: Patch[] = [];
  const band = new Map<number, Patch>();
  let top = NaN;
  function add(x: number, row: number, bits: number): void {
    if ((bits & 0xffff) === 0) return;
    let patch = band.get(x);
    if (!patch) {
      band.set(x, (patch = { x, y: top, rows: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0] }));
      patches.push(patch);
    }
    patch.rows[row] |= bits & 0xffff;
  }
  // A bitwise operator keeps the low bits of any whole number, however large.
  for (let i = 0; i < words.length; i += 3) {
    const shift = (words[i] + at.x) & 15;
    const x = words[i] + at.x - shift;
    const y = words[i + 1] + at.y;
    if (y - (y & 15) !== top) band.clear();
    top = y - (y & 15);
    add(x, y & 15, words[i + 2] << shift);
    add(x + 16, y & 15, words[i + 2] >>> (16 - shift));
    add(x + 32, y & 15, (words[i + 2] >>> 16) >>> (16 - shift));
  }
  return patches;
}

/**
 * Keeps the cells on one side of a rectangle. For those outside, the store must have begun with the tree's squares.
 * Those inside are copied, so that a small piece does not hold on to a large tree.
 */
export function cut(store: SquareStore, tree: Tree, area: Bounds, keep: 'inside' | 'outside'): Root {
  const { squares } = tree;
  // A long side of the rectangle may cut the same square in the same way a trillion times.
  const known = new Map<number | string, number>();
  function visit(square: number, level: number, x: number, y: number): number {
    if (square === EMPTY) return EMPTY;
    const side = SIDES[level];
    const within = (offset: number): number => Math.max(0, Math.min(side, offset));
    const [left, right] = [within(area.x - x), within(area.x + area.width - x)];
    const [top, bottom] = [within(area.y - y), within(area.y + area.height - y)];
    if (left >= right || top >= bottom) return keep === 'inside' ? EMPTY : square;
    const isCovered = right - left === side && bottom - top === side;
    if (isCovered && keep === 'outside') return EMPTY;
    const key = isCovered ? square : [square, left, right, top, bottom].join();
    const flip = keep === 'inside' ? 0 : -1;
    const result =
      known.get(key) ??
      (level === LEAF_LEVEL
        ? store.leaf(
            (i) =>
              rowOf(squares, square, i) & ((i >= top && i < bottom ? (1 << right) - (1 << left) : 0) ^ flip),
          )
        : store.joinEach((i) =>
            visit(squares[square + BODY + i], level - 1, x + ((i & 1) * side) / 2, y + ((i >> 1) * side) / 2),
          ));
    known.set(key, result);
    return result;
  }
  const corner = -SIDES[tree.level - 1];
  return { root: visit(tree.root, tree.level, corner, corner), level: tree.level };
}
