// The rules of Game of Life and Death. Nothing here knows of clicks, looks or bots.
import {
  cellsInOrder,
  entityAt,
  IllegalMove,
  neighborsOf,
  setOccupied,
  type Game,
  type World,
} from 'lifefield';

export const NOBODY = 0;
export const RED = 1;
export const BLUE = 2;
export const COLOR_NAMES = ['Nobody', 'Red', 'Blue'];
export const MOVES_EACH = 100;
const DEALT_IN_EACH_HALF = 40;

/** Moves name cells by place, because an id belongs to one world and a move is also saved and tried on copies. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** The cells that a move flips: none to pass, a creature to kill, or an empty cell and then two sacrifices. */
export type Move = readonly Point[];

export const PASS: Move = [];

export interface Rules {
  /** The color of each cell's creature, or `NOBODY`. */
  readonly Owner: Uint8Array;
  /** The color to move. */
  turn(): number;
  /** How many creatures a color has. */
  count(color: number): number;
  /** The color of the creature at a place, or `NOBODY`. */
  ownerAt(point: Point): number;
  isOver(): boolean;
  /** The move that led to this generation. */
  lastMove(): Move;
  /** Throws an `IllegalMove` unless these cells are a move, or the beginning of one. */
  checkBeginning(move: Move): void;
  /** Makes a move, and lets a generation pass. Throws an `IllegalMove` if the rules forbid it. */
  play(move: Move): void;
  /** As `play`, but unchecked, so that a scratch copy can preview a move that is only half chosen. */
  suppose(move: Move): void;
}

export function opponentOf(color: number): number {
  return color === RED ? BLUE : RED;
}

export function pointOf({ components: { Position } }: World, cell: number): Point {
  return { x: Position.x[cell], y: Position.y[cell] };
}

export function samePoint(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y;
}

export function addRules(game: Game): Rules {
  const { world, environment } = game;
  const { Occupied, Next } = world.components;
  const Owner = game.addCellComponent('owner', Uint8Array);
  const last = game.addResource('last', { move: PASS });

  const turn = (): number => (world.generation % 2 === 0 ? RED : BLUE);
  const count = (color: number): number =>
    cellsInOrder(world).reduce((sum, cell) => sum + Number(Owner[cell] === color), 0);
  const ownerAt = (point: Point): number => Owner[cellAt(point)];
  const isOver = (): boolean => environment.result !== null;

  function cellAt({ x, y }: Point): number {
    const cell = entityAt(world, x, y);
    if (cell === undefined) throw new IllegalMove(`(${x}, ${y}) is off the board.`);
    return cell;
  }

  function setOwner(cell: number, color: number): void {
    Owner[cell] = color;
    setOccupied(world, cell, color !== NOBODY);
  }

  game.addSystem('reset', function deal() {
    const cells = cellsInOrder(world);
    const free = Array.from({ length: cells.length / 2 }, (_, index) => index);
    for (let dealt = 0; dealt < DEALT_IN_EACH_HALF; dealt++) {
      const [index] = free.splice(Math.floor(world.random() * free.length), 1);
      const color = dealt % 2 === 0 ? RED : BLUE;
      setOwner(cells[index], color);
      // Reading the board backward turns it by 180°.
      setOwner(cells[cells.length - 1 - index], opponentOf(color));
    }
  });

  game.addSystem('resolve', function colorNewborns() {
    for (const cell of cellsInOrder(world)) {
      if (Occupied[cell] || !Next[cell]) continue;
      const redParents = neighborsOf(world, cell).filter((other) => Occupied[other] && Owner[other] === RED);
      Owner[cell] = redParents.length >= 2 ? RED : BLUE;
    }
  });

  game.addSystem('after', function clearTheDead() {
    for (const cell of cellsInOrder(world)) if (!Occupied[cell]) Owner[cell] = NOBODY;
  });

  game.addSystem('after', function judge() {
    const red = count(RED);
    if (world.population === 0) game.end('A draw: both colors died out together.');
    else if (red === world.population) game.end('Red wins!');
    else if (red === 0) game.end('Blue wins!');
    else if (world.generation >= 2 * MOVES_EACH) game.end(`A draw: both colors lasted ${MOVES_EACH} moves.`);
  });

  function checkBeginning(move: Move): void {
    if (move.length === 0) return;
    const [target, ...sacrifices] = move;
    if (ownerAt(target) !== NOBODY) {
      if (sacrifices.length > 0) throw new IllegalMove('A birth needs an empty cell.');
      return;
    }
    const name = COLOR_NAMES[turn()];
    if (count(turn()) < 2) throw new IllegalMove(`A birth costs two creatures, and ${name} has only one.`);
    if (sacrifices.some((point) => ownerAt(point) !== turn()))
      throw new IllegalMove(`${name} can sacrifice only ${name.toLowerCase()} creatures.`);
    if (sacrifices.length > 2) throw new IllegalMove('A birth costs only two creatures. Unmark one first.');
    if (sacrifices.length === 2 && samePoint(sacrifices[0], sacrifices[1]))
      throw new IllegalMove('A birth costs two different creatures.');
  }

  function play(move: Move): void {
    if (isOver()) throw new IllegalMove('The game is over.');
    checkBeginning(move);
    if (move.length > 0 && move.length < 3 && ownerAt(move[0]) === NOBODY)
      throw new IllegalMove('A birth costs two of your own creatures. Mark them first.');
    suppose(move);
  }

  function suppose(move: Move): void {
    for (const cell of move.map(cellAt)) setOwner(cell, Occupied[cell] ? NOBODY : turn());
    // A copy, since a move may be the constant `PASS`.
    last.move = [...move];
    environment.act();
  }

  return { Owner, turn, count, ownerAt, isOver, lastMove: () => last.move, checkBeginning, play, suppose };
}
