// What the panel says: the task, the latest hint, and why an answer was wrong.
import { cellsInOrder, explainCell, parsePattern, type Game, type Note, type World } from 'lifefield';
import type { Attempt } from './attempt.ts';
import { isMarking, type Illustrated, type Task } from './task.ts';

/** More reasons than this at once would not be read. */
const MOST_REASONS = 4;

/** Why one cell is not as it should be. */
export function reasonFor(world: World, { goal }: Task, { Marked }: Attempt, cell: number): string {
  if (goal.kind === 'neighbors')
    return Marked[cell]
      ? 'You marked one that does not touch the creature with the crown'
      : 'You missed one that touches the creature with the crown';
  const reason = explainCell(world, cell);
  return isMarking(goal) ? `You ${Marked[cell] ? 'marked' : 'missed'} one with ${reason}` : reason;
}

interface Needs {
  readonly best: () => number | undefined;
  readonly slot: () => Note['slot'];
}

export function addWords(game: Game, task: () => Task, attempt: Attempt, { best, slot }: Needs): void {
  const { world, environment } = game;
  const { state, Marked } = attempt;
  const { x, y } = world.components.Position;
  const isBuilding = (): boolean => !isMarking(task().goal) && !['watch', 'draw'].includes(task().goal.kind);

  game.addStatus('Counted', () =>
    task().goal.kind === 'neighbors' ? cellsInOrder(world).filter((cell) => Marked[cell]).length : undefined,
  );
  game.addStatus('Edits', () => (isBuilding() ? `${attempt.edits()} of ${task().edits}` : undefined));
  game.addStatus('Generation', () => (isBuilding() ? state.shown : undefined));
  game.addStatus('Best', best);

  game.addNote(
    game.derive(() => {
      const { title, text, show } = task();
      return { title, text, pictures: picturesOf(show, show?.text), slot: slot() };
    }),
  );
  game.addNote(
    game.derive(() => {
      const { hints } = task();
      const hint = environment.result === null ? hints[state.hints - 1] : undefined;
      const count = hints.length > 1 ? ` ${state.hints} of ${hints.length}` : '';
      return hint && { text: `Hint${count}: ${hint.text}`, pictures: picturesOf(hint) };
    }),
  );
  game.addNote(
    game.derive(() => {
      const miss = attempt.miss();
      if (!miss) return undefined;
      const cells = miss.places.map((place) => cellsInOrder(world)[place]);
      if (cells.length === 0) return { text: miss.text };
      const all = cells.map((cell) => reasonFor(world, task(), attempt, cell));
      const reasons = [...new Set(all)].sort().map((reason) => {
        const times = all.filter((each) => each === reason).length;
        return `${times > 1 ? reason.replace(' one ', ` ${times}, each `).replace('each that', 'each of which') : reason}.`;
      });
      const look = `Look at the framed ${cells.length === 1 ? 'cell' : 'cells'}.`;
      const places = cells.slice(0, 12).map((cell) => `${x[cell]}, ${y[cell]}`);
      return {
        text: [`${miss.text} ${look}`, ...reasons.slice(0, MOST_REASONS)].join('\n'),
        spoken: `Framed: ${places.join('; ')}.`,
      };
    }),
  );
  game.addHelp(
    'Each lesson has one thing to do. Click or tap the cells, and then press Check. By keyboard, the arrows move a cursor, Enter picks its cell, and Space checks.',
    'After a wrong answer, orange frames show the cells that matter, and the number on each counts its neighbors.',
    'A solved lesson earns three stars, less one if you took a hint, and less one if you could have done better. Undo and Restart do not give a star back. To win it back, solve the lesson and play again.',
  );
}

function picturesOf(words: Illustrated | undefined, caption = ''): Note['pictures'] {
  return words?.rows && [{ pattern: parsePattern(words.rows.join('\n')), caption }];
}
