// A teacher's puzzle, as its link holds it. Links are a promise, so this shape may only grow.
import { IllegalMove } from 'lifefield';
import { LONGEST_PERIOD } from './judge.ts';
import { counted, type Goal, type Task } from './task.ts';

export const LARGEST_SIDE = 24;
const LIMITS = { title: 60, hint: 300, by: 200, edits: 50 };

/** The goals that a teacher can choose from. */
export const GOALS = {
  dies: 'Dies out',
  still: 'Becomes still',
  period: 'Oscillates with period n',
  travels: 'Travels',
  count: 'Has n creatures',
  picture: 'Matches a picture, which your solution draws',
};

export interface Puzzle extends Pick<Task, 'title' | 'goal' | 'edits' | 'rows' | 'edges' | 'rule'> {
  readonly format: 1;
  readonly hint: string;
}

type Fields = Record<string, unknown>;

/** A puzzle made of only the known parts of some data. Throws an `IllegalMove` that names whatever is wrong. */
export function checkPuzzle(data: unknown): Puzzle {
  const { format, title, hint, goal, edits, rows, edges, rule }: Fields = Object(data);
  if (typeof format === 'number' && format > 1)
    throw new IllegalMove('This puzzle is from a newer version of Lifefield.');
  if (format !== 1 || !isBoard(rows) || (edges !== 'dead' && edges !== 'wrap') || typeof rule !== 'string')
    damaged();
  checkSize(rows[0].length, rows.length);
  const puzzle: Puzzle = {
    format,
    title: words('title', title),
    hint: words('hint', hint),
    goal: checkGoal(Object(goal), rows.join('').length),
    edits: whole('number of edits', edits, 1, LIMITS.edits),
    rows,
    edges,
    rule,
  };
  if (puzzle.title === '') throw new IllegalMove('A puzzle needs a title.');
  return puzzle;
}

export function checkSize(width: number, height: number): void {
  if (Math.max(width, height) > LARGEST_SIDE)
    throw new IllegalMove(
      `A puzzle can be at most ${LARGEST_SIDE} × ${LARGEST_SIDE} cells, and this is ${width} × ${height}.`,
    );
}

function checkGoal({ kind: name, n, by, picture }: Fields, cells: number): Goal {
  const kind = (Object.keys(GOALS) as (keyof typeof GOALS)[]).find((each) => each === name) ?? damaged();
  const goal = { kind, n: 0, by: whole('generation', by, 1, LIMITS.by) };
  if (kind === 'period') return { ...goal, n: whole('period', n, 2, LONGEST_PERIOD) };
  if (kind === 'count') return { ...goal, n: whole('number of creatures', n, 1, cells) };
  if (kind !== 'picture') return goal;
  return typeof picture === 'string' && picture.length === cells && isBoard([picture])
    ? { ...goal, picture }
    : damaged();
}

function isBoard(rows: unknown): rows is string[] {
  return (
    Array.isArray(rows) &&
    rows.length > 0 &&
    rows.every((row) => typeof row === 'string' && /^[.O]+$/.test(row) && row.length === rows[0].length)
  );
}

function words(name: 'title' | 'hint', value: unknown): string {
  if (typeof value !== 'string') damaged();
  if (value.length > LIMITS[name])
    throw new IllegalMove(`The ${name} can have at most ${LIMITS[name]} characters.`);
  return value.replace(/\s+/g, ' ').trim();
}

function whole(name: string, value: unknown, least: number, most: number): number {
  if (typeof value === 'number' && Number.isInteger(value) && value >= least && value <= most) return value;
  throw new IllegalMove(`The ${name} must be a whole number from ${least} to ${most}.`);
}

function damaged(): never {
  throw new IllegalMove('This puzzle is damaged.');
}

export function taskOf({ hint, ...puzzle }: Puzzle): Task {
  const { kind, n, by } = puzzle.goal;
  const aims: Partial<Record<Goal['kind'], string>> = {
    dies: 'die out',
    still: 'hold still, with something left alive,',
    period: `repeat every ${n} generations`,
    travels: 'travel, all of it together,',
    count: `have exactly ${counted(n, 'creature')}`,
    picture: 'fill the blue cells and no others',
  };
  const text = `Make it ${aims[kind]} by generation ${by}. You have ${counted(puzzle.edits, 'edit')}: tap a cell to add or remove a creature.`;
  return { ...puzzle, text, hints: hint ? [{ text: hint }] : [], praise: 'You solved it!' };
}
