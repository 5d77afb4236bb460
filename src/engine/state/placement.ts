// Moves cells between patterns, whose origin is at the center of a grid, and boards, whose origin is at its corner.
import { movedTo } from '../../ecs/storage/actor-table.ts';
import type { PackedColumn } from '../../ecs/storage/packing.ts';
import { keysAround, tilesUnder } from '../../ecs/storage/tile-pool.ts';
import { isOnBoard, MAX_POOLED_TILES, TILE_CELLS, TILE_SIZE } from '../../ecs/storage/tiles.ts';
import type { Shape } from '../../ecs/world.ts';
import { CellSet, type Bounds } from '../../life/cells/cell-set.ts';
import { suitsTree } from '../../life/cells/cells.ts';
import { Pattern } from '../../life/cells/pattern.ts';
import type { Quadtree } from '../../life/cells/quadtree.ts';
import { rowsOf } from '../../life/cells/tree-rows.ts';
import { LimitError, MAX_BOARD_CELLS } from '../../life/limits.ts';
import type { Grid } from '../../life/rules/grid.ts';
import { formatRule, type Rule } from '../../life/rules/rule.ts';
import {
  BOARD_LIMIT,
  plainShape,
  readRule,
  resolveOptions,
  shapeOn,
  type BoardOptions,
  type BoardSettings,
} from './options.ts';
import { blankSnapshot, mapValues, type Snapshot } from './snapshot.ts';

/** Empty cells around a pattern, on a board that is made to fit it. */
const MARGIN = 12;

export function boardToPattern(
  cells: CellSet | Quadtree,
  board: Shape & { rule: Rule; generation: number },
): Pattern {
  const { grid, rule, generation } = board;
  const { x, y } = grid.corner;
  return new Pattern(cells instanceof CellSet ? cells.translate(x, y) : cells, {
    rule: formatRule(rule, grid),
    states: rule.states,
    generation,
  });
}

/**
 * A board that holds a pattern, on its own grid or else unbounded, unless `options` give a size or edges.
 * `place` is given the empty board, and returns the pattern's cells for it.
 */
export function patternSnapshot(
  pattern: Pattern,
  options: BoardOptions,
  base: BoardSettings,
  place = (board: Snapshot): Partial<Snapshot> => ({ cells: cellsOnBoard(pattern, board) }),
): Snapshot {
  const { rule, grid } = readRule(pattern.rule, base);
  const edges = (options.width ?? options.height) === undefined ? 'none' : 'dead';
  if (grid && !grid.endless && grid.width * grid.height > MAX_BOARD_CELLS)
    throw tooLarge(`grid is ${grid.size}`);
  // Edges were asked for without a size, so the board is made to fit.
  const needsRoom = edges === 'none' && options.edges !== undefined && options.edges !== 'none';
  const { width, height } = needsRoom ? roomFor(pattern, base) : base;
  const shape = grid ? shapeOn(grid, { width, height }) : plainShape(edges, width, height);
  const board = blankSnapshot(resolveOptions(options, { ...base, rule, ...shape }));
  const { generation, name, author, comments } = pattern;
  const about = (name ?? author ?? comments?.[0]) === undefined ? null : { name, author, comments };
  return { ...board, ...place(board), generation, about };
}

/** The same board, with its cells midway between any edges, and so as far from them as can be. */
export function centered(board: Snapshot): Snapshot {
  const { cells, grid } = board;
  // No board has room for this shift, so the cells are centered along each side that has ends.
  const [dx, dy] = [grid.width, grid.height].map((room) => (room === Infinity ? 0 : room));
  const shift = shiftOnto(grid, cells.bounds, dx, dy);
  return { ...board, cells: cells.translate(shift.dx, shift.dy) };
}

/** The size for a bounded board that was given none: the usual one, or larger where the pattern needs that. */
export function roomFor({ bounds }: Pattern, { width, height }: Shape): { width: number; height: number } {
  if (!bounds || (bounds.width <= width && bounds.height <= height)) return { width, height };
  return { width: bounds.width + 2 * MARGIN, height: bounds.height + 2 * MARGIN };
}

/** A pattern's cells on a board. Throws if they do not fit. */
export function cellsOnBoard(pattern: Pattern, shape: Shape): CellSet {
  const { bounds } = pattern;
  if (!bounds) return new CellSet();
  const size = `${bounds.width} × ${bounds.height}`;
  const { grid } = shape;
  if (bounds.width > grid.width || bounds.height > grid.height)
    throw new RangeError(`The pattern is ${size}, too large for a board of ${grid.size}.`);
  const { dx, dy } = shiftOnto(grid, bounds, -grid.corner.x, -grid.corner.y);
  if (grid.endless && entitiesFor(pattern, MAX_BOARD_CELLS) > MAX_BOARD_CELLS)
    throw tooLarge(`cells span ${size}`);
  return pattern.cellSet.translate(dx, dy);
}

/** How many cell entities a pattern needs on an unbounded board. Past `most`, it is just some larger number. */
export function entitiesFor(pattern: Pattern, most: number): number {
  const { bounds, population } = pattern;
  return bounds && (population > most || !hasRoom(bounds)) ? Infinity : cellsToHold(pattern.cellSet);
}

/** How many cell entities a snapshot's board has. */
export function boardSize(snapshot: Snapshot): number {
  return snapshot.grid.endless ? cellsToHold(snapshot.cells) : snapshot.width * snapshot.height;
}

/**
 * The same state under other settings. Its creatures stay at the middle of the board. If they do not all fit, those
 * in `view` stay, and what falls outside is dropped.
 */
export function reshape(snapshot: Snapshot, settings: BoardSettings, view?: Bounds): Snapshot {
  const [from, to] = [snapshot.grid, settings.grid];
  if (snapshot.tree && !suitsTree(settings))
    return reshape(pieceOf(snapshot, snapshot.tree, to, view), settings, view);
  const recentered = (side: 'width' | 'height', axis: 'x' | 'y'): number =>
    from[side] === Infinity || to[side] === Infinity ? 0 : from.corner[axis] - to.corner[axis];
  const { bounds } = snapshot.cells;
  const fits = !bounds || (bounds.width <= to.width && bounds.height <= to.height);
  const wanted = fits || !view ? bounds : (snapshot.cells.clip(view).bounds ?? bounds);
  const { dx, dy } = shiftOnto(to, wanted, recentered('width', 'x'), recentered('height', 'y'));
  const area = { ...to.area, x: to.area.x - dx, y: to.area.y - dy };
  const move = (cells: CellSet): CellSet => cells.clip(area).translate(dx, dy);
  const moveColumn = ({ cells, values }: PackedColumn): PackedColumn => {
    const stays = Array.from(cells, ([x, y]) => isOnBoard(settings, x + dx, y + dy));
    return { cells: move(cells), values: values.filter((_, i) => stays[i]) };
  };
  const { start, actors } = snapshot;
  return {
    ...snapshot,
    ...settings,
    start: start === null || start === 'now' ? start : reshape(start, settings, view),
    cells: move(snapshot.cells.below(settings.rule.states)),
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
  const cells = population <= MAX_BOARD_CELLS && rowsOf(piece, origin);
  if (!cells || (grid.endless && cellsToHold(cells) > MAX_BOARD_CELLS))
    throw tooLarge(`cells span ${width} × ${height}`);
  return { ...snapshot, tree: undefined, cells };
}

/** The given shift if it puts `bounds` on the board, and otherwise the one that centers them. */
function shiftOnto(grid: Grid, bounds: Bounds | null, dx: number, dy: number): { dx: number; dy: number } {
  if (!bounds) return { dx, dy };
  const along = (shift: number, start: number, length: number, room: number): number =>
    room === Infinity || (start + shift >= 0 && start + shift + length <= room)
      ? shift
      : Math.floor((room - length) / 2) - start;
  return {
    dx: along(dx, bounds.x, bounds.width, grid.width),
    dy: along(dy, bounds.y, bounds.height, grid.height),
  };
}

/** How many cell entities an unbounded board needs for some cells: those of their tiles, and of the tiles around. */
function cellsToHold(cells: CellSet): number {
  const under = tilesUnder(cells);
  return (under.size > MAX_POOLED_TILES ? under.size : keysAround(under.values()).size) * TILE_CELLS;
}

/** Whether a rectangle, with a tile to spare on each side, is within the coordinates that entities can have. */
function hasRoom({ x, y, width, height }: Bounds): boolean {
  const shape = plainShape('none', 0, 0);
  return (
    isOnBoard(shape, x - TILE_SIZE, y - TILE_SIZE) &&
    isOnBoard(shape, x + width + TILE_SIZE, y + height + TILE_SIZE)
  );
}

function tooLarge(extent: string): LimitError {
  return new LimitError(
    `The pattern is too large for the playfield: its ${extent}, and the limit is ${BOARD_LIMIT}. "lifefield run" can run it.`,
  );
}
