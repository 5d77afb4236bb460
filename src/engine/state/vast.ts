// A vast board is one on the unbounded plane whose cells are in a quadtree, because entities would be too many.
import { TILE_CELLS } from '../../ecs/storage/tiles.ts';
import type { World } from '../../ecs/world.ts';
import { treeOf } from '../../life/cells/as-tree.ts';
import { CellSet } from '../../life/cells/cell-set.ts';
import { suitsTree } from '../../life/cells/cells.ts';
import type { Pattern } from '../../life/cells/pattern.ts';
import type { BoardOptions, BoardSettings } from './options.ts';
import { boardToPattern, cellsOnBoard, entitiesFor, patternSnapshot } from './placement.ts';
import type { Simulation } from './simulation.ts';
import { lifeOf, type Snapshot } from './snapshot.ts';

/** More entities than this cannot be built, or written afresh, within a frame or two. */
const COMFORTABLE = 256 * TILE_CELLS;

/** Whether a board of entities has grown enough to become vast. */
export function isCrowded(world: World): boolean {
  return suitsTree(world) && world.pool.used.size * TILE_CELLS > COMFORTABLE;
}

/** A pattern's cells in the form that a board should keep them in: as rows for its entities, or as a quadtree. */
export function cellsOrTree(
  pattern: Pattern,
  board: Snapshot,
  mayBeVast: boolean,
): Pick<Snapshot, 'cells' | 'tree'> {
  // A vast board goes back to entities only at half the size, or one near the limit would switch in every frame.
  const most = board.tree ? COMFORTABLE / 2 : COMFORTABLE;
  return mayBeVast && suitsTree(board) && entitiesFor(pattern, most) > most
    ? { cells: new CellSet(), tree: treeOf(pattern) }
    : { cells: cellsOnBoard(pattern, board), tree: undefined };
}

/** As `patternSnapshot`, but the board is vast if that suits it. */
export function anySizeSnapshot(pattern: Pattern, options: BoardOptions, base: BoardSettings): Snapshot {
  return patternSnapshot(pattern, options, base, (board) => cellsOrTree(pattern, board, true));
}

/** The same state with its cells in entities. Throws a LimitError if they would be too many. */
export function onEntities(snapshot: Snapshot): Snapshot {
  return {
    ...snapshot,
    tree: undefined,
    cells: cellsOnBoard(boardToPattern(lifeOf(snapshot), snapshot), snapshot),
  };
}

/** Moves a simulation's cells to entities, if a quadtree holds them. Throws a LimitError if they would be too many. */
export function useEntities(simulation: Simulation): void {
  if (simulation.world.tree) simulation.restore(onEntities(simulation.snapshot()));
}
