import { entityExists, hasComponent } from 'bitecs';
import { entityAt, type World } from '../api.ts';
import { checkNumber, checkWorld, refuse } from './checks.ts';
import { placesOf } from './places.ts';

/** A box that is this close to a cell's side counts as flush with it, so that rounding never makes it snag. */
const FLUSH = 1e-6;
/** Only a move or a box of absurd size looks at this many cells. */
const MOST_CELLS = 4_000_000;

/** A box along one axis: its center, and half its size. */
interface Span {
  at: number;
  readonly half: number;
}

/** Whether any cell is solid in a range of columns and rows, the last of each included. */
type AnySolid = (left: number, right: number, top: number, bottom: number) => boolean;

/**
 * Moves an actor by (dx, dy) as a box that stops flush at solid cells and dead edges, and slides along them. Says along
 * which axes it was held back. If a creature has been born on it, it is first pushed out, by at most one cell.
 */
export function slide(
  world: World,
  kind: object,
  actor: number,
  dx: number,
  dy: number,
  options: { width?: number; height?: number; solid?: (cell: number) => unknown } = {},
): { hitX: boolean; hitY: boolean } {
  checkWorld('slide', world);
  const { Position, Occupied } = world.components;
  const places = placesOf('slide', world, kind);
  if (
    !entityExists(world, actor) ||
    !hasComponent(world, actor, kind) ||
    hasComponent(world, actor, Occupied)
  )
    refuse('actor for slide', actor, 'one that exists and is of that kind');
  checkNumber('dx for slide', dx);
  checkNumber('dy for slide', dy);
  const isSmooth = places !== Position;
  if (!isSmooth && (dx % 1 || dy % 1))
    refuse('move for slide', dx % 1 ? dx : dy, 'a whole number, unless the kind is smooth');
  checkOptions(options);
  const { width = 1, height = 1, solid = (cell: number) => Occupied[cell] } = options;

  // An actor that keeps to whole cells takes up all of each cell that its box reaches into.
  const halfOf = (size: number): number => (isSmooth ? size / 2 : Math.ceil(size / 2 - 0.5) + 0.5);
  const x = { at: places.x[actor], half: halfOf(width) };
  const y = { at: places.y[actor], half: halfOf(height) };
  const cellUnder = (): number | undefined => entityAt(world, Math.round(x.at), Math.round(y.at));
  // One that is outside a dead edge may come in.
  const anySolid = solidsOf(world, solid, cellUnder() !== undefined);
  if (overlaps(x, y, anySolid)) pushOut(x, y, anySolid);
  const hits = sweep(x, y, dx, dy, anySolid);

  const cell = world.edges === 'wrap' ? cellUnder() : undefined;
  if (cell !== undefined) {
    x.at += Position.x[cell] - Math.round(x.at);
    y.at += Position.y[cell] - Math.round(y.at);
  }
  places.x[actor] = isSmooth ? x.at : Math.round(x.at);
  places.y[actor] = isSmooth ? y.at : Math.round(y.at);
  return hits;
}

function checkOptions(options: Record<string, unknown>): void {
  if (typeof options !== 'object' || !options)
    refuse('options for slide', options, '{ width, height, solid }');
  for (const name in options) {
    const value = options[name];
    if (name !== 'width' && name !== 'height' && name !== 'solid')
      refuse('option for slide', name, 'width, height or solid');
    if (value === undefined) continue;
    if (name === 'solid' && typeof value !== 'function')
      refuse('solid for slide', value, 'a function of a cell');
    if (name !== 'solid' && !(Number.isFinite(value) && Number(value) >= 0.001))
      refuse(`${name} for slide`, value, 'a number of cells, 0.001 or more');
  }
}

function solidsOf(world: World, solid: (cell: number) => unknown, edgeIsSolid: boolean): AnySolid {
  let looks = 0;
  return (left, right, top, bottom) => {
    for (let y = top; y <= bottom; y++) {
      for (let x = left; x <= right; x++) {
        if (++looks > MOST_CELLS) throw new RangeError('One slide cannot cover more than 4,000,000 cells.');
        const cell = entityAt(world, x, y);
        if (cell === undefined ? edgeIsSolid : solid(cell)) return true;
      }
    }
    return false;
  };
}

/** The first and the last cell that a span reaches into. */
const first = ({ at, half }: Span): number => Math.floor(at - half + 0.5 + FLUSH);
const last = ({ at, half }: Span): number => Math.ceil(at + half - 0.5 - FLUSH);

/** The next cell beyond a span. A way is 1 or -1. */
const ahead = (span: Span, way: number): number => (way > 0 ? last(span) + 1 : first(span) - 1);

/** Where its center is when it has come up against a cell. */
const against = (span: Span, way: number, cell: number): number => cell - way * (0.5 + span.half);

/** Where its center is when it has just left the hindmost of its cells. */
const clear = (span: Span, way: number): number => against(span, -way, ahead(span, -way) + way);

function overlaps(x: Span, y: Span, anySolid: AnySolid): boolean {
  return anySolid(first(x), last(x), first(y), last(y));
}

/** Takes the shortest way out, if one is clear. Up has a head start of half a cell, so that a platform lifts its rider. */
function pushOut(x: Span, y: Span, anySolid: AnySolid): void {
  const exit = (span: Span, way: number, headStart = 0): { span: Span; at: number; length: number } => {
    const at = clear(span, way);
    return { span, at, length: Math.abs(at - span.at) - headStart };
  };
  const exits = [exit(y, -1, 0.5 + FLUSH), exit(x, -1), exit(x, 1), exit(y, 1)];
  for (const { span, at } of exits.sort((a, b) => a.length - b.length)) {
    const from = span.at;
    span.at = at;
    if (!overlaps(x, y, anySolid)) return;
    span.at = from;
  }
}

/** Goes from each moment at which a side of the box meets a line of the grid to the next, so that speed changes nothing. */
function sweep(
  x: Span,
  y: Span,
  dx: number,
  dy: number,
  anySolid: AnySolid,
): { hitX: boolean; hitY: boolean } {
  const [endX, endY, wayX, wayY] = [x.at + dx, y.at + dy, Math.sign(dx), Math.sign(dy)];
  let [hitX, hitY] = [false, false];
  for (let time = 0; time < 1 - 1e-12;) {
    const [column, row] = [entering(x, wayX), entering(y, wayY)];
    let stopsX = column !== undefined && anySolid(column, column, first(y), last(y));
    let stopsY = row !== undefined && anySolid(first(x), last(x), row, row);
    if (
      column !== undefined &&
      row !== undefined &&
      !stopsX &&
      !stopsY &&
      anySolid(column, column, row, row)
    ) {
      // Corner meets corner. The box goes sideways, unless it has come along a floor or a ceiling to a gap that it just fits.
      const behind = ahead(x, -wayX);
      stopsX = anySolid(behind, behind, row, row) && !anySolid(behind, behind, first(y), last(y));
      stopsY = !stopsX;
    }
    if (stopsX) [hitX, x.at] = [true, against(x, wayX, ahead(x, wayX))];
    if (stopsY) [hitY, y.at] = [true, against(y, wayY, ahead(y, wayY))];
    const [speedX, speedY] = [stopsX ? 0 : dx, stopsY ? 0 : dy];
    const step = Math.min(1 - time, timeToLine(x, speedX), timeToLine(y, speedY));
    x.at += speedX * step;
    y.at += speedY * step;
    time += step;
  }
  // A sum of steps has rounding errors that a free move should not.
  if (!hitX) x.at = endX;
  if (!hitY) y.at = endY;
  return { hitX, hitY };
}

/** The cell that a span is up against, and so enters as soon as it moves. */
function entering(span: Span, way: number): number | undefined {
  const cell = ahead(span, way);
  return way !== 0 && (against(span, way, cell) - span.at) * way <= FLUSH ? cell : undefined;
}

/** How long it is until a span comes up against another cell, or leaves one. */
function timeToLine(span: Span, speed: number): number {
  if (speed === 0) return Infinity;
  const way = Math.sign(speed);
  const next = ahead(span, way) + (entering(span, way) === undefined ? 0 : way);
  return Math.min((against(span, way, next) - span.at) / speed, (clear(span, way) - span.at) / speed);
}
