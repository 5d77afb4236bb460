import type { Quadtree } from '../life/cells/quadtree.ts';
import { shiftRows } from '../life/cells/shift-tree.ts';
import { EMPTY, LEAF_LEVEL, rowOf, SquareStore } from '../life/cells/squares.ts';
import type { CellSet } from '../life/cells/cell-set.ts';

/** Numbers the lines of a macrocell file from 1, and has each only once. The empty square is 0. */
class SquareLines {
  readonly #numbers = new Map<string, number>();

  add(line: string): number {
    if (/^(\d+( 0){4})?$/.test(line)) return 0;
    const number = this.#numbers.get(line) ?? this.#numbers.size + 1;
    this.#numbers.set(line, number);
    return number;
  }

  join(level: number, quarterAt: (i: number) => number): number {
    return this.add(`${level} ${quarterAt(0)} ${quarterAt(1)} ${quarterAt(2)} ${quarterAt(3)}`);
  }

  /** All the lines so far. An empty pattern still needs one square. */
  all(): Iterable<string> {
    return this.#numbers.size > 0 ? this.#numbers.keys() : ['4 0 0 0 0'];
  }
}

/** The lines that give a two-state pattern's squares, of which the smallest are pictures of 8 × 8 cells. */
export function treeLines(tree: Quadtree): Iterable<string> {
  const store = new SquareStore(tree.squares);
  const top = shiftRows(store, tree, -1);
  const lines = new SquareLines();
  const written = new Int32Array(store.squares.length / 2);
  const rows = Array.from({ length: 256 }, (_, bits) => `${drawn(bits)}$`);

  function picture(leaf: number, i: number): string {
    let text = '';
    for (let y = 7; y >= 0; y--) {
      const bits = (rowOf(store.squares, leaf, 8 * (i >> 1) + y) >> (8 * (i & 1))) & 255;
      if (bits !== 0 || text !== '') text = rows[bits] + text;
    }
    return text;
  }
  function write(square: number, level: number): number {
    if (square === EMPTY) return 0;
    return (written[square >> 1] ||= lines.join(level, (i) =>
      level === LEAF_LEVEL ? lines.add(picture(square, i)) : write(store.quarter(square, i), level - 1),
    ));
  }
  write(top.root, top.level);
  return lines.all();
}

function drawn(bits: number): string {
  return bits === 0 ? '' : '.*'[bits & 1] + drawn(bits >> 1);
}

/** The same for more states, where the smallest squares give the states of 2 × 2 cells. */
export function stateLines(cells: CellSet): Iterable<string> {
  const lines = new SquareLines();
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
    return lines.join(level, (i) => write(parts[i], level - 1, left + (i & 1) * half, top + (i >> 1) * half));
  }
  const level = 33 - Math.clz32(reach);
  const corner = -(2 ** (level - 1));
  write(all, level, corner, corner);
  return lines.all();
}
