// An unbounded board has tiles only where they are needed: under life, around it, and under a plugin's values.
import type { CellSet } from '../../life/cells/cell-set.ts';
import { formatCount, LimitError, MAX_BOARD_CELLS, MAX_COORDINATE } from '../../life/limits.ts';
import { FIRST_TILE, NO_TILE } from './ids.ts';
import {
  addTile,
  AROUND,
  endOf,
  isOnBoard,
  MAX_POOLED_TILES,
  tileKey,
  TILE_CELLS,
  TILE_SIZE,
  tileAt,
} from './tiles.ts';
import { hasValuesIn } from './words.ts';
import type { World } from '../world.ts';

/** The tile that holds (x, y), taken from the pool if there is none yet. */
export function claimTile(world: World, x: number, y: number): number {
  const existing = tileAt(world, x, y);
  if (existing !== NO_TILE) return existing;
  const { used, free } = world.pool;
  if (!isOnBoard(world, x, y)) {
    throw new LimitError(`The board has reached its limit for coordinates, ±${formatCount(MAX_COORDINATE)}.`);
  }
  if (used.size === MAX_POOLED_TILES) {
    throw new LimitError(`The board has reached its limit of ${formatCount(MAX_BOARD_CELLS)} cells.`);
  }
  const tile = free.pop() ?? FIRST_TILE + used.size;
  used.set(tileKey(x, y), tile);
  const [left, top] = [x & -TILE_SIZE, y & -TILE_SIZE];
  const first = world.firstCell + (tile - FIRST_TILE) * TILE_CELLS;
  // These ids were another tile's, and a game may even have written through them since.
  for (const column of [world.components.Neighbors, world.known.neighbors, ...world.cellColumns.values()])
    column.fill(0, first, first + TILE_CELLS);
  // Which cells exist is no event of the game, and a load makes them at another time than play does.
  world.observers.quietly(() => {
    addTile(world, tile, first, left, top);
    world.entities.addCells(first, endOf(world, tile));
  });
  const { around } = world.components.Tile;
  AROUND.forEach(({ dx, dy }, i) => {
    const other = tileAt(world, left + dx * TILE_SIZE, top + dy * TILE_SIZE);
    around[tile * 9 + i] = other;
    if (other !== NO_TILE) around[other * 9 + 8 - i] = tile;
  });
  return tile;
}

/** Makes sure that life in a tile has tiles to spread into. */
export function surround(world: World, tile: number): void {
  const { x, y, around, seam } = world.components.Tile;
  for (let i = 0; i < 9; i++) {
    if (around[tile * 9 + i] !== NO_TILE) continue;
    const [left, top] = [x[tile] + AROUND[i].dx * TILE_SIZE, y[tile] + AROUND[i].dy * TILE_SIZE];
    if (world.grid.contains(left, top)) claimTile(world, left, top);
  }
  for (const corner of seam[tile]?.tiles ?? []) claimTile(world, corner.x, corner.y);
}

/** Returns to the pool each tile that `keep` turns down. Those must be empty and hold no plugin's values. */
export function releaseTiles(world: World, keep: (tile: number, key: number) => boolean): void {
  const { around, firstCell } = world.components.Tile;
  const { used, free } = world.pool;
  for (const [key, tile] of used) {
    if (keep(tile, key)) continue;
    AROUND.forEach((_, i) => (around[around[tile * 9 + i] * 9 + 8 - i] = NO_TILE));
    world.observers.quietly(() => {
      world.entities.removeCells(firstCell[tile], endOf(world, tile));
      world.entities.remove(tile);
    });
    used.delete(key);
    free.push(tile);
    world.pool.released++;
    world.order = {};
  }
}

/** Whether there is a creature in a tile or in any of those around it. */
export function isNearLife(world: World, tile: number): boolean {
  const { around, population, seam } = world.components.Tile;
  for (let i = 0; i < 9; i++) {
    if (population[around[tile * 9 + i]] > 0) return true;
  }
  return seam[tile]?.tiles.some(({ x, y }) => population[tileAt(world, x, y)] > 0) ?? false;
}

/** Whether any of the plugins' cell components is not zero somewhere in a tile. */
export function holdsValues(world: World, tile: number): boolean {
  return [...world.cellColumns.values()].some((column) => hasValuesIn(world, column, tile));
}

/** The corners of the tiles that some cells lie in, by key. It gives up once they are too many for a board. */
export function tilesUnder(...sets: CellSet[]): Map<number, { x: number; y: number }> {
  const corners = new Map<number, { x: number; y: number }>();
  const add = (x: number, y: number): void => {
    if (!corners.has(tileKey(x, y))) corners.set(tileKey(x, y), { x, y: y & -TILE_SIZE });
  };
  for (const { words } of sets) {
    for (let i = 0; i < words.length && corners.size <= MAX_POOLED_TILES; i += 3) {
      if (words[i + 2] & 0xffff) add(words[i], words[i + 1]);
      if (words[i + 2] >>> 16) add(words[i] + TILE_SIZE, words[i + 1]);
    }
  }
  return corners;
}

/** The keys of some tiles and of all those around them. */
export function keysAround(corners: Iterable<{ x: number; y: number }>): Set<number> {
  const keys = new Set<number>();
  for (const { x, y } of corners) {
    for (const { dx, dy } of AROUND) keys.add(tileKey(x + dx * TILE_SIZE, y + dy * TILE_SIZE));
  }
  return keys;
}
