import { checkPattern, describeValue } from '../life/arguments.ts';
import { lowestBit, type CellSet } from '../life/cells/cell-set.ts';
import { LimitError, MAX_FILE_BYTES } from '../life/limits.ts';
import { Pattern } from '../life/cells/pattern.ts';
import { printable } from '../life/quote.ts';

/** The formats that can be written. */
export type PatternFormat = 'rle' | 'cells' | 'life106';

const RLE_LINE_LENGTH = 70;

/** Golly breaks a line after 20,000 bytes, and would read the rest of a longer comment as cells. */
const COMMENT_PIECE = /.{1,4000}/gu;

/** A picture larger than this leaves out the dead cells that end each row. */
const LARGEST_PADDED_PICTURE = 1024 * 1024;

const WRITERS = { rle: rleLines, cells: plaintextLines, life106: life106Lines };

/** The text of a pattern file. Only RLE, the default, keeps the rule, the grid and the generation. */
export function formatPattern(pattern: Pattern, format: PatternFormat = 'rle'): string {
  checkPattern('formatPattern', pattern);
  if (!Object.hasOwn(WRITERS, format)) {
    throw new RangeError(
      `The format ${describeValue(format)} cannot be written. Choose rle, cells or life106.`,
    );
  }
  const lines: string[] = [];
  let size = 0;
  for (const line of WRITERS[format](format === 'rle' ? pattern : onlyLive(pattern))) {
    checkSize((size += line.length + 1), format);
    lines.push(line);
  }
  return `${lines.join('\n')}\n`;
}

/** A warning if the format cannot hold the pattern's rule or grid, and otherwise null. */
export function formatWarning(pattern: Pattern, format: PatternFormat): string | null {
  if (format === 'rle' || pattern.rule === 'B3/S23') return null;
  if (pattern.states > 2)
    return `The ${format} format cannot hold the rule ${pattern.rule} or its states, so only the cells in state 1 were written. RLE keeps all.`;
  const lost = pattern.rule.includes(':') ? 'rule and grid' : 'rule';
  return `The ${format} format cannot hold the ${lost} ${pattern.rule}, so it will be read back as unbounded Life. RLE keeps both.`;
}

function onlyLive(pattern: Pattern): Pattern {
  return pattern.cellSet.states ? new Pattern(pattern.cellSet.below(2), pattern) : pattern;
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

function* rleItems({ cellSet: cells, states }: Pattern, left: number, top: number): Generator<string> {
  const item = (count: number, tag: string): string => (count === 1 ? tag : `${count}${tag}`);
  let [x, y] = [left, top];
  for (const run of runsOf(cells)) {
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
  checkSize(2 * height + sumOfRowLengths(pattern.cellSet, left), 'cells');

  yield* noteLines(pattern, '!Name: ', '!Author: ', '!');
  const padding = width * height <= LARGEST_PADDED_PICTURE ? width : 1;
  let [row, y, x] = [[] as string[], top, left];
  for (const run of runsOf(pattern.cellSet)) {
    for (; y < run.y; y++) {
      yield row.join('').padEnd(padding, '.');
      [row, x] = [[], left];
    }
    row.push('.'.repeat(run.x - x), 'O'.repeat(run.length));
    x = run.x + run.length;
  }
  yield row.join('').padEnd(padding, '.');
}

/** About how many characters the rows of a picture take, when each ends at its last live cell. */
function sumOfRowLengths({ words }: CellSet, left: number): number {
  let sum = 0;
  for (let i = 0; i < words.length; i += 3) {
    if (words[i + 1] !== words[i + 4]) sum += Math.max(0, words[i] - left);
  }
  return sum;
}

function* life106Lines(pattern: Pattern): Generator<string> {
  checkSize(pattern.population * '100 100\n'.length, 'life106');
  yield '#Life 1.06';
  for (const [x, y] of pattern.cells()) yield [x, y].join(' ');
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

/** Yields each unbroken row of cells in one state, in reading order. */
function* runsOf({
  words,
  states,
}: CellSet): Generator<{ x: number; y: number; length: number; state: number }> {
  let run = { x: 0, y: 0, length: 0, state: 1 };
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
  if (run.length > 0) yield run;
}

function checkSize(bytes: number, format: PatternFormat): void {
  if (bytes <= MAX_FILE_BYTES) return;
  const advice = format === 'rle' ? '' : ' RLE is more compact.';
  throw new LimitError(
    `The pattern is too large to write as ${format}: the limit for a file is ${MAX_FILE_BYTES / 2 ** 20} MB.${advice}`,
  );
}
