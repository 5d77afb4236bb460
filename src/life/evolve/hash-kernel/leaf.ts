// Where cells are worked out: four leaves, in eight vectors. Vector k has the rows k, k + 8, k + 16 and k + 24.
// As in the tile kernel, each generation moves the cells up and left by one, so eight leave the middle in the corner.

import { applyLife, Circuit, circuit, next } from '../tile-kernel/rule';
import { setVector, vectorAt } from '../tile-kernel/tile';
import { advanceGeneration, WINDOW } from '../tile-kernel/window';
import { ne, nw, se, Square, sw } from './square';
import { leaf } from './store';

const VECTORS = 8;

/** Sets the vectors k and k + 1, from two words each of the northern and the southern leaves, interleaved. */
// @inline
function setPair(k: i32, north: v128, south: v128): void {
  setVector(WINDOW, k, i64x2.shuffle(north, south, 0, 2));
  setVector(WINDOW, k + 1, i64x2.shuffle(north, south, 1, 3));
}

// @inline
function gatherHalf(square: Square, half: i32): void {
  const a = vectorAt(nw(square), half);
  const b = vectorAt(ne(square), half);
  const c = vectorAt(sw(square), half);
  const d = vectorAt(se(square), half);
  setPair(
    4 * half,
    i16x8.shuffle(a, b, 0, 8, 1, 9, 2, 10, 3, 11),
    i16x8.shuffle(c, d, 0, 8, 1, 9, 2, 10, 3, 11),
  );
  setPair(
    4 * half + 2,
    i16x8.shuffle(a, b, 4, 12, 5, 13, 6, 14, 7, 15),
    i16x8.shuffle(c, d, 4, 12, 5, 13, 6, 14, 7, 15),
  );
}

/** Four words of the leaf in the window's corner. */
// @inline
function cornerHalf(half: i32): v128 {
  const low = i32x4.splat(0xffff);
  const a = i64x2.shuffle(vectorAt(WINDOW, 4 * half), vectorAt(WINDOW, 4 * half + 1), 0, 2);
  const b = i64x2.shuffle(vectorAt(WINDOW, 4 * half + 2), vectorAt(WINDOW, 4 * half + 3), 0, 2);
  return i16x8.narrow_i32x4_u(v128.and(a, low), v128.and(b, low));
}

/** The rows that lie eight further down. */
// @inline
function eightBelow(rows: v128): v128 {
  return i32x4.shuffle(rows, rows, 1, 2, 3, 0);
}

/** Advances the vectors k and k + 1, which share the sum of their two middle rows. */
// @inline
function advancePair(k: i32, a: v128, b: v128, c: v128, d: v128): void {
  setVector(WINDOW, k, applyLife(b, c, a, b));
  setVector(WINDOW, k + 1, applyLife(b, c, d, c));
}

/** The tile kernel's circuits make nine vectors where eight will do, so Life has its own. */
// @inline
function advanceLife(): void {
  const v0 = vectorAt(WINDOW, 0);
  const v1 = vectorAt(WINDOW, 1);
  const v2 = vectorAt(WINDOW, 2);
  const v3 = vectorAt(WINDOW, 3);
  advancePair(0, v0, v1, v2, v3);
  const v4 = vectorAt(WINDOW, 4);
  const v5 = vectorAt(WINDOW, 5);
  advancePair(2, v2, v3, v4, v5);
  const v6 = vectorAt(WINDOW, 6);
  const v7 = vectorAt(WINDOW, 7);
  advancePair(4, v4, v5, v6, v7);
  advancePair(6, v6, v7, eightBelow(v0), eightBelow(v1));
}

// @inline
function repeatTop(): void {
  setVector(WINDOW, VECTORS, eightBelow(vectorAt(WINDOW, 0)));
  setVector(WINDOW, VECTORS + 1, eightBelow(vectorAt(WINDOW, 1)));
}

/** The middle of a square of level 5, after up to eight generations. `odd` is whether the first of them is. */
export function advanceLeaves(square: Square, generations: i32, odd: bool): Square {
  gatherHalf(square, 0);
  gatherHalf(square, 1);
  if (circuit == Circuit.Life) {
    for (let i = 0; i < generations; i++) advanceLife();
  } else {
    for (let i = 0; i < generations; i++) {
      repeatTop();
      advanceGeneration(true, odd != bool(i & 1));
    }
  }
  for (let i = generations; i < 8; i++) {
    repeatTop();
    for (let k = 0; k < VECTORS; k++) setVector(WINDOW, k, next(vectorAt(WINDOW, k + 1)));
  }
  return leaf(cornerHalf(0), cornerHalf(1));
}

/** Each word takes one byte from each leaf. */
// @inline
function middleHalf(a: Square, b: Square, c: Square, d: Square, half: i32): v128 {
  const north = v128.bitselect(vectorAt(a, half), vectorAt(b, half), i32x4.splat(0xff000000));
  const south = v128.bitselect(vectorAt(d, half), vectorAt(c, half), i32x4.splat(0xff));
  const word = v128.bitselect(south, north, i32x4.splat(0xffff));
  return i8x16.shuffle(word, word, 3, 2, 1, 0, 7, 6, 5, 4, 11, 10, 9, 8, 15, 14, 13, 12);
}

/** The leaf in the middle of four. */
export function middleLeaf(a: Square, b: Square, c: Square, d: Square): Square {
  return leaf(middleHalf(a, b, c, d, 0), middleHalf(a, b, c, d, 1));
}
