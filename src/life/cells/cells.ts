// The two ways to hold some cells. Both are unchanging, and most code need not know which it has.
import type { Grid } from '../rules/grid.ts';
import type { Rule } from '../rules/rule.ts';
import { CellSet } from './cell-set.ts';
import type { Quadtree } from './quadtree.ts';

/** Rows are quick to make and to read. A quadtree holds any number of cells, however far apart. */
export type Cells = CellSet | Quadtree;

export function isTree(cells: Cells): cells is Quadtree {
  return !(cells instanceof CellSet);
}

/** The cells that are held as rows, and so need entities: all of them, or none. */
export function rowsIn(cells: Cells): CellSet {
  return isTree(cells) ? new CellSet() : cells;
}

/** Whether a quadtree can hold a board of this kind. */
export function suitsTree({ rule, grid }: { rule: Rule; grid: Grid }): boolean {
  return rule.states === 2 && grid.width === Infinity && grid.height === Infinity;
}
