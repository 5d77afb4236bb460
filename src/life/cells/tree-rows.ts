// Turns a quadtree into rows, which is how a CellSet holds its cells.
import { formatCount, MAX_COORDINATE, MAX_POPULATION, tooLarge, USE_MACROCELL } from '../limits.ts';
import { CellSet, CellSetBuilder, checkListable, lowestBit, reachOf, type Point } from './cell-set.ts';
import { BODY, EMPTY, LEAF_LEVEL, LEAF_SIDE, rowOf, SIDES, type Tree } from './squares.ts';

/** Squares that stand side by side, with the x of each and the y of all. */
interface Band {
  readonly members: number[];
  readonly lefts: number[];
  readonly top: number;
}

export function fitsRows({ population, bounds }: Tree): boolean {
  return population <= MAX_POPULATION && reachOf(bounds) <= MAX_COORDINATE;
}

/** The cells as rows, counted from `origin`. It throws a LimitError, before any work, if rows cannot hold them. */
export function rowsOf(tree: Tree, origin: Point = { x: 0, y: 0 }): CellSet {
  const { bounds } = tree;
  checkListable(tree.population);
  if (bounds && reachOf({ ...bounds, x: bounds.x - origin.x, y: bounds.y - origin.y }) > MAX_COORDINATE)
    throw tooLarge(`for coordinates is ±${formatCount(MAX_COORDINATE)} here`, USE_MACROCELL);
  const builder = new CellSetBuilder();
  for (const words of wordsOfTree(tree)) {
    for (let i = 0; i < words.length; i += 3)
      builder.addBits(words[i] - origin.x, words[i + 1] - origin.y, words[i + 2]);
  }
  return builder.build();
}

/** Yields each cell, however far out it lies. */
export function* cellsOfTree(tree: Tree): Generator<[number, number]> {
  for (const words of wordsOfTree(tree)) {
    for (let i = 0; i < words.length; i += 3) {
      for (let bits = words[i + 2]; bits !== 0; bits &= bits - 1)
        yield [words[i] + lowestBit(bits), words[i + 1]];
    }
  }
}

/** Yields each row of leaves as triples of x, y and bits. */
export function* wordsOfTree(tree: Tree): Generator<number[]> {
  for (const { members, lefts, top } of leafBands(tree)) {
    const words: number[] = [];
    for (let y = 0; y < LEAF_SIDE; y++) {
      for (let i = 0; i < members.length; i++) {
        const bits = rowOf(tree.squares, members[i], y);
        if (bits !== 0) words.push(lefts[i], top + y, bits);
      }
    }
    yield words;
  }
}

function leafBands({ squares, root, level: rootLevel }: Tree): Generator<Band> {
  function* split(band: Band, level: number): Generator<Band> {
    if (band.members.length === 0) return;
    if (level === LEAF_LEVEL) return yield band;
    const half = SIDES[level - 1];
    for (const south of [0, 1]) {
      const part: Band = { members: [], lefts: [], top: band.top + south * half };
      for (let i = 0; i < 2 * band.members.length; i++) {
        const quarter = squares[band.members[i >> 1] + BODY + 2 * south + (i & 1)];
        if (quarter === EMPTY) continue;
        part.members.push(quarter);
        part.lefts.push(band.lefts[i >> 1] + (i & 1) * half);
      }
      yield* split(part, level - 1);
    }
  }
  const corner = -SIDES[rootLevel - 1];
  return split({ members: [root], lefts: [corner], top: corner }, rootLevel);
}
