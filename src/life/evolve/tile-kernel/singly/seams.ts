// A tile's seam lists its neighbors past a joined edge, and the cell that each stands for. JavaScript's `Grid` knows
// that, and is asked once for each tile.

import { height, SIDE, startOf, width } from '../board';
import { columnPast, outOfCoordinates, rowPast } from '../host';
import { allocate } from '../memory';
import { columnOf, rowOf, Sheet, sheetOf, STRIP, Tile, TILE_BYTES, unionOf, wordAt } from '../tile';
import { findTile } from '../tiles';
import { WINDOW } from '../window';

/** A tile's last bytes hold the address of its seam. */
const SEAM = TILE_BYTES - 4;
const MOST_ENTRIES = 4 * (SIDE + 1);
const ENTRY_BYTES = 16;

/** A side with no end is this long, which no other can be. */
const ENDLESS: i64 = 0x80000001;

// A seam begins with the place that it was made for, since tiles are used again, and its length.

export function seamLength(tile: Tile): i32 {
  return load<i32>(load<usize>(tile, SEAM), 8);
}

function entryOf(tile: Tile, i: i32): usize {
  return load<usize>(tile, SEAM) + (i + 1) * ENTRY_BYTES;
}

export function seamColumn(tile: Tile, i: i32): i32 {
  return load<i32>(entryOf(tile, i));
}

export function seamRow(tile: Tile, i: i32): i32 {
  return load<i32>(entryOf(tile, i), 4);
}

/** Adds the entry for (x, y) of the window, unless that is on the board or past a dead edge. */
function addEntry(tile: Tile, x: i32, y: i32): void {
  const boardX = startOf(columnOf(tile), width) + x - 1;
  const boardY = startOf(rowOf(tile), height) + y - 1;
  if (boardX >= 0 && boardY >= 0 && boardX < width && boardY < height) return;
  const fromX = i64(columnPast(f64(boardX), f64(boardY)));
  const fromY = i64(rowPast(f64(boardX), f64(boardY)));
  if (fromX < 0 || fromY < 0 || fromX >= width || fromY >= height) return;

  const entry = entryOf(tile, seamLength(tile));
  store<i32>(load<usize>(tile, SEAM), seamLength(tile) + 1, 8);
  store<i32>(entry, i32(fromX / SIDE));
  store<i32>(entry, i32(fromY / SIDE), 4);
  store<u8>(entry, u8(wordAt(0, u32(fromY % SIDE))), 8);
  store<u8>(entry, u8(fromX % SIDE), 9);
  // A row of the window can be at the start of one lane's strip and at the end of the one before.
  const lane = min(y / STRIP, 3);
  const word = (y - lane * STRIP) * 16 + lane * 4;
  store<u8>(entry, u8(word), 10);
  store<u8>(entry, u8(lane > 0 && y - lane * STRIP < 2 ? word + STRIP * 16 - 4 : word), 11);
  store<u8>(entry, u8(x), 12);
}

function makeSeam(tile: Tile): void {
  if (load<usize>(tile, SEAM) == 0) store<usize>(tile, allocate((MOST_ENTRIES + 1) * ENTRY_BYTES), SEAM);
  const seam = load<usize>(tile, SEAM);
  store<i32>(seam, columnOf(tile));
  store<i32>(seam, rowOf(tile), 4);
  store<i32>(seam, 0, 8);
  const right = i32(min<i64>(SIDE, width - startOf(columnOf(tile), width))) + 1;
  const bottom = i32(min<i64>(SIDE, height - startOf(rowOf(tile), height))) + 1;
  for (let x = 0; x <= right; x++) addEntry(tile, x, 0);
  for (let x = 0; x <= right; x++) addEntry(tile, x, bottom);
  for (let y = 1; y < bottom; y++) addEntry(tile, 0, y);
  for (let y = 1; y < bottom; y++) addEntry(tile, right, y);
}

/** Adds the cells past the edges to the window. */
export function readSeam(tile: Tile, odd: bool): void {
  const seam = load<usize>(tile, SEAM);
  if (seam == 0 || load<i32>(seam) != columnOf(tile) || load<i32>(seam, 4) != rowOf(tile)) makeSeam(tile);
  let place: i64 = -1;
  let other: Tile = 0;
  for (
    let entry = entryOf(tile, 0), end = entryOf(tile, seamLength(tile));
    entry < end;
    entry += ENTRY_BYTES
  ) {
    if (load<i64>(entry) != place) other = findTile(load<i32>(entry), load<i32>(entry, 4));
    place = load<i64>(entry);
    if (other == 0) continue;
    const cell = (load<u32>(sheetOf(other, odd) + load<u8>(entry, 8)) >> load<u8>(entry, 9)) & 1;
    addToWindow(load<u8>(entry, 10), cell << load<u8>(entry, 12));
    addToWindow(load<u8>(entry, 11), cell << load<u8>(entry, 12));
  }
}

function addToWindow(offset: usize, bits: u32): void {
  store<u32>(WINDOW + offset, load<u32>(WINDOW + offset) | bits);
}

/** Fails once there is life in the last tile of a side that should have no end. */
export function checkEndlessSides(tile: Tile, cells: Sheet): void {
  if (!isLast(columnOf(tile), width) && !isLast(rowOf(tile), height)) return;
  if (v128.any_true(unionOf(cells))) outOfCoordinates();
}

function isLast(index: i32, extent: i64): bool {
  return extent == ENDLESS && (index == 0 || startOf(index + 1, extent) >= extent);
}
