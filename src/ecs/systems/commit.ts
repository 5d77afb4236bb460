import { query, removeComponent } from 'bitecs';
import { endOf, wakeAround } from '../storage/tiles.ts';
import type { World } from '../world.ts';

/** Copies `Next` to `Occupied`, and updates the population, the generation and which tiles sleep. */
export function commit(world: World): void {
  const { Occupied, Next, Tile, Awake } = world.components;
  const occupied = new Int32Array(Occupied.buffer);
  const next = new Int32Array(Next.buffer);
  // A copy, because waking a tile adds to the query.
  const tiles = query(world, [Tile, Awake]).slice();
  for (const tile of tiles) {
    let changes = 0;
    let sums = 0;
    // Four cells at a time, as in countNeighbors. Each byte of `sums` counts every fourth cell.
    for (let word = Tile.firstCell[tile] >> 2, end = (endOf(world, tile) + 3) >> 2; word < end; word++) {
      changes |= occupied[word] ^ next[word];
      occupied[word] = next[word];
      sums += next[word];
    }
    const population = (sums & 255) + ((sums >> 8) & 255) + ((sums >> 16) & 255) + (sums >> 24);
    world.population += population - Tile.population[tile];
    Tile.population[tile] = population;
    // A change that a plugin vetoed is proposed again next time, so it keeps the tile awake too.
    if (changes !== 0 || Tile.restless[tile]) wakeAround(world, tile);
  }
  for (const tile of tiles) {
    if (!Tile.stale[tile]) removeComponent(world, tile, Awake);
  }
  world.generation++;
  world.revision++;
}
