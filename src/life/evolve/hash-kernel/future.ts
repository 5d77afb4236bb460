// The recursion. Nine overlapping parts of a square, each half as wide, give nine pieces that lie side by side.
// Those make four overlapping blocks, and the futures of the blocks are the quarters of the square's future.
//
//   0 1 2      For the far future, a piece is the far future of its part, so time passes twice.
//   3 4 5      For a near one, it is just the middle of its part.
//   6 7 8

import { checkTime } from './host';
import { advanceLeaves, middleLeaf } from './leaf';
import {
  EMPTY,
  farFuture,
  LEAF_LEVEL,
  ne,
  nearFuture,
  nearTag,
  nw,
  se,
  setFarFuture,
  setNearFuture,
  Square,
  sw,
  UNKNOWN,
} from './square';
import { join } from './store';

/** Enough for a step of 2^52 generations, with room around the pattern. */
export const LEVELS = 60;

/** For each level, the parts and blocks that are being worked on. The collector keeps them, so that no work is lost. */
export const HELD_PER_LEVEL = 13;
const HELD = memory.data(LEVELS * HELD_PER_LEVEL * 4, 64);

const FUTURES_BETWEEN_CHECKS = 1024;
let untilCheck = 0;

/** The tag for one generation that begins at an odd one, which differs under B0. Any other is its exponent plus 1. */
const ODD_TAG = 63;
let exponent = 0;
let tag: u32 = 0;

export function held(level: i32, i: i32): Square {
  return load<Square>((level * HELD_PER_LEVEL + i) * 4, HELD);
}

// @inline
function hold(level: i32, i: i32, square: Square): Square {
  store<Square>((level * HELD_PER_LEVEL + i) * 4, square, HELD);
  return square;
}

export function releaseAll(): void {
  memory.fill(HELD, 0, LEVELS * HELD_PER_LEVEL * 4);
}

/** Sets the step to 2^power generations. */
export function beginStep(power: i32, odd: bool): void {
  exponent = power;
  tag = odd ? ODD_TAG : power + 1;
  untilCheck = FUTURES_BETWEEN_CHECKS;
  releaseAll();
}

// @inline
function countWork(): void {
  if (--untilCheck > 0) return;
  untilCheck = FUTURES_BETWEEN_CHECKS;
  checkTime();
}

// @inline
function far(square: Square, level: i32): Square {
  const known = farFuture(square);
  return known != UNKNOWN ? known : learnFar(square, level);
}

function learnFar(square: Square, level: i32): Square {
  const future = level == LEAF_LEVEL + 1 ? advanceLeaves(square, 8, false) : workOutFar(square, level - 1);
  setFarFuture(square, future);
  return future;
}

/** `level` is that of the square's quarters. */
function workOutFar(square: Square, level: i32): Square {
  countWork();
  const a = hold(level, 0, nw(square));
  const b = hold(level, 2, ne(square));
  const c = hold(level, 6, sw(square));
  const d = hold(level, 8, se(square));
  // Searches that follow one another wait for memory together.
  const north = hold(level, 1, join(ne(a), nw(b), se(a), sw(b)));
  const west = hold(level, 3, join(sw(a), se(a), nw(c), ne(c)));
  const center = hold(level, 4, join(se(a), sw(b), ne(c), nw(d)));
  const east = hold(level, 5, join(sw(b), se(b), nw(d), ne(d)));
  const south = hold(level, 7, join(ne(c), nw(d), se(c), sw(d)));
  const p0 = far(a, level);
  const p1 = far(north, level);
  const p2 = far(b, level);
  const p3 = far(west, level);
  const p4 = far(center, level);
  const p5 = far(east, level);
  const p6 = far(c, level);
  const p7 = far(south, level);
  const p8 = far(d, level);
  const e = hold(level, 9, join(p0, p1, p3, p4));
  const f = hold(level, 10, join(p1, p2, p4, p5));
  const g = hold(level, 11, join(p3, p4, p6, p7));
  const h = hold(level, 12, join(p4, p5, p7, p8));
  return join(far(e, level), far(f, level), far(g, level), far(h, level));
}

/** The square in the middle of four of its own level. */
export function middle(a: Square, b: Square, c: Square, d: Square, level: i32): Square {
  return level == LEAF_LEVEL ? middleLeaf(a, b, c, d) : join(se(a), sw(b), ne(c), nw(d));
}

/** `level` is that of the square's quarters. */
function workOutNear(square: Square, level: i32): Square {
  countWork();
  const a = nw(square);
  const b = ne(square);
  const c = sw(square);
  const d = se(square);
  const p0 = middle(nw(a), ne(a), sw(a), se(a), level - 1);
  const p1 = middle(ne(a), nw(b), se(a), sw(b), level - 1);
  const p2 = middle(nw(b), ne(b), sw(b), se(b), level - 1);
  const p3 = middle(sw(a), se(a), nw(c), ne(c), level - 1);
  const p4 = middle(se(a), sw(b), ne(c), nw(d), level - 1);
  const p5 = middle(sw(b), se(b), nw(d), ne(d), level - 1);
  const p6 = middle(nw(c), ne(c), sw(c), se(c), level - 1);
  const p7 = middle(ne(c), nw(d), se(c), sw(d), level - 1);
  const p8 = middle(nw(d), ne(d), sw(d), se(d), level - 1);
  const e = hold(level, 9, join(p0, p1, p3, p4));
  const f = hold(level, 10, join(p1, p2, p4, p5));
  const g = hold(level, 11, join(p3, p4, p6, p7));
  const h = hold(level, 12, join(p4, p5, p7, p8));
  return join(futureOf(e, level), futureOf(f, level), futureOf(g, level), futureOf(h, level));
}

/** The middle half of a square, one step on. The step must be no longer than its far future. */
export function futureOf(square: Square, level: i32): Square {
  if (square == EMPTY) return EMPTY;
  if (level - 2 == exponent)
    return farFuture(square) == UNKNOWN ? learnFar(square, level) : farFuture(square);
  if (nearTag(square) == tag) return nearFuture(square);
  const future =
    level == LEAF_LEVEL + 1
      ? advanceLeaves(square, 1 << exponent, tag == ODD_TAG)
      : workOutNear(square, level - 1);
  setNearFuture(square, future, tag);
  return future;
}
