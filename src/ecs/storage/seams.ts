// Edges that join with a twist or a shift do not line up with the tiles. So a tile at any joined edge keeps a seam: a
// list of the cells across that edge, which it gets from the grid once, when it is made.
import type { Bounds, Point } from '../../life/cells/cell-set.ts';
import type { Grid } from '../../life/rules/grid.ts';

/** What a tile has for neighbors past the edges. */
export interface Seam {
  /** For each place (dx, dy) past an edge, counted from the tile's top-left cell, the cell (x, y) that it stands for. */
  readonly cells: readonly (Point & { readonly dx: number; readonly dy: number })[];
  /** The top-left corners of the tiles that those cells are in. Each of those lists this tile too. */
  readonly tiles: readonly Point[];
}

export function seamOf(grid: Grid, { x: left, y: top, width, height }: Bounds): Seam | undefined {
  const isInland = grid.contains(left - 1, top - 1) && grid.contains(left + width, top + height);
  if (grid.edges !== 'wrap' || isInland) return undefined;
  const cells: Seam['cells'][number][] = [];
  const tiles = new Map<string, Point>();
  for (let dy = -1; dy <= height; dy++) {
    for (let dx = -1; dx <= width; dx++) {
      const cell = !grid.contains(left + dx, top + dy) && grid.cellAt(left + dx, top + dy);
      if (!cell) continue;
      cells.push({ dx, dy, x: cell.x, y: cell.y });
      tiles.set(`${cell.x >> 4} ${cell.y >> 4}`, { x: cell.x & -16, y: cell.y & -16 });
    }
  }
  return { cells, tiles: [...tiles.values()] };
}
