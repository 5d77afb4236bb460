// Reads a level from its text. docs/games.md describes the format.

/** A level's text, and the name that messages call it by. */
export interface LevelFile {
  readonly name: string;
  readonly text: string;
}

export interface Level {
  readonly title: string;
  /** The number of moves in a good solution. */
  readonly par: number;
  /** The idea that the level teaches. */
  readonly hint: string;
  /** Pictures of the shapes that the hint names, as rows of `.` and `O`. */
  readonly shapes: readonly { readonly name: string; readonly rows: readonly string[] }[];
  readonly width: number;
  readonly height: number;
  /** One mark for each cell, in reading order. */
  readonly marks: string;
}

export const Mark = {
  soil: '.',
  wall: '#',
  tree: 'T',
  creature: 'O',
  weed: 'W',
  goal: '+',
  filledGoal: '*',
  gardener: '@',
  exit: 'E',
} as const;

const MARKS: readonly string[] = Object.values(Mark);
const HEADINGS = ['title', 'par', 'hint'];
/** On a smaller wrapping board, the eight neighbors of a cell are not eight different cells. */
const SMALLEST_SIDE = 3;

/** Throws an error that gives the line and column of the first mistake. */
export function parseLevel({ name, text }: LevelFile): Level {
  const lines = text
    .trimEnd()
    .split('\n')
    .map((line) => line.trimEnd());

  function fail(line: number, column: number, problem: string): never {
    throw new SyntaxError(`${name}, line ${line + 1}, column ${column + 1}: ${problem}`);
  }

  const [title, par, hint] = HEADINGS.map((heading, line) => {
    if (!lines[line]?.startsWith(`${heading}:`)) fail(line, 0, `this line must begin with "${heading}:".`);
    const value = lines[line].slice(heading.length + 1).trim();
    return value || fail(line, heading.length + 1, `the ${heading} is missing.`);
  });
  if (!/^[1-9]\d{0,5}$/.test(par))
    fail(1, lines[1].length - par.length, `the par must be a number of moves, such as 12, not "${par}".`);

  const shapes: Level['shapes'][number][] = [];
  for (let line = HEADINGS.length; lines[line]?.startsWith('shape:'); line++) {
    const [, shape, picture] = /^shape:\s*(.+?)\s*\[([.O/]*O[.O/]*)\]$/.exec(lines[line]) ?? [];
    if (!picture) fail(line, 'shape:'.length, 'a shape is a name and its rows, as in "Block [OO/OO]".');
    shapes.push({ name: shape, rows: picture.split('/') });
  }

  const top = lines.findIndex((line, index) => index >= HEADINGS.length + shapes.length && line !== '');
  if (top < 0) fail(lines.length, 0, 'the map is missing. Draw it below the hint.');
  const rows = lines.slice(top);
  const [width, height] = [rows[0].length, rows.length];

  rows.forEach((row, y) => {
    Array.from(row).forEach((mark, x) => {
      if (!MARKS.includes(mark)) fail(top + y, x, `"${mark}" is not a mark. Use one of ${MARKS.join(' ')}`);
    });
    if (row.length !== width)
      fail(
        top + y,
        Math.min(row.length, width),
        `this row has ${row.length} cells, but the first has ${width}.`,
      );
  });
  if (Math.min(width, height) < SMALLEST_SIDE)
    fail(top, 0, `the map must be at least ${SMALLEST_SIDE} cells wide and high.`);

  const marks = rows.join('');
  for (const role of ['gardener', 'exit'] as const) {
    const first = marks.indexOf(Mark[role]);
    if (first < 0) fail(top, 0, `the map has no ${role}. Mark a cell with ${Mark[role]}.`);
    const second = marks.indexOf(Mark[role], first + 1);
    if (second >= 0)
      fail(
        top + Math.floor(second / width),
        second % width,
        `this is a second ${role}, but a map has only one.`,
      );
  }

  return { title, par: Number(par), hint, shapes, width, height, marks };
}
