import { awakeTiles, sleepIfQuiet, wakeAround } from '../storage/sleep.ts';
import { copyNextToOccupied, isChanging } from '../storage/words.ts';
import type { World } from '../world.ts';

/** Makes the next generation the present one. Where nothing changed, tiles go to sleep. */
export function commit(world: World): void {
  const { restless } = world.components.Tile;
  const tiles = awakeTiles(world);
  for (const tile of tiles) {
    // A change that a plugin vetoed is proposed again next time, so it keeps the tile awake too.
    if (!restless[tile] && !isChanging(world, tile)) continue;
    copyNextToOccupied(world, tile);
    wakeAround(world, tile);
  }
  for (const tile of tiles) sleepIfQuiet(world, tile);
  world.generation++;
  world.revision++;
}
