// Only a tile at a joined edge asks the grid what lies past it, and only once.
import type { Point } from '../../life/cells/cell-set.ts';
import type { Grid } from '../../life/rules/grid.ts';

/** What a tile has for neighbors past the edges. */
export interface Seam {
  /** Each place beside it, from its top-left, and the cell that is there. */
  readonly cells: readonly (Point & { readonly dx: number; readonly dy: number })[];
  /** The corners of the tiles that those cells are in. Their seams have this one in turn. */
  readonly tiles: readonly Point[];
}

export function seamOf(
  grid: Grid,
  left: number,
  top: number,
  width: number,
  height: number,
): Seam | undefined {
  if (
    grid.edges !== 'wrap' ||
    (grid.contains(left - 1, top - 1) && grid.contains(left + width, top + height))
  )
    return undefined;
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
