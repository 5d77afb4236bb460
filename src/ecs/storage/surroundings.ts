// What the rules that need more than a count see of each cell in a tile.
import type { World } from '../world.ts';
import { borderedBytes as bytes, copyWithBorder, STRIDE } from './bordered.ts';
import { TILE_CELLS } from './tiles.ts';

const blocks = new Uint16Array(TILE_CELLS);

/** The 3 × 3 block around each of a tile's cells, in their order. The next call writes over it. */
export function blocksIn(world: World, tile: number): Uint16Array {
  const { Tile } = world.components;
  copyWithBorder(world, world.words.occupied, tile);
  const column = (at: number): number =>
    (bytes[at] << 6) | (bytes[at + STRIDE] << 3) | bytes[at + 2 * STRIDE];
  for (let y = 0, i = 0, width = Tile.width[tile], height = Tile.height[tile]; y < height; y++) {
    let block = (column(y * STRIDE) << 1) | column(y * STRIDE + 1);
    // Each cell's block is the one before, less its left column and with one more on the right.
    for (let x = 0; x < width; x++)
      blocks[i++] = block = ((block << 1) & 0b110_110_110) | column(y * STRIDE + x + 2);
  }
  return blocks;
}
