// A tile in which nothing can change sleeps, and the systems pass it by.
import type { World } from '../world.ts';
import { NO_TILE } from './ids.ts';
import { tileAt } from './tiles.ts';

/** The tiles that this generation has to visit. */
export function awakeTiles(world: World): readonly number[] {
  return world.entities.with(world.components.Awake);
}

/** The tiles in or beside which a cell has changed since they were last counted. */
export function staleTiles(world: World): readonly number[] {
  const { stale } = world.components.Tile;
  return awakeTiles(world).filter((tile) => stale[tile]);
}

/** Has the next generation count and visit a tile. */
export function wake(world: World, tile: number): void {
  const { Tile, Awake } = world.components;
  // A stale tile is already awake, and this check is far cheaper than asking bitecs.
  if (tile === NO_TILE || Tile.stale[tile]) return;
  Tile.stale[tile] = 1;
  world.entities.put(tile, Awake, true);
}

/** Wakes a tile and those around it, which is as far as a change in it can reach in one generation. */
export function wakeAround(world: World, tile: number): void {
  const { around, seam } = world.components.Tile;
  for (let i = 0; i < 9; i++) wake(world, around[tile * 9 + i]);
  seam[tile]?.tiles.forEach(({ x, y }) => wake(world, tileAt(world, x, y)));
}

/** Puts a tile to sleep, unless something has changed in or beside it. */
export function sleepIfQuiet(world: World, tile: number): void {
  const { Tile, Awake } = world.components;
  if (!Tile.stale[tile]) world.entities.put(tile, Awake, false);
}
