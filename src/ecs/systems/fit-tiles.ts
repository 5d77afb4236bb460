import { releaseTiles, surround } from '../storage/tile-pool.ts';
import { TILE_CELLS } from '../storage/tiles.ts';
import type { World } from '../world.ts';

/**
 * Gives an unbounded board exactly the tiles that it needs. Which those are follows from the state alone,
 * so a loaded board has the same cell entities as the one that was saved.
 */
export function fitTiles(world: World): void {
  if (world.edges !== 'none') return;
  const { population } = world.components.Tile;
  releaseTiles(world, (tile) => isNearLife(world, tile) || holdsValues(world, tile));
  for (const tile of world.pool.used.values()) {
    if (population[tile] > 0) surround(world, tile);
  }
}

function isNearLife(world: World, tile: number): boolean {
  const { around, population } = world.components.Tile;
  for (let i = 0; i < 9; i++) {
    if (population[around[tile * 9 + i]] > 0) return true;
  }
  return false;
}

function holdsValues(world: World, tile: number): boolean {
  const first = world.components.Tile.firstCell[tile];
  return world.cellColumns.some((column) =>
    column.subarray(first, first + TILE_CELLS).some((value) => value !== 0),
  );
}
