// Shows what waiting would bring: who is about to die, and where there will be a birth.
import { cellsInOrder, type Game } from 'lifefield';
import newborn from './art/newborn.svg';

/** Returns a function that says whether the preview shows the creature on a cell as dying. */
export function addPreview(game: Game): (cell: number) => boolean {
  const { world, environment } = game;
  const { Occupied } = world.components;
  const preview = game.addRecord('preview', { on: false });
  const changing = game.derive(() => {
    const copy = environment.scratch();
    copy.act();
    const next = cellsInOrder(copy.world).map((cell) => copy.world.components.Occupied[cell]);
    return new Set(cellsInOrder(world).filter((cell, place) => Occupied[cell] !== next[place]));
  });
  const changes = (cell: number): boolean => preview.on && changing().has(cell);

  game.addCommand({
    name: 'preview',
    label: 'Preview',
    keys: ['V'],
    when: 'always',
    aside: true,
    choice: true,
    pressed: () => preview.on,
    run: () => (preview.on = !preview.on),
  });
  game.preload(newborn);
  game.addLayer('over', (cell) =>
    !Occupied[cell] && changes(cell) ? { sprite: newborn, label: 'birth next' } : undefined,
  );
  return changes;
}
