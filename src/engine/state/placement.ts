// Moves cells between patterns, whose origin is at the center of a grid, and boards, whose origin is at its corner.
import type { PackedColumn } from '../../ecs/storage/packing.ts';
import { keysAround, tilesUnder } from '../../ecs/storage/tile-pool.ts';
import { isOnBoard, MAX_POOLED_TILES, TILE_CELLS, TILE_SIZE } from '../../ecs/storage/tiles.ts';
import type { Shape } from '../../ecs/world.ts';
import type { Bounds, CellSet } from '../../life/cells/cell-set.ts';
import { LimitError, MAX_BOARD_CELLS } from '../../life/limits.ts';
import type { Grid } from '../../life/rules/grid.ts';
import { parseGrid, parseRule } from '../../life/rules/parse-rule.ts';
import { Pattern } from '../../life/cells/pattern.ts';
import { formatRule, type Rule } from '../../life/rules/rule.ts';
import {
  BOARD_LIMIT,
  plainShape,
  resolveOptions,
  shapeOn,
  type BoardOptions,
  type BoardSettings,
} from './options.ts';
import { blankSnapshot, mapValues, type Snapshot } from './snapshot.ts';

/** Empty cells around a pattern, on a board that is made to fit it. */
const MARGIN = 12;

export function boardToPattern(cells: CellSet, board: Shape & { rule: Rule; generation: number }): Pattern {
  const { grid, rule, generation } = board;
  const { x, y } = grid.corner;
  return new Pattern(cells.translate(x, y), {
    rule: formatRule(rule, grid),
    states: rule.states,
    generation,
  });
}

/** A pattern's rule and grid. A plugin's own rule is known only by its name, and is the one in `base`. */
export function ruleOf(pattern: Pattern, base: BoardSettings): ReturnType<typeof parseRule> {
  const isOwn = pattern.rule.split(':')[0] === base.rule.spelling;
  return isOwn ? { rule: base.rule, grid: parseGrid(pattern.rule) } : parseRule(pattern.rule);
}

/** A board that holds a pattern, on its own grid or else unbounded, unless `options` give a size or edges. */
export function patternSnapshot(pattern: Pattern, options: BoardOptions, base: BoardSettings): Snapshot {
  const { rule, grid } = ruleOf(pattern, base);
  const edges = (options.width ?? options.height) === undefined ? 'none' : 'dead';
  if (grid && !grid.endless && grid.width * grid.height > MAX_BOARD_CELLS)
    throw tooLarge(`grid is ${grid.size}`);
  const needsRoom = edges === 'none' && options.edges !== undefined && options.edges !== 'none';
  const { width, height } = needsRoom ? roomFor(pattern, base) : base;
  const shape = grid ? shapeOn(grid, { width, height }) : plainShape(edges, width, height);
  const settings = resolveOptions(options, { ...base, rule, ...shape });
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
  const { grid } = shape;
  if (bounds.width > grid.width || bounds.height > grid.height)
    throw new RangeError(`The pattern is ${size}, too large for a board of ${grid.size}.`);
  const { dx, dy } = shiftOnto(grid, bounds, -grid.corner.x, -grid.corner.y);
  const cells = cellSet.translate(dx, dy);
  if (grid.endless && (!hasRoom(bounds) || cellsToHold(cells) > MAX_BOARD_CELLS))
    throw tooLarge(`cells span ${size}`);
  return cells;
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
  const { start } = snapshot;
  return {
    ...snapshot,
    ...settings,
    start: start === null || start === 'now' ? start : reshape(start, settings, view),
    cells: move(snapshot.cells.below(settings.rule.states)),
    columns: mapValues(snapshot.columns, moveColumn),
    actors: snapshot.actors.map((actor) => ({ ...actor, x: actor.x + dx, y: actor.y + dy })),
  };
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

function cellsToHold(cells: CellSet): number {
  const under = tilesUnder(cells);
  return (under.size > MAX_POOLED_TILES ? under.size : keysAround(under.values()).size) * TILE_CELLS;
}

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
