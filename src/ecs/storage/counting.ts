// Counts a tile's neighbors four cells at a time. The plain loop that this stands for is in examples/1-sketch.
import type { TileComponent } from '../components.ts';
import type { World } from '../world.ts';
import { TILE_SIZE } from './tiles.ts';

// One tile is copied here with a border of one cell, so that the counting needs no special case for edges.
const STRIDE = TILE_SIZE + 4;
const scratch = new DataView(new ArrayBuffer(STRIDE * (TILE_SIZE + 2)));

/** Fills a tile's `Neighbors` from `Occupied`, in it and in the tiles around it. */
export function countTile(world: World, tile: number): void {
  const { Tile } = world.components;
  const { occupied, neighbors } = world.words;
  const height = Tile.height[tile];
  const lastRowAbove = Tile.height[Tile.around[tile * 9 + 1]] - 1;
  copyRows(occupied, Tile, tile, -1, lastRowAbove, 1, 0);
  copyRows(occupied, Tile, tile, 0, 0, height, 1);
  copyRows(occupied, Tile, tile, 1, 0, 1, height + 1);
  countScratch(neighbors, Tile.firstCell[tile], Tile.width[tile], height);
  Tile.stale[tile] = 0;
}

/** Copies rows of the tile `dy` below this one into the scratch, with one more cell at each end. */
function copyRows(
  occupied: DataView,
  Tile: TileComponent,
  tile: number,
  dy: number,
  fromRow: number,
  rows: number,
  toRow: number,
): void {
  const { around, firstCell } = Tile;
  const middle = tile * 9 + 4 + dy * 3;
  const width = Tile.width[tile];
  const westWidth = Tile.width[around[middle - 1]];
  const eastWidth = Tile.width[around[middle + 1]];
  const west = firstCell[around[middle - 1]] + westWidth - 1;
  const center = firstCell[around[middle]];
  const east = firstCell[around[middle + 1]];
  for (let y = fromRow, to = toRow * STRIDE; y < fromRow + rows; y++, to += STRIDE) {
    scratch.setUint8(to, occupied.getUint8(west + y * westWidth));
    for (let x = 0; x < width; x += 4)
      scratch.setInt32(to + 1 + x, occupied.getInt32(center + y * width + x, true), true);
    scratch.setUint8(to + 1 + width, occupied.getUint8(east + y * eastWidth));
  }
}

/**
 * A cell is one byte, so a 32-bit word holds four. No count passes 9, so adding two words adds
 * four pairs of cells at once and nothing carries from one cell into the next.
 */
function countScratch(neighbors: DataView, firstCell: number, width: number, height: number): void {
  for (let x = 0; x < width; x += 4) {
    let above = sumOfThree(x);
    let level = sumOfThree(x + STRIDE);
    for (let y = 0; y < height; y++) {
      const from = (y + 1) * STRIDE + x;
      const below = sumOfThree(from + STRIDE);
      const counts = above + level + below - scratch.getInt32(from + 1, true);
      const cell = firstCell + y * width + x;
      if (x + 4 <= width) neighbors.setInt32(cell, counts, true);
      else for (let i = 0; x + i < width; i++) neighbors.setUint8(cell + i, counts >> (8 * i));
      above = level;
      level = below;
    }
  }
}

/** For four cells in a row, each added to the two after it. */
function sumOfThree(from: number): number {
  return scratch.getInt32(from, true) + scratch.getInt32(from + 1, true) + scratch.getInt32(from + 2, true);
}
