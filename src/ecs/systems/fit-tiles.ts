import { holdsValues, isNearLife, releaseTiles, surround } from '../storage/tile-pool.ts';
import type { World } from '../world.ts';

/**
 * Gives an unbounded board exactly the tiles that it needs. Which those are follows from the state alone,
 * so a loaded board has the same cell entities as the one that was saved.
 */
export function fitTiles(world: World): void {
  if (!world.grid.endless) return;
  const { population } = world.components.Tile;
  releaseTiles(world, (tile) => isNearLife(world, tile) || holdsValues(world, tile));
  for (const tile of world.pool.used.values()) {
    if (population[tile] > 0) surround(world, tile);
  }
}
