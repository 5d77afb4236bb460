import { tileRows } from '../ecs/tiles.ts';
import type { World } from '../ecs/world.ts';
import type { Bounds } from '../life/cell-set.ts';

/** Visits each stretch of cells with consecutive ids in an area: a row of a tile, or the part of it inside. */
export function forEachStretch(
  world: World,
  area: Bounds,
  tiles: 'all' | 'inhabited',
  visit: (firstCell: number, x: number, y: number, length: number) => void,
): void {
  const { Tile } = world.components;
  for (const row of tileRows(world)) {
    const top = Math.max(area.y, Tile.y[row[0]]);
    const bottom = Math.min(area.y + area.height, Tile.y[row[0]] + Tile.height[row[0]]);
    if (top >= bottom) continue;
    for (const tile of row) {
      const left = Math.max(area.x, Tile.x[tile]);
      const length = Math.min(area.x + area.width, Tile.x[tile] + Tile.width[tile]) - left;
      if (length <= 0 || (tiles === 'inhabited' && Tile.population[tile] === 0)) continue;
      const first = Tile.firstCell[tile] + left - Tile.x[tile];
      for (let y = top; y < bottom; y++)
        visit(first + (y - Tile.y[tile]) * Tile.width[tile], left, y, length);
    }
  }
}

/** Visits each cell entity in an area. */
export function forEachCell(
  world: World,
  area: Bounds,
  visit: (cell: number, x: number, y: number) => void,
): void {
  forEachStretch(world, area, 'all', (first, x, y, length) => {
    for (let i = 0; i < length; i++) visit(first + i, x + i, y);
  });
}
