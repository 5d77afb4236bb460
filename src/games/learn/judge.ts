// Decides whether a board reaches its goal by watching it run, so any answer that works will pass.
import { creaturesIn, differences, shifted, type Run } from './frames.ts';
import { counted, Mark, type Goal, type Task } from './task.ts';

/** The longest period that counts as repeating or traveling. */
export const LONGEST_PERIOD = 30;
/** `lasts` stops counting here. */
const LONGEST_LIFE = 1000;
/** A board that passes runs on for this long, so that the player sees what they made. */
const ENCORE = 4;

export interface Verdict {
  readonly passed: boolean;
  /** The generation up to which the player is shown the run. */
  readonly at: number;
  /** What went wrong. */
  readonly text: string;
  /** The places of the cells whose next step shows why. */
  readonly places: readonly number[];
  /** For `lasts`: how many generations that was. */
  readonly lasted?: number;
}

export const pass = (at: number): Verdict => ({ passed: true, at, text: '', places: [] });
export const fail = (at: number, text: string, places: readonly number[] = []): Verdict => ({
  passed: false,
  at,
  text,
  places,
});

/** The verdict on an edited board. */
export function judge({ goal, rows }: Task, run: Run): Verdict {
  const { kind, n, by } = goal;
  const population = (generation: number): number => creaturesIn(run(generation)).length;
  if (kind === 'survives') {
    const place = rows.join('').indexOf(Mark.crowned);
    const death = firstOf(1, by, (generation) => run(generation)[place] !== 'O');
    return death === undefined
      ? pass(by)
      : fail(death - 1, 'The creature with the crown would die.', [place]);
  }
  if (kind === 'dies') {
    const end = firstOf(0, by, (generation) => population(generation) === 0);
    if (end !== undefined) return pass(end);
    return fail(
      Math.max(0, by - 1),
      `Generation ${by} would still have ${counted(population(by), 'creature')}.`,
      creaturesIn(run(by)),
    );
  }
  if (kind === 'count') {
    const reached = firstOf(1, by, (generation) => population(generation) === n);
    if (reached !== undefined) return pass(reached);
    return (
      diedOut(run, by) ??
      changing(
        run,
        Math.max(0, by - 1),
        `No generation from 1 to ${by} has ${counted(n, 'creature')}. The last would have ${population(by)}.`,
      )
    );
  }
  if (kind === 'picture') {
    const { picture = '' } = goal;
    const reached = firstOf(1, by, (generation) => run(generation) === picture);
    return reached === undefined
      ? fail(by - 1, `Generation ${by} would not match the picture.`, differences(run(by), picture))
      : pass(reached);
  }
  if (kind === 'lasts') return lasts(goal, run);
  if (kind === 'travels') return travels(goal, run, rows[0].length);
  if (kind !== 'stops') return repeats(goal, run);
  const cycle = cycleOf(run, by);
  return cycle ? pass(cycle.from + ENCORE) : unstopped(run, by, rows.join(''));
}

/** Why a glider was not stopped. Most often, what the player added has died before the glider reaches it. */
function unstopped(run: Run, by: number, marks: string): Verdict {
  const added = (generation: number): number[] =>
    creaturesIn(run(generation)).filter((place) => marks[place] === Mark.empty);
  const gone = added(0).length > 0 ? firstOf(1, ENCORE, (each) => added(each).length === 0) : undefined;
  return gone === undefined
    ? changing(run, by, `It is still on the move at generation ${by}.`)
    : fail(gone - 1, 'What you added dies before anything reaches it.', added(gone - 1));
}

function repeats({ kind, n, by }: Goal, run: Run): Verdict {
  const cycle = cycleOf(run, by);
  const death = diedOut(run, by + 1);
  if (death) return death;
  if (!cycle && kind === 'period')
    return changing(run, by, `It keeps changing, and has not begun to repeat by generation ${by}.`);
  if (!cycle || (kind === 'still' && cycle.period > 1))
    return changing(run, cycle?.from ?? by, 'It does not hold still.');
  const creatures = creaturesIn(run(cycle.from));
  if (kind === 'still')
    return n === 0 || creatures.length === n
      ? pass(cycle.from + ENCORE)
      : fail(
          cycle.from,
          `That holds still, but it has ${counted(creatures.length, 'creature')} and not ${n}.`,
        );
  if (cycle.period === 1) return fail(cycle.from, 'It holds still.', creatures);
  if (n === 0 || cycle.period === n)
    return pass(cycle.from + cycle.period * (cycle.period < ENCORE ? ENCORE : 1));
  return changing(run, cycle.from, `It repeats every ${cycle.period} generations, and not every ${n}.`);
}

function travels({ by }: Goal, run: Run, width: number): Verdict {
  const cycle = cycleOf(run, by);
  for (let from = 0; from <= by; from++) {
    // On a wrapping board, something that stays in place can look like itself moved halfway around.
    const longest = cycle ? (cycle.period - 1) >> 1 : LONGEST_PERIOD;
    const period = firstOf(1, longest, (each) => isMoved(run(from), run(from + each), width));
    if (period !== undefined) return pass(from + period * Math.ceil(12 / period));
  }
  if (cycle) {
    const shown = cycle.from + (cycle.period > 1 ? ENCORE : 0);
    return diedOut(run, by) ?? fail(shown, 'It stays in one place.', creaturesIn(run(shown)));
  }
  return diedOut(run, by) ?? changing(run, by, 'It keeps changing, and never comes back to one shape.');
}

function lasts({ n }: Goal, run: Run): Verdict {
  const seen = new Map<string, number>();
  while (seen.size < LONGEST_LIFE && !seen.has(run(seen.size))) seen.set(run(seen.size), seen.size);
  const lasted = seen.get(run(seen.size)) ?? LONGEST_LIFE;
  if (lasted >= n) return { ...pass(lasted), lasted };
  const text = `It lasted ${counted(lasted, 'generation')}, and needs ${n}.`;
  const death = diedOut(run, lasted);
  return death
    ? { ...death, text: `${death.text} ${text}` }
    : fail(lasted, `${text} From here on it only repeats.`, creaturesIn(run(lasted)));
}

function firstOf(first: number, last: number, test: (each: number) => boolean): number | undefined {
  for (let each = first; each <= last; each++) if (test(each)) return each;
  return undefined;
}

/** When the board begins to repeat in place and how often, if that is by some generation. */
function cycleOf(run: Run, by: number): { from: number; period: number } | undefined {
  for (let from = 0; from <= by; from++) {
    const period = firstOf(1, LONGEST_PERIOD, (each) => run(from + each) === run(from));
    if (period !== undefined) return { from, period };
  }
  return undefined;
}

/** A miss that says so, if the board is empty by some generation. */
function diedOut(run: Run, by: number): Verdict | undefined {
  const end = firstOf(0, by, (generation) => !run(generation).includes('O'));
  if (end === undefined) return undefined;
  return end === 0
    ? fail(0, 'There are no creatures yet. Tap a cell to add one.')
    : fail(end - 1, 'It dies out.', creaturesIn(run(end - 1)));
}

/** A miss that frames the cells which are about to change at some generation. */
function changing(run: Run, at: number, text: string): Verdict {
  return fail(at, text, differences(run(at), run(at + 1)));
}

/** Whether one frame is another, moved. Its first creature has to have come from one of the other's. */
function isMoved(before: string, after: string, width: number): boolean {
  if (before === after || before.split('O').length !== after.split('O').length) return false;
  const to = after.indexOf('O');
  return creaturesIn(before).some(
    (from) =>
      shifted(
        before,
        width,
        (to % width) - (from % width),
        Math.floor(to / width) - Math.floor(from / width),
      ) === after,
  );
}
