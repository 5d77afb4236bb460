// The order of the lessons, and the stars that they have earned.
import type { Game } from 'lifefield';
import type { Attempt, AttemptState } from './attempt.ts';
import type { Verdict } from './judge.ts';
import { parseLesson, type LessonFile } from './lesson.ts';
import { counted, isMarking, type Task } from './task.ts';

const MOST_STARS = 3;

/** A lesson's record. `best` is its fewest edits, or the most generations that it lasted. */
interface Result {
  stars: number;
  best?: number;
}

/** What costs a pupil stars in a lesson. It is a record, so that no undo, restart or reload takes it back. */
interface Slips {
  hint: boolean;
  miss: boolean;
  /** The seed of the board on which the lesson was then solved. From then on, any other board starts afresh. */
  solvedOn?: number;
}

export interface Course {
  readonly results: Readonly<Record<string, Result | undefined>>;
  /** Records the hints and wrong answers of an attempt, and returns all that count against it. */
  noteSlips(file: LessonFile, state: AttemptState): Slips;
  /** Records a solved lesson, and returns the words for it. */
  solve(file: LessonFile, attempt: Attempt, verdict: Verdict): string;
  /** A sentence on how far the player has come. */
  summary(): string;
}

interface Needs {
  /** The last of these is the ending. */
  readonly files: readonly LessonFile[];
  readonly current: () => LessonFile | undefined;
  readonly open: (file: LessonFile) => void;
}

export function addCourse(game: Game, { files, current, open }: Needs): Course {
  const results = game.addRecord<Record<string, Result | undefined>>('lessons', {});
  const slips = game.addRecord<Record<string, Slips | undefined>>('slips', {});
  const lessons = files.slice(0, -1);
  const next = (): LessonFile | undefined => files[files.findIndex((file) => file === current()) + 1];

  lessons.forEach((file, index) =>
    game.addCommand({
      name: `lesson-${index + 1}`,
      label: `${index + 1}. ${/^title:\s*(.*?)\s*$/m.exec(file.text)?.[1] ?? file.name}`,
      icon: String(index + 1),
      group: 'Lessons',
      when: 'always',
      aside: true,
      once: true,
      pressed: () => current() === file,
      badge: () => results[file.name] && starsFor(results[file.name]?.stars ?? 0),
      run: () => open(file),
    }),
  );
  game.addCommand({
    name: 'next',
    get label() {
      return next() === files.at(-1) ? 'Finish' : 'Next lesson';
    },
    keys: ['L'],
    when: 'over',
    shown: () => current() !== undefined,
    run: () => open(next() ?? files[0]),
  });

  function noteSlips({ name }: LessonFile, { hints, misses }: AttemptState): Slips {
    const { seed } = game.environment;
    const kept = slips[name];
    const own = kept && (kept.solvedOn ?? seed) === seed ? kept : { hint: false, miss: false };
    own.hint ||= hints > 0;
    own.miss ||= misses > 0;
    return (slips[name] = own);
  }

  function solve(file: LessonFile, attempt: Attempt, { lasted }: Verdict): string {
    const task = parseLesson(file);
    const result = task.par === undefined ? undefined : (lasted ?? attempt.edits());
    const own = noteSlips(file, attempt.state);
    own.solvedOn = game.environment.seed;
    const tips = missedStars(task, own, result);
    const stars = MOST_STARS - tips.length;
    const { stars: earlier = 0, best = result } = results[file.name] ?? {};
    const better = lasted === undefined ? Math.min : Math.max;
    results[file.name] = { stars: Math.max(stars, earlier), best: result && better(result, best ?? result) };
    const count = lasted === undefined ? '' : ` It lasted ${counted(lasted, 'generation')}.`;
    const { hints, misses } = attempt.state;
    const wasTakenBack =
      tips.length > missedStars(task, { hint: hints > 0, miss: misses > 0 }, result).length;
    if (wasTakenBack) tips.unshift('press Play again');
    const advice = tips.length > 0 ? ` For three stars, ${tips.join(' and ')}.` : '';
    return `${starsFor(stars)} ${task.praise}${count}${advice}`;
  }

  function summary(): string {
    const done = lessons.flatMap(({ name }) => results[name] ?? []);
    const stars = done.reduce((sum, result) => sum + result.stars, 0);
    const how =
      done.length === lessons.length ? `all ${done.length}` : `${done.length} of the ${lessons.length}`;
    return `You have solved ${how} lessons, and earned ${stars} of ${MOST_STARS * lessons.length} stars.`;
  }

  return { results, noteSlips, solve, summary };
}

/** What would have earned each star that was not. */
function missedStars({ goal, par = 0 }: Task, { hint, miss }: Slips, result: number | undefined): string[] {
  return [
    hint && 'use no hint',
    isMarking(goal) && miss && 'be right at the first check',
    goal.kind === 'lasts' && (result ?? par) < par && `last ${par} generations`,
    goal.kind !== 'lasts' && (result ?? par) > par && `make only ${counted(par, 'edit')}`,
  ].filter((tip) => tip !== false);
}

function starsFor(count: number): string {
  return '★'.repeat(count).padEnd(MOST_STARS, '☆');
}
