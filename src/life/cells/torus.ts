import { type CellSet, CellSetBuilder } from './cell-set.ts';
import { type Grid, gridCorner } from '../rules/rule.ts';

/** The cells of a torus, moved by (dx, dy) and wrapped around. */
export function rollTorus(cells: CellSet, grid: Grid, dx: number, dy: number): CellSet {
  const corner = gridCorner(grid);
  const wrap = (at: number, first: number, size: number): number =>
    first + ((((at - first) % size) + size) % size);
  const builder = new CellSetBuilder();
  for (const [x, y] of cells)
    builder.addBits(wrap(x + dx, corner.x, grid.width), wrap(y + dy, corner.y, grid.height), 1);
  return builder.build();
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
  const corner = gridCorner(grid);
  return rollTorus(
    cells,
    grid,
    corner.x - afterWidestGap(columns, grid.width),
    corner.y - afterWidestGap(rows, grid.height),
  );
}

function afterWidestGap(occupied: Set<number>, size: number): number {
  const places = [...occupied].toSorted((a, b) => a - b);
  const gapBefore = (i: number): number =>
    places[i] - (i > 0 ? places[i - 1] : places[places.length - 1] - size);
  return places[places.reduce((best, _, i) => (gapBefore(i) > gapBefore(best) ? i : best), 0)];
}
