import { describeValue } from '../life/arguments.ts';
import { treeOf } from '../life/cells/as-tree.ts';
import { checkListable, lowestBit } from '../life/cells/cell-set.ts';
import { checkPattern, Pattern } from '../life/cells/pattern.ts';
import { LimitError, MAX_FILE_BYTES } from '../life/limits.ts';
import { printable } from '../life/quote.ts';
import { stateLines, treeLines } from './write-macrocell.ts';

/** The formats that can be written. */
export type PatternFormat = 'rle' | 'cells' | 'life106' | 'mc';

const RLE_LINE_LENGTH = 70;

/** Golly breaks a line after 20,000 bytes, and would read the rest of a longer comment as cells. */
const COMMENT_PIECE = /.{1,4000}/gu;

/** A picture larger than this leaves out the dead cells that end each row. */
const LARGEST_PADDED_PICTURE = 1024 * 1024;

const WRITERS = { rle: rleLines, cells: plaintextLines, life106: life106Lines, mc: macrocellLines };

/**
 * The text of a pattern file. Only RLE, the default, and macrocell keep the rule, the grid and the generation.
 * Only macrocell holds more than 20 million cells.
 */
export function formatPattern(pattern: Pattern, format: PatternFormat = 'rle'): string {
  checkPattern('formatPattern', pattern);
  if (!Object.hasOwn(WRITERS, format)) {
    throw new RangeError(
      `The format ${describeValue(format)} cannot be written. Choose rle, cells, life106 or mc.`,
    );
  }
  if (format !== 'mc') checkListable(pattern.population);
  const lines: string[] = [];
  let size = 0;
  for (const line of WRITERS[format](keepsRule(format) ? pattern : onlyLive(pattern))) {
    checkSize((size += line.length + 1), format);
    lines.push(line);
  }
  return `${lines.join('\n')}\n`;
}

/** A warning if the format cannot hold the pattern's rule or grid, and otherwise null. */
export function formatWarning(pattern: Pattern, format: PatternFormat): string | null {
  if (keepsRule(format) || pattern.rule === 'B3/S23') return null;
  if (pattern.states > 2)
    return `The ${format} format cannot hold the rule ${pattern.rule} or its states, so only the cells in state 1 were written. RLE keeps all.`;
  const lost = pattern.rule.includes(':') ? 'rule and grid' : 'rule';
  return `The ${format} format cannot hold the ${lost} ${pattern.rule}, so it will be read back as unbounded Life. RLE keeps both.`;
}

function keepsRule(format: PatternFormat): boolean {
  return format === 'rle' || format === 'mc';
}

function* macrocellLines(pattern: Pattern): Generator<string> {
  yield* ['[M2] (lifefield)', `#R ${pattern.rule}`];
  if (pattern.generation > 0) yield `#G ${pattern.generation}`;
  yield* noteLines(pattern, '#N ', '#O ', '#C ');
  yield* pattern.states > 2 ? stateLines(pattern.cellSet) : treeLines(treeOf(pattern));
}

function onlyLive(pattern: Pattern): Pattern {
  return !pattern.tree && pattern.cellSet.states ? new Pattern(pattern.cellSet.below(2), pattern) : pattern;
}

function* rleLines(pattern: Pattern): Generator<string> {
  const { x, y, width, height } = pattern.bounds ?? { x: 0, y: 0, width: 0, height: 0 };
  // On a grid, a pattern with no position would be centered. Golly reads this line only if it comes first.
  if (x !== 0 || y !== 0 || pattern.generation > 0 || pattern.rule.includes(':')) {
    yield `#CXRLE Pos=${x},${y}${pattern.generation > 0 ? ` Gen=${pattern.generation}` : ''}`;
  }
  yield* noteLines(pattern, '#N ', '#O ', '#C ');
  yield `x = ${width}, y = ${height}, rule = ${pattern.rule}`;

  let line: string[] = [];
  let length = 0;
  for (const item of rleItems(pattern, x, y)) {
    // With more states, Golly leaves room for every tag to have two letters.
    const spare = pattern.states > 2 && !/[p-y]/.test(item) ? 1 : 0;
    if (length + item.length + spare > RLE_LINE_LENGTH) {
      yield line.join('');
      [line, length] = [[], 0];
    }
    line.push(item);
    length += item.length;
  }
  yield line.join('');
}

function* rleItems(pattern: Pattern, left: number, top: number): Generator<string> {
  const { states } = pattern;
  const item = (count: number, tag: string): string => (count === 1 ? tag : `${count}${tag}`);
  let [x, y] = [left, top];
  for (const run of runsOf(pattern)) {
    if (run.y > y) {
      yield item(run.y - y, '$');
      [x, y] = [left, run.y];
    }
    if (run.x > x) yield item(run.x - x, states > 2 ? '.' : 'b');
    yield item(run.length, states > 2 ? tagOf(run.state) : 'o');
    x = run.x + run.length;
  }
  yield '!';
}

/** States 1 to 24 are `A` to `X`, and each 24 after those have the next letter from `p` in front. */
function tagOf(state: number): string {
  const [laps, rest] = [Math.floor((state - 1) / 24), (state - 1) % 24];
  return ('pqrstuvwxy'[laps - 1] ?? '') + String.fromCharCode('A'.charCodeAt(0) + rest);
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

/** Yields each unbroken row of cells in one state, in reading order. */
function* runsOf(pattern: Pattern): Generator<{ x: number; y: number; length: number; state: number }> {
  const { tree } = pattern;
  const states = tree ? null : pattern.cellSet.states;
  let run = { x: 0, y: 0, length: 0, state: 1 };
  for (const words of tree ? tree.bands() : [pattern.cellSet.words]) {
    for (let i = 0, count = 0; i < words.length; i += 3) {
      for (let bits = words[i + 2]; bits !== 0; bits &= bits - 1) {
        const x = words[i] + lowestBit(bits);
        const state = states ? states[count++] : 1;
        if (x !== run.x + run.length || words[i + 1] !== run.y || state !== run.state) {
          if (run.length > 0) yield run;
          run = { x, y: words[i + 1], length: 0, state };
        }
        run.length++;
      }
    }
  }
  if (run.length > 0) yield run;
}

/** The name, author and comments. Every line of them gets a marker, so that none can be read as cells. */
function* noteLines(pattern: Pattern, name: string, author: string, comment: string): Generator<string> {
  const notes = [
    ...(pattern.name ? [[name, pattern.name]] : []),
    ...(pattern.author ? [[author, pattern.author]] : []),
    ...pattern.comments.map((text) => [comment, text]),
  ];
  for (const [marker, text] of notes) {
    const lines = text
      .split(/\r\n|[\r\n\u2028\u2029]/)
      .flatMap((line) => printable(line).match(COMMENT_PIECE) ?? ['']);
    yield* lines.map((line, i) => `${i === 0 ? marker : comment}${line}`.trimEnd());
  }
}

function checkSize(bytes: number, format: PatternFormat): void {
  if (bytes <= MAX_FILE_BYTES) return;
  const advice =
    { rle: ' Macrocell (.mc) may be more compact.', mc: '' }[format as string] ?? ' RLE is more compact.';
  throw new LimitError(
    `The pattern is too large to write as ${format}: the limit for a file is ${MAX_FILE_BYTES / 2 ** 20} MB.${advice}`,
  );
}
