import type { Bounds } from '../../life/cells/cell-set.ts';
import { MAX_BOARD_CELLS, MAX_COORDINATE } from '../../life/limits.ts';
import type { Shape, World } from '../world.ts';
import type { IdRange } from './id-set.ts';
import { FIRST_TILE, NO_TILE } from './ids.ts';
import { seamOf } from './seams.ts';

export const TILE_SIZE = 16;
export const TILE_CELLS = TILE_SIZE * TILE_SIZE;
export const MAX_POOLED_TILES = MAX_BOARD_CELLS / TILE_CELLS;

/** Steps to the 3 × 3 places centered on one, in reading order. The opposite of step i is step 8 - i. */
export const AROUND = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => ({ dx, dy })));

export function tilesCovering(width: number, height: number): number {
  return Math.ceil(width / TILE_SIZE) * Math.ceil(height / TILE_SIZE);
}

/** Whether a cell can exist at (x, y). */
export function isOnBoard(shape: Shape, x: number, y: number): boolean {
  const low = TILE_SIZE - MAX_COORDINATE;
  return shape.grid.contains(x, y) && x >= low && y >= low && x < MAX_COORDINATE && y < MAX_COORDINATE;
}

/** All the places that `isOnBoard` allows. */
export function areaOfCells({ grid }: Shape): Bounds {
  const [x, y] = [grid.width, grid.height].map((side) =>
    side === Infinity ? TILE_SIZE - MAX_COORDINATE : 0,
  );
  return {
    x,
    y,
    width: Math.min(grid.width, MAX_COORDINATE - x),
    height: Math.min(grid.height, MAX_COORDINATE - y),
  };
}

/** One number for the tile that holds (x, y). The coordinate limit keeps it exact. */
export function tileKey(x: number, y: number): number {
  return (y >> 4) * 2 ** 27 + (x >> 4);
}

/** The tile that holds (x, y), or `NO_TILE`. */
export function tileAt(world: World, x: number, y: number): number {
  if (!isOnBoard(world, x, y)) return NO_TILE;
  if (world.grid.endless) return world.pool.used.get(tileKey(x, y)) ?? NO_TILE;
  return FIRST_TILE + (y >> 4) * Math.ceil(world.width / TILE_SIZE) + (x >> 4);
}

/** The cell at (x, y), in the tile that holds it. */
export function cellIn(world: World, tile: number, x: number, y: number): number {
  const { Tile } = world.components;
  return Tile.firstCell[tile] + (y & 15) * Tile.width[tile] + (x & 15);
}

/** The id after a tile's last cell. */
export function endOf(world: World, tile: number): number {
  const { Tile } = world.components;
  return Tile.firstCell[tile] + Tile.width[tile] * Tile.height[tile];
}

/** Adds a tile, which at an edge is cut to fit. Its cells have their places, and are yet to be made entities. */
export function addTile(world: World, tile: number, firstCell: number, x: number, y: number): void {
  const { Tile, Awake } = world.components;
  const width = Math.min(TILE_SIZE, world.grid.width - x);
  const height = Math.min(TILE_SIZE, world.grid.height - y);
  Tile.x[tile] = x;
  Tile.y[tile] = y;
  Tile.width[tile] = width;
  Tile.height[tile] = height;
  Tile.firstCell[tile] = firstCell;
  Tile.seam[tile] = seamOf(world.grid, { x, y, width, height });
  Tile.stale[tile] = 1;
  layPlaces(world, tile);
  world.order = {};
  world.entities.add(tile, [Tile, Awake]);
}

/** Writes the `Position` of each cell in a tile. */
export function layPlaces(world: World, tile: number): void {
  const { Position, Tile } = world.components;
  for (let dy = 0, cell = Tile.firstCell[tile]; dy < Tile.height[tile]; dy++) {
    for (let dx = 0; dx < Tile.width[tile]; dx++, cell++) {
      Position.x[cell] = Tile.x[tile] + dx;
      Position.y[cell] = Tile.y[tile] + dy;
    }
  }
}

/** Covers a bounded board with tiles, and tells each which tiles are around it. */
export function layTiles(world: World): void {
  const { around } = world.components.Tile;
  const columns = Math.ceil(world.width / TILE_SIZE);
  const rows = Math.ceil(world.height / TILE_SIZE);
  let firstCell = world.firstCell;
  for (let row = 0, tile = FIRST_TILE; row < rows; row++) {
    for (let column = 0; column < columns; column++, tile++) {
      addTile(world, tile, firstCell, column * TILE_SIZE, row * TILE_SIZE);
      firstCell = endOf(world, tile);
      AROUND.forEach(({ dx, dy }, i) => {
        around[tile * 9 + i] = tileAt(world, (column + dx) * TILE_SIZE, (row + dy) * TILE_SIZE);
      });
    }
  }
  world.entities.addCells(world.firstCell, firstCell);
}

/** Every tile, in rows from the top and from the left within a row. */
export function tileRows(world: World): readonly (readonly number[])[] {
  if (world.order.tileRows) return world.order.tileRows;
  const { Tile } = world.components;
  const rows: number[][] = [];
  const tiles = world.grid.endless
    ? [...world.pool.used.values()].sort((a, b) => Tile.y[a] - Tile.y[b] || Tile.x[a] - Tile.x[b])
    : Array.from({ length: tilesCovering(world.width, world.height) }, (_, i) => FIRST_TILE + i);
  tiles.forEach((tile, i) => {
    if (i === 0 || Tile.y[tile] !== Tile.y[tiles[i - 1]]) rows.push([]);
    rows[rows.length - 1].push(tile);
  });
  return (world.order.tileRows = rows);
}

/** The order of a query. It goes by id, except that tiles from the pool go by place, since their ids depend on the past. */
export function rangesInOrder(world: World): readonly IdRange[] {
  if (world.order.ranges) return world.order.ranges;
  if (!world.grid.endless) return (world.order.ranges = [[0, Infinity]]);
  const tiles = tileRows(world).flat();
  return (world.order.ranges = [
    [0, FIRST_TILE],
    ...tiles.map((tile): IdRange => [tile, tile + 1]),
    ...tiles.map((tile): IdRange => [world.components.Tile.firstCell[tile], endOf(world, tile)]),
    [world.firstPlain, Infinity],
  ]);
}
