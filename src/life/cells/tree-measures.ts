import { countBits, lowestBit, type Bounds } from './cell-set.ts';
import { BODY, EMPTY, LEAF_LEVEL, LEAF_SIDE, rowOf, SIDES, type Tree } from './squares.ts';

/** The smallest rectangle around a tree's cells. */
export function boundsOf(tree: Tree): Bounds | null {
  if (tree.root === EMPTY) return null;
  const [x, y] = [edgeOf(tree, 1, false), edgeOf(tree, 2, false)];
  return { x, y, width: edgeOf(tree, 1, true) - x + 1, height: edgeOf(tree, 2, true) - y + 1 };
}

/** The first or last column (axis 1) or row (axis 2) with a cell. It follows the squares that lie along that edge. */
function edgeOf({ squares, root, level }: Tree, axis: 1 | 2, last: boolean): number {
  let along = new Set([root]);
  let place = -SIDES[level - 1];
  while (level-- > LEAF_LEVEL) {
    const halves = [new Set<number>(), new Set<number>()];
    for (const square of along) {
      for (let i = 0; i < 4; i++)
        if (squares[square + BODY + i]) halves[i & axis ? 1 : 0].add(squares[square + BODY + i]);
    }
    const half = Number(last ? halves[1].size > 0 : halves[0].size === 0);
    along = halves[half];
    place += half * SIDES[level];
  }
  let bits = 0;
  for (const leaf of along) {
    for (let y = 0; y < LEAF_SIDE; y++) {
      const row = rowOf(squares, leaf, y);
      bits |= axis === 1 ? row : Math.sign(row) << y;
    }
  }
  return place + (last ? 31 - Math.clz32(bits) : lowestBit(bits));
}

/** See `Quadtree.countBlocks`. */
export function countBlocks(tree: Tree, shift: number, blocks: Bounds, counts: Uint32Array): void {
  const { squares } = tree;
  const { width, height } = blocks;
  const populations = new Float64Array(squares.buffer);

  function countLeaf(leaf: number, left: number, top: number): void {
    const mask = (1 << (1 << shift)) - 1;
    for (let y = 0; y < LEAF_SIDE; y++) {
      const row = top + (y >> shift);
      if (row < 0 || row >= height) continue;
      for (let bits = rowOf(squares, leaf, y); bits !== 0;) {
        const block = lowestBit(bits) >> shift;
        const cells = bits & (mask << (block << shift));
        bits ^= cells;
        if (left + block >= 0 && left + block < width) counts[row * width + left + block] += countBits(cells);
      }
    }
  }

  /** (x, y) is the square's first block, counted from the corner of `blocks`. */
  function visit(square: number, level: number, x: number, y: number): void {
    const side = level > shift ? SIDES[level - shift] : 1;
    if (x >= width || y >= height || x + side <= 0 || y + side <= 0) return;
    if (level <= shift) counts[(y | 0) * width + (x | 0)] += Math.min(255, populations[square >> 1]);
    else if (level === LEAF_LEVEL) countLeaf(square, x | 0, y | 0);
    else visitQuarters(square, level, x, y, side / 2);
  }

  function visitQuarters(square: number, level: number, x: number, y: number, half: number): void {
    for (let i = 0; i < 4; i++) {
      const quarter = squares[square + BODY + i];
      if (quarter !== EMPTY) visit(quarter, level - 1, x + (i & 1) * half, y + (i >> 1) * half);
    }
  }

  // Blocks meet at the origin, so the root's quarters lie in four of them even when they are far smaller.
  const half = SIDES[Math.max(0, tree.level - 1 - shift)];
  visitQuarters(tree.root, tree.level, -half - blocks.x, -half - blocks.y, half);
}
