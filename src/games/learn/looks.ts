// What the board shows beside its creatures.
import { cellsInOrder, type Game, type Look } from 'lifefield';
import crown from './art/crown.svg';
import edit from './art/edit.svg';
import egg from './art/egg.svg';
import locked from './art/locked.svg';
import mark from './art/mark.svg';
import picture from './art/picture.svg';
import type { Attempt } from './attempt.ts';
import { runOf } from './frames.ts';
import { isMarking, Mark, type Task } from './task.ts';
import { reasonFor } from './words.ts';

/** An orange frame, with a count of neighbors in its corner unless that is beside the point. */
function wrongCell(count?: number): string {
  const badge = `<circle cx="77" cy="23" r="22" fill="#b84300"/><text x="77" y="36" font-size="37" font-family="sans-serif" font-weight="bold" text-anchor="middle" fill="#fff">${count}</text>`;
  const frame =
    '<rect x="5" y="5" width="90" height="90" rx="14" fill="none" stroke="#ff7a00" stroke-width="9"/>';
  return `<svg xmlns="http://www.w3.org/2000/svg" width="100" height="100" viewBox="0 0 100 100">${frame}${count === undefined ? '' : badge}</svg>`;
}

export function addLooks(game: Game, task: () => Task, attempt: Attempt): void {
  const { world, environment } = game;
  const { Position, Neighbors, Occupied } = world.components;
  const { state, Marked } = attempt;
  const marks = game.derive(() => task().rows.join(''));
  const next = game.derive(() => runOf(environment, state.answer)(1));
  const isEditing = (): boolean =>
    state.shown === 0 && !state.verdict?.passed && task().goal.kind !== 'watch';

  function layer(
    depth: 'under' | 'over',
    look: Look,
    applies: (place: number, cell: number) => boolean,
  ): void {
    game.preload(look.sprite ?? '');
    game.addLayer(depth, (cell) =>
      applies(Position.y[cell] * world.width + Position.x[cell], cell) ? look : undefined,
    );
  }

  layer('under', { sprite: locked, label: 'locked' }, (place) => '-#'.includes(marks()[place]));
  layer(
    'under',
    { sprite: edit, label: 'edited' },
    (place) => isEditing() && task().goal.kind !== 'draw' && state.answer[place] !== state.dealt[place],
  );
  layer(
    'under',
    { sprite: picture, label: 'in the picture' },
    (place) => task().goal.picture?.[place] === 'O',
  );
  layer(
    'under',
    { sprite: egg, label: 'birth next' },
    (place, cell) => isEditing() && !isMarking(task().goal) && !Occupied[cell] && next()[place] === 'O',
  );
  layer(
    'over',
    { sprite: crown, label: 'crowned' },
    (place, cell) => marks()[place] === Mark.crowned && Occupied[cell] === 1,
  );
  layer('over', { sprite: mark, label: 'marked' }, (_, cell) => Marked[cell] === 1);

  const wrong = game.derive(() => new Set(attempt.miss()?.places.map((place) => cellsInOrder(world)[place])));
  game.addLayer('over', (cell) => {
    if (!wrong().has(cell)) return undefined;
    const label = reasonFor(world, task(), attempt, cell);
    return { sprite: wrongCell(task().goal.kind === 'neighbors' ? undefined : Neighbors[cell]), label };
  });

  // The usual faces show who is about to die, which would give a marking lesson's answer away.
  game.styleCreatures(() => (isMarking(task().goal) ? {} : undefined));
}
