// Moves a board's cells to other places, or onto another kind of board.
import { movedTo } from '../../ecs/storage/actor-table.ts';
import type { PackedColumn } from '../../ecs/storage/packing.ts';
import { isOnBoard } from '../../ecs/storage/tiles.ts';
import type { BoardSettings } from '../../engine/state/options.ts';
import { cellsToHold, hasRoom, shiftOnto, tooLargeToPlay } from '../../engine/state/placement.ts';
import { mapValues, type Snapshot } from '../../engine/state/snapshot.ts';
import type { Bounds, CellSet } from '../../life/cells/cell-set.ts';
import { isTree, suitsTree } from '../../life/cells/cells.ts';
import type { Quadtree } from '../../life/cells/quadtree.ts';
import { MAX_BOARD_CELLS } from '../../life/limits.ts';
import type { Grid } from '../../life/rules/grid.ts';

/** The same board, with its cells midway between any edges, and so as far from them as can be. */
export function centered(board: Snapshot): Snapshot {
  const { cells, grid } = board;
  // No board has room for this shift, so the cells are centered along each side that has ends.
  const [dx, dy] = [grid.width, grid.height].map((room) => (room === Infinity ? 0 : room));
  const shift = shiftOnto(grid, cells.bounds, dx, dy);
  return { ...board, cells: isTree(cells) ? cells : cells.translate(shift.dx, shift.dy) };
}

/**
 * The same state under other settings. Its creatures stay at the middle of the board. If they do not all fit, those
 * in `view` stay, and what falls outside is dropped.
 */
export function reshape(snapshot: Snapshot, settings: BoardSettings, view?: Bounds): Snapshot {
  const [from, to] = [snapshot.grid, settings.grid];
  const { cells: all, start, actors } = snapshot;
  if (isTree(all) && !suitsTree(settings)) return reshape(pieceOf(snapshot, all, to, view), settings, view);
  const recentered = (side: 'width' | 'height', axis: 'x' | 'y'): number =>
    from[side] === Infinity || to[side] === Infinity ? 0 : from.corner[axis] - to.corner[axis];
  const { bounds } = all;
  const fits = !bounds || (bounds.width <= to.width && bounds.height <= to.height);
  const wanted = fits || !view ? bounds : (all.clip(view).bounds ?? bounds);
  const { dx, dy } = shiftOnto(to, wanted, recentered('width', 'x'), recentered('height', 'y'));
  const area = { ...to.area, x: to.area.x - dx, y: to.area.y - dy };
  const move = (cells: CellSet): CellSet => cells.clip(area).translate(dx, dy);
  const moveColumn = ({ cells, values }: PackedColumn): PackedColumn => {
    const stays = Array.from(cells, ([x, y]) => isOnBoard(settings, x + dx, y + dy));
    return { cells: move(cells), values: values.filter((_, i) => stays[i]) };
  };
  return {
    ...snapshot,
    ...settings,
    start: start === null || start === 'now' ? start : reshape(start, settings, view),
    cells: isTree(all) ? all : move(all.below(settings.rule.states)),
    columns: mapValues(snapshot.columns, moveColumn),
    actors: movedTo(
      actors,
      actors.x.map((x) => x + dx),
      actors.y.map((y) => y + dy),
    ),
  };
}

/** As much of a vast board as a grid has room for, around the middle of what is in view. */
function pieceOf(snapshot: Snapshot, tree: Quadtree, grid: Grid, view?: Bounds): Snapshot {
  const all = tree.bounds ?? { x: 0, y: 0, width: 0, height: 0 };
  const fits = all.width <= grid.width && all.height <= grid.height;
  const seen = fits || !view ? all : (tree.clip(view).bounds ?? all);
  const [width, height] = [Math.min(all.width, grid.width), Math.min(all.height, grid.height)];
  const x = width === all.width ? all.x : seen.x + Math.floor((seen.width - width) / 2);
  const y = height === all.height ? all.y : seen.y + Math.floor((seen.height - height) / 2);
  const piece = tree.clip({ x, y, width, height });
  const { bounds, population } = piece;
  // Cells too far out for entities are brought to just outside the board's corner, so that `reshape` centers them.
  const origin = bounds && !hasRoom(bounds) ? { x: x + width, y: y + height } : undefined;
  const cells = population <= MAX_BOARD_CELLS && piece.rows(origin);
  if (!cells || (grid.endless && cellsToHold(cells) > MAX_BOARD_CELLS))
    throw tooLargeToPlay(`cells span ${width} × ${height}`);
  return { ...snapshot, cells };
}
