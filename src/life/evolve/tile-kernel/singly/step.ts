// The kernel's second way to run, for dying cells and for grids other than a plane or a plain torus.
//
// It goes one generation at a time and does not shift. A tile's two sheets hold the even and the odd generations, and
// each is computed from all nine tiles around. So a seam has only to supply the cells just past an edge. Here too, a
// tile sleeps while it and its neighbors come out as they were two steps ago.

import { height, SIDE, startOf, width } from '../board';
import { clipWindow } from '../edge';
import { allocate } from '../memory';
import {
  columnOf,
  EMPTY,
  isAtEdge,
  isAwake,
  Link,
  linked,
  ROW_MASK,
  rowOf,
  setAwake,
  setVector,
  Sheet,
  sheetOf,
  STRIP,
  Tile,
  tileOf,
  vectorAt,
} from '../tile';
import { findTile, sweepIfDue, tileAt, tileCount, tileNumber } from '../tiles';
import { advanceOnce, WINDOW } from '../window';
import { age, hasAges } from './ages';
import { checkEndlessSides, readSeam, seamColumn, seamLength, seamRow } from './seams';

export let elapsedSingly: i64 = 0;

/** Whether the present generation is in the second sheets. */
export function isOdd(): bool {
  return bool(elapsedSingly & 1);
}

// The tiles to compute in the coming step, and a second list for those of the step that is under way.
let waiting: usize = 0;
let visiting: usize = 0;
let waitingCount = 0;
let room = 0;

/** Wakes a tile, which is 0 if there is none yet at that place. */
function wake(tile: Tile, column: i32, row: i32): void {
  if (tile == 0) {
    if (column < 0 || row < 0 || startOf(column, width) >= width || startOf(row, height) >= height) return;
    tile = tileAt(column, row);
  }
  if (isAwake(tile)) return;
  setAwake(tile, true);
  if (waitingCount == room) {
    room = max(64, 2 * room);
    const longer = allocate(room * 4);
    memory.copy(longer, waiting, waitingCount * 4);
    waiting = longer;
    visiting = allocate(room * 4);
  }
  store<Tile>(waiting + waitingCount++ * 4, tile);
}

/** A processor cannot predict `wanted`, but the tile is nearly always awake already. So the two tests share one branch. */
// @inline
function wakeIf(wanted: bool, tile: Tile, column: i32, row: i32): void {
  if (i32(wanted) & i32(!isAwake(present(tile, false)))) wake(tile, column, row);
}

/** The tile that a link leads to, forward for right and down, or 0. */
// @inline
function neighbor(tile: Tile, forward: bool, link: Link): Tile {
  const sheet = linked(sheetOf(tile, forward), link);
  return select<Tile>(0, tileOf(sheet, !forward), sheet == EMPTY);
}

/** Vector k of a tile's cells, between the nearest columns of the tiles beside it. */
// @inline
function widened(west: Sheet, own: Sheet, east: Sheet, k: i32): v128 {
  const sides = v128.or(i32x4.shr_u(vectorAt(west, k), SIDE - 1), i32x4.shl(vectorAt(east, k), SIDE + 1));
  return v128.or(sides, i32x4.shl(vectorAt(own, k), 1));
}

// @inline
function present(tile: Tile, odd: bool): Sheet {
  return select(EMPTY, sheetOf(tile, odd), tile == 0);
}

/** Computes a tile. If `restless`, it counts as changed, since the first step has nothing to compare it with. */
function visit(tile: Tile, odd: bool, restless: bool): void {
  const column = columnOf(tile);
  const row = rowOf(tile);
  const west = neighbor(tile, false, Link.Horizontal);
  const east = neighbor(tile, true, Link.Horizontal);
  const north = neighbor(tile, false, Link.Vertical);
  const south = neighbor(tile, true, Link.Vertical);
  const northWest = neighbor(tile, false, Link.Diagonal);
  const southEast = neighbor(tile, true, Link.Diagonal);
  const northEast = north ? neighbor(north, true, Link.Horizontal) : findTile(column + 1, row - 1);
  const southWest = south ? neighbor(south, false, Link.Horizontal) : findTile(column - 1, row + 1);

  const own = sheetOf(tile, odd);
  const left = present(west, odd);
  const right = present(east, odd);
  for (let k = 0; k < STRIP; k++) setVector(WINDOW, k + 1, widened(left, own, right, k));
  const above = widened(present(northWest, odd), present(north, odd), present(northEast, odd), STRIP - 1);
  const below = widened(present(southWest, odd), present(south, odd), present(southEast, odd), 0);
  setVector(WINDOW, 0, i32x4.shuffle(above, vectorAt(WINDOW, STRIP), 3, 4, 5, 6));
  setVector(WINDOW, STRIP + 1, i32x4.shuffle(vectorAt(WINDOW, 1), below, 1, 2, 3, 4));

  const atEdge = isAtEdge(tile);
  if (atEdge) readSeam(tile, odd);
  advanceOnce(odd);
  if (atEdge) {
    checkEndlessSides(tile, own);
    clipWindow(STRIP, 0, 0, width - startOf(column, width), height - startOf(row, height));
  }
  if (hasAges()) wakeIf(age(tile, own), tile, column, row);

  const next = sheetOf(tile, !odd);
  const forced = i32x4.splat(restless ? ROW_MASK : 0);
  const top = commit(next, 0, forced);
  let changes = top;
  for (let k = 1; k < STRIP - 1; k++) changes = v128.or(changes, commit(next, k, forced));
  const bottom = commit(next, STRIP - 1, forced);
  changes = v128.or(changes, bottom);
  if (!v128.any_true(changes)) return;

  const first = 1;
  const last = 1 << (SIDE - 1);
  const topRow = i32x4.extract_lane(top, 0);
  const bottomRow = i32x4.extract_lane(bottom, 3);
  wakeIf(true, tile, column, row);
  wakeIf(v128.any_true(v128.and(changes, i32x4.splat(first))), west, column - 1, row);
  wakeIf(v128.any_true(v128.and(changes, i32x4.splat(last))), east, column + 1, row);
  wakeIf(topRow != 0, north, column, row - 1);
  wakeIf(bottomRow != 0, south, column, row + 1);
  wakeIf((topRow & first) != 0, northWest, column - 1, row - 1);
  wakeIf((topRow & last) != 0, northEast, column + 1, row - 1);
  wakeIf((bottomRow & first) != 0, southWest, column - 1, row + 1);
  wakeIf((bottomRow & last) != 0, southEast, column + 1, row + 1);
  if (atEdge) wakeAcrossSeam(tile);
}

/** The tiles that a seam reads are also those that read this one. */
function wakeAcrossSeam(tile: Tile): void {
  for (let i = 0, column = -1, row = -1; i < seamLength(tile); i++) {
    if (seamColumn(tile, i) == column && seamRow(tile, i) == row) continue;
    column = seamColumn(tile, i);
    row = seamRow(tile, i);
    wake(0, column, row);
  }
}

/** Writes vector k of the window to a sheet, and returns the bits that this changed. */
// @inline
function commit(sheet: Sheet, k: i32, forced: v128): v128 {
  const rows = v128.and(vectorAt(WINDOW, k), i32x4.splat(ROW_MASK));
  const changes = v128.xor(rows, vectorAt(sheet, k));
  setVector(sheet, k, rows);
  return v128.or(changes, forced);
}

/** Wakes the tiles that the pattern was put in, and all that read them. */
function wakeFirstTiles(): void {
  for (let i = 0, count = tileCount; i < count; i++) {
    const tile = tileNumber(i);
    for (let around = 0; around < 9; around++)
      wake(0, columnOf(tile) + (around % 3) - 1, rowOf(tile) + around / 3 - 1);
    if (!isAtEdge(tile)) continue;
    readSeam(tile, false);
    wakeAcrossSeam(tile);
  }
}

/** Goes some generations forward, or stops early once it has made `visits` visits. */
export function runSingly(generations: f64, visits: i32): void {
  if (elapsedSingly == 0) wakeFirstTiles();
  const goal = elapsedSingly + i64(generations);
  while (elapsedSingly < goal && visits > 0) {
    const list = waiting;
    const count = waitingCount;
    if (count == 0) {
      // Nothing will ever change again: the two sheets just take turns.
      elapsedSingly = goal;
      return;
    }
    waiting = visiting;
    visiting = list;
    waitingCount = 0;
    for (let i = 0; i < count; i++) setAwake(load<Tile>(list + i * 4), false);
    for (let i = 0; i < count; i++) visit(load<Tile>(list + i * 4), isOdd(), elapsedSingly == 0);
    elapsedSingly++;
    visits -= count;
    sweepIfDue();
  }
}
