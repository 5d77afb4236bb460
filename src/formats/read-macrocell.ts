import { checkPopulation, countBits, lowestBit, type CellSetBuilder } from '../life/cells/cell-set.ts';
import { formatCount, LimitError, MAX_COORDINATE } from '../life/limits.ts';
import { quote } from '../life/quote.ts';
import type { Draft } from './draft.ts';
import type { Lines } from './lines.ts';
import { readRuleLine } from './rule-text.ts';

/** A square of side 2^level: eight rows of bits at the leaf level, and four quarters above it. With more states, it may be one cell. */
interface Square {
  readonly level: number;
  readonly rows: readonly number[];
  readonly state?: number;
  /** Northwest, northeast, southwest, southeast. An empty one is null. */
  readonly quarters: readonly (Square | null)[];
  readonly population: number;
  /** The empty cells between each side and the nearest live cell: left, top, right, bottom. */
  readonly margins: readonly number[];
}

const LEAF_LEVEL = 3;

/** A square of this level around the origin covers every coordinate within the limit. */
const LARGEST_LEVEL = Math.log2(MAX_COORDINATE) + 2;

/** Reads Golly's macrocell format: a list of squares, each made of earlier ones, ending with the whole pattern. */
export function readMacrocell(lines: Lines, draft: Draft, start: number): void {
  const squares: Square[] = [];
  const unused = new Set<Square>();
  for (const line of lines.filled()) {
    if (readRuleLine(line, draft)) continue;
    if (/^#G[\s\d]/i.test(line)) draft.setGeneration(line.slice(2).trim());
    else if (line.startsWith('#')) draft.addNote(line);
    else if (lines.offset <= start) draft.addStrayText(line);
    else if (squares.length > 0 || !/^\[M2\]/i.test(line)) {
      const square = /^[.*$]/.test(line) ? readLeaf(line, lines) : readNode(line, squares, lines, draft);
      for (const quarter of square.quarters) if (quarter) unused.delete(quarter);
      if (square.population > 0) unused.add(square);
      squares.push(square);
    }
  }
  const root = squares.at(-1);
  if (!root) return draft.warnOfFile('The file has no cells, so it may be cut short.');
  unused.delete(root);
  if (unused.size > 0) draft.warn('The last square leaves out earlier ones, so the file may be cut short.');

  // A few lines can describe more cells than any computer holds, so all checks come before expanding.
  checkPopulation(root.population);
  if (root.population === 0) return;
  const whole = withinLimits(root);
  const half = 2 ** (whole.level - 1);
  expand([whole], [-half], 1 - half, draft.cells);
}

function readLeaf(line: string, lines: Lines): Square {
  if (!/^([.*]{0,8}\$){0,7}[.*]{0,8}\$?$/.test(line)) {
    throw lines.error(`${quote(line)} should be at most 8 rows of at most 8 cells, drawn with ., * and $.`);
  }
  const rows = line
    .split('$', 8)
    .map((row) => row.split('').reduceRight((bits, c) => bits * 2 + Number(c === '*'), 0));
  const columns = rows.reduce((all, row) => all | row);
  const margins = [
    lowestBit(columns),
    rows.findIndex(Boolean),
    Math.clz32(columns) - 24,
    7 - rows.findLastIndex(Boolean),
  ];
  const population = rows.reduce((sum, row) => sum + countBits(row), 0);
  return { level: LEAF_LEVEL, rows, quarters: [], population, margins };
}

function readNode(line: string, earlier: Square[], lines: Lines, draft: Draft): Square {
  if (!/^\d+(\s+\d+){4}$/.test(line)) throw lines.error(`${quote(line)} should be a level and four squares.`);
  const [level, ...numbers] = line.split(/\s+/).map(Number);
  if (level === 1)
    return join(
      level,
      numbers.map((state) => cellIn(state, draft)),
    );
  if (level === 0 || (level <= LEAF_LEVEL && earlier[0]?.level !== 1))
    throw lines.error(`A square made of others must have level 4 or more, not ${level}.`);
  const quarters = numbers.map((number) => {
    if (number === 0) return null;
    const quarter = earlier.at(number - 1);
    if (!quarter) throw lines.error(`Square ${number} is used before it is defined.`);
    if (quarter.level !== level - 1)
      throw lines.error(`Square ${number} is the wrong size for level ${level}.`);
    return quarter.population > 0 ? quarter : null;
  });
  return join(level, quarters);
}

/** One of the four cells that a square of level 1 gives the states of. */
function cellIn(written: number, draft: Draft): Square | null {
  const state = draft.stateFor(written);
  return state === 0
    ? null
    : { level: 0, rows: [], state, quarters: [], population: 1, margins: [0, 0, 0, 0] };
}

function join(level: number, quarters: (Square | null)[]): Square {
  const half = 2 ** (level - 1);
  let population = 0;
  let margins = [Infinity, Infinity, Infinity, Infinity];
  quarters.forEach((quarter, i) => {
    if (!quarter) return;
    const [east, south] = [i & 1, i >> 1];
    const isFarFrom = [east, south, !east, !south];
    population += quarter.population;
    margins = margins.map((margin, side) =>
      Math.min(margin, quarter.margins[side] + (isFarFrom[side] ? half : 0)),
    );
  });
  return { level, rows: [], quarters, population, margins };
}

/** Trims the empty space around a vast square, whose offsets would be too large to add exactly. */
function withinLimits(root: Square): Square {
  let square = root;
  while (square.level > LARGEST_LEVEL && square.population === root.population) {
    const middle = square.quarters.map((quarter, i) => quarter?.quarters[3 - i] ?? null);
    square = join(square.level - 1, middle);
  }
  const half = 2 ** (square.level - 1);
  const [left, top, right, bottom] = square.margins;
  const reach = Math.max(half - left, half - 1 - top, half - 1 - right, half - bottom);
  if (square.population < root.population || reach > MAX_COORDINATE) {
    throw new LimitError(
      `The pattern is too large: the limit for coordinates is ±${formatCount(MAX_COORDINATE)}.`,
    );
  }
  return square;
}

/** Adds a band of squares that stand side by side, upper halves first, so that cells arrive in reading order. */
function expand(band: Square[], lefts: number[], y: number, cells: CellSetBuilder): void {
  if (band.length === 0) return;
  if (band[0].level === 0) return band.forEach(({ state }, i) => cells.addRun(lefts[i], y, 1, state));
  if (band[0].quarters.length === 0) {
    for (let row = 0; row < 8; row++) {
      band.forEach((leaf, i) => cells.addBits(lefts[i], y + row, leaf.rows[row] ?? 0));
    }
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
