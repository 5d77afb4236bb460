// What the garden looks like.
import { neighborsOf, type Game, type Look } from 'lifefield';
import frost from './art/frost.svg';
import openExit from './art/exit-open.svg';
import shutExit from './art/exit-shut.svg';
import goal from './art/goal.svg';
import tree from './art/tree.svg';
import wall from './art/wall.svg';
import weed from './art/weed.svg';
import gardener from './icon.svg';
import { EXIT, GOAL, TREE, WALL, type Garden } from './rules.ts';

export const AVATAR_LOOK: Look = { sprite: gardener, label: 'you' };

export function addLooks(
  game: Game,
  { Ground, Weed, state }: Garden,
  isDying: (cell: number) => boolean,
): void {
  const frozen = game.derive(() => new Set(neighborsOf(game.world, state.avatar)));

  game.addLayer('under', (cell) => {
    if (Ground[cell] === WALL) return { sprite: wall, label: 'wall' };
    if (Ground[cell] === GOAL) return { sprite: goal, label: 'goal' };
    if (Ground[cell] !== EXIT) return undefined;
    return state.open ? { sprite: openExit, label: 'open exit' } : { sprite: shutExit, label: 'shut exit' };
  });

  game.addLayer('under', (cell) =>
    frozen().has(cell) && Ground[cell] !== WALL ? { sprite: frost, label: 'frozen' } : undefined,
  );

  game.styleCreatures((cell) => {
    if (Ground[cell] === TREE) return { sprite: tree, label: 'tree' };
    // A little smaller, so that a goal shows around it.
    const look: Look = Weed[cell] ? { sprite: weed, label: 'weed' } : { scale: 0.85, label: 'creature' };
    return isDying(cell) ? { ...look, scale: 0.62, alpha: 0.5, label: `dying ${look.label}` } : look;
  });
}
