// Ids come in four ranges: actors, tiles, cells, and last the plain entities that a program adds for itself.
// bitecs hands ids out in an order that depends on what was removed before, so the engine chooses its own.
// That keeps a tile's cells side by side in memory, and gives an actor the same id after an undo or a load.

import { MAX_ACTORS } from '../../life/limits.ts';

export const FIRST_TILE = MAX_ACTORS + 1;

/** How many plain entities there is room for in `Position` and the other columns. */
export const PLAIN_ENTITIES = 4096;

/** Stands for a missing tile. Its cells read as empty. */
export const NO_TILE = 0;
