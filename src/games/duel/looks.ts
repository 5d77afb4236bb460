// What the board shows: the two colors, the marked cells, the last move, and the next generation.
import type { Game, Look } from 'lifefield';
import birth from './art/birth.svg';
import blueNewborn from './art/blue-newborn.svg';
import blue from './art/blue.svg';
import kill from './art/kill.svg';
import lastMove from './art/last-move.svg';
import redNewborn from './art/red-newborn.svg';
import red from './art/red.svg';
import type { Choice } from './choosing.ts';
import type { Preview } from './preview.ts';
import { NOBODY, pointOf, RED, samePoint, type Move, type Rules } from './rules.ts';

const RED_CREATURE: Look = { sprite: red, label: 'red creature' };
const BLUE_CREATURE: Look = { sprite: blue, label: 'blue creature' };
const RED_NEWBORN: Look = { sprite: redNewborn, label: 'red birth next' };
const BLUE_NEWBORN: Look = { sprite: blueNewborn, label: 'blue birth next' };
const BIRTH_MARK: Look = { sprite: birth, label: 'marked for a birth' };
const KILL_MARK: Look = { sprite: kill, label: 'marked to die' };
const LAST_MOVE: Look = { sprite: lastMove, label: 'last move' };

export function addLooks(game: Game, rules: Rules, choice: Choice, preview: () => Preview): void {
  const { world } = game;
  const { Owner } = rules;
  const isIn = (move: Move, cell: number): boolean =>
    move.some((point) => samePoint(point, pointOf(world, cell)));

  game.addLayer('under', (cell) => (isIn(rules.lastMove(), cell) ? LAST_MOVE : undefined));

  game.styleCreatures((cell) => {
    const look = Owner[cell] === RED ? RED_CREATURE : BLUE_CREATURE;
    const survives = preview().colors.get(cell) !== NOBODY && !isIn(choice.move, cell);
    return survives ? look : { ...look, scale: 0.68, alpha: 0.5, label: `dying ${look.label}` };
  });

  game.addLayer('over', (cell) => {
    const coming = preview().colors.get(cell);
    // A creature that is marked to die can be born again at once, even in the other color.
    if (coming === NOBODY || (Owner[cell] !== NOBODY && !isIn(choice.move, cell))) return undefined;
    return coming === RED ? RED_NEWBORN : BLUE_NEWBORN;
  });

  game.addLayer('over', (cell) => {
    if (!isIn(choice.move, cell)) return undefined;
    return Owner[cell] === NOBODY ? BIRTH_MARK : KILL_MARK;
  });
}
