import { isCountedRow, isCursorCommand } from './picture-rows.ts';
import type { Draft } from './draft.ts';
import { Lines } from './lines.ts';
import { findLoosePicture } from './loose-picture.ts';
import { readApgcode } from './read-apgcode.ts';
import { LIF_BLOCK, readLif } from './read-lif.ts';
import { readMacrocell } from './read-macrocell.ts';
import { readMcell } from './read-mcell.ts';
import { readLoosePicture, readPlaintext } from './read-plaintext.ts';
import { readRle, RLE_HEADER } from './read-rle.ts';

type Reader = (lines: Lines, draft: Draft, start: number) => void;

/** The reader for some text, and the offset where the pattern starts, after any title and comments. */
export interface Detected {
  readonly read: Reader;
  readonly start: number;
}

/** A signature is a line that only one format has. */
const SIGNATURES: [Reader, RegExp][] = [
  [readRle, RLE_HEADER],
  [readLif, /^[ \t]*#Life[ \t]*1\.0[56]\b/im],
  [readMacrocell, /^[ \t]*\[M2\]/im],
  [readMcell, /^[ \t]*#MCell(?=[ \t]*(?:\d|$))/im],
];

/** RLE up to its closing `!`, with a count or a `$` so that it is no word such as "bob!". */
const WHOLE_RLE = /^(?=[^!]*[\d$])[\s\dbo$.Axyz]*!/i;

/** The format whose signature comes first. Text above that is a title, even if it looks like cells, unless it is whole RLE. */
export function bySignature(text: string): Detected | null {
  let first: Detected | null = null;
  let end = text.length;
  for (const [read, signature] of SIGNATURES) {
    const start = text.slice(0, end).search(signature);
    if (start >= 0) [first, end] = [{ read, start }, start];
  }
  const title = first ? text.slice(0, end) : '';
  const above = byFirstCells(title);
  return above?.read === readRle && WHOLE_RLE.test(title.slice(above.start)) ? above : first;
}

/** The format of text that has no signature. */
export function byCells(text: string): Detected | null {
  const first = byFirstCells(text);
  // Stacking the blocks of Life 1.05 as one picture would put them in the wrong places.
  const isPicture = !first || first.read === readPlaintext;
  if (isPicture && LIF_BLOCK.test(text)) return first && { read: readLif, start: first.start };
  // These two quick searches rule out a loose picture, which spares a large soup a second reading line by line.
  if (first?.start === 0 && first.read === readRle && !/[*X]/.test(text)) return first;
  if (first && isPicture && !/^(?! *!)[.Oo* ]*[^.Oo* \n]/m.test(text)) return first;
  const start = findLoosePicture(text);
  // An apgcode may be the picture's title.
  const isEarlier = first && first.read !== readApgcode && first.start < start;
  return start < 0 || isEarlier ? first : { read: readLoosePicture, start };
}

/** Goes by the first line that looks like cells. After a title, a line has to look more like them. */
function byFirstCells(text: string): Detected | null {
  const lines = new Lines(text);
  let afterProse = false;
  let hasBlocks = false;
  let afterBang = false;
  let apgcode: Detected | null = null;
  // Lines of only b, o and digits are RLE if more of it follows at once.
  let rleStart: number | undefined;
  let rowStart: number | undefined;
  for (let start = 0, raw = lines.next(); raw !== null; start = lines.offset, raw = lines.next()) {
    if (raw === '') {
      rleStart = undefined;
      continue;
    }
    const line = raw.trimStart();
    // David Bell's rows look like RLE, but have no "$" between them.
    const isCounted = afterBang && (isCountedRow(line) || isCursorCommand(line));
    if (isCounted && !afterProse) return { read: readPlaintext, start };
    afterBang ||= line.startsWith('!');
    if (isRle(line, afterProse)) return { read: readRle, start: rleStart ?? start };
    rleStart = /^[\dboxyz]+$/.test(line) && /[bo]/.test(line) ? (rleStart ?? start) : undefined;

    const isRow = /^[.Oo*][.Oo* ]*$/.test(line);
    if (isRow && hasBlocks) return { read: readLif, start };
    // In prose, a lone "***" or "..." is punctuation.
    const isDrawn = !afterProse || rowStart !== undefined || /O|\.[*o]|[*o]\./.test(line);
    if (isRow && isDrawn) return { read: readPlaintext, start: rowStart ?? start };
    rowStart = isRow ? start : undefined;

    if (/^[+-]?\d+[ \t]+[+-]?\d+$/.test(line) && !afterProse) return { read: readLif, start };
    // A code may also be the title of the cells below it.
    if (/^(x[spq]\d+|yl\d+|zz|ov)_\S*$/i.test(line)) apgcode ??= { read: readApgcode, start };
    hasBlocks ||= LIF_BLOCK.test(line) || /^#Life(\s+\d\S*)?$/i.test(line);
    if (!isRow) afterProse = !/^[#!]/.test(line);
  }
  return apgcode;
}

/** Whether a line starts RLE that has no header. One with a typing mistake counts, so that the mistake is reported. */
function isRle(line: string, afterProse: boolean): boolean {
  if (/^[#!]/.test(line)) return false;
  const end = line.indexOf('!');
  const cells = end < 0 ? line : line.slice(0, end);
  // The letters x, y and z are live cells too, but a title such as "2x2" has them as well.
  if (/^[\dboxyz$]+$/.test(cells) && /\d[bo]|[xyz]\d*\$|^\d+[xyz]!$/.test(line)) return true;
  if (/[^\dbo.A$ ]/i.test(cells)) return !cells.includes(' ') && /[bo]\d*\$\d*[bo]/i.test(cells);
  if (/\d[boA]|[boA.]\d*\$|\$\d*[boA]/i.test(cells)) return true;
  // What is left, such as "obo!", could also be a word.
  return !afterProse && end === line.length - 1 && /^([bo$\d]*[bo$]|[BO]+|[.A]+)$/.test(cells);
}
