import type { Plugin } from 'lifefield';
import { addAttempt, type Attempt } from './attempt.ts';
import { addCourse, type Course } from './course.ts';
import { parseLesson, type LessonFile } from './lesson.ts';
import { addLooks } from './looks.ts';
import { addMaking, slotOf, workshopTask, type Workshop } from './making.ts';
import type { Task } from './task.ts';
import { addWords } from './words.ts';

const TEXTS = import.meta.glob<string>('./lessons/*.txt', { query: '?raw', import: 'default', eager: true });

/** The files in `lessons/`, in the order of their numbers. Records go by a file's name without its number. */
export const LESSONS: readonly LessonFile[] = Object.entries(TEXTS)
  .toSorted(([a], [b]) => a.localeCompare(b, 'en', { numeric: true }))
  .map(([path, text]) => ({ name: path.replace(/^.*\/\d*-?/, ''), text }));

function boardOf({
  rows,
  edges,
  rule,
}: Task): Pick<Task, 'edges' | 'rule'> & { width: number; height: number } {
  return { width: rows[0].length, height: rows.length, edges, rule };
}

const learn: Plugin<{ task: () => Task; attempt: Attempt; course: Course }> = {
  name: 'learn',
  board: { ...boardOf(parseLesson(LESSONS[0])), density: 0 },
  setup(game) {
    game.lockBoard();
    game.hide('play', 'step', 'speed', 'why', 'zoom', 'figures');

    const chosen = game.addSetting<{ lesson: string; workshop: Workshop | null }>('chosen', {
      lesson: LESSONS[0].name,
      workshop: null,
    });
    const lesson = (): LessonFile => LESSONS.find(({ name }) => name === chosen.lesson) ?? LESSONS[0];
    const current = (): LessonFile | undefined => (chosen.workshop ? undefined : lesson());
    const task = game.derive((): Task => {
      const own = chosen.workshop ? workshopTask(chosen.workshop) : parseLesson(lesson());
      return own.goal.kind === 'watch' ? { ...own, text: `${course.summary()} ${own.text}` } : own;
    });
    const open = (): void => game.environment.deal(boardOf(task()));

    const course: Course = addCourse(game, {
      files: LESSONS,
      current,
      open({ name }) {
        Object.assign(chosen, { lesson: name, workshop: null });
        open();
      },
    });
    const attempt = addAttempt(game, {
      task,
      beforeCheck: addMaking(game, { chosen, open }),
      onSlip: (state) => current() && course.noteSlips(lesson(), state),
      onSolved: (solved, verdict) =>
        game.end(chosen.workshop ? task().praise : course.solve(lesson(), solved, verdict)),
    });
    addLooks(game, task, attempt);
    addWords(game, task, attempt, {
      best: () => course.results[current()?.name ?? '']?.best,
      slot: () => (chosen.workshop ? slotOf(chosen.workshop) : lesson().name),
    });
    return { task, attempt, course };
  },
};

export default learn;
