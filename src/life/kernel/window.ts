// The window is where a sheet is worked out: 32 × 32 cells, gathered from four sheets. It is laid out like a sheet, but
// each strip has four more rows, which repeat the start of the strip below. Each generation uses up a cell on every
// side and moves the rest up and left by one, so that two generations leave exactly a sheet.

import { MARGIN, SIDE } from './board';
import { requestReaders } from './queue';
import { applyRule, isLife, next } from './rule';
import { Link, linked, ROW_MASK, setVector, Sheet, STRIP, twinOf, vectorAt } from './tile';

export const WINDOW_VECTORS = STRIP + MARGIN;
export const WINDOW = memory.data(WINDOW_VECTORS * 16, 64);

/** Vector k of two sheets side by side, cut to the window's 32 columns. */
// @inline
function joined(own: Sheet, beside: Sheet, k: i32, shifted: bool): v128 {
  return shifted
    ? v128.or(vectorAt(own, k), i32x4.shl(vectorAt(beside, k), SIDE))
    : v128.or(i32x4.shl(vectorAt(own, k), MARGIN), i32x4.shr_u(vectorAt(beside, k), SIDE - MARGIN));
}

/** Copies vector k into the window, and also into the margin of the next strips if they need its rows. */
// @inline
function gatherVector(own: Sheet, beside: Sheet, beyond: Sheet, corner: Sheet, k: i32, shifted: bool): void {
  const rows = joined(own, beside, k, shifted);
  setVector(WINDOW, shifted ? k : k + MARGIN, rows);
  if (shifted && k < MARGIN) {
    setVector(WINDOW, k + STRIP, i32x4.shuffle(rows, joined(beyond, corner, k, shifted), 1, 2, 3, 4));
  }
  if (!shifted && k >= STRIP - MARGIN) {
    setVector(
      WINDOW,
      k + MARGIN - STRIP,
      i32x4.shuffle(joined(beyond, corner, k, shifted), rows, 3, 4, 5, 6),
    );
  }
}

/** Fills the window with all that a sheet depends on. */
// @inline
export function gather(sheet: Sheet, shifted: bool): void {
  const own = twinOf(sheet, shifted);
  const beside = linked(sheet, Link.Horizontal);
  const beyond = linked(sheet, Link.Vertical);
  const corner = linked(sheet, Link.Diagonal);
  // Here and below, loops are written out: only then do addresses become constants, and neighboring rows share sums.
  gatherVector(own, beside, beyond, corner, 0, shifted);
  gatherVector(own, beside, beyond, corner, 1, shifted);
  gatherVector(own, beside, beyond, corner, 2, shifted);
  gatherVector(own, beside, beyond, corner, 3, shifted);
  gatherVector(own, beside, beyond, corner, 4, shifted);
  gatherVector(own, beside, beyond, corner, 5, shifted);
  gatherVector(own, beside, beyond, corner, 6, shifted);
}

/** Advances vector k, given it and the next. Returns the one after those, for the next two calls to use. */
// @inline
function advanceVector(k: i32, above: v128, row: v128, life: bool): v128 {
  const below = vectorAt(WINDOW, k + 2);
  setVector(
    WINDOW,
    k,
    k % 2 == 0 ? applyRule(row, below, above, row, life) : applyRule(above, row, below, row, life),
  );
  return below;
}

/** Advances the window by the first or the second generation of a step. */
// @inline
export function advanceWindow(first: bool, life: bool): void {
  const v0 = vectorAt(WINDOW, 0);
  const v1 = vectorAt(WINDOW, 1);
  const v2 = advanceVector(0, v0, v1, life);
  const v3 = advanceVector(1, v1, v2, life);
  const v4 = advanceVector(2, v2, v3, life);
  const v5 = advanceVector(3, v3, v4, life);
  const v6 = advanceVector(4, v4, v5, life);
  const v7 = advanceVector(5, v5, v6, life);
  const v8 = advanceVector(6, v6, v7, life);
  if (first) advanceVector(8, v8, advanceVector(7, v7, v8, life), life);
}

/** Half a step: a generation if `advancing`, and otherwise only the move up and left that comes with one. */
export function passWindow(advancing: bool): void {
  if (advancing && isLife) advanceWindow(true, true);
  else if (advancing) advanceWindow(true, false);
  else for (let k = 0; k < WINDOW_VECTORS - 2; k++) setVector(WINDOW, k, next(vectorAt(WINDOW, k + 1)));
}

/** Writes vector k to a sheet, and returns the bits that this changed. */
// @inline
function commitVector(sheet: Sheet, k: i32): v128 {
  const rows = v128.and(vectorAt(WINDOW, k), i32x4.splat(ROW_MASK));
  const changes = v128.xor(rows, vectorAt(sheet, k));
  setVector(sheet, k, rows);
  return changes;
}

/** Writes the window to a sheet, and adds requests to wake the sheets that will see a difference. */
// @inline
export function commit(end: usize, sheet: Sheet, shifted: bool): usize {
  const top = v128.or(v128.or(commitVector(sheet, 0), commitVector(sheet, 1)), commitVector(sheet, 2));
  const center = commitVector(sheet, 3);
  const bottom = v128.or(v128.or(commitVector(sheet, 4), commitVector(sheet, 5)), commitVector(sheet, 6));
  const rim = v128.or(center, shifted ? bottom : top);
  const changes = v128.or(rim, shifted ? top : bottom);
  return requestReaders(
    end,
    sheet,
    shifted,
    changes,
    shifted ? i32x4.extract_lane(rim, 3) : i32x4.extract_lane(rim, 0),
  );
}
