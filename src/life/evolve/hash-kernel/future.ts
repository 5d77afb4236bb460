// The recursion. Nine overlapping parts of a square, each half as wide, give nine pieces that lie side by side.
// Those make four overlapping blocks, and the futures of the blocks are the quarters of the square's future.
//
//   0 1 2      For the far future, a piece is the far future of its part, so time passes twice.
//   3 4 5      For a near one, it is just the middle of its part.
//   6 7 8
//
// One square at a time, nearly all the time would go in waiting for memory. So each stage is done for a whole batch of
// squares, whose searches do not depend on one another.

import { setVector, vectorAt } from '../tile-kernel/tile';
import {
  batchOf,
  batchSize,
  dropRepeats,
  heldList,
  hold,
  LARGEST_BATCH,
  prefetchAll,
  releaseAll,
  setSquareAt,
  squareAt,
} from './batch';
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
import { join, joinAll } from './store';

// Neither of these is in use while a lower level is at work, so all levels share them.
const QUARTERS = memory.data(9 * LARGEST_BATCH * 16, 64);
const PIECES = memory.data(9 * LARGEST_BATCH * 4, 64);

const FUTURES_BETWEEN_CHECKS = 1024;
let untilCheck = 0;

/** The tag for one generation that begins at an odd one, which differs under B0. Any other is its exponent plus 1. */
const ODD_TAG = 63;
let exponent = 0;
let tag: u32 = 0;

/** Sets the step to 2^power generations. */
export function beginStep(power: i32, odd: bool): void {
  exponent = power;
  tag = odd ? ODD_TAG : power + 1;
  untilCheck = FUTURES_BETWEEN_CHECKS;
  releaseAll();
}

/** Only finished futures count, so a step that is interrupted at every check still gets on. */
// @inline
function countWork(futures: i32): void {
  untilCheck -= futures;
  if (untilCheck > 0) return;
  untilCheck = FUTURES_BETWEEN_CHECKS;
  checkTime();
}

/** Whether the step takes the squares of a level to their far future. */
// @inline
function goesFar(level: i32): bool {
  return level - 2 <= exponent;
}

// @inline
function knownFuture(square: Square, far: bool): Square {
  if (far || square == EMPTY) return farFuture(square);
  return nearTag(square) == tag ? nearFuture(square) : UNKNOWN;
}

// @inline
function setFuture(square: Square, future: Square, far: bool): void {
  if (far) setFarFuture(square, future);
  else setNearFuture(square, future, tag);
}

/** Works out any futures that the squares in a list lack, and lists all their futures in PIECES. */
function learnFutures(list: usize, count: i32, level: i32): void {
  const far = goesFar(level);
  const batch = batchOf(level);
  for (let i = 0; i < count;) {
    // A wrong guess at a branch is dear, so each square is written, and stays only if it belongs.
    let unknown = 0;
    for (; i < count && unknown < batchSize; i++) {
      const square = squareAt(list, i);
      setSquareAt(batch, unknown, square);
      unknown += i32(knownFuture(square, far) == UNKNOWN);
    }
    if (unknown == 0) break;
    const waiting = dropRepeats(batch, unknown);
    if (level == LEAF_LEVEL + 1) advanceBatch(batch, waiting, far);
    else workOutBatch(batch, waiting, level - 1, far);
    countWork(waiting);
  }
  for (let i = 0; i < count; i++) setSquareAt(PIECES, i, knownFuture(squareAt(list, i), far));
}

function advanceBatch(batch: usize, count: i32, far: bool): void {
  for (let i = 0; i < count; i++) {
    const square = squareAt(batch, i);
    setFuture(square, advanceLeaves(square, far ? 8 : 1 << exponent, tag == ODD_TAG), far);
  }
}

/** `level` is that of the squares' quarters. */
function workOutBatch(batch: usize, count: i32, level: i32, far: bool): void {
  const parts = heldList(level);
  const blocks = parts + 9 * count * 4;
  hold(level, 0);
  for (let i = 0; i < count; i++) prefetchAll(squareAt(batch, i), 4);
  listParts(batch, count);
  if (far) {
    joinAll(QUARTERS, 5 * count, parts);
    for (let i = 0; i < count; i++) setVector(parts + 5 * count * 4, i, vectorAt(squareAt(batch, i), 0));
    hold(level, 9 * count);
    learnFutures(parts, 9 * count, level);
  } else {
    memory.fill(parts, 0, blocks - parts);
    for (let i = 0; i < 9 * count; i++) {
      const part = QUARTERS + i * 16;
      setSquareAt(PIECES, i, middle(nw(part), ne(part), sw(part), se(part), level - 1));
    }
  }
  listBlocks(count);
  joinAll(QUARTERS, 4 * count, blocks);
  hold(level, 13 * count);
  learnFutures(blocks, 4 * count, level);
  joinAll(PIECES, count, QUARTERS);
  for (let i = 0; i < count; i++) setFuture(squareAt(batch, i), squareAt(QUARTERS, i), far);
}

/** Lists the quarters of the parts. The parts 1, 3, 4, 5 and 7 of every square come first, since the corners need no joining. */
// @inline
function listParts(batch: usize, count: i32): void {
  for (let i = 0; i < count; i++) {
    const square = squareAt(batch, i);
    const a = vectorAt(nw(square), 0);
    const b = vectorAt(ne(square), 0);
    const c = vectorAt(sw(square), 0);
    const d = vectorAt(se(square), 0);
    const north = across(a, b);
    const south = across(c, d);
    const inner = QUARTERS + 5 * i * 16;
    setVector(inner, 0, north);
    setVector(inner, 1, down(a, c));
    setVector(inner, 2, down(north, south));
    setVector(inner, 3, down(b, d));
    setVector(inner, 4, south);
    setFour(QUARTERS + (5 * count + 4 * i) * 16, a, b, c, d);
  }
}

/** The quarters of the square that lies halfway between two that are side by side. */
// @inline
function across(left: v128, right: v128): v128 {
  return i32x4.shuffle(left, right, 1, 4, 3, 6);
}

// @inline
function down(upper: v128, lower: v128): v128 {
  return i32x4.shuffle(upper, lower, 2, 3, 4, 5);
}

// @inline
function setFour(at: usize, a: v128, b: v128, c: v128, d: v128): void {
  setVector(at, 0, a);
  setVector(at, 1, b);
  setVector(at, 2, c);
  setVector(at, 3, d);
}

/** Lists the quarters of the blocks, from pieces that are in the order of their parts. */
// @inline
function listBlocks(count: i32): void {
  for (let i = 0; i < count; i++) {
    const inner = PIECES + 5 * i * 4;
    const corners = PIECES + (5 * count + 4 * i) * 4;
    const p1 = squareAt(inner, 0);
    const p3 = squareAt(inner, 1);
    const p4 = squareAt(inner, 2);
    const p5 = squareAt(inner, 3);
    const p7 = squareAt(inner, 4);
    setFour(
      QUARTERS + 4 * i * 16,
      i32x4(nw(corners), p1, p3, p4),
      i32x4(p1, ne(corners), p4, p5),
      i32x4(p3, p4, sw(corners), p7),
      i32x4(p4, p5, p7, se(corners)),
    );
  }
}

/** The square in the middle of four of its own level. */
export function middle(a: Square, b: Square, c: Square, d: Square, level: i32): Square {
  return level == LEAF_LEVEL ? middleLeaf(a, b, c, d) : join(se(a), sw(b), ne(c), nw(d));
}

/** The middle half of a square, one step on. The step must be no longer than its far future. */
export function futureOf(square: Square, level: i32): Square {
  setSquareAt(heldList(level), 0, square);
  learnFutures(heldList(level), 1, level);
  return squareAt(PIECES, 0);
}
