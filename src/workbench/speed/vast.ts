// A vast board is one on the unbounded plane whose cells are in a quadtree, because entities would be too many.
import { TILE_CELLS } from '../../ecs/storage/tiles.ts';
import type { World } from '../../ecs/world.ts';
import type { BoardSettings } from '../../engine/state/options.ts';
import { cellsOnBoard, entitiesFor, patternSnapshot, withinReach } from '../../engine/state/placement.ts';
import type { Snapshot } from '../../engine/state/snapshot.ts';
import type { BoardOptions } from '../../interfaces/environment.ts';
import { treeOf } from '../../life/cells/as-tree.ts';
import { isTree, suitsTree, type Cells } from '../../life/cells/cells.ts';
import type { Pattern } from '../../life/cells/pattern.ts';
import { LimitError } from '../../life/limits.ts';
import { skippedTo } from '../../replay/past.ts';

/** More entities than this cannot be built, or written afresh, within a frame or two. */
const COMFORTABLE = 256 * TILE_CELLS;

/** Whether a board of entities has grown enough to become vast. */
export function isCrowded(world: World): boolean {
  return suitsTree(world) && world.pool.used.size * TILE_CELLS > COMFORTABLE;
}

/** A pattern's cells in the form that a board should keep them in: as rows for its entities, or as a quadtree. */
function cellsOrTree(pattern: Pattern, board: Snapshot, mayBeVast: boolean): Cells {
  // A vast board goes back to entities only at half the size, or one near the limit would switch in every frame.
  const most = isTree(board.cells) ? COMFORTABLE / 2 : COMFORTABLE;
  return mayBeVast && suitsTree(board) && entitiesFor(pattern, most) > most
    ? treeOf(pattern)
    : cellsOnBoard(pattern, board);
}

/** As `patternSnapshot`, but the board is vast if that suits it. */
export function anySizeSnapshot(pattern: Pattern, options: BoardOptions, base: BoardSettings): Snapshot {
  return patternSnapshot(pattern, options, base, (board) =>
    cellsOrTree(suitsTree(board) ? pattern : withinReach(pattern), board, true),
  );
}

/** Thrown when a board grows past its limit. It carries the pattern, which the player can still download. */
export class Overflow extends LimitError {
  readonly pattern: Pattern;

  constructor(pattern: Pattern, cause: LimitError) {
    super(`At generation ${pattern.generation}: ${cause.message}`, { cause });
    this.pattern = pattern;
  }
}

/** A state, with the cells that its board became in a kernel. Throws if they do not fit. */
export function evolvedSnapshot(from: Snapshot, pattern: Pattern, mayBeVast = false): Snapshot {
  try {
    const start = from.start === 'now' ? from : from.start;
    const cells = cellsOrTree(pattern, from, mayBeVast);
    return skippedTo(from, { ...from, start, cells, generation: pattern.generation });
  } catch (error) {
    throw error instanceof LimitError ? new Overflow(pattern, error) : error;
  }
}
