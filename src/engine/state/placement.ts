// Moves cells between patterns, whose origin is at the center of a grid, and boards, whose origin is at its corner.
import type { PackedColumn } from '../../ecs/storage/packing.ts';
import { keysAround, tilesUnder } from '../../ecs/storage/tile-pool.ts';
import { isOnBoard, MAX_POOLED_TILES, TILE_CELLS, TILE_SIZE } from '../../ecs/storage/tiles.ts';
import type { Shape } from '../../ecs/world.ts';
import type { Bounds, CellSet } from '../../life/cells/cell-set.ts';
import { LimitError, MAX_BOARD_CELLS } from '../../life/limits.ts';
import { parseRule } from '../../life/rules/parse-rule.ts';
import { Pattern } from '../../life/cells/pattern.ts';
import { formatRule, gridCorner, type Rule } from '../../life/rules/rule.ts';
import { BOARD_LIMIT, resolveOptions, type BoardOptions, type BoardSettings } from './options.ts';
import { blankSnapshot, mapValues, type Snapshot } from './snapshot.ts';

/** Empty cells around a pattern, on a board that is made to fit it. */
const MARGIN = 12;

/** Where a board's (0, 0) is in a pattern's coordinates. */
function cornerOf(shape: Shape): { x: number; y: number } {
  return shape.edges === 'none' ? { x: 0, y: 0 } : gridCorner(shape);
}

export function boardToPattern(cells: CellSet, board: Shape & { rule: Rule; generation: number }): Pattern {
  const { width, height, edges, generation } = board;
  const { x, y } = cornerOf(board);
  const rule = formatRule(board.rule, edges === 'none' ? null : { width, height, edges });
  return new Pattern(cells.translate(x, y), { rule, generation });
}

/** A board that holds a pattern, on its own grid or else unbounded, unless `options` give a size or edges. */
export function patternSnapshot(pattern: Pattern, options: BoardOptions, base: BoardSettings): Snapshot {
  const { rule, grid } = parseRule(pattern.rule);
  const edges = (options.width ?? options.height) === undefined ? 'none' : 'dead';
  if (grid && grid.width * grid.height > MAX_BOARD_CELLS)
    throw tooLarge(`grid is ${grid.width} × ${grid.height}`);
  const room =
    edges === 'none' && options.edges !== undefined && options.edges !== 'none' ? roomFor(pattern, base) : {};
  const settings = resolveOptions(options, { ...base, rule, edges, ...room, ...grid });
  const cells = cellsOnBoard(pattern, settings);
  const { generation, name, author, comments } = pattern;
  const about = (name ?? author ?? comments?.[0]) === undefined ? null : { name, author, comments };
  return { ...blankSnapshot(settings), cells, generation, about };
}

/** The size for a bounded board that was given none: the usual one, or larger where the pattern needs that. */
export function roomFor({ bounds }: Pattern, { width, height }: Shape): { width: number; height: number } {
  if (!bounds || (bounds.width <= width && bounds.height <= height)) return { width, height };
  return { width: bounds.width + 2 * MARGIN, height: bounds.height + 2 * MARGIN };
}

/** A pattern's cells on a board. Throws if they do not fit. */
export function cellsOnBoard({ cellSet, bounds }: Pattern, shape: Shape): CellSet {
  if (!bounds) return cellSet;
  const size = `${bounds.width} × ${bounds.height}`;
  if (shape.edges === 'none') {
    if (!hasRoom(shape, bounds) || cellsToHold(cellSet) > MAX_BOARD_CELLS)
      throw tooLarge(`cells span ${size}`);
    return cellSet;
  }
  if (bounds.width > shape.width || bounds.height > shape.height) {
    throw new RangeError(
      `The pattern is ${size}, too large for a board of ${shape.width} × ${shape.height}.`,
    );
  }
  const corner = gridCorner(shape);
  const { dx, dy } = shiftOnto(shape, bounds, -corner.x, -corner.y);
  return cellSet.translate(dx, dy);
}

/** How many cell entities a snapshot's board has. */
export function boardSize(snapshot: Snapshot): number {
  return snapshot.edges === 'none' ? cellsToHold(snapshot.cells) : snapshot.width * snapshot.height;
}

/**
 * The same state under other settings. Its creatures stay at the middle of the board. If they do not all fit, those
 * in `view` stay, and what falls outside is dropped.
 */
export function reshape(snapshot: Snapshot, settings: BoardSettings, view?: Bounds): Snapshot {
  const from = snapshot.edges === 'none' ? gridCorner(settings) : gridCorner(snapshot);
  const to = settings.edges === 'none' ? from : gridCorner(settings);
  const { bounds } = snapshot.cells;
  const fits = !bounds || (bounds.width <= settings.width && bounds.height <= settings.height);
  const wanted = fits || !view ? bounds : (snapshot.cells.clip(view).bounds ?? bounds);
  const { dx, dy } = shiftOnto(settings, wanted, from.x - to.x, from.y - to.y);
  const area = { x: -dx, y: -dy, width: settings.width, height: settings.height };
  const move = (cells: CellSet): CellSet =>
    settings.edges === 'none' ? cells : cells.clip(area).translate(dx, dy);
  const moveColumn = ({ cells, values }: PackedColumn): PackedColumn => {
    const stays = Array.from(cells, ([x, y]) => isOnBoard(settings, x + dx, y + dy));
    return { cells: move(cells), values: values.filter((_, i) => stays[i]) };
  };
  const { start } = snapshot;
  return {
    ...snapshot,
    ...settings,
    start: start === null || start === 'now' ? start : reshape(start, settings, view),
    cells: move(snapshot.cells),
    columns: mapValues(snapshot.columns, moveColumn),
    actors: snapshot.actors.map((actor) => ({ ...actor, x: actor.x + dx, y: actor.y + dy })),
  };
}

/** The given shift if it puts `bounds` on the board, and otherwise the one that centers them. */
function shiftOnto(shape: Shape, bounds: Bounds | null, dx: number, dy: number): { dx: number; dy: number } {
  if (!bounds || shape.edges === 'none') return { dx, dy };
  const along = (shift: number, start: number, length: number, room: number): number =>
    start + shift >= 0 && start + shift + length <= room ? shift : Math.floor((room - length) / 2) - start;
  return {
    dx: along(dx, bounds.x, bounds.width, shape.width),
    dy: along(dy, bounds.y, bounds.height, shape.height),
  };
}

function cellsToHold(cells: CellSet): number {
  const under = tilesUnder(cells);
  return (under.size > MAX_POOLED_TILES ? under.size : keysAround(under.values()).size) * TILE_CELLS;
}

function hasRoom(shape: Shape, { x, y, width, height }: Bounds): boolean {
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
