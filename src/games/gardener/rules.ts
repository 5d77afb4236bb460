// The rules of the garden, after SafeLife. Nothing here knows of keys, looks or which level is next.
import {
  cellsInOrder,
  entityAt,
  IllegalMove,
  neighborsOf,
  setNext,
  setOccupied,
  spawn,
  type Game,
  type Look,
  type World,
} from 'lifefield';
import { goalsHold } from './holding.ts';
import { Mark, type Level } from './level.ts';

const SOIL = 0;
export const WALL = 1;
export const TREE = 2;
export const GOAL = 3;
export const EXIT = 4;

const GROUND_UNDER: Record<string, number | undefined> = {
  [Mark.wall]: WALL,
  [Mark.tree]: TREE,
  [Mark.goal]: GOAL,
  [Mark.filledGoal]: GOAL,
  [Mark.exit]: EXIT,
};
const LIVING: readonly string[] = [Mark.tree, Mark.creature, Mark.weed, Mark.filledGoal];

/** One step up, down, left or right. */
export interface Direction {
  readonly dx: number;
  readonly dy: number;
}

export interface Garden {
  /** What each cell is: `SOIL`, `WALL`, `TREE`, `GOAL` or `EXIT`. A tree's cell is occupied, so it counts as a neighbor. */
  readonly Ground: Uint8Array;
  /** 1 where the creature is a weed. */
  readonly Weed: Uint8Array;
  /** The avatar's id, and whether the exit has opened. */
  readonly state: { readonly avatar: number; readonly open: boolean };
  emptyGoals(): number;
  weeds(): number;
  isOnExit(): boolean;
  /** Each of these three takes a turn, or throws an `IllegalMove`. */
  walk(direction: Direction): void;
  /** Plants a creature beside the avatar, or pulls the one that is there. */
  tend(direction: Direction): void;
  wait(): void;
  /** Lets turns pass as if there were no gardener, and returns the world. It is for a scratch copy. */
  leaveAlone(turns: number): World;
}

interface Needs {
  /** The level to lay out whenever a board is dealt. */
  readonly level: () => Level;
  readonly avatarLook: Look;
  /** A copy of the garden as it is. */
  readonly scratch: () => Garden;
  readonly onWin: () => void;
}

export function addRules(game: Game, { level, avatarLook, scratch, onWin }: Needs): Garden {
  const { world, environment } = game;
  const { Position, Occupied, Next } = world.components;
  const Ground = game.addCellComponent('ground', Uint8Array);
  const Weed = game.addCellComponent('weed', Uint8Array);
  const Avatar = game.addActor('avatar', { look: avatarLook });
  const state = game.addResource('garden', { avatar: 0, open: false });
  /** True only within `leaveAlone`, so it is no state to keep. */
  let alone = false;

  const isGoal = (cell: number): boolean => Ground[cell] === GOAL;
  const isTree = (cell: number): boolean => Ground[cell] === TREE;
  const emptyGoals = (): number =>
    cellsInOrder(world).filter((cell) => isGoal(cell) && !Occupied[cell]).length;
  const weeds = (): number => cellsInOrder(world).filter((cell) => Weed[cell]).length;

  function cellBeside({ dx, dy }: Direction): number {
    const cell = entityAt(world, Position.x[state.avatar] + dx, Position.y[state.avatar] + dy);
    if (cell === undefined) throw new Error('Gardener needs a wrapping board.');
    return cell;
  }
  const underfoot = (): number => cellBeside({ dx: 0, dy: 0 });
  const isOnExit = (): boolean => Ground[underfoot()] === EXIT;

  game.addSystem('reset', function layOut() {
    const { title, width, height, marks } = level();
    if (width !== world.width || height !== world.height)
      throw new Error(`"${title}" is ${width} × ${height}, and this board is not. Choose the level again.`);
    cellsInOrder(world).forEach((cell, index) => {
      const mark = marks[index];
      Ground[cell] = GROUND_UNDER[mark] ?? SOIL;
      Weed[cell] = Number(mark === Mark.weed);
      setOccupied(world, cell, LIVING.includes(mark));
      if (mark === Mark.gardener) state.avatar = spawn(world, Avatar, Position.x[cell], Position.y[cell]);
    });
  });

  game.addSystem('resolve', function keepFixtures() {
    for (const cell of cellsInOrder(world)) {
      if (isTree(cell)) setNext(world, cell, true);
      if (Ground[cell] === WALL || Ground[cell] === EXIT) setNext(world, cell, false);
    }
  });

  game.addSystem('resolve', function freezeAroundAvatar() {
    if (alone) return;
    setNext(world, underfoot(), false);
    for (const cell of neighborsOf(world, state.avatar)) setNext(world, cell, Occupied[cell] === 1);
  });

  game.addSystem('resolve', function spreadWeeds() {
    for (const cell of cellsInOrder(world)) {
      if (Occupied[cell] || !Next[cell]) continue;
      const weedParents = neighborsOf(world, cell).filter((other) => Occupied[other] && Weed[other]);
      Weed[cell] = Number(weedParents.length >= 2);
    }
  });

  game.addSystem('after', function clearDeadWeeds() {
    for (const cell of cellsInOrder(world)) if (!Occupied[cell]) Weed[cell] = 0;
  });

  game.addSystem('judge', function openExit() {
    if (alone) return;
    state.open ||=
      emptyGoals() === 0 && weeds() === 0 && goalsHold({ world, isGoal, isTree, copy: scratch() });
    if (state.open && isOnExit()) onWin();
  });

  function leaveAlone(turns: number): World {
    alone = true;
    try {
      for (let turn = 0; turn < turns; turn++) environment.act();
    } finally {
      alone = false;
    }
    return world;
  }

  function walk(direction: Direction): void {
    const cell = cellBeside(direction);
    if (Ground[cell] === WALL) throw new IllegalMove('A wall is in the way.');
    if (isTree(cell)) throw new IllegalMove('A tree is in the way.');
    if (Occupied[cell])
      throw new IllegalMove(`A ${Weed[cell] ? 'weed' : 'creature'} is in the way. You can pull it.`);
    Position.x[state.avatar] = Position.x[cell];
    Position.y[state.avatar] = Position.y[cell];
    environment.act();
  }

  function tend(direction: Direction): void {
    const cell = cellBeside(direction);
    if (Ground[cell] === WALL) throw new IllegalMove('Nothing grows on a wall.');
    if (Ground[cell] === EXIT) throw new IllegalMove('Nothing grows on the exit.');
    if (isTree(cell)) throw new IllegalMove('A tree cannot be pulled.');
    setOccupied(world, cell, !Occupied[cell]);
    environment.act();
  }

  return {
    Ground,
    Weed,
    state,
    emptyGoals,
    weeds,
    isOnExit,
    walk,
    tend,
    wait: () => environment.act(),
    leaveAlone,
  };
}
