import { quote } from '../life/quote.ts';
import { addCountedRow, addPictureRow, isCountedRow, isCursorCommand } from './picture-rows.ts';
import type { Draft } from './draft.ts';
import { Lines } from './lines.ts';
import { redraw } from './loose-picture.ts';
import { readRuleLine } from './rule-text.ts';

/** Reads a picture that `findLoosePicture` found at the offset `start`. */
export function readLoosePicture(lines: Lines, draft: Draft, start: number): void {
  let marks = '';
  readPlaintext(lines, draft, start, (line) => {
    const row = redraw(line);
    if (isComment(row.trimStart())) return row;
    if (line.includes('$')) draft.warn('Each $ was read as ten dead cells, as in Golly.');
    for (const mark of 'Oo*Xx@') if (line.includes(mark) && !marks.includes(mark)) marks += mark;
    if (marks.length > 1) draft.warn('The rows have several kinds of mark, and all were read as live cells.');
    return row;
  });
}

/** Reads a picture of the cells, as `.cells` files have. Its first row is at the offset `start`. */
export function readPlaintext(
  lines: Lines,
  draft: Draft,
  start: number,
  toRow = (line: string): string => line,
): void {
  const readComment = (line: string): void => {
    if (!readRuleLine(line, draft)) draft.addNote(line);
  };
  // Only David Bell's format, which opens with a "!" line, has counts. Anywhere else a digit is a typing mistake.
  const mayCount = /^[ \t]*!/m.test(lines.text.slice(0, start));
  let y = 0;
  // A blank line is an empty row once the comments have begun, but not around a title.
  let begun = false;
  while (lines.offset < start) {
    const line = lines.next()?.trimStart() ?? '';
    if (isDamagedRow(line)) throw notARow(line, lines);
    if (isComment(line)) readComment(line);
    else if (line !== '') draft.addStrayText(line);
    if (line !== '') begun = isComment(line);
    y = begun ? y + Number(line === '') : 0;
  }

  const indent = sharedIndent(lines.text.slice(start));
  let [width, height, hasDots, hasSpaces] = [0, 0, false, false];
  for (let drawn = lines.next(); drawn !== null; drawn = lines.next()) {
    const line = toRow(drawn);
    if (isComment(line.trimStart())) {
      readComment(line.trimStart());
      continue;
    }
    const row = line.slice(Math.min(indent, line.search(/\S|$/)));
    if (/[^.Oo* ]/.test(row)) {
      if (mayCount && isCountedRow(row)) {
        [width, height] = [Math.max(width, addCountedRow(draft.cells, y, row)), y + 1];
      } else if (!mayCount || !isCursorCommand(row)) {
        throw notARow(row, lines);
      } else if (height > 0) {
        draft.warn('A command that moves the rows after it was skipped, as in Golly.');
      }
      y++;
      continue;
    }
    hasDots ||= row.includes('.');
    hasSpaces ||= row.includes(' ');
    if (hasDots && hasSpaces)
      draft.warn('The rows have both dots and spaces, and both were read as dead cells.');
    addPictureRow(draft.cells, 0, y++, row);
    if (row !== '') [width, height] = [Math.max(width, row.length), y];
  }
  draft.shift = draft.cornerFor(width, height);
}

/** Rows such as `#.#` are not comments: leaving them out would give a wrong pattern with no word of it. */
function isComment(line: string): boolean {
  return line.startsWith('!') || (line.startsWith('#') && !(/^[#.]+$/.test(line) && line.includes('.')));
}

/** Tells a first row with a typing mistake in it, such as `.0.`, from a title. */
function isDamagedRow(line: string): boolean {
  if (line === '' || isComment(line)) return false;
  const others = line.replace(/[.Oo*]/g, '');
  const oneKind = new Set(others).size === 1 && others.length < line.length;
  return oneKind || (others !== '' && line.includes('.') && others.length * 2 <= line.length);
}

/** How far all the rows are indented. Any more spaces than that are dead cells. */
function sharedIndent(text: string): number {
  const lines = new Lines(text);
  let indent = Infinity;
  for (let line = lines.next(); line !== null && indent > 0; line = lines.next()) {
    if (line !== '' && !isComment(line.trimStart())) indent = Math.min(indent, line.search(/\S/));
  }
  return indent;
}

function notARow(line: string, lines: Lines): Error {
  const character = /[^.Oo* ]/u.exec(line)?.[0] ?? line;
  // Quoted, a tab would look like a space, which does belong.
  const shown = character === '\t' ? 'A tab' : quote(character);
  return lines.error(`${shown} does not belong in a row of cells, where O is live and . is dead.`);
}
