// Computes a sheet at the edge of the board. Few sheets are, so this favors plainness over speed.

import { Edges, edges, height, MARGIN, nextTo, SHIFT, SIDE, sizeOf, startOf, width } from './board';
import { outOfCoordinates } from './host';
import {
  columnOf,
  Link,
  linked,
  rowOf,
  setVector,
  Sheet,
  STRIP,
  tileOf,
  twinOf,
  vectorAt,
  wordAt,
} from './tile';
import { advanceWindow, gather, WINDOW, WINDOW_VECTORS } from './window';

/** The window's rows in plain order, before they are dealt into strips. */
const ROWS = memory.data((SIDE + MARGIN) * 4, 16);

function lowBits(count: i64): u32 {
  return count <= 0 ? 0 : count >= 32 ? u32.MAX_VALUE : (1 << u32(count)) - 1;
}

/** Kills the cells outside a rectangle in the window's first vectors, and says whether there were any. */
export function clipWindow(vectors: i32, left: i64, top: i64, right: i64, bottom: i64): bool {
  const columns = i32x4.splat(lowBits(right) & ~lowBits(left));
  const rows = i32x4.splat(lowBits(bottom) & ~lowBits(top));
  // In each lane, the bit of `rows` that says whether that lane's row is inside.
  let bits = i32x4(1, 1 << STRIP, 1 << (2 * STRIP), 1 << (3 * STRIP));
  let outside = i32x4.splat(0);
  for (let k = 0; k < vectors; k++) {
    const inside = v128.and(columns, i32x4.eq(v128.and(rows, bits), bits));
    outside = v128.or(outside, v128.andnot(vectorAt(WINDOW, k), inside));
    setVector(WINDOW, k, v128.and(vectorAt(WINDOW, k), inside));
    bits = i32x4.shl(bits, 1);
  }
  return v128.any_true(outside);
}

/** Like `gather`, for the last tiles of a torus, which can be smaller than the rest. */
function gatherUneven(sheet: Sheet, shifted: bool, column: i32, row: i32): void {
  const own = twinOf(sheet, shifted);
  const beside = linked(sheet, Link.Horizontal);
  const beyond = linked(sheet, Link.Vertical);
  const corner = linked(sheet, Link.Diagonal);
  if (shifted) {
    const columns = sizeOf(column, width);
    const rows = sizeOf(row, height);
    for (let y = 0; y < rows; y++) setRow(y, own, beside, y, 0, columns);
    for (let y = 0; y < MARGIN; y++) setRow(rows + y, beyond, corner, y, 0, columns);
  } else {
    const skipped = sizeOf(nextTo(column, -1, width), width) - MARGIN;
    const skippedRows = sizeOf(nextTo(row, -1, height), height) - MARGIN;
    for (let y = 0; y < MARGIN; y++) setRow(y, corner, beyond, skippedRows + y, skipped, MARGIN);
    for (let y = 0; y < SIDE; y++) setRow(MARGIN + y, beside, own, y, skipped, MARGIN);
  }
  for (let k = 0; k < WINDOW_VECTORS; k++) {
    for (let lane = 0; lane < 4; lane++) {
      store<u32>(WINDOW + k * 16 + lane * 4, load<u32>(ROWS + (k + lane * STRIP) * 4));
    }
  }
}

/** Makes a row of the window from row y of two sheets: `kept` cells of the left one after `skipped`, then the right. */
function setRow(windowRow: i32, left: Sheet, right: Sheet, y: i32, skipped: i32, kept: i32): void {
  store<u32>(
    ROWS + windowRow * 4,
    (load<u32>(wordAt(left, y)) >> skipped) | (load<u32>(wordAt(right, y)) << kept),
  );
}

/** Computes a sheet, and says whether it changed. */
export function visitAtEdge(sheet: Sheet, shifted: bool, generations: i32): bool {
  const column = columnOf(tileOf(sheet, shifted));
  const row = rowOf(tileOf(sheet, shifted));
  const x = startOf(column, width) + (shifted ? SHIFT : 0);
  const y = startOf(row, height) + (shifted ? SHIFT : 0);

  if (edges == Edges.Wrap) gatherUneven(sheet, shifted, column, row);
  else gather(sheet, shifted);
  advanceWindow(1, generations);
  // Halfway through a step, the window starts one cell before the sheet.
  if (edges == Edges.Dead) clipWindow(STRIP + 2, 1 - x, 1 - y, width + 1 - x, height + 1 - y);
  advanceWindow(2, generations);
  clipWindow(STRIP, 0, 0, sizeOf(column, width), sizeOf(row, height));
  const crossed = edges != Edges.Wrap && clipWindow(STRIP, -x, -y, width - x, height - y);
  if (crossed && edges == Edges.None) outOfCoordinates();

  if (memory.compare(sheet, WINDOW, STRIP * 16) == 0) return false;
  memory.copy(sheet, WINDOW, STRIP * 16);
  return true;
}
