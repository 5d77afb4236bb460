// Cells in and out. They travel through a buffer as a CellSet holds them: words of x, y and 32 bits.

import { height, indexAt, SIDE, sizeOf, startOf, width } from './board';
import { takeWords } from './host';
import { dyingIn, hasAges, setDying, stateIn } from './singly/ages';
import { isOdd } from './singly/step';
import { isShifted, run } from './step';
import { columnOf, rowOf, Sheet, sheetOf, STRIP, Tile, wordAt } from './tile';
import { findTile, sortTiles, tileAt, tileCount, tileNumber } from './tiles';

const WORD_BYTES = 12;
export const BUFFER_WORDS = 2048;
export const BUFFER = memory.data(BUFFER_WORDS * WORD_BYTES, 16);

/** Adds the cell (x + i, y) for each set bit i. */
function addBits(x: i64, y: i64, bits: u32): void {
  const row = indexAt(y, height);
  while (bits != 0) {
    x += ctz(bits);
    bits >>= ctz(bits);
    const column = indexAt(x, width);
    const skipped = i32(x - startOf(column, width));
    const taken = sizeOf(column, width) - skipped;
    const word = wordAt(tileAt(column, row), u32(y - startOf(row, height)));
    store<u32>(word, load<u32>(word) | ((bits & ((1 << taken) - 1)) << skipped));
    x += taken;
    bits >>= taken;
  }
}

/** Adds the buffer's first words, before the first step. Moved by (dx, dy), their cells must be on the board. */
export function addWords(count: i32, dx: i32, dy: i32): void {
  for (let i = 0; i < count; i++) {
    const word = BUFFER + i * WORD_BYTES;
    addBits(i64(load<i32>(word)) + dx, i64(load<i32>(word, 4)) + dy, load<u32>(word, 8));
  }
}

/** Turns a live cell that was added into a dying one. */
export function setState(x: f64, y: f64, state: i32): void {
  const tile = findTile(i32(i64(x) / SIDE), i32(i64(y) / SIDE));
  const column = i32(i64(x) % SIDE);
  const row = i32(i64(y) % SIDE);
  store<u32>(wordAt(tile, row), load<u32>(wordAt(tile, row)) & ~(1 << column));
  setDying(tile, column, row, state);
}

/** The state of a cell that was sent. */
export function stateAt(x: f64, y: f64): i32 {
  return stateIn(findTile(i32(i64(x) / SIDE), i32(i64(y) / SIDE)), i32(i64(x) % SIDE), i32(i64(y) % SIDE));
}

function presentSheet(tile: Tile): Sheet {
  return sheetOf(tile, isShifted || isOdd());
}

let buffered = 0;

function putWord(x: i32, y: i32, bits: u32): void {
  if (bits == 0) return;
  const last = BUFFER + (buffered - 1) * WORD_BYTES;
  if (buffered > 0 && load<i32>(last) == x && load<i32>(last, 4) == y) {
    store<u32>(last, load<u32>(last, 8) | bits, 8);
    return;
  }
  if (buffered == BUFFER_WORDS) flush();
  const word = BUFFER + buffered++ * WORD_BYTES;
  store<i32>(word, x);
  store<i32>(word, y, 4);
  store<u32>(word, bits, 8);
}

function flush(): void {
  takeWords(buffered);
  buffered = 0;
}

/** Puts out row y of the tiles from `first` up to `end`, which are side by side. */
function putRow(first: i32, end: i32, y: i32, dx: i32, dy: i32): void {
  const top = i32(startOf(rowOf(tileNumber(first)), height)) + dy;
  for (let i = first; i < end; i++) {
    const bits = load<u32>(wordAt(presentSheet(tileNumber(i)), y)) | dyingIn(tileNumber(i), y);
    if (bits == 0) continue;
    const x = i32(startOf(columnOf(tileNumber(i)), width)) + dx;
    // Words start at multiples of 32, so a tile's row can fall into two of them.
    const both = u64(bits) << (x & 31);
    putWord(x & ~31, top + y, u32(both));
    putWord((x & ~31) + 32, top + y, u32(both >> 32));
  }
}

/** Hands every cell that is not empty to `takeWords`, in reading order and moved by (dx, dy). */
export function sendWords(dx: i32, dy: i32): void {
  // A step of no generations brings the cells into the home sheets, where none straddles the seam of a torus.
  if (isShifted) run(1, 0, 1);
  sortTiles();
  for (let first = 0, end = 0; first < tileCount; first = end) {
    while (end < tileCount && rowOf(tileNumber(end)) == rowOf(tileNumber(first))) end++;
    for (let y = 0; y < SIDE; y++) putRow(first, end, y, dx, dy);
  }
  flush();
}

export function population(): f64 {
  let total: i64 = 0;
  for (let i = 0; i < tileCount; i++) {
    const sheet = presentSheet(tileNumber(i));
    for (let pair = 0; pair < 2 * STRIP; pair++) total += popcnt(load<u64>(sheet + pair * 8));
    for (let y = 0; hasAges() && y < SIDE; y++) total += popcnt(dyingIn(tileNumber(i), y));
  }
  return f64(total);
}
