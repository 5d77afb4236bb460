import { describeValue } from '../life/arguments.ts';
import { treeOf } from '../life/cells/as-tree.ts';
import { checkListable } from '../life/cells/cell-set.ts';
import { checkPattern, type Pattern } from '../life/cells/pattern.ts';
import { LimitError, MAX_FILE_BYTES } from '../life/limits.ts';
import { Ascii, LINE_BREAK } from './ascii.ts';
import { writeStates, writeTree } from './write-macrocell.ts';
import { noteLines } from './write-notes.ts';
import { forEachRun, writeRle } from './write-rle.ts';

/** The formats that can be written. */
export type PatternFormat = 'rle' | 'cells' | 'life106' | 'mc';

/** A picture larger than this leaves out the dead cells that end each row. */
const LARGEST_PADDED_PICTURE = 1024 * 1024;

const [DOT, BIG_O, SPACE] = ['.', 'O', ' '].map((character) => character.charCodeAt(0));

/** Each adds the cells to a body of whole lines, and returns the lines that go above them. */
const WRITERS = { rle: writeNotedRle, cells: writePlaintext, life106: writeLife106, mc: writeMacrocell };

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
  const body = new Ascii((size) => checkSize(size, format));
  const text = [...WRITERS[format](pattern, body), body.toString()].join('\n');
  checkSize(text.length, format);
  return text;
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

function writeNotedRle(pattern: Pattern, body: Ascii): Iterable<string> {
  return writeRle(pattern, body, noteLines(pattern, '#N ', '#O ', '#C '));
}

function writeMacrocell(pattern: Pattern, body: Ascii): Iterable<string> {
  if (pattern.states > 2) writeStates(pattern.cellSet, body);
  else writeTree(treeOf(pattern), body);
  // An empty pattern still needs one square.
  if (body.length === 0) body.addText('4 0 0 0 0\n');
  const generation = pattern.generation > 0 ? [`#G ${pattern.generation}`] : [];
  return [
    '[M2] (lifefield)',
    `#R ${pattern.rule}`,
    ...generation,
    ...noteLines(pattern, '#N ', '#O ', '#C '),
  ];
}

function writePlaintext(pattern: Pattern, body: Ascii): Iterable<string> {
  // An empty pattern is one dead cell, since a file of only comments is refused.
  const { x: left, y: top, width, height } = pattern.bounds ?? { x: 0, y: 0, width: 1, height: 1 };
  checkSize(2 * height + sumOfRowLengths(pattern, left), 'cells');

  const padding = width * height <= LARGEST_PADDED_PICTURE ? width : 1;
  let [x, y] = [left, top];
  function fillTo(end: number, code: number): void {
    for (; x < end; x++) body.add(code);
  }
  function endRow(): void {
    fillTo(left + padding, DOT);
    body.add(LINE_BREAK);
    x = left;
  }
  forEachRun(pattern, (runX, runY, length) => {
    for (; y < runY; y++) endRow();
    fillTo(runX, DOT);
    fillTo(runX + length, BIG_O);
  });
  endRow();
  return noteLines(pattern, '!Name: ', '!Author: ', '!');
}

/** How many characters the rows of a picture take, when each ends at its last live cell. */
function sumOfRowLengths(pattern: Pattern, left: number): number {
  let [sum, rowLength, row] = [0, 0, NaN];
  forEachRun(pattern, (x, y, length) => {
    if (y !== row) sum += rowLength;
    rowLength = x + length - left;
    row = y;
  });
  return sum + rowLength;
}

function writeLife106(pattern: Pattern, body: Ascii): Iterable<string> {
  // With millions of cells, the average line is at least this long. So the largest patterns are refused at once.
  checkSize(pattern.population * '100 100\n'.length, 'life106');
  forEachRun(pattern, (x, y, length) => {
    for (let i = 0; i < length; i++) {
      body.addNumber(x + i);
      body.add(SPACE);
      body.addNumber(y);
      body.add(LINE_BREAK);
    }
  });
  return ['#Life 1.06'];
}

function checkSize(bytes: number, format: PatternFormat): void {
  if (bytes <= MAX_FILE_BYTES) return;
  const advice =
    { rle: ' Macrocell (.mc) may be more compact.', mc: '' }[format as string] ?? ' RLE is more compact.';
  throw new LimitError(
    `The pattern is too large to write as ${format}: the limit for a file is ${MAX_FILE_BYTES / 2 ** 20} MB.${advice}`,
  );
}
