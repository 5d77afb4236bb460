// Moves cells between patterns, whose origin is at the center of a grid, and boards, whose origin is at its corner.
import { keysAround, tilesUnder } from '../../ecs/storage/tile-pool.ts';
import { isOnBoard, MAX_POOLED_TILES, TILE_CELLS, TILE_SIZE } from '../../ecs/storage/tiles.ts';
import type { Shape } from '../../ecs/world.ts';
import type { BoardOptions } from '../../interfaces/environment.ts';
import { boardToPattern } from '../../life/cells/board.ts';
import { CellSet, type Bounds } from '../../life/cells/cell-set.ts';
import type { Cells } from '../../life/cells/cells.ts';
import { checkPattern, Pattern } from '../../life/cells/pattern.ts';
import { LimitError, MAX_BOARD_CELLS } from '../../life/limits.ts';
import type { Grid } from '../../life/rules/grid.ts';
import { formatRule, LIFE } from '../../life/rules/rule.ts';
import { BOARD_LIMIT, plainShape, readRule, resolveOptions, shapeOn, type BoardSettings } from './options.ts';
import { blankSnapshot, dealtSnapshot, type Snapshot } from './snapshot.ts';

type Shift = Record<'dx' | 'dy', number>;

/** Empty cells around a pattern, on a board that is made to fit it. */
const MARGIN = 12;

/**
 * A board that holds a pattern, on its own grid or else unbounded, unless `options` give a size or edges.
 * `place` is given the empty board, and returns the pattern's cells for it.
 */
export function patternSnapshot(
  pattern: Pattern,
  options: BoardOptions,
  base: BoardSettings,
  place = (board: Snapshot): Cells => cellsOnBoard(withinReach(pattern), board),
): Snapshot {
  const { rule, grid } = readRule(pattern.rule, base);
  const edges = (options.width ?? options.height) === undefined ? 'none' : 'dead';
  if (grid && !grid.endless && grid.width * grid.height > MAX_BOARD_CELLS)
    throw tooLargeToPlay(`grid is ${grid.size}`);
  // Edges were asked for without a size, so the board is made to fit.
  const needsRoom = edges === 'none' && options.edges !== undefined && options.edges !== 'none';
  const { width, height } = needsRoom ? roomFor(pattern, base) : base;
  const shape = grid ? shapeOn(grid, { width, height }) : plainShape(edges, width, height);
  const board = blankSnapshot(resolveOptions(options, { ...base, rule, ...shape }));
  const { generation, name, author, comments } = pattern;
  const about = (name ?? author ?? comments?.[0]) === undefined ? null : { name, author, comments };
  return { ...board, cells: place(board), generation, about };
}

/** The size for a bounded board that was given none: the usual one, or larger where the pattern needs that. */
function roomFor({ bounds }: Pattern, { width, height }: Shape): { width: number; height: number } {
  if (!bounds || (bounds.width <= width && bounds.height <= height)) return { width, height };
  return { width: bounds.width + 2 * MARGIN, height: bounds.height + 2 * MARGIN };
}

/** The same pattern, centered on the origin if it lies farther out than entities can, as a ship may after a long run. */
export function withinReach(pattern: Pattern): Pattern {
  const { bounds, held } = pattern;
  if (!bounds || !isTooFarOut(bounds) || held.population > MAX_BOARD_CELLS) return pattern;
  const { x, y, width, height } = bounds;
  return new Pattern(held.rows({ x: x + (width >> 1), y: y + (height >> 1) }), pattern);
}

/** Whether it is only its place, and not its size, that leaves a rectangle no room. */
function isTooFarOut(bounds: Bounds): boolean {
  return !hasRoom(bounds) && hasRoom({ ...bounds, x: 0, y: 0 });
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
  if (grid.endless && isTooFarOut(bounds))
    throw new LimitError('The pattern is too far from (0, 0) for the playfield. "lifefield run" can run it.');
  if (grid.endless && entitiesFor(pattern, MAX_BOARD_CELLS) > MAX_BOARD_CELLS)
    throw tooLargeToPlay(`cells span ${size}`);
  return pattern.cellSet.translate(dx, dy);
}

/** The same state with its cells as entities can hold them. Throws a LimitError if they would be too many. */
export function onEntities(snapshot: Snapshot): Snapshot {
  const { cells } = snapshot;
  if (cells instanceof CellSet) return snapshot;
  return { ...snapshot, cells: cellsOnBoard(boardToPattern(cells, snapshot), snapshot) };
}

/** How many cell entities a pattern needs on an unbounded board. Past `most`, it is just some larger number. */
export function entitiesFor(pattern: Pattern, most: number): number {
  const { bounds, population } = pattern;
  return bounds && (population > most || !hasRoom(bounds)) ? Infinity : cellsToHold(pattern.cellSet);
}

/** The given shift if it puts `bounds` on the board, and otherwise the one that centers them. */
export function shiftOnto(grid: Grid, bounds: Bounds | null, dx: number, dy: number): Shift {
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
export function cellsToHold(cells: CellSet): number {
  const under = tilesUnder(cells);
  return (under.size > MAX_POOLED_TILES ? under.size : keysAround(under.values()).size) * TILE_CELLS;
}

/** Whether a rectangle, with a tile to spare on each side, is within the coordinates that entities can have. */
export function hasRoom({ x, y, width, height }: Bounds): boolean {
  const shape = plainShape('none', 0, 0);
  return (
    isOnBoard(shape, x - TILE_SIZE, y - TILE_SIZE) &&
    isOnBoard(shape, x + width + TILE_SIZE, y + height + TILE_SIZE)
  );
}

export function tooLargeToPlay(extent: string): LimitError {
  return new LimitError(
    `The pattern is too large for the playfield: its ${extent}, and the limit is ${BOARD_LIMIT}. "lifefield run" can run it.`,
  );
}

/** The board that some options ask for: a random one, or a level that is laid out by a pattern. */
export function openingBoard(options: BoardOptions, base: BoardSettings): Snapshot {
  const { pattern } = options;
  return pattern === undefined ? dealtSnapshot(resolveOptions(options, base)) : level(pattern, options, base);
}

function level(pattern: Pattern, options: BoardOptions, base: BoardSettings): Snapshot {
  checkPattern('a deal', pattern);
  const { rule, grid } = readRule(pattern.rule, base);
  // A pattern that names no rule is read as Life, which must not replace the rule that a game chose.
  const levelRule = formatRule(rule) === formatRule(LIFE) ? base.rule : rule;
  const shape = grid ? shapeOn(grid, base) : roomFor(pattern, base);
  const settings = resolveOptions(options, { ...base, ...shape, rule: levelRule });
  const { x = 0, y = 0, width = 0, height = 0 } = pattern.bounds ?? {};
  const asWritten = !grid && x >= 0 && y >= 0 && x + width <= settings.width && y + height <= settings.height;
  const cells = asWritten ? pattern.cellSet : cellsOnBoard(withinReach(pattern), settings);
  return { ...blankSnapshot(settings), cells };
}
