// Two computer players. They know no Life of their own: they try moves on a scratch copy, and count.
import { cellsInOrder, neighborsOf, type World } from 'lifefield';
import { NOBODY, opponentOf, PASS, pointOf, type Move, type Rules } from './rules.ts';

/** A game of Duel, as bots and tests see it. */
export interface Table {
  readonly world: World;
  readonly rules: Rules;
  /** A copy of the present position. The preview uses it too, so do not keep it past a `yield`. */
  scratch(): Table;
}

/** Yields once for each position that it tries, and returns its choice. */
type Thinking<Choice> = Generator<void, Choice>;

interface RatedMove {
  readonly move: Move;
  readonly lead: number;
}

/** The most positions that the hard bot tries for a move. Unlike a time, it gives the same move on any computer. */
export const BUDGET = 1000;
/** Counts for more than any lead in creatures. */
const VICTORY = 1000;

/** Makes the kill that leaves it furthest ahead after one generation. */
export function* easyBot(table: Table): Thinking<Move> {
  const [best] = yield* rate(table, kills(table), []);
  return best.move;
}

/** Looks two generations ahead, at kills and births, and expects the most harmful kill in reply. */
export function* hardBot(table: Table): Thinking<Move> {
  // There are fewer moves here than the board has cells, so the budget always covers them.
  const simple = yield* rate(table, [PASS, ...kills(table)], [PASS]);
  const costly = yield* rate(table, births(table, simple), [PASS]);
  const candidates = bestFirst([...simple, ...costly]);

  let spent = candidates.length;
  let best: RatedMove = { move: candidates[0].move, lead: -Infinity };
  for (const { move, lead: ifUnopposed } of candidates) {
    // A reply can only lower a lead, so no later candidate can do better.
    if (ifUnopposed <= best.lead) break;
    const replies = kills(positionAfter(table, [move]));
    if (spent + 1 + replies.length > BUDGET) break;
    spent++;
    yield;

    let lead = ifUnopposed;
    for (const reply of replies) {
      lead = Math.min(lead, leadAfter(table, [move, reply]));
      spent++;
      yield;
      if (lead <= best.lead) break;
    }
    if (lead > best.lead) best = { move, lead };
  }
  return best.move;
}

/** Rates each move by the lead that it gives once the moves in `sequel` have followed it. The best comes first. */
function* rate(table: Table, moves: Move[], sequel: Move[]): Thinking<RatedMove[]> {
  const rated: RatedMove[] = [];
  for (const move of moves) {
    rated.push({ move, lead: leadAfter(table, [move, ...sequel]) });
    yield;
  }
  return bestFirst(rated);
}

function bestFirst(rated: RatedMove[]): RatedMove[] {
  return rated.toSorted((a, b) => b.lead - a.lead);
}

function positionAfter(table: Table, moves: Move[]): Table {
  const copy = table.scratch();
  for (const move of moves) if (!copy.rules.isOver()) copy.rules.play(move);
  return copy;
}

/** How far ahead the color to move would be after some moves. */
function leadAfter(table: Table, moves: Move[]): number {
  const color = table.rules.turn();
  const { rules, world } = positionAfter(table, moves);
  const own = rules.count(color);
  const theirs = rules.count(opponentOf(color));
  if (!rules.isOver()) return own - theirs;
  if (own > 0 && theirs > 0) return 0;
  // An early win beats a late one, or the bot could put off winning forever.
  return Math.sign(own - theirs) * (VICTORY - world.generation);
}

function kills({ world, rules }: Table): Move[] {
  return cellsInOrder(world)
    .filter((cell) => rules.Owner[cell] !== NOBODY)
    .map((cell) => [pointOf(world, cell)]);
}

/** A birth on each empty cell beside a creature, paid for with the two creatures whose loss was rated best. */
function births({ world, rules }: Table, ratedKills: RatedMove[]): Move[] {
  const sacrifices = ratedKills
    .flatMap(({ move }) => move)
    .filter((point) => rules.ownerAt(point) === rules.turn())
    .slice(0, 2);
  if (sacrifices.length < 2) return [];
  const { Occupied } = world.components;
  return cellsInOrder(world)
    .filter((cell) => !Occupied[cell] && neighborsOf(world, cell).some((other) => Occupied[other]))
    .map((cell) => [pointOf(world, cell), ...sacrifices]);
}
