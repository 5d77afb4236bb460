// How a teacher makes a puzzle: draw the board, set the goal, and solve it once. The link follows.
import { IllegalMove, parsePattern, type Game, type Pattern, type Question } from 'lifefield';
import type { AttemptState } from './attempt.ts';
import { frameOf, rowsOf, runOf } from './frames.ts';
import { judge } from './judge.ts';
import { checkPuzzle, checkSize, GOALS, LARGEST_SIDE, taskOf, type Puzzle } from './puzzle.ts';
import type { Task } from './task.ts';

/** The side of a new puzzle's board, and the room around a pattern that comes from a larger one. */
const SIDE = 12;
const MARGIN = 4;

/** A puzzle that is being drawn, tried by its maker, or played from a link. */
export interface Workshop {
  readonly step: 'draw' | 'try' | 'play';
  readonly puzzle: Puzzle;
}

export function workshopTask({ step, puzzle }: Workshop): Task {
  if (step === 'draw')
    return {
      ...taskOf(puzzle),
      title: 'Make a puzzle',
      text: 'Draw the board that your pupils will start from, and then set the goal. Drag to draw, and tap a creature to remove it.',
      hints: [],
      goal: { kind: 'draw', n: 0, by: 0 },
      edits: LARGEST_SIDE ** 2,
    };
  // A save can hold anything too, so the limits are checked at each use.
  const task = taskOf(checkPuzzle(puzzle));
  if (step === 'play') return task;
  const { goal } = task;
  const aim =
    goal.kind === 'picture'
      ? `Make your edits. What they become at generation ${goal.by} is the picture.`
      : task.text;
  return {
    ...task,
    text: `Solve it once, to get its link. ${aim}`,
    praise: 'Your puzzle works! Its link does not hold your solution.',
  };
}

/** A pupil's attempts at one puzzle share an entry in My boards. Its maker's may be the only copy, and so share none. */
export function slotOf({ step, puzzle }: Workshop): string | undefined {
  return step === 'play' ? JSON.stringify(puzzle) : undefined;
}

interface Needs {
  readonly chosen: { workshop: Workshop | null };
  /** Deals the board of whatever is chosen. */
  readonly open: () => void;
}

/** Returns the function to call before an answer is checked. */
export function addMaking(game: Game, { chosen, open }: Needs): (attempt: AttemptState) => void {
  const { world, environment } = game;

  function go(step: Workshop['step'], puzzle: Puzzle): void {
    chosen.workshop = { step, puzzle };
    open();
    // The judge compares frames, which hold neither further states nor the background that B0 flips in each generation.
    // A MAP rule has B0 if its first base64 digit is 32 or more.
    if (environment.toPattern().states > 2 || /^B0|^MAP[g-z\d+/]/.test(environment.rule))
      throw new IllegalMove('A puzzle needs a rule of two states, without B0.');
  }

  function refuseIfFree(puzzle: Puzzle): void {
    if (judge(taskOf(puzzle), runOf(environment, puzzle.rows.join(''))).passed)
      throw new IllegalMove('The board reaches that goal with no edits, so it would be no puzzle.');
  }

  const draft = (): Puzzle => chosen.workshop?.puzzle ?? draftOf(parsePattern('x = 0, y = 0\n!'));

  game.addCommand({
    name: 'change-puzzle',
    label: 'Change it',
    when: 'always',
    shown: () => chosen.workshop?.step === 'try',
    aside: true,
    run: () => go('draw', draft()),
  });
  game.addCommand({
    name: 'puzzle',
    label: 'Make a puzzle',
    when: 'always',
    aside: true,
    shown: () => chosen.workshop?.step !== 'draw',
    run() {
      chosen.workshop = null;
      go('draw', draft());
    },
  });
  game.addCommand({
    name: 'set-goal',
    label: 'Set the goal',
    keys: ['G'],
    shown: () => chosen.workshop?.step === 'draw',
    ask: () => questionsFor(draft()),
    run(_, { title, hint, goal: kind, n, by, edits }) {
      const frame = frameOf(world);
      const goal = { kind, n: Number(n), by: Number(by), picture: frame.replaceAll('O', '.') };
      const puzzle = checkPuzzle({
        ...draft(),
        title,
        hint,
        goal,
        edits: Number(edits),
        rows: rowsOf(frame, world.width),
      });
      if (kind !== 'picture') refuseIfFree(puzzle);
      go('try', puzzle);
    },
  });

  game.setLink({
    write() {
      if (!chosen.workshop) return undefined;
      if (chosen.workshop.step === 'play' || environment.result !== null) return chosen.workshop.puzzle;
      throw new IllegalMove('Set the goal and solve the puzzle once, and then it has a link.');
    },
    open(data) {
      const { board }: { board?: unknown } = Object(data);
      try {
        if (typeof board === 'string') go('draw', draftOf(parsePattern(board)));
        else go('play', checkPuzzle(data));
      } catch (error) {
        throw new IllegalMove(error instanceof Error ? error.message : String(error));
      }
    },
  });

  return function takePicture({ answer }) {
    if (chosen.workshop?.step !== 'try' || draft().goal.kind !== 'picture') return;
    const { goal } = draft();
    const puzzle = { ...draft(), goal: { ...goal, picture: runOf(environment, answer)(goal.by) } };
    if (!puzzle.goal.picture.includes('O'))
      throw new IllegalMove(`Nothing is alive at generation ${goal.by}, so there would be no picture.`);
    refuseIfFree(puzzle);
    chosen.workshop = { step: 'try', puzzle };
  };
}

function questionsFor({ title, hint, goal, edits }: Puzzle): Question[] {
  return [
    { name: 'title', label: 'Title', value: title },
    { name: 'hint', label: 'Hint, if you like', value: hint },
    { name: 'goal', label: 'Goal', value: goal.kind, choices: GOALS },
    { name: 'n', label: 'n, if the goal has one', value: goal.n || 2 },
    { name: 'by', label: 'By generation', value: goal.by },
    { name: 'edits', label: 'Edits allowed', value: edits },
  ];
}

/** A small board stays as it is. From a large or unbounded one, the creatures are taken with some room around them. */
function draftOf(pattern: Pattern): Puzzle {
  const [rule, grid = ''] = pattern.rule.split(':');
  if (/^[KCS]|[+-]/.test(grid)) throw new IllegalMove('A puzzle needs plain edges: dead, wrap or none.');
  const [, kind, ...sides] = /^([PT])([1-9]\d*),([1-9]\d*)$/.exec(grid) ?? [];
  const isSmall = kind !== undefined && sides.every((side) => Number(side) <= LARGEST_SIDE);
  const box = pattern.bounds ?? { x: 0, y: 0, width: 0, height: 0 };
  checkSize(box.width, box.height);
  const room = (length: number): number => Math.min(LARGEST_SIDE, Math.max(SIDE, length + 2 * MARGIN));
  const [width, height] = isSmall ? sides.map(Number) : [room(box.width), room(box.height)];
  const left = isSmall ? -(width >> 1) : box.x - ((width - box.width) >> 1);
  const top = isSmall ? -(height >> 1) : box.y - ((height - box.height) >> 1);
  const marks = Array<string>(width * height).fill('.');
  for (const [x, y] of pattern.cells()) marks[(y - top) * width + x - left] = 'O';
  return {
    format: 1,
    title: '',
    hint: '',
    goal: { kind: 'dies', n: 0, by: 10 },
    edits: 1,
    rows: rowsOf(marks.join(''), width),
    edges: isSmall && kind === 'T' ? 'wrap' : 'dead',
    rule,
  };
}
