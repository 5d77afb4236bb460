import type { Grid } from '../rules/grid.ts';
import type { CellSet } from './cell-set.ts';

/** A pattern's cells, moved by (dx, dy) and brought back in through its grid's joined edges. */
export function rollOn(cells: CellSet, grid: Grid, dx: number, dy: number): CellSet {
  const { corner } = grid;
  return cells.map((x, y) => grid.cellAt(x + dx - corner.x, y + dy - corner.y)).translate(corner.x, corner.y);
}

/**
 * The cells of a torus, moved so that the edges fall in its widest gaps. An object that lay across an edge is
 * then in one piece.
 */
export function unwrapTorus(cells: CellSet, grid: Grid): CellSet {
  const [columns, rows] = [new Set<number>(), new Set<number>()];
  for (const [x, y] of cells) {
    columns.add(x);
    rows.add(y);
  }
  const { corner, width, height } = grid;
  const along = (first: number, places: Set<number>, size: number): number =>
    size === Infinity ? 0 : first - afterWidestGap(places, size);
  return rollOn(cells, grid, along(corner.x, columns, width), along(corner.y, rows, height));
}

function afterWidestGap(occupied: Set<number>, size: number): number {
  const places = [...occupied].toSorted((a, b) => a - b);
  const gapBefore = (i: number): number =>
    places[i] - (i > 0 ? places[i - 1] : places[places.length - 1] - size);
  return places[places.reduce((best, _, i) => (gapBefore(i) > gapBefore(best) ? i : best), 0)];
}
