import { formatCount, MAX_TREE_COORDINATE, MAX_TREE_POPULATION, tooLarge } from '../limits.ts';
import { CellSet, reachOf, type Bounds, type Point } from './cell-set.ts';
import {
  BODY,
  EMPTY,
  LEAF_LEVEL,
  LEAF_WORDS,
  rowOf,
  SIDES,
  SquareStore,
  type Root,
  type Tree,
} from './squares.ts';
import { cut, paint } from './tree-edits.ts';
import { boundsOf, countBlocks } from './tree-measures.ts';
import { cellsOfTree, rowsOf, wordsOfTree } from './tree-rows.ts';

/** A square of this level around the origin covers every coordinate within the limit. */
export const LARGEST_LEVEL = Math.log2(MAX_TREE_COORDINATE) + 2;

/**
 * An unchanging set of live cells, as a square of four quarters, each of four more. Its memory follows the variety in
 * a pattern, and not the population. See squares.ts for the layout.
 */
export class Quadtree implements Tree {
  readonly squares: Int32Array<ArrayBuffer>;
  /** The smallest square around the origin that holds every cell, of level 5 or more. */
  readonly root: number;
  readonly level: number;
  readonly population: number;
  readonly bounds: Bounds | null;

  /** Throws a LimitError if there are too many cells, or they lie too far out. */
  constructor(
    squares = new Int32Array(LEAF_WORDS),
    { root, level }: Root = { root: EMPTY, level: LEAF_LEVEL + 1 },
  ) {
    this.squares = squares;
    this.root = root;
    this.level = level;
    this.population = new Float64Array(squares.buffer)[root >> 1];
    checkTreePopulation(this.population);
    if (level > LARGEST_LEVEL) checkReach(Infinity);
    this.bounds = boundsOf(this);
    checkReach(reachOf(this.bounds));
  }

  /** The tree under a root in a store, which must not be used afterward. */
  static of(store: SquareStore, top: Root): Quadtree {
    const smallest = store.narrow(top);
    return new Quadtree(store.finish(), smallest);
  }

  /** The tree of some cells, moved so that their origin is `at`. It does not keep their states. */
  static fromCells(cells: CellSet, at: Point = { x: 0, y: 0 }): Quadtree {
    return new Quadtree().withCells(cells, at, true);
  }

  has(x: number, y: number): boolean {
    let { root: square, level } = this;
    const half = SIDES[level - 1];
    if (x < -half || y < -half || x >= half || y >= half) return false;
    for ([x, y] = [x + half, y + half]; level-- > LEAF_LEVEL; [x, y] = [x % SIDES[level], y % SIDES[level]])
      square = this.squares[square + BODY + Number(x >= SIDES[level]) + 2 * Number(y >= SIDES[level])];
    return ((rowOf(this.squares, square, y) >> x) & 1) === 1;
  }

  /** The cells as rows, counted from `origin`. Throws a LimitError, before any work, if rows cannot hold them. */
  rows(origin?: Point): CellSet {
    return rowsOf(this, origin);
  }

  /** Other cells, held as these are, with their origin put `at`. */
  like(cells: CellSet, at: Point): Quadtree {
    return Quadtree.fromCells(cells, at);
  }

  /** All the memory that it takes. */
  get arrays(): ArrayBufferView[] {
    return [this.squares];
  }

  /** Yields `[x, y]` pairs in reading order, however far out they lie. */
  listed(): IterableIterator<[number, number]> {
    return cellsOfTree(this);
  }

  /** Yields each row of leaves as triples of x, y and bits, like a CellSet's words. */
  bands(): Iterable<number[]> {
    return wordsOfTree(this);
  }

  /** The cells inside a rectangle. */
  clip(area: Bounds): Quadtree {
    const store = new SquareStore();
    return Quadtree.of(store, cut(store, this, area, 'inside'));
  }

  /** The cells outside a rectangle. */
  without(area: Bounds): Quadtree {
    const store = new SquareStore(this.squares);
    return Quadtree.of(store, cut(store, this, area, 'outside'));
  }

  /** The tree with some cells, whose origin is put `at`, made alive or dead. */
  withCells(cells: CellSet, at: Point, alive: boolean): Quadtree {
    if (!cells.bounds) return this;
    const reach = reachOf({ ...cells.bounds, x: cells.bounds.x + at.x, y: cells.bounds.y + at.y });
    checkReach(reach);
    const store = new SquareStore(this.squares);
    const top = store.widen(
      this,
      SIDES.findIndex((side) => side > 2 * reach),
    );
    return Quadtree.of(store, paint(store, top, cells.words, at, alive));
  }

  sameAs(other: object): boolean {
    if (this === other) return true;
    if (!(other instanceof Quadtree) || this.level !== other.level || this.population !== other.population)
      return false;
    // For each of this tree's squares, the other's that was found to equal it.
    const twins = new Int32Array(this.squares.length / 2);
    const same = (own: number, theirs: number, level: number): boolean => {
      if (own === EMPTY || theirs === EMPTY) return own === theirs;
      if (twins[own >> 1] === theirs) return true;
      for (let i = BODY; i < (level === LEAF_LEVEL ? LEAF_WORDS : BODY + 4); i++) {
        const a = this.squares[own + i];
        const b = other.squares[theirs + i];
        if (level === LEAF_LEVEL ? a !== b : !same(a, b, level - 1)) return false;
      }
      twins[own >> 1] = theirs;
      return true;
    };
    return same(this.root, other.root, this.level);
  }

  /**
   * Divides the plane into blocks of 2^shift cells a side, and adds the population of each, up to 255, to `counts`.
   * That has an entry for each block of the rectangle `blocks`, in reading order. The rectangle is measured in blocks.
   */
  countBlocks(shift: number, blocks: Bounds, counts: Uint32Array): void {
    countBlocks(this, shift, blocks, counts);
  }

  /** A cell for each block that has any, with at most about `across` blocks a side. */
  shrunk(across: number): CellSet {
    const { x = 0, y = 0, width = 1, height = 1 } = this.bounds ?? {};
    const shift = Math.max(0, Math.ceil(Math.log2(Math.max(width, height) / across)));
    const side = across + 1;
    const counts = new Uint32Array(side * side);
    this.countBlocks(
      shift,
      { x: Math.floor(x / 2 ** shift), y: Math.floor(y / 2 ** shift), width: side, height: side },
      counts,
    );
    return CellSet.from(
      Array.from(counts).flatMap((count, i) => (count ? [[i % side, Math.floor(i / side)]] : [])),
    );
  }
}

export function checkTreePopulation(population: number): void {
  if (population > MAX_TREE_POPULATION) throw tooLarge(`is ${formatCount(MAX_TREE_POPULATION)} live cells`);
}

/** Throws a LimitError if a tree may not have a cell this far from the origin. */
export function checkReach(reach: number): void {
  if (!(reach <= MAX_TREE_COORDINATE))
    throw tooLarge(`for coordinates is ±${formatCount(MAX_TREE_COORDINATE)}`);
}
