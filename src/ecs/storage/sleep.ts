// A tile in which nothing can change sleeps, and the systems pass it by.
import { addComponent, noCommit, query, removeComponent } from 'bitecs';
import type { World } from '../world.ts';
import { NO_TILE } from './ids.ts';
import { tileAt } from './tiles.ts';

/** The tiles that this generation has to visit. It is a copy, because waking a tile adds to the query. */
export function awakeTiles(world: World): readonly number[] {
  const { Tile, Awake } = world.components;
  return Array.from(query(world, [Tile, Awake]));
}

/** The tiles in or beside which a cell has changed since they were last counted. */
export function staleTiles(world: World): readonly number[] {
  const { Tile, Awake } = world.components;
  // A plugin may be in a loop over a query, which would skip entities if its removals were committed now.
  return Array.from(query(world, [Tile, Awake], noCommit)).filter((tile) => Tile.stale[tile]);
}

/** Has the next generation count and visit a tile. */
export function wake(world: World, tile: number): void {
  const { Tile, Awake } = world.components;
  // A stale tile is already awake, and this check is far cheaper than asking bitecs.
  if (tile === NO_TILE || Tile.stale[tile]) return;
  Tile.stale[tile] = 1;
  addComponent(world, tile, Awake);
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
  if (!Tile.stale[tile]) removeComponent(world, tile, Awake);
}
