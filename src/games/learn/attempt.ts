// One try at a task: the player's edits or marks, the check, and the run that shows the result.
import { cellsInOrder, IllegalMove, type Game } from 'lifefield';
import { differences, frameOf, runOf, showFrame } from './frames.ts';
import { judge, type Verdict } from './judge.ts';
import { checkMarkable, judgeMarks } from './marking.ts';
import { counted, isMarking, Mark, type Task } from './task.ts';

/** Generations a second. */
const SLOWEST = 3;
/** A long run is shown faster, so that it takes about this many seconds. */
const LONGEST_SHOWING = 6;

export interface AttemptState {
  /** The board as it was dealt, and as the player left it, as frames. */
  dealt: string;
  answer: string;
  /** The verdict on the answer, from Check until the player goes on. */
  verdict: Verdict | null;
  /** How many generations of the answer's run have been shown. */
  shown: number;
  hints: number;
  misses: number;
  /** The place that a stroke has just filled. A tap is a stroke and then a click, which must not empty it again. */
  filled: number | null;
}

export interface Attempt {
  readonly state: AttemptState;
  readonly Marked: Uint8Array;
  edits(): number;
  /** The verdict, once the run has been shown and if it was a miss. */
  miss(): Verdict | undefined;
}

interface Needs {
  readonly task: () => Task;
  /** Is told of an answer before it is judged, and may refuse it. */
  readonly beforeCheck: (state: AttemptState) => void;
  /** Hears of each hint and each wrong answer. */
  readonly onSlip: (state: AttemptState) => void;
  readonly onSolved: (attempt: Attempt, verdict: Verdict) => void;
}

export function addAttempt(game: Game, { task, beforeCheck, onSlip, onSolved }: Needs): Attempt {
  const { world, environment } = game;
  const Marked = game.addCellComponent('marked', Uint8Array);
  const state = game.addResource<AttemptState>('attempt', {
    dealt: '',
    answer: '',
    verdict: null,
    shown: 0,
    hints: 0,
    misses: 0,
    filled: null,
  });
  const isShowingRun = (): boolean => state.verdict !== null && state.shown < state.verdict.at;
  const hasAnswer = (): boolean => !['watch', 'draw'].includes(task().goal.kind);
  const attempt: Attempt = {
    state,
    Marked,
    edits: () => differences(state.dealt, state.answer).length,
    miss: () => (state.verdict?.passed === false && !isShowingRun() ? state.verdict : undefined),
  };

  game.addSystem('reset', function layOut() {
    const { rows, deal = 0, goal, title } = task();
    if (rows.length !== world.height || rows[0].length !== world.width)
      throw new Error(`"${title}" is for a board of another size. Choose it again.`);
    const marks = Array.from(rows.join(''));
    const free = marks.flatMap((mark, place) => (mark === Mark.dealt ? place : []));
    for (let dealt = 0; dealt < deal && free.length > 0; dealt++)
      marks[free.splice(Math.floor(world.random() * free.length), 1)[0]] = Mark.creature;
    state.dealt = state.answer = marks.map((mark) => ('O#@'.includes(mark) ? 'O' : '.')).join('');
    showFrame(world, state.dealt);
    if (goal.kind === 'watch') game.setSpeed(SLOWEST);
  });

  function backToAnswer(): void {
    Object.assign(state, { verdict: null, shown: 0 });
    showFrame(world, state.answer);
    game.setSpeed(0);
  }

  function edit(place: number): void {
    const { edits, rows } = task();
    const mark = rows.join('')[place];
    if (mark === Mark.crowned) throw new IllegalMove('The creature with the crown has to stay.');
    if ('-#'.includes(mark)) throw new IllegalMove('Gray cells cannot be edited. Pick a white one.');
    const toggled = (frame: string): string =>
      frame.slice(0, place) + (frame[place] === 'O' ? '.' : 'O') + frame.slice(place + 1);
    // Where only one edit is allowed, a second click moves it.
    const isTooMany = differences(state.dealt, toggled(state.answer)).length > edits;
    if (isTooMany && edits > 1)
      throw new IllegalMove(`You have only ${counted(edits, 'edit')}. Pick a yellow cell to take one back.`);
    state.answer = toggled(isTooMany ? state.dealt : state.answer);
  }

  game.onPaint((cell) => {
    if (task().goal.kind !== 'draw') return;
    const place = cellsInOrder(world).indexOf(cell);
    state.filled = state.answer[place] === 'O' ? null : place;
    if (state.filled !== null) edit(place);
    backToAnswer();
  });

  game.onClick((cell) => {
    const { goal } = task();
    const place = cellsInOrder(world).indexOf(cell);
    if (goal.kind === 'watch' || state.verdict?.passed) return;
    // While a later generation is showing, a click only brings the answer back.
    if (state.shown > 0 || isShowingRun()) return backToAnswer();
    if (isMarking(goal)) {
      checkMarkable(task(), place, state.answer[place] === 'O');
      Marked[cell] ^= 1;
    } else if (place !== state.filled) edit(place);
    state.filled = null;
    backToAnswer();
  });

  function finishShowing(verdict: Verdict): void {
    game.setSpeed(0);
    if (verdict.passed) onSolved(attempt, verdict);
  }

  function slip(kind: 'hints' | 'misses'): void {
    state[kind]++;
    onSlip(state);
  }

  function check(): void {
    beforeCheck(state);
    const verdict = isMarking(task().goal)
      ? judgeMarks(game, task(), Marked)
      : judge(task(), runOf(environment, frameOf(world)));
    state.verdict = verdict;
    if (!verdict.passed) slip('misses');
    if (verdict.at === 0) finishShowing(verdict);
    else game.setSpeed(Math.max(SLOWEST, verdict.at / LONGEST_SHOWING));
  }

  game.addSystem('judge', function showRun() {
    if (state.verdict && isShowingRun() && ++state.shown === state.verdict.at) finishShowing(state.verdict);
  });

  /** Whether the board shows a later generation of a wrong answer, in place of the answer itself. */
  const showsMiss = (): boolean => state.shown > 0 && state.verdict?.passed === false;
  game.addCommand({
    name: 'hint',
    get label() {
      return state.hints === 0 ? 'Hint' : 'Next hint';
    },
    keys: ['I'],
    once: true,
    shown: () => task().hints.length > 0,
    enabled: () => state.hints < task().hints.length,
    run: () => slip('hints'),
  });
  game.addCommand({
    name: 'check',
    get label() {
      return showsMiss() ? 'Try again' : 'Check';
    },
    keys: ['Space', 'C'],
    once: true,
    shown: hasAnswer,
    enabled: () => showsMiss() || !isShowingRun(),
    run: () => (showsMiss() ? backToAnswer() : check()),
  });
  game.setSpeed(0);
  return attempt;
}
