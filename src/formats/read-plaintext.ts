import { quote } from '../life/quote.ts';
import type { Draft } from './draft.ts';
import { Lines } from './lines.ts';
import { addPictureRow } from './picture-row.ts';

/** Reads a picture of the cells, as `.cells` files have. Its first row is at the offset `start`. */
export function readPlaintext(lines: Lines, draft: Draft, start: number): void {
  let y = 0;
  // A blank line is an empty row once the comments have begun, but not around a title.
  let begun = false;
  while (lines.offset < start) {
    const line = lines.next()?.trimStart() ?? '';
    if (isDamagedRow(line)) throw notARow(line, lines);
    if (isComment(line)) draft.addNote(line);
    else if (line !== '') draft.addStrayText(line);
    if (line !== '') begun = isComment(line);
    y = begun ? y + Number(line === '') : 0;
  }

  const indent = sharedIndent(lines.text.slice(start));
  let [width, height, hasDots, hasSpaces] = [0, 0, false, false];
  for (let line = lines.next(); line !== null; line = lines.next()) {
    if (isComment(line.trimStart())) {
      draft.addNote(line.trimStart());
      continue;
    }
    const row = line.slice(indent);
    if (/[^.Oo* ]/.test(row)) throw notARow(row, lines);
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

/** Tells a first row with a slip in it, such as `.0.`, from a title. */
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
  return lines.error(`${quote(character)} does not belong in a row of cells, where O is live and . is dead.`);
}
