import { quote } from '../life/quote.ts';
import type { Draft } from './draft.ts';
import type { Lines } from './lines.ts';
import { onlyComments } from './messages.ts';
import { addPictureRow } from './picture-rows.ts';
import { readRuleLine, REMARK } from './rule-text.ts';

/** The line that opens a block of Life 1.05. */
export const LIF_BLOCK = /^[ \t]*#P(?:[ \t]*[+-]?\d+[ \t,+-]+\d|[ \t]*$)/im;

const PAIR = /^([+-]?\d+)[ \t,]+([+-]?\d+)$/;

/** Reads Life 1.05, which draws blocks of cells, and Life 1.06, which lists coordinates. They share their `#` lines. */
export function readLif(lines: Lines, draft: Draft, start: number): void {
  let [x, y] = [0, 0];
  let version: string | undefined;
  let hasCells = false;
  for (const line of lines.filled()) {
    const pair = PAIR.exec(line) ?? PAIR.exec(line.split(REMARK, 1)[0].trimEnd());
    if (lines.offset <= start && !line.startsWith('#')) {
      draft.addStrayText(line);
    } else if (pair) {
      if (!version) draft.warnOfFile('The file has no "#Life 1.06" line, but was read as a list of x and y.');
      draft.cells.addBits(Number(pair[1]), Number(pair[2]), 1);
      hasCells = true;
    } else if (/^[.*Oo]+$/.test(line)) {
      if (/o/i.test(line)) draft.warn('O was read as a live cell, but in this format Golly takes only *.');
      addPictureRow(draft.cells, x, y++, line);
      hasCells = true;
    } else if (/^#Life\s*(1\.0[56]\b|$)/i.test(line)) {
      if (version && hasCells)
        throw lines.error('A second pattern starts here. Give each a file of its own.');
      version = line;
    } else if (/^#P$/i.test(line)) {
      // As in Golly, a block with no corner goes on below the last one.
      continue;
    } else if (LIF_BLOCK.test(line) || /^#P[\s+-]/i.test(line)) {
      [x, y] = cornerOf(line, lines);
    } else if (/^#I\s/.test(line)) {
      draft.warn('An #I line includes another pattern, whose cells were left out.');
    } else if (/^#N$/i.test(line)) {
      draft.setRule('B3/S23');
    } else if (line.startsWith('#')) {
      if (!readRuleLine(line, draft)) draft.addNote(line);
    } else {
      const expected = version?.includes('1.05') ? 'a row of . and *' : 'an x and a y, such as -3 7';
      throw lines.error(`${quote(line)} should be ${expected}.`);
    }
  }
  // An empty list is how Life 1.06 writes an empty pattern.
  if (!hasCells && !version?.includes('1.06')) throw onlyComments();
}

function cornerOf(line: string, lines: Lines): [number, number] {
  const pair = /^#P\s*([+-]?\d+)(?:[\s,]+|(?=[+-]))([+-]?\d+)(?!\S)/i.exec(line);
  if (!pair) throw lines.error(`${quote(line)} should give the corner of a block, as in #P -3 7.`);
  return [Number(pair[1]), Number(pair[2])];
}
