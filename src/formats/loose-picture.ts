import { Lines } from './lines.ts';

/** What people draw dead cells with. In Golly, `$` is ten of them. */
const DEAD = /[\s.,·_□⬜$-]/gu;

/** Marks that mean a live cell even beside each other, or with no dots to show that this is a picture. */
const USUAL = /^[Oo*Xx@]*$/;

/** Lines that start with `#` are rows if they hold nothing but that mark and dead cells. */
const COMMENT = /^\s*(?:!|#(?![#. ]*$))/;

/** A row that starts with `#` and has other marks too. */
const ROW_OF_HASHES = /^\s*#+\.\S*$/;

/** One word with dots in two places, or at its start, is a row and not a title. */
const DOTTED = /^\s*(?:\.\S*|[^\s.]*\.[^\s.]{0,2}\.\S*)$/;

/**
 * The offset of a picture drawn with marks other than `.`, `O` and `*`, or -1. Golly takes any text for such a
 * picture. To keep prose out, this one must run to the end of the text and keep to one live mark.
 */
export function findLoosePicture(text: string): number {
  const lines = new Lines(text);
  let [start, rows, marks, hasDots, hasGaps, isLoose, afterProse] = [-1, 0, '', false, false, false, false];
  for (let offset = 0, line = lines.next(); line !== null; offset = lines.offset, line = lines.next()) {
    if (line === '' || (COMMENT.test(line) && !ROW_OF_HASHES.test(line))) continue;
    const own = marksOf(line);
    const isRow = isOneKind(own);
    if (!isRow || !isOneKind(marksOf(marks + own))) {
      // A title or its underline may come first. But starting again below rows of cells would drop them with no warning.
      if ((hasDots && rows > 0) || (!isRow && DOTTED.test(line))) return -1;
      afterProse ||= !isRow;
      [start, rows, marks, hasDots, hasGaps, isLoose] = [-1, 0, '', false, false, false];
      if (!isRow) continue;
    }
    if (start < 0 && /^[\s_-]+$/.test(line)) continue;
    if (start < 0) start = offset;
    marks = marksOf(marks + own);
    hasDots ||= /[.·□⬜]/.test(line);
    hasGaps ||= line.includes('$');
    if (own) rows++;
    if (own) isLoose ||= /[^.Oo* ]/.test(line.trimStart());
  }
  // With letters, or on one line, a "$" is more likely to be RLE's.
  if (hasGaps && (rows < 2 || /[^*X]/.test(marks))) return -1;
  // A lone letter is no picture: an "x" may be all that is left of RLE's header.
  const isDrawn =
    (hasDots && rows > 1) || (!afterProse && USUAL.test(marks) && text.slice(start).trim().length > 1);
  return isLoose && isDrawn ? start : -1;
}

/** A line of a loose picture, drawn again with `.` and `O`. Comments and blanks stay as they are. */
export function redraw(line: string): string {
  if (COMMENT.test(line)) return line;
  const dotted = line.replace(DEAD, (mark) => (/\s/.test(mark) ? mark : '.'.repeat(mark === '$' ? 10 : 1)));
  return dotted.replace(/[^\s.]/gu, 'O');
}

/** Each live mark of a line, once. It stops at more kinds than any picture has. */
function marksOf(line: string): string {
  let marks = '';
  for (let rest = line.replace(DEAD, ''); rest !== '' && marks.length < 7;) {
    const [mark] = rest;
    marks += mark;
    rest = rest.replaceAll(mark, '');
  }
  return marks;
}

function isOneKind(marks: string): boolean {
  return USUAL.test(marks) || /^.$/u.test(marks);
}
