import { checkPopulation, type CellSetBuilder } from '../life/cells/cell-set.ts';
import { checkReach, checkTreePopulation, LARGEST_LEVEL, Quadtree } from '../life/cells/quadtree.ts';
import { shiftRows } from '../life/cells/shift-tree.ts';
import { EMPTY, LEAF_LEVEL, SquareStore } from '../life/cells/squares.ts';
import { quote } from '../life/quote.ts';
import type { Draft } from './draft.ts';
import type { Lines } from './lines.ts';
import { readRuleLine } from './rule-text.ts';

/** A square of side 2^level, as the file has it: four quarters, a picture of 8 × 8 cells, or one cell. */
interface Square {
  readonly level: number;
  readonly population: number;
  /** Northwest, northeast, southwest, southeast. An empty one is null. */
  readonly quarters: readonly (Square | null)[];
  /** A picture's rows as bits, or a cell's state. */
  readonly cells: readonly number[];
  /** Whether a later square has it as a quarter. */
  used: boolean;
  /** Its place in the store, once it has one. */
  stored: number;
}

const PICTURE_LEVEL = 3;
const [STAR, DOLLAR] = ['*', '$'].map((character) => character.charCodeAt(0));
const NONE = [] as const;

/** Reads Golly's macrocell format: a list of squares, each made of earlier ones, ending with the whole pattern. */
export function readMacrocell(lines: Lines, draft: Draft, start: number): void {
  const squares: Square[] = [];
  for (const line of lines.filled()) {
    if (line.startsWith('#') || lines.offset <= start) {
      readOtherLine(line, draft);
    } else if (squares.length > 0 || !/^\[M2\]/i.test(line)) {
      squares.push(/^[.*$]/.test(line) ? readPicture(line, lines) : readNode(line, squares, lines, draft));
    }
  }
  const root = squares.pop();
  if (!root) return draft.warnOfFile('The file has no cells, so it may be cut short.');
  if (squares.some((square) => square.population > 0 && !square.used))
    draft.warn('The last square leaves out earlier ones, so the file may be cut short.');
  if (root.population > 0) addCells(trimmed(root), draft);
}

function readOtherLine(line: string, draft: Draft): void {
  if (readRuleLine(line, draft)) return;
  if (/^#G[\s\d]/i.test(line)) draft.setGeneration(line.slice(2).trim());
  else if (line.startsWith('#')) draft.addNote(line);
  else draft.addStrayText(line);
}

function readPicture(line: string, lines: Lines): Square {
  if (!/^([.*]{0,8}\$){0,7}[.*]{0,8}\$?$/.test(line)) {
    throw lines.error(`${quote(line)} should be at most 8 rows of at most 8 cells, drawn with ., * and $.`);
  }
  const cells = [0, 0, 0, 0, 0, 0, 0, 0];
  let population = 0;
  for (let i = 0, x = 0, y = 0; i < line.length; i++) {
    const code = line.charCodeAt(i);
    if (code === DOLLAR) {
      x = 0;
      y++;
    } else {
      // In a soup, a processor would guess a branch here wrong half the time.
      const alive = Number(code === STAR);
      cells[y] |= alive << x++;
      population += alive;
    }
  }
  return { level: PICTURE_LEVEL, population, quarters: NONE, cells, used: false, stored: EMPTY };
}

function readNode(line: string, earlier: Square[], lines: Lines, draft: Draft): Square {
  const fields = /^(\d+)\s+(\d+)\s+(\d+)\s+(\d+)\s+(\d+)$/.exec(line);
  if (!fields) throw lines.error(`${quote(line)} should be a level and four squares.`);
  const level = Number(fields[1]);
  if (level === 0 || (level > 1 && level <= PICTURE_LEVEL && earlier[0]?.level !== 1))
    throw lines.error(`A square made of others must have level 4 or more, not ${level}.`);
  const quarters = fields.slice(2).map((field) => {
    const number = Number(field);
    if (level === 1) return cellIn(draft.stateFor(number));
    if (number === 0) return null;
    const quarter = earlier.at(number - 1);
    if (!quarter) throw lines.error(`Square ${number} is used before it is defined.`);
    if (quarter.level !== level - 1)
      throw lines.error(`Square ${number} is the wrong size for level ${level}.`);
    quarter.used = true;
    return quarter.population > 0 ? quarter : null;
  });
  return join(level, quarters);
}

function cellIn(state: number): Square | null {
  return state === 0
    ? null
    : { level: 0, population: 1, quarters: [], cells: [state], used: true, stored: EMPTY };
}

function join(level: number, quarters: (Square | null)[]): Square {
  const population = quarters.reduce((sum, quarter) => sum + (quarter?.population ?? 0), 0);
  checkTreePopulation(population);
  return { level, population, quarters, cells: NONE, used: false, stored: EMPTY };
}

/** Trims the empty space around a vast square, whose offsets would be too large to add exactly. */
function trimmed(root: Square): Square {
  let square = root;
  while (square.level > LARGEST_LEVEL) {
    square = join(
      square.level - 1,
      square.quarters.map((quarter, i) => quarter?.quarters[3 - i] ?? null),
    );
    if (square.population < root.population) checkReach(Infinity);
  }
  return square;
}

function addCells(root: Square, draft: Draft): void {
  if (root.level <= LEAF_LEVEL || draft.states > 2) {
    // A few lines can describe more cells than any computer holds.
    checkPopulation(root.population);
    return expand([root], [-(2 ** (root.level - 1))], 1 - 2 ** (root.level - 1), draft.cells);
  }
  const store = new SquareStore();
  function put(square: Square | null): number {
    if (!square) return EMPTY;
    return (square.stored ||=
      square.level === LEAF_LEVEL
        ? store.leaf((y) => rowIn(square, y))
        : store.joinEach((i) => put(square.quarters[i])));
  }
  draft.tree = Quadtree.of(store, shiftRows(store, { root: put(root), level: root.level }, 1));
}

/** Row y of a small two-state square, as bits. */
function rowIn(square: Square | null, y: number): number {
  if (!square) return 0;
  if (square.quarters.length === 0) return square.cells[y];
  const half = 1 << (square.level - 1);
  const west = y < half ? 0 : 2;
  return rowIn(square.quarters[west], y % half) | (rowIn(square.quarters[west + 1], y % half) << half);
}

/** Adds a band of squares that stand side by side, upper halves first, so that cells arrive in reading order. */
function expand(band: Square[], lefts: number[], y: number, cells: CellSetBuilder): void {
  if (band.length === 0) return;
  if (band[0].level === 0) return band.forEach((cell, i) => cells.addRun(lefts[i], y, 1, cell.cells[0]));
  if (band.some((square) => square.quarters.length === 0)) {
    for (let row = 0; row < 8; row++)
      band.forEach((square, i) => cells.addBits(lefts[i], y + row, rowIn(square, row)));
    return;
  }
  const half = 2 ** (band[0].level - 1);
  for (const south of [0, 1]) {
    const quarters: Square[] = [];
    const quarterLefts: number[] = [];
    band.forEach((square, i) => {
      for (const east of [0, 1]) {
        const quarter = square.quarters[2 * south + east];
        if (!quarter) continue;
        quarters.push(quarter);
        quarterLefts.push(lefts[i] + east * half);
      }
    });
    expand(quarters, quarterLefts, y + south * half, cells);
  }
}
