import type { Point } from '../life/cells/cell-set.ts';
import { quote } from '../life/quote.ts';
import type { Draft } from './draft.ts';
import type { Lines } from './lines.ts';
import { readRleBody } from './read-rle-body.ts';
import { readRule, readRuleLine, REMARK } from './rule-text.ts';
import { runViewerScripts } from './viewer-script.ts';

/** The size that a header states, or zeros. */
interface Size {
  width: number;
  height: number;
}

/** A header at the start of a line, or a whole one after a few words such as a forum's "Code: Select all". */
export const RLE_HEADER =
  /^[ \t]*(?:[xy]|rule)[ \t]*=|x(?<=^[^#!\s][^\n]{0,80}\sx) ?= ?\d+, ?y ?= ?\d+, ?rule ?=/im;

const FIELD = /[ \t,;]*([a-z]+)[ \t]*=[ \t]*/iy;

const INTEGER = /^[+-]?\d+$/;

/** A rule may hold spaces and commas, so it runs to the next field or to cells on the same line. */
const END_OF_RULE = /[ \t,;][a-z]+[ \t]*=|[ \t](?=[\d.a-y]*[$!]|[\db]*o[\dbo]*(?:\s|$))|$/i;

/** Reads RLE whose header, or body if it has no header, is at the offset `start`. It leaves `lines` just past the `!`. */
export function readRle(lines: Lines, draft: Draft, start: number): void {
  const { text } = lines;
  let position: Point | undefined;
  const readHashLine = (line: string): void => {
    if (/^#CXRLE\b/i.test(line)) position = readExtension(line, lines, draft) ?? position;
    // Golly ignores these old ways to give a corner, and the same file should land in the same place here.
    else if (/^#[PR]\s*[+-]?\d+\s+[+-]?\d+$/i.test(line)) return;
    else if (!readRuleLine(line, draft)) draft.addNote(line);
  };

  const lineStart = start === 0 ? 0 : text.lastIndexOf('\n', start - 1) + 1;
  for (const line of lines.filled(lineStart)) {
    if (/^[#!]/.test(line)) readHashLine(line);
    else draft.addStrayText(line);
  }

  // The header may be wrapped, and may share its last line with cells.
  const size = { width: 0, height: 0 };
  let body = (lines.offset = start);
  for (let line = lines.next(); line !== null; line = lines.next()) {
    const isComment = line.trimStart().startsWith('#');
    if (isComment) readHashLine(line.trimStart());
    const fields = isComment ? '' : line.split(REMARK, 1)[0].trimEnd();
    const used = readFields(fields, size, lines, draft);
    if (used < fields.length) {
      body += used;
      break;
    }
    if (!isComment && used < line.length) draft.addNote(line.slice(used).trimStart());
    body = lines.offset;
  }
  if (body >= text.length) throw lines.error('The file ends after its header, with no cells.');

  const corner = position ?? draft.cornerFor(size.width, size.height);
  lines.offset = readRleBody(lines, draft, body, { ...corner, ...size });
  const rest = text.slice(lines.offset);
  if (/^@RULE\s/m.test(rest)) draft.warnOfFile('The rule table after the cells was ignored.');
  const isAtOrigin = !draft.grid && corner.x === 0 && corner.y === 0;
  // The scripts after another header belong to that pattern.
  const another = rest.search(RLE_HEADER);
  const own = another < 0 ? text : text.slice(0, lines.offset + another);
  runViewerScripts(own, draft, isAtOrigin && draft.states === 2);
}

/** Reads `#CXRLE Pos=x,y Gen=n`, and returns the position if it is there. */
function readExtension(line: string, lines: Lines, draft: Draft): Point | undefined {
  if (draft.name || draft.author || draft.comments.length > 0) {
    draft.warn('This #CXRLE line was used, but Golly ignores one that comes after a comment.');
  }
  const generation = /\bGen\s*=\s*(\S*)/i.exec(line);
  if (generation) draft.setGeneration(generation[1]);
  if (!/\bPos\b/i.test(line)) return undefined;
  const position = /\bPos\s*=\s*([+-]?\d+)\s*,\s*([+-]?\d+)(?![^\s,])/i.exec(line);
  if (!position) throw lines.error('The position cannot be read. Write it as Pos=-7,9.');
  return { x: Number(position[1]), y: Number(position[2]) };
}

/** Reads the `key = value` fields that start a line, and returns how many characters they take. */
function readFields(line: string, size: Size, lines: Lines, draft: Draft): number {
  let used = 0;
  let hasRule = false;
  for (;;) {
    FIELD.lastIndex = used;
    const field = FIELD.exec(line);
    if (!field) return used > 0 && /^[ \t,;]*$/.test(line.slice(used)) ? line.length : used;
    const key = field[1].toLowerCase();
    const rest = line.slice(FIELD.lastIndex);
    const value = rest.slice(0, rest.search(key === 'rule' ? END_OF_RULE : /[\s,;]|$/));
    used = FIELD.lastIndex + value.length;

    if (key === 'rule') {
      readRule(value, draft);
      hasRule = true;
    } else if (key === 'x' || key === 'y') {
      if (!INTEGER.test(value))
        throw lines.error(`The header's ${key} should be a size, not ${quote(value)}.`);
      size[key === 'x' ? 'width' : 'height'] = Math.max(0, Number(value));
    } else if (INTEGER.test(value) && (key === 'h' || key === 'v')) {
      // This is another old way to give a corner, which Golly ignores.
      continue;
    } else if (hasRule) {
      draft.warn('The header has a field after its rule, which was ignored.');
    } else if (INTEGER.test(value)) {
      draft.warn('The header has a number other than x and y, which was ignored.');
    } else {
      // This may be a misspelled rule, and the pattern must not run under another.
      throw lines.error(`The header has the field ${quote(field[1])}, but only x, y and rule are known.`);
    }
  }
}
