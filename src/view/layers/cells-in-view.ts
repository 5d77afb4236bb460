import { cellIn, tileRows } from '../../ecs/storage/tiles.ts';
import type { World } from '../../ecs/world.ts';
import type { Bounds } from '../../life/cells/cell-set.ts';

/** Visits each cell entity in an area. Its cost follows the tiles there, however large the area is. */
export function forEachCell(
  world: World,
  area: Bounds,
  visit: (cell: number, x: number, y: number) => void,
  skipsEmptyTiles = false,
): void {
  const { Tile } = world.components;
  for (const row of tileRows(world)) {
    const top = Math.max(area.y, Tile.y[row[0]]);
    const bottom = Math.min(area.y + area.height, Tile.y[row[0]] + Tile.height[row[0]]);
    if (top >= bottom) continue;
    for (const tile of row) {
      if (skipsEmptyTiles && Tile.population[tile] === 0) continue;
      const left = Math.max(area.x, Tile.x[tile]);
      const right = Math.min(area.x + area.width, Tile.x[tile] + Tile.width[tile]);
      for (let y = top; y < bottom; y++) {
        for (let x = left; x < right; x++) visit(cellIn(world, tile, x, y), x, y);
      }
    }
  }
}
