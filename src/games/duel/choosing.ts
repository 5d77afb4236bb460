// How a person builds a move, click by click, and then confirms it.
import { IllegalMove, type Game } from 'lifefield';
import { NOBODY, PASS, pointOf, samePoint, type Move, type Point, type Rules } from './rules.ts';

/** The cells that the player has marked so far. */
export interface Choice {
  move: Move;
}

export function addChoosing(game: Game, rules: Rules): Choice {
  const choice = game.addResource<Choice>('choice', { move: PASS });
  const hasMarks = (): boolean => choice.move.length > 0;

  function afterClickOn(point: Point): Move {
    if (!hasMarks()) return [point];
    const [target, ...sacrifices] = choice.move;
    if (samePoint(point, target)) return PASS;
    if (rules.ownerAt(target) !== NOBODY) return [point];
    // A birth is under way. An empty cell moves it, and a creature is marked or unmarked as a sacrifice.
    if (rules.ownerAt(point) === NOBODY) return [point, ...sacrifices];
    const others = sacrifices.filter((sacrifice) => !samePoint(sacrifice, point));
    return others.length < sacrifices.length ? [target, ...others] : [...choice.move, point];
  }

  function mark(cell: number): void {
    choice.move = afterClickOn(pointOf(game.world, cell));
    // If this throws, the engine takes the click back.
    rules.checkBeginning(choice.move);
  }

  game.onClick(mark, { choice: true });

  const group = 'Move';
  game.addCommand({
    name: 'confirm',
    label: 'Confirm',
    keys: ['Space', 'C'],
    group,
    once: true,
    enabled: hasMarks,
    run() {
      rules.play(choice.move);
      choice.move = PASS;
    },
  });
  game.addCommand({
    name: 'unmark',
    label: 'Unmark',
    keys: ['U', 'Escape'],
    group,
    choice: true,
    enabled: hasMarks,
    run: () => (choice.move = PASS),
  });
  game.addCommand({
    name: 'pass',
    label: 'Pass',
    keys: ['P'],
    group,
    once: true,
    run() {
      if (hasMarks()) throw new IllegalMove('Unmark first, to see what a pass would do.');
      rules.play(PASS);
    },
  });

  return choice;
}

/** What the player should do next, in a few words. */
export function promptFor({ move }: Choice, rules: Rules): string {
  if (move.length === 0) return 'pick a cell, or pass';
  if (rules.ownerAt(move[0]) !== NOBODY) return 'confirm the kill';
  return ['sacrifice two of yours', 'sacrifice one more', 'confirm the birth'][move.length - 1];
}
