import { describeValue } from '../life/arguments.ts';
import { treeOf } from '../life/cells/as-tree.ts';
import { checkListable } from '../life/cells/cell-set.ts';
import { checkPattern, type Pattern } from '../life/cells/pattern.ts';
import { LimitError, MAX_FILE_BYTES } from '../life/limits.ts';
import { stateLines, treeLines } from './write-macrocell.ts';
import { noteLines } from './write-notes.ts';
import { rleLines, runsOf } from './write-rle.ts';

/** The formats that can be written. */
export type PatternFormat = 'rle' | 'cells' | 'life106' | 'mc';

/** A picture larger than this leaves out the dead cells that end each row. */
const LARGEST_PADDED_PICTURE = 1024 * 1024;

const WRITERS = { rle: notedRleLines, cells: plaintextLines, life106: life106Lines, mc: macrocellLines };

/**
 * The text of a pattern file. Only RLE, the default, and macrocell keep the rule, the grid and the generation.
 * Only macrocell holds more than 20 million cells. A format that would lose cells is refused with a RangeError.
 */
export function formatPattern(pattern: Pattern, format: PatternFormat = 'rle'): string {
  checkPattern('formatPattern', pattern);
  if (!Object.hasOwn(WRITERS, format)) {
    throw new RangeError(
      `The format ${describeValue(format)} cannot be written. Choose rle, cells, life106 or mc.`,
    );
  }
  if (format !== 'mc') checkListable(pattern.population);
  if (!keepsRule(format) && !pattern.tree && pattern.cellSet.states?.some((state) => state > 1))
    throw new RangeError(`The ${format} format cannot hold cells in states above 1. Choose rle or mc.`);
  const lines: string[] = [];
  let size = 0;
  for (const line of WRITERS[format](pattern)) {
    checkSize((size += line.length + 1), format);
    lines.push(line);
  }
  return `${lines.join('\n')}\n`;
}

/** A warning if the format cannot hold the pattern's rule or grid, and otherwise null. */
export function formatWarning(pattern: Pattern, format: PatternFormat): string | null {
  if (keepsRule(format) || pattern.rule === 'B3/S23') return null;
  const lost = pattern.rule.includes(':') ? 'rule and grid' : 'rule';
  return `The ${format} format cannot hold the ${lost} ${pattern.rule}, so it will be read back as unbounded Life. RLE keeps both.`;
}

function keepsRule(format: PatternFormat): boolean {
  return format === 'rle' || format === 'mc';
}

function notedRleLines(pattern: Pattern): Generator<string> {
  return rleLines(pattern, noteLines(pattern, '#N ', '#O ', '#C '));
}

function* macrocellLines(pattern: Pattern): Generator<string> {
  yield* ['[M2] (lifefield)', `#R ${pattern.rule}`];
  if (pattern.generation > 0) yield `#G ${pattern.generation}`;
  yield* noteLines(pattern, '#N ', '#O ', '#C ');
  yield* pattern.states > 2 ? stateLines(pattern.cellSet) : treeLines(treeOf(pattern));
}

function* plaintextLines(pattern: Pattern): Generator<string> {
  // An empty pattern is one dead cell, since a file of only comments is refused.
  const { x: left, y: top, width, height } = pattern.bounds ?? { x: 0, y: 0, width: 1, height: 1 };
  checkSize(2 * height + sumOfRowLengths(pattern, left), 'cells');

  yield* noteLines(pattern, '!Name: ', '!Author: ', '!');
  const padding = width * height <= LARGEST_PADDED_PICTURE ? width : 1;
  let [row, y, x] = [[] as string[], top, left];
  for (const run of runsOf(pattern)) {
    for (; y < run.y; y++) {
      yield row.join('').padEnd(padding, '.');
      [row, x] = [[], left];
    }
    row.push('.'.repeat(run.x - x), 'O'.repeat(run.length));
    x = run.x + run.length;
  }
  yield row.join('').padEnd(padding, '.');
}

/** How many characters the rows of a picture take, when each ends at its last live cell. */
function sumOfRowLengths(pattern: Pattern, left: number): number {
  let [sum, length, y] = [0, 0, NaN];
  for (const run of runsOf(pattern)) {
    if (run.y !== y) sum += length;
    length = run.x + run.length - left;
    y = run.y;
  }
  return sum + length;
}

function* life106Lines(pattern: Pattern): Generator<string> {
  // With millions of cells, the average line is at least this long. So the largest patterns are refused at once.
  checkSize(pattern.population * '100 100\n'.length, 'life106');
  yield '#Life 1.06';
  for (const [x, y] of pattern.tree?.listed() ?? pattern.cellSet) yield [x, y].join(' ');
}

function checkSize(bytes: number, format: PatternFormat): void {
  if (bytes <= MAX_FILE_BYTES) return;
  const advice =
    { rle: ' Macrocell (.mc) may be more compact.', mc: '' }[format as string] ?? ' RLE is more compact.';
  throw new LimitError(
    `The pattern is too large to write as ${format}: the limit for a file is ${MAX_FILE_BYTES / 2 ** 20} MB.${advice}`,
  );
}
