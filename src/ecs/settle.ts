// A game's code writes to arrays as it likes. These bring the rest of the world into line with what it wrote.
import { LimitError } from '../life/limits.ts';
import { resetCounts, resetNext, takeUpWrites } from './direct-writes.ts';
import { settleActors } from './smooth.ts';
import { clearVacantRows } from './storage/actor-table.ts';
import { countStaleTiles } from './systems/count-neighbors.ts';
import { fitTiles } from './systems/fit-tiles.ts';
import type { World } from './world.ts';

/** Runs after each system, and before each snapshot. */
export function settleWorld(world: World): void {
  takeUpWrites(world);
  settleActors(world);
  world.relations.tidy();
}

// A game can read more than a snapshot holds. These two make all of that follow from the state alone.

/** Runs before a move, since a program or a page may have changed cells: which cells exist, and `Neighbors`. */
export function prepareWorld(world: World): void {
  try {
    fitTiles(world);
  } catch (error) {
    // A board at its limit can still be shown and saved. The next generation reports the limit.
    if (!(error instanceof LimitError)) throw error;
  }
  if (world.exposed) countStaleTiles(world);
  world.entities.forgetDepths();
}

/** Runs after a move or a restore. It also takes back what a game wrote where no snapshot looks. */
export function cleanWorld(world: World): void {
  resetNext(world);
  resetCounts(world);
  if (world.exposed) clearVacantRows(world);
  prepareWorld(world);
}
