// Goals count only if they hold, and not when a passing wreck happens to cover them.
import { cellsInOrder, entityAt, identify, neighborsOf, parsePattern, type World } from 'lifefield';

/** Whatever stands still, or repeats every 2, 3, 4 or 6 turns, looks the same again after this many. */
const TURNS_AHEAD = 12;

/** The garden as it is, and a copy to look ahead on. */
interface Outlook {
  readonly world: World;
  readonly isGoal: (cell: number) => boolean;
  readonly isTree: (cell: number) => boolean;
  readonly copy: { leaveAlone(turns: number): World };
}

/** Whether the creatures on each patch of goals will be there again and again, or are a glider in clear air. */
export function goalsHold(outlook: Outlook): boolean {
  const { world, copy } = outlook;
  const { Position } = world.components;
  const staying = patchesOf(outlook)
    .filter((patch) => !isFlying(outlook, patch))
    .flat();
  const isFilledIn = (later: World): boolean =>
    staying.every(
      (cell) => later.components.Occupied[entityAt(later, Position.x[cell], Position.y[cell]) ?? 0],
    );
  // The second look goes on from the first, in case a wreck covers the goals just once.
  return isFilledIn(copy.leaveAlone(TURNS_AHEAD)) && isFilledIn(copy.leaveAlone(TURNS_AHEAD));
}

/** The goals, in groups that touch. */
function patchesOf({ world, isGoal }: Outlook): number[][] {
  const left = new Set(cellsInOrder(world).filter(isGoal));
  return Array.from(left).flatMap((first) => {
    if (!left.delete(first)) return [];
    const patch = [first];
    for (const cell of patch) patch.push(...neighborsOf(world, cell).filter((near) => left.delete(near)));
    return [patch];
  });
}

/** Whether a patch holds a spaceship, with nothing but trees within two cells of it. */
function isFlying({ world, isTree }: Outlook, patch: number[]): boolean {
  const { Position, Occupied } = world.components;
  const around = (cells: number[]): number[] => cells.flatMap((cell) => neighborsOf(world, cell));
  if (around(around(patch)).some((cell) => Occupied[cell] && !isTree(cell) && !patch.includes(cell)))
    return false;
  // A patch may lie across the board's edge, so each cell is measured the short way from the first.
  const offset = (along: ArrayLike<number>, cell: number, length: number): number =>
    (along[cell] - along[patch[0]] + length + (length >> 1)) % length;
  const places = patch.map(
    (cell) => `${offset(Position.x, cell, world.width)} ${offset(Position.y, cell, world.height)}`,
  );
  return identify(parsePattern(['#Life 1.06', ...places].join('\n')), { max: 8 }).kind === 'spaceship';
}
