// Cells in and out. They travel as a CellSet holds them: triples of x, y and 32 bits.

import { height, indexAt, sizeOf, startOf, width } from './board';
import { isShifted, run } from './step';
import { columnOf, rowOf, sheetOf, STRIP, Tile, vectorAt, wordAt } from './tile';
import { tileAt, tileCount, tileNumber } from './tiles';

/** Adds the cell (x + i, y) for each set bit i, before the first step. They must all be on the board. */
export function addBits(left: f64, top: f64, bits: u32): void {
  const row = indexAt(i64(top), height);
  const y = u32(i64(top) - startOf(row, height));
  let x = i64(left);
  while (bits != 0) {
    x += ctz(bits);
    bits >>= ctz(bits);
    const column = indexAt(x, width);
    const skipped = i32(x - startOf(column, width));
    const taken = sizeOf(column, width) - skipped;
    const word = wordAt(tileAt(column, row), y);
    store<u32>(word, load<u32>(word) | ((bits & ((1 << taken) - 1)) << skipped));
    x += taken;
    bits >>= taken;
  }
}

export function population(): f64 {
  let total: i64 = 0;
  for (let i = 0; i < tileCount; i++) {
    const sheet = sheetOf(tileNumber(i), isShifted);
    for (let half = 0; half < 2 * STRIP; half++) total += popcnt(load<u64>(sheet + half * 8));
  }
  return f64(total);
}

/** Brings the present generation into the home sheets, where no tile straddles the seam of a torus. */
export function goHome(): void {
  if (isShifted) run(1, 0, 1);
}

export function tileLeft(i: i32): f64 {
  return f64(startOf(columnOf(tileNumber(i)), width));
}

export function tileTop(i: i32): f64 {
  return f64(startOf(rowOf(tileNumber(i)), height));
}

export function tileRow(i: i32, y: i32): u32 {
  return load<u32>(wordAt(tileNumber(i), y));
}
