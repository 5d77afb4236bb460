// The cells of a board, whether its entities hold them or a quadtree does.
import type { Bounds, CellSet } from '../life/cells/cell-set.ts';
import type { Quadtree } from '../life/cells/quadtree.ts';
import { packCells } from './storage/packing.ts';
import type { World } from './world.ts';

/** All the cells that are not empty. */
export function lifeIn(world: World): CellSet | Quadtree {
  return world.tree ?? packCells(world);
}

/** The cells in an area, counted from its top-left corner. */
export function cellsIn(world: World, area: Bounds): CellSet {
  return lifeIn(world).clip(area).rows(area);
}

/** Makes a quadtree the board's cells. No cell entity may be occupied. */
export function setTree(world: World, tree: Quadtree): void {
  world.tree = tree;
  world.population = tree.population;
  world.revision++;
}
