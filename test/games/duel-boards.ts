import { cellsInOrder, Environment, setOccupied } from 'lifefield';
import duel from '../../src/games/duel/index.ts';
import { BLUE, RED } from '../../src/games/duel/rules.ts';

const MARKS = '.RB';

export function deal(seed = 1, opponent = 'friend') {
  const environment = new Environment({ plugins: [duel], seed });
  environment.perform(opponent);
  return environment;
}

/** A game with red to move, and nothing on the board but a picture in its top-left corner. */
export function position(drawing, opponent = 'friend') {
  const environment = deal(1, opponent);
  const { world, rules } = environment.get(duel);
  const { x, y } = world.components.Position;
  const rows = drawing.trim().split(/\s+/);
  for (const cell of cellsInOrder(world)) {
    rules.Owner[cell] = MARKS.indexOf(rows[y[cell]]?.[x[cell]] ?? '.');
    setOccupied(world, cell, rules.Owner[cell] > 0);
  }
  return environment;
}

/** The top-left corner of the board. A color without a creature, or the reverse, shows as "?". */
export function picture(environment, width = 18, height = 16) {
  const { rules } = environment.get(duel);
  const mark = (x, y) => {
    const owner = rules.ownerAt({ x, y });
    return owner > 0 === environment.cellAt(x, y).occupied ? MARKS[owner] : '?';
  };
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => mark(x, y)).join(''),
  );
}

export function makeMove(environment, ...cells) {
  for (const [x, y] of cells) environment.click(x, y);
  environment.perform('confirm');
}

export function stateOf(environment) {
  const { rules } = environment.get(duel);
  const { generation, result } = environment;
  const score = [rules.count(RED), rules.count(BLUE)];
  return { board: picture(environment), score, turn: rules.turn(), generation, result };
}

export function think(bot, environment) {
  const thoughts = bot(environment.get(duel));
  for (let positions = 0; ; positions++) {
    const { done, value } = thoughts.next();
    if (done) return { move: value, positions };
  }
}
