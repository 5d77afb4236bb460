// Cells as a save holds them. This needs only a part of the RLE reader, so a game does not ship the other readers.
import { CellSetBuilder, type CellSet } from '../../life/cells/cell-set.ts';
import { isTree, suitsTree, type Cells } from '../../life/cells/cells.ts';
import { Pattern } from '../../life/cells/pattern.ts';
import type { Quadtree } from '../../life/cells/quadtree.ts';
import { LimitError } from '../../life/limits.ts';
import type { Grid } from '../../life/rules/grid.ts';
import { MAX_STATES, type Rule } from '../../life/rules/rule.ts';
import { Ascii } from '../ascii.ts';
import { Lines } from '../lines.ts';
import { readRleBody } from '../read-rle-body.ts';
import { writeRle } from '../write-rle.ts';

/** How a vast board is written and read. No game has one, so whatever can have one supplies this. */
export interface Macrocell {
  write(tree: Quadtree): string;
  read(text: string): Quadtree;
}

let supplied: Macrocell | undefined;

export function supplyMacrocell(macrocell: Macrocell): void {
  supplied = macrocell;
}

function macrocell(): Macrocell {
  if (!supplied) throw new LimitError('Its board is too vast for a game.');
  return supplied;
}

export function writeCells(cells: Cells): string {
  if (isTree(cells)) return macrocell().write(cells);
  // The rule here only makes the RLE spell out states. The board's real rule is saved apart.
  const pattern = new Pattern(cells, cells.states ? { rule: `//${MAX_STATES}` } : {});
  const body = new Ascii();
  return [...writeRle(pattern, body), body.toString()].join('\n');
}

/** Reads a board's own cells, which may be vast on some kinds of board. */
export function readCells(text: string, board: { rule: Rule; grid: Grid }): Cells {
  return suitsTree(board) && text.startsWith('[M2]') ? macrocell().read(text) : readRows(text);
}

export function readRows(rle: string): CellSet {
  const [head = ''] = /^(\s*#.*)*(\s*x\s*=.*)?/.exec(rle) ?? [];
  const [, x = 0, y = 0] = /Pos=(-?\d+),(-?\d+)/.exec(head) ?? [];
  const cells = new CellSetBuilder();
  const warn = (message: string): never => {
    throw new Error(message);
  };
  const target = { cells, states: MAX_STATES, history: false, stateFor: Number, warn, addNote() {} };
  readRleBody(new Lines(rle, 2), target, head.length, { x: Number(x), y: Number(y), width: 0, height: 0 });
  return cells.build();
}
