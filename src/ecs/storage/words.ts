// A cell is one byte of a column, so a 32-bit word holds four. These work on a tile a word at a time.
import type { World } from '../world.ts';
import { endOf } from './tiles.ts';

/** The same bytes as three of the components, seen as words. Four cells in a row may begin at any byte. */
export interface Words {
  readonly occupied: DataView;
  readonly neighbors: DataView;
  readonly next: DataView;
}

export function wordsOf({ Occupied, Neighbors, Next }: World['components']): Words {
  const [occupied, neighbors, next] = [Occupied, Neighbors, Next].map(({ buffer }) => new DataView(buffer));
  return { occupied, neighbors, next };
}

/** Whether `Next` differs from `Occupied` anywhere in a tile. */
export function isChanging(world: World, tile: number): boolean {
  const { occupied, next } = world.words;
  for (let at = world.components.Tile.firstCell[tile], end = endOf(world, tile); at < end; at += 4) {
    if (occupied.getInt32(at, true) !== next.getInt32(at, true)) return true;
  }
  return false;
}

/** Copies a tile's `Next` to its `Occupied`, and counts its population again. */
export function copyNextToOccupied(world: World, tile: number): void {
  const { occupied, next } = world.words;
  const { Tile } = world.components;
  // Each byte of `sums` counts every fourth cell.
  let sums = 0;
  for (let at = Tile.firstCell[tile], end = endOf(world, tile); at < end; at += 4) {
    const four = next.getInt32(at, true);
    occupied.setInt32(at, four, true);
    sums += four;
  }
  const population = (sums & 255) + ((sums >> 8) & 255) + ((sums >> 16) & 255) + (sums >> 24);
  world.population += population - Tile.population[tile];
  Tile.population[tile] = population;
}
