// Counts a tile's neighbors four cells at a time. The plain loop that this stands for is in examples/1-sketch.
import { MOORE } from '../../life/rules/rule.ts';
import type { World } from '../world.ts';
import { bordered, borderedBytes, copyWithBorder, STRIDE } from './bordered.ts';
import { endOf } from './tiles.ts';

/** Fills a tile's `Neighbors` from `Occupied`, in it and in the tiles around it. */
export function countTile(world: World, tile: number): void {
  const { Tile, Neighbors } = world.components;
  const { occupied, neighbors } = world.words;
  const first = Tile.firstCell[tile];
  copyWithBorder(world, occupied, tile);
  countBordered(neighbors, first, Tile.width[tile], Tile.height[tile]);
  if (world.rule.neighborhood !== MOORE) leaveOutCorners(world, tile);
  if (world.exposed) world.known.neighbors.set(Neighbors.subarray(first, endOf(world, tile)), first);
  Tile.stale[tile] = 0;
}

/**
 * A cell is one byte, so a 32-bit word holds four. No count passes 9, so adding two words adds
 * four pairs of cells at once and nothing carries from one cell into the next.
 */
function countBordered(neighbors: DataView, firstCell: number, width: number, height: number): void {
  for (let x = 0; x < width; x += 4) {
    let above = sumOfThree(x);
    let level = sumOfThree(x + STRIDE);
    for (let y = 0; y < height; y++) {
      const from = (y + 1) * STRIDE + x;
      const below = sumOfThree(from + STRIDE);
      const counts = above + level + below - bordered.getInt32(from + 1, true);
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
  return (
    bordered.getInt32(from, true) + bordered.getInt32(from + 1, true) + bordered.getInt32(from + 2, true)
  );
}

/** The smaller neighborhoods lack the top right and bottom left corners, and von Neumann's the other two as well. */
function leaveOutCorners(world: World, tile: number): void {
  const { Tile, Neighbors } = world.components;
  const bytes = borderedBytes;
  const others = 1 - (world.rule.neighborhood & 1);
  for (let y = 0, cell = Tile.firstCell[tile], width = Tile.width[tile]; y < Tile.height[tile]; y++) {
    for (let at = y * STRIDE, end = at + width; at < end; at++)
      Neighbors[cell++] -=
        bytes[at + 2] + bytes[at + 2 * STRIDE] + others * (bytes[at] + bytes[at + 2 * STRIDE + 2]);
  }
}
