// The window is where a sheet is worked out: 32 × 32 cells, gathered from four sheets. It is laid out like a
// sheet, but each strip has four more rows, which repeat the start of the strip below. Each generation uses
// up a cell on every side and moves the rest up and left by one, so that two generations leave exactly a sheet.

import { MARGIN, SIDE } from './board';
import { advanceEven, advanceOdd } from './host';
import { advanceByLookup, makeLookup } from './lookup';
import { requestReaders } from './queue';
import { applyLife, Circuit, circuit, next } from './rule';
import { Link, linked, ROW_MASK, setVector, Sheet, STRIP, twinOf, vectorAt } from './tile';

export const WINDOW_VECTORS = STRIP + MARGIN;
/** It has one vector to spare, since a lookup goes two at a time. */
export const WINDOW = memory.data((WINDOW_VECTORS + 1) * 16, 64);

// The loops over vectors in this file are written out. Only then are addresses constants, and sums shared
// between rows.

/** Vector k of a sheet, followed by the first columns of the sheet on its right. */
// @inline
function withRight(sheet: Sheet, right: Sheet, k: i32): v128 {
  return v128.or(vectorAt(sheet, k), i32x4.shl(vectorAt(right, k), SIDE));
}

/** Vector k of a sheet, after the last columns of the sheet on its left. */
// @inline
function withLeft(sheet: Sheet, left: Sheet, k: i32): v128 {
  return v128.or(i32x4.shl(vectorAt(sheet, k), MARGIN), i32x4.shr_u(vectorAt(left, k), SIDE - MARGIN));
}

/** Sets one of the first vectors. Its rows also end the strips above, and the last strip ends in the sheet below. */
// @inline
function setTop(k: i32, rows: v128, below: v128): void {
  setVector(WINDOW, k, rows);
  setVector(WINDOW, k + STRIP, i32x4.shuffle(rows, below, 1, 2, 3, 4));
}

/**
 * Sets one of the last vectors. Its rows also begin the strips below, and the first strip begins in the sheet
 * above.
 */
// @inline
function setBottom(k: i32, rows: v128, above: v128): void {
  setVector(WINDOW, k, rows);
  setVector(WINDOW, k - STRIP, i32x4.shuffle(above, rows, 3, 4, 5, 6));
}

/** Fills the window with all that a sheet depends on. */
// @inline
export function gather(sheet: Sheet, shifted: bool): void {
  const own = twinOf(sheet, shifted);
  const beside = linked(sheet, Link.Horizontal);
  const beyond = linked(sheet, Link.Vertical);
  const corner = linked(sheet, Link.Diagonal);
  if (shifted) {
    setTop(0, withRight(own, beside, 0), withRight(beyond, corner, 0));
    setTop(1, withRight(own, beside, 1), withRight(beyond, corner, 1));
    setTop(2, withRight(own, beside, 2), withRight(beyond, corner, 2));
    setTop(3, withRight(own, beside, 3), withRight(beyond, corner, 3));
    setVector(WINDOW, 4, withRight(own, beside, 4));
    setVector(WINDOW, 5, withRight(own, beside, 5));
    setVector(WINDOW, 6, withRight(own, beside, 6));
  } else {
    setVector(WINDOW, 4, withLeft(own, beside, 0));
    setVector(WINDOW, 5, withLeft(own, beside, 1));
    setVector(WINDOW, 6, withLeft(own, beside, 2));
    setBottom(7, withLeft(own, beside, 3), withLeft(beyond, corner, 3));
    setBottom(8, withLeft(own, beside, 4), withLeft(beyond, corner, 4));
    setBottom(9, withLeft(own, beside, 5), withLeft(beyond, corner, 5));
    setBottom(10, withLeft(own, beside, 6), withLeft(beyond, corner, 6));
  }
}

/** Advances vector k, given it and the next. Returns the one after those, for the next two calls to use. */
// @inline
function advanceVector(k: i32, above: v128, row: v128): v128 {
  const below = vectorAt(WINDOW, k + 2);
  setVector(WINDOW, k, k % 2 == 0 ? applyLife(row, below, above, row) : applyLife(above, row, below, row));
  return below;
}

// @inline
function advanceByLife(first: bool): void {
  const v0 = vectorAt(WINDOW, 0);
  const v1 = vectorAt(WINDOW, 1);
  const v2 = advanceVector(0, v0, v1);
  const v3 = advanceVector(1, v1, v2);
  const v4 = advanceVector(2, v2, v3);
  const v5 = advanceVector(3, v3, v4);
  const v6 = advanceVector(4, v4, v5);
  const v7 = advanceVector(5, v5, v6);
  const v8 = advanceVector(6, v6, v7);
  if (first) advanceVector(8, v8, advanceVector(7, v7, v8));
}

/** A call, for the places where speed is not worth another copy of the circuit. */
function advanceLife(first: bool): void {
  advanceByLife(first);
}

let evenTable: usize = 0;
let oddTable: usize = 0;

/** Takes the rule's tables for the pattern's first generation and for its second, which may be the same. */
export function setLookups(even: usize, odd: usize): void {
  evenTable = makeLookup(even);
  oddTable = odd == even ? evenTable : makeLookup(odd);
}

/** Whether the step that is under way began at an odd generation. */
let oddStep = false;

export function setOddStep(odd: bool): void {
  oddStep = odd;
}

// @inline
export function advanceGeneration(first: bool, odd: bool): void {
  if (circuit == Circuit.Life) advanceLife(first);
  else if (circuit == Circuit.Lookup) advanceByLookup(WINDOW, first, odd ? oddTable : evenTable);
  else if (odd) advanceOdd(WINDOW, first);
  else advanceEven(WINDOW, first);
}

/** Takes a window with a margin of one cell through one generation. */
// @inline
export function advanceOnce(odd: bool): void {
  advanceGeneration(false, odd);
}

/** Moves the cells up and left as a generation would, but does not change them. */
function hold(): void {
  for (let k = 0; k < WINDOW_VECTORS - 2; k++) setVector(WINDOW, k, next(vectorAt(WINDOW, k + 1)));
}

/** Takes the window through the first or second half of a step. In a step of under two generations, a half only moves it. */
// @inline
export function advanceWindow(half: i32, generations: i32): void {
  if (half > generations) hold();
  else advanceGeneration(half == 1, oddStep == (half == 1));
}

/** Takes the window through a whole step. The commonest case is written in place, which saves a tenth of its time. */
// @inline
export function advanceTwice(generations: i32): void {
  if (generations == 2 && circuit == Circuit.Life) {
    advanceByLife(true);
    advanceByLife(false);
  } else {
    advanceWindow(1, generations);
    advanceWindow(2, generations);
  }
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
