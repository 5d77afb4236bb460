import { entityExists, hasComponent } from 'bitecs';
import { entityAt, type Bounds, type World } from '../api.ts';
import { checkWorld, refuse } from './checks.ts';
import { leadsTo } from './places.ts';

/** Where a board has no end, the search goes at least this far past the goals. */
const LEAST_REACH = 32;
/** As many cells as a board can have. */
const MOST_CELLS = 2048 * 2048;

/**
 * For each cell, the steps through side neighbors to the nearest of the `goals`, over cells that are `passable`.
 * It is Infinity where there is no way. Keep it with `game.derive`.
 */
export function distances(
  world: World,
  goals: Iterable<number>,
  passable: (cell: number) => unknown,
): Float32Array {
  checkWorld('distances', world);
  const { Position, Occupied } = world.components;
  if (typeof goals?.[Symbol.iterator] !== 'function') refuse('goals for distances', goals, 'a list of cells');
  if (typeof passable !== 'function') refuse('passable for distances', passable, 'a function of a cell');
  const cells = [...goals];
  for (const goal of cells) {
    if (!Number.isInteger(goal) || !entityExists(world, goal) || !hasComponent(world, goal, Occupied))
      refuse('goal for distances', goal, 'a cell, as from entityAt');
  }
  const steps = new Float32Array(Position.x.length).fill(Infinity);
  if (cells.length > 0) search(world, areaAround(world, cells), cells, passable, steps);
  return steps;
}

/**
 * The whole board, or where that has no end, a box around the goals. Searching just the cells that exist would not do,
 * since a kept result would then differ from one that is worked out after a load.
 */
function areaAround(world: World, goals: readonly number[]): Bounds {
  const along = (column: Int32Array, size: number, isEndless: boolean): [start: number, length: number] => {
    if (!isEndless) return [0, size];
    const low = goals.reduce((least, goal) => Math.min(least, column[goal]), Infinity);
    const high = goals.reduce((most, goal) => Math.max(most, column[goal]), -Infinity);
    const reach = Math.max(size, LEAST_REACH);
    return [low - reach, high - low + 1 + 2 * reach];
  };
  const { Position } = world.components;
  const [x, width] = along(Position.x, world.width, world.edges === 'none' || leadsTo(world, -1, 0));
  const [y, height] = along(Position.y, world.height, world.edges === 'none' || leadsTo(world, 0, -1));
  if (width * height > MOST_CELLS)
    throw new RangeError(`distances cannot search ${width} × ${height} cells: the limit is 4,194,304.`);
  return { x, y, width, height };
}

/** Breadth first. It marks places and not cells, so that it has to find each cell only once. */
function search(
  world: World,
  { x: left, y: top, width, height }: Bounds,
  goals: readonly number[],
  passable: (cell: number) => unknown,
  steps: Float32Array,
): void {
  const { x: xs, y: ys } = world.components.Position;
  const seen = new Uint8Array(width * height);
  const queue = new Int32Array(width * height);
  const placeOf = (x: number, y: number): number =>
    x >= left && y >= top && x < left + width && y < top + height ? (y - top) * width + x - left : -1;
  let end = 0;
  for (const goal of new Set(goals)) {
    seen[placeOf(xs[goal], ys[goal])] = 1;
    steps[goal] = 0;
    queue[end++] = goal;
  }
  for (let next = 0; next < end; next++) {
    const from = queue[next];
    for (let side = 0; side < 4; side++) {
      const x = xs[from] + (side === 0 ? -1 : side === 1 ? 1 : 0);
      const y = ys[from] + (side === 2 ? -1 : side === 3 ? 1 : 0);
      let place = placeOf(x, y);
      if (place >= 0 && seen[place]) continue;
      const cell = entityAt(world, x, y);
      if (cell === undefined) continue;
      // A joined edge leads back in.
      if (place < 0) place = placeOf(xs[cell], ys[cell]);
      if (place < 0 || seen[place]) continue;
      seen[place] = 1;
      if (!passable(cell)) continue;
      steps[cell] = steps[from] + 1;
      queue[end++] = cell;
    }
  }
}
