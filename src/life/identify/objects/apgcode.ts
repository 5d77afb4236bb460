// An apgcode spells an object's cells, the same in any phase, place and orientation: a glider is always xq4_153.
import type { Pattern } from '../../cells/pattern.ts';
import { Stepper } from '../../evolve/stepper.ts';
import { parseRule } from '../../rules/parse-rule.ts';
import { LIFE, type Rule } from '../../rules/rule.ts';
import { orientationsOf } from '../../rules/shapes.ts';
import { boxOf, shifted, type Cell } from '../parts/cell-list.ts';
// The names are those of LifeWiki, https://conwaylife.com/wiki.
import { rowsOf } from '../../table.ts';
import nameTable from './names.tsv?raw';
import type { Repeat } from '../watch.ts';

const DIGITS = '0123456789abcdefghijklmnopqrstuvwxyz';
const STRIP_ROWS = 5;

// Past these, a code takes seconds to find and is too long to be of use as a name.
const MAX_SIDE = 10_000;
const MAX_CELLS_IN_ALL_PHASES = 250_000;

let names: Map<string, string> | undefined;

/** The common name of an object. Only those of Conway's Life have one. */
export function nameOf(apgcode: string, rule: Rule): string | null {
  if (rule.spelling !== LIFE.spelling) return null;
  names ??= new Map(rowsOf(nameTable).map(([code, name]) => [code, name]));
  return names.get(apgcode) ?? null;
}

/** The apgcode of a pattern that repeats on the unbounded plane, or null if it is too large or its rule has no codes. */
export function apgcodeOf(pattern: Pattern, { period, dx, dy }: Repeat): string | null {
  if (pattern.tree || !hasCodes(parseRule(pattern.rule).rule)) return null;
  const stepper = new Stepper(pattern);
  const phases: Cell[][] = [];
  for (let cellsSeen = 0; phases.length < period; stepper.advance(1)) {
    cellsSeen += stepper.population;
    if (cellsSeen > MAX_CELLS_IN_ALL_PHASES) return null;
    phases.push([...stepper.toPattern().cellSet]);
  }
  return codeOfPhases(phases, dx !== 0 || dy !== 0);
}

/** The shortest code over all the phases of one period and all orientations, and of those the first in ASCII order. */
export function codeOfPhases(phases: readonly Cell[][], moves: boolean): string | null {
  if (phases.reduce((sum, { length }) => sum + length, 0) > MAX_CELLS_IN_ALL_PHASES) return null;
  let best: string | null = null;
  for (const cells of phases) {
    const { left, top, right, bottom } = boxOf(cells);
    const [width, height] = [right - left + 1, bottom - top + 1];
    if (Math.max(width, height) > MAX_SIDE) return null;
    for (const turned of orientations(shifted(cells, -left, -top), width, height)) {
      const code = encode(turned);
      if (best === null || code.length < best.length || (code.length === best.length && code < best))
        best = code;
    }
  }
  const period = phases.length;
  const prefix = moves ? `xq${period}` : period > 1 ? `xp${period}` : `xs${phases[0].length}`;
  return `${prefix}_${best}`;
}

/** Whether a rule has two states, works alike in every orientation and has no B0, as codes need. */
export function hasCodes({ states, table }: Rule): boolean {
  if (table === LIFE.table) return states === 2;
  const isIsotropic = Array.from(table).every((next, block) =>
    orientationsOf(block).every((turned) => table[turned] === next),
  );
  return states === 2 && table[0] === '0' && isIsotropic;
}

function* orientations(cells: Cell[], width: number, height: number): Iterable<Cell[]> {
  for (const flipX of [false, true]) {
    for (const flipY of [false, true]) {
      const flipped = cells.map(([x, y]): Cell => [flipX ? width - 1 - x : x, flipY ? height - 1 - y : y]);
      yield flipped;
      yield flipped.map(([x, y]) => [y, x]);
    }
  }
}

/** Cuts cells into strips five rows high, and writes each column of a strip as one digit, its top cell lowest. */
function encode(cells: Cell[]): string {
  const strips: Map<number, number>[] = [];
  for (const [x, y] of cells) {
    const columns = (strips[Math.floor(y / STRIP_ROWS)] ??= new Map());
    columns.set(x, (columns.get(x) ?? 0) | (1 << (y % STRIP_ROWS)));
  }
  // An empty strip is a hole in the array, which `map` skips and `join` writes as nothing.
  return strips.map(encodeStrip).join('z');
}

function encodeStrip(columns: Map<number, number>): string {
  let code = '';
  let next = 0;
  for (const [x, bits] of [...columns].toSorted(([a], [b]) => a - b)) {
    code += encodeGap(x - next) + DIGITS[bits];
    next = x + 1;
  }
  return code;
}

/** Empty columns: 0, w and x are one to three, and y with a digit is four to 39. */
function encodeGap(columns: number): string {
  const rest = columns % 39;
  return (
    'yz'.repeat(Math.floor(columns / 39)) + (rest < 4 ? ['', '0', 'w', 'x'][rest] : `y${DIGITS[rest - 4]}`)
  );
}
