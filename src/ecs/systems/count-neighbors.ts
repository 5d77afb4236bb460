import { checkWorld } from '../checks.ts';
import { takeUpWrites, resetCounts } from '../direct-writes.ts';
import { countTile } from '../storage/counting.ts';
import { staleTiles } from '../storage/sleep.ts';
import type { World } from '../world.ts';

/** Fills `Neighbors`: for each cell, how many of its neighbors are occupied. Counts that still hold are kept. */
export function countNeighbors(world: World): void {
  checkWorld('countNeighbors', world);
  takeUpWrites(world);
  resetCounts(world);
  countStaleTiles(world);
}

/** Counts where a cell is known to have changed. */
export function countStaleTiles(world: World): void {
  for (const tile of staleTiles(world)) countTile(world, tile);
}
