import { countTile } from '../storage/counting.ts';
import { staleTiles } from '../storage/sleep.ts';
import { checkWorld } from '../checks.ts';
import type { World } from '../world.ts';

/** Fills `Neighbors`: for each cell, how many of its neighbors are occupied. Counts that still hold are kept. */
export function countNeighbors(world: World): void {
  checkWorld('countNeighbors', world);
  for (const tile of staleTiles(world)) countTile(world, tile);
}
