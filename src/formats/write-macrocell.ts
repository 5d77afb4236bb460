import type { Quadtree } from '../life/cells/quadtree.ts';
import { shiftRows } from '../life/cells/shift-tree.ts';
import { EMPTY, LEAF_LEVEL, LEAF_WORDS, rowOf, SquareStore } from '../life/cells/squares.ts';
import type { CellSet } from '../life/cells/cell-set.ts';
import { LINE_BREAK, type Ascii } from './ascii.ts';

/** Writes the lines of a macrocell file, and numbers them from 1. The empty square is 0. */
class SquareLines {
  readonly #body: Ascii;
  #count = 0;

  constructor(body: Ascii) {
    this.#body = body;
  }

  /** Ends the line that has been added to the body. */
  end(): number {
    this.#body.add(LINE_BREAK);
    return ++this.#count;
  }

  join(level: number, quarters: readonly number[]): number {
    this.#body.addNumber(level);
    for (const quarter of quarters) {
      this.#body.addText(' ');
      this.#body.addNumber(quarter);
    }
    return this.end();
  }
}

const QUARTERS = [0, 1, 2, 3];

/** Writes a two-state pattern's squares, of which the smallest are pictures of 8 × 8 cells. Each has only one line. */
export function writeTree(tree: Quadtree, body: Ascii): void {
  const store = new SquareStore(tree.squares);
  // This makes every square anew, so equal ones have equal offsets. A second store does the same for pictures.
  const top = shiftRows(store, tree, -1);
  const pictures = new SquareStore();
  const lines = new SquareLines(body);
  const written = new Int32Array(store.squares.length / 2);
  const drawnAt: number[] = [0];
  const rows = Array.from({ length: 256 }, (_, bits) => `${drawn(bits)}$`);

  function picture(leaf: number, i: number): number {
    const rowAt = (y: number): number =>
      y < 8 ? (rowOf(store.squares, leaf, 8 * (i >> 1) + y) >> (8 * (i & 1))) & 255 : 0;
    const place = pictures.leaf(rowAt) / LEAF_WORDS;
    if (place < drawnAt.length) return drawnAt[place];
    let last = 7;
    while (rowAt(last) === 0) last--;
    for (let y = 0; y <= last; y++) body.addText(rows[rowAt(y)]);
    return (drawnAt[place] = lines.end());
  }
  function write(square: number, level: number): number {
    if (square === EMPTY) return 0;
    return (written[square >> 1] ||= lines.join(
      level,
      QUARTERS.map((i) =>
        level === LEAF_LEVEL ? picture(square, i) : write(store.quarter(square, i), level - 1),
      ),
    ));
  }
  write(top.root, top.level);
}

function drawn(bits: number): string {
  return bits === 0 ? '' : '.*'[bits & 1] + drawn(bits >> 1);
}

/** The same for more states, where the smallest squares give the states of 2 × 2 cells. */
export function writeStates(cells: CellSet, body: Ascii): void {
  const lines = new SquareLines(body);
  const written = new Map<string, number>();
  const all: number[][] = [];
  let reach = 4;
  cells.forEach((x, y, state) => {
    // Golly's squares lie one row lower than ours.
    all.push([x, y - 1, state]);
    reach = Math.max(reach, Math.abs(x), Math.abs(y - 1));
  });
  function write(inside: number[][], level: number, left: number, top: number): number {
    if (inside.length === 0) return 0;
    if (level === 0) return inside[0][2];
    const half = 2 ** (level - 1);
    const parts: number[][][] = [[], [], [], []];
    for (const cell of inside)
      parts[Number(cell[0] >= left + half) + 2 * Number(cell[1] >= top + half)].push(cell);
    const quarters = parts.map((part, i) =>
      write(part, level - 1, left + (i & 1) * half, top + (i >> 1) * half),
    );
    const key = `${level} ${quarters.join()}`;
    const line = written.get(key) ?? lines.join(level, quarters);
    written.set(key, line);
    return line;
  }
  const level = 33 - Math.clz32(reach);
  const corner = -(2 ** (level - 1));
  write(all, level, corner, corner);
}
