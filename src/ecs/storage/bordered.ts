// One tile at a time is copied here with a border of one cell, so that no system needs a special case for edges.
import type { TileComponent } from '../components.ts';
import type { World } from '../world.ts';
import { cellIn, TILE_SIZE, tileAt } from './tiles.ts';

/** Bytes from one row of the copy to the next. */
export const STRIDE = TILE_SIZE + 4;
export const borderedBytes = new Uint8Array(STRIDE * (TILE_SIZE + 2));
export const bordered = new DataView(borderedBytes.buffer);

/** Copies a tile's part of a column, with the cells around it. Its own top-left cell goes to (1, 1). */
export function copyWithBorder(world: World, column: DataView, tile: number): void {
  const { Tile } = world.components;
  copyRows(column, Tile, tile, -1);
  copyRows(column, Tile, tile, 0);
  copyRows(column, Tile, tile, 1);
  for (const { dx, dy, x, y } of Tile.seam[tile]?.cells ?? []) {
    borderedBytes[(dy + 1) * STRIDE + dx + 1] = column.getUint8(cellIn(world, tileAt(world, x, y), x, y));
  }
}

/** Copies the tile's own rows, or the nearest row of the tile `dy` below it, with one more cell at each end. */
function copyRows(column: DataView, Tile: TileComponent, tile: number, dy: number): void {
  const { around, firstCell, height } = Tile;
  const middle = tile * 9 + 4 + dy * 3;
  const width = Tile.width[tile];
  const westWidth = Tile.width[around[middle - 1]];
  const eastWidth = Tile.width[around[middle + 1]];
  const west = firstCell[around[middle - 1]] + westWidth - 1;
  const center = firstCell[around[middle]];
  const east = firstCell[around[middle + 1]];
  const end = dy > 0 ? 1 : height[around[middle]];
  const toRow = dy > 0 ? height[tile] + 1 : dy + 1;
  for (let y = dy < 0 ? end - 1 : 0, to = toRow * STRIDE; y < end; y++, to += STRIDE) {
    bordered.setUint8(to, column.getUint8(west + y * westWidth));
    for (let x = 0; x < width; x += 4)
      bordered.setInt32(to + 1 + x, column.getInt32(center + y * width + x, true), true);
    bordered.setUint8(to + 1 + width, column.getUint8(east + y * eastWidth));
  }
}
