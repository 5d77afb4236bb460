// Reads a lesson from its text. docs/teaching.md describes the format.
import { BUILDING, Mark, MARKING, type Goal, type Illustrated, type Task } from './task.ts';

/** A lesson's text, and the name that messages and records call it by. */
export interface LessonFile {
  readonly name: string;
  readonly text: string;
}

const HEADINGS = ['title', 'text', 'show', 'goal', 'edits', 'par', 'deal', 'edges', 'hint', 'praise'];
const KINDS = [...MARKING, ...BUILDING.filter((kind) => kind !== 'picture'), 'watch'] as const;
const MARKS: readonly string[] = Object.values(Mark);

/** Throws an error that gives the line of the first mistake. */
export function parseLesson({ name, text }: LessonFile): Task {
  const lines = text
    .trimEnd()
    .split('\n')
    .map((line) => line.trim());
  const gap = lines.includes('') ? lines.indexOf('') : lines.length;

  function fail(line: number, problem: string): never {
    throw new SyntaxError(`${name}, line ${line + 1}: ${problem}`);
  }

  const headings = lines.slice(0, gap).map((words, line) => {
    const [, heading = '', value = ''] = /^(\w+):\s*(.+)$/.exec(words) ?? [];
    if (!HEADINGS.includes(heading))
      fail(
        line,
        `write one of ${HEADINGS.join(', ')}, then a colon and its value. An empty line comes before the map.`,
      );
    return { heading, value, line };
  });
  const find = (wanted: string): { value: string; line: number } | undefined =>
    headings.find(({ heading }) => heading === wanted);
  const need = (wanted: string): { value: string; line: number } =>
    find(wanted) ?? fail(gap, `the ${wanted} is missing.`);

  function number(heading: string): number | undefined {
    const found = find(heading);
    if (found && !/^\d{1,3}$/.test(found.value))
      fail(found.line, `"${heading}" takes a number, not "${found.value}".`);
    return found && Number(found.value);
  }

  function goal(): Goal {
    const { value, line } = need('goal');
    const [, word, n = 0, by = 1] = /^(\w+)(?: (\d{1,3}))?(?: by (\d{1,3}))?$/.exec(value) ?? [];
    const kind = KINDS.find((each) => each === word);
    if (!kind) fail(line, `a goal is one of ${KINDS.join(', ')}, as in "still 4 by 0".`);
    if (kind === 'survives' || kind === 'neighbors')
      if (rows.join('').split(Mark.crowned).length !== 2)
        fail(line, `this goal needs one ${Mark.crowned} on the map.`);
    return { kind, n: Number(n), by: Number(by) };
  }

  const top = lines.findIndex((line, index) => index > gap && line !== '');
  if (top < 0) fail(lines.length, 'the map is missing. Draw it after an empty line.');
  const rows = lines.slice(top);
  rows.forEach((row, y) => {
    const wrong = Array.from(row).find((mark) => !MARKS.includes(mark));
    if (wrong) fail(top + y, `"${wrong}" is not a mark. Use one of ${MARKS.join(' ')}`);
    if (row.length !== rows[0].length)
      fail(top + y, `this row has ${row.length} cells, but the first has ${rows[0].length}.`);
  });
  const { value: edges = 'dead', line: edgesLine = 0 } = find('edges') ?? {};
  if (edges !== 'dead' && edges !== 'wrap') fail(edgesLine, `the edges are dead or wrap, not "${edges}".`);
  const show = find('show');

  return {
    title: need('title').value,
    text: need('text').value,
    show: show && illustrated(show.value),
    hints: headings.filter(({ heading }) => heading === 'hint').map(({ value }) => illustrated(value)),
    praise: find('praise')?.value ?? 'Solved!',
    goal: goal(),
    edits: number('edits') ?? 1,
    par: number('par'),
    deal: number('deal'),
    rows,
    edges,
    rule: 'B3/S23',
  };
}

/** Words may end with a picture, as in `A block [OO/OO]`. */
function illustrated(value: string): Illustrated {
  const [, text, picture] = /^(.*?)\s*\[([.O/]+)\]$/.exec(value) ?? [];
  return picture ? { text, rows: picture.split('/') } : { text: value };
}
