// For a rule whose circuit would be long: a table from each 4 × 4 cells to the next generation of the 2 × 2 in their
// middle. Vectors make the keys and put the answers together, and only the looking up is done one at a time.

import { allocate } from './memory';
import { setVector, STRIP, vectorAt } from './tile';

const KEYS = 1 << 16;

/** Two vectors of the window are worked out together, from 64 keys. A first half has five such pairs. */
const PAIR_KEYS = 64;
const MOST_PAIRS = 5;
/** A half key is a byte, with four cells of one row and the four below them. It serves the pair above it too. */
const HALVES = memory.data((MOST_PAIRS + 1) * PAIR_KEYS + 1, 16);
/** The keys of one pair, each made of two halves. */
const WHOLES = memory.data(2 * PAIR_KEYS, 16);
const ANSWERS = memory.data(MOST_PAIRS * PAIR_KEYS + 1, 16);
/** As a constant, it would be built again at each use. */
const LOW_FOURS = memory.data<u64>([0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f], 16);

/** The keys that come from the last lane of a pair. */
const LAST_STRIP: u64 = 0xf000f000f000f000;

/** Where fewer keys than this have any life, it is quicker to pick those out than to look up all. */
const FEW = 24;

/** Makes the table from the rule's own, which has a byte for each 3 × 3 block, and returns its address. */
export function makeLookup(blocks: usize): usize {
  // Three rows of a key decide each row of its answer.
  const rows = allocate(KEYS / 16);
  for (let key = 0; key < KEYS / 16; key++)
    store<u8>(rows + key, outcome(blocks, key) | (outcome(blocks, key >> 1) << 1));
  const table = allocate(KEYS);
  for (let key = 0; key < KEYS; key++)
    store<u8>(table + key, load<u8>(rows + (key & 0xfff)) | (load<u8>(rows + (key >> 4)) << 4));
  return table;
}

/** A key has a row in each four bits, from the top, with the leftmost cell lowest. A block has them the other way. */
function outcome(blocks: usize, key: i32): i32 {
  return load<u8>(blocks + ((reversed(key) << 6) | (reversed(key >> 4) << 3) | reversed(key >> 8)));
}

function reversed(three: i32): i32 {
  return ((three & 1) << 2) | (three & 2) | ((three >> 2) & 1);
}

/** Trades the high four bits of each byte of one vector for the low four of the other, and writes both. */
// @inline
function setTraded(to: usize, k: i32, other: i32, a: v128, b: v128, low: v128): void {
  const differences = v128.and(v128.xor(i32x4.shr_u(a, 4), b), low);
  setVector(to, k, v128.xor(a, i32x4.shl(differences, 4)));
  setVector(to, other, v128.xor(b, differences));
}

/** A bit for each empty one among a quarter of the half keys, at its place among all 64. */
// @inline
function emptyIn(halves: usize, quarter: i32): u64 {
  return u64(i8x16.bitmask(i8x16.eq(vectorAt(halves, quarter), i8x16.splat(0)))) << (16 * quarter);
}

/** Writes the half keys of two vectors, and returns a bit for each that is not empty. */
// @inline
function makeHalves(window: usize, pair: i32, low: v128): u64 {
  const halves = HALVES + pair * PAIR_KEYS;
  const upper = vectorAt(window, 2 * pair);
  const lower = vectorAt(window, 2 * pair + 1);
  setTraded(halves, 0, 2, upper, lower, low);
  setTraded(halves, 1, 3, i32x4.shr_u(upper, 2), i32x4.shr_u(lower, 2), low);
  return ~(emptyIn(halves, 0) | emptyIn(halves, 1) | emptyIn(halves, 2) | emptyIn(halves, 3));
}

/** Looks up the first key in a set, and returns the rest. With none, it does the next pair's first, which is harmless. */
// @inline
function lookUpFirst(table: usize, start: usize, keys: u64): u64 {
  const i = start + usize(ctz(keys));
  store<u8>(
    i,
    load<u8>(table + load<u8>(i, HALVES) + (usize(load<u8>(i, HALVES + PAIR_KEYS)) << 8)),
    ANSWERS,
  );
  return keys & (keys - 1);
}

/** The address of the answer to one of the whole keys. */
// @inline
function answerTo(table: usize, i: i32): usize {
  return table + load<u16>(WHOLES + 2 * i);
}

/** Looks up eight keys, straight into the bytes of a vector. The addresses of more would not fit in the processor's registers. */
// @inline
function lookUpEight(table: usize, i: i32): v128 {
  let answers = v128.load8_splat(answerTo(table, i));
  answers = v128.load8_lane(answerTo(table, i + 1), answers, 1);
  answers = v128.load8_lane(answerTo(table, i + 2), answers, 2);
  // The last key of each row lies half outside the window, and its answer is never used.
  const hasLast = i >= PAIR_KEYS - 16;
  if (!hasLast) answers = v128.load8_lane(answerTo(table, i + 3), answers, 3);
  answers = v128.load8_lane(answerTo(table, i + 4), answers, 4);
  answers = v128.load8_lane(answerTo(table, i + 5), answers, 5);
  answers = v128.load8_lane(answerTo(table, i + 6), answers, 6);
  return hasLast ? answers : v128.load8_lane(answerTo(table, i + 7), answers, 7);
}

// @inline
function lookUpQuarter(table: usize, start: usize, quarter: i32): void {
  const first = lookUpEight(table, 16 * quarter);
  const second = lookUpEight(table, 16 * quarter + 8);
  setVector(ANSWERS + start, quarter, i64x2.shuffle(first, second, 0, 2));
}

// @inline
function makeWholes(start: usize, quarter: i32): void {
  const a = vectorAt(HALVES + start, quarter);
  const b = vectorAt(HALVES + PAIR_KEYS + start, quarter);
  setVector(WHOLES, 2 * quarter, i8x16.shuffle(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23));
  setVector(
    WHOLES,
    2 * quarter + 1,
    i8x16.shuffle(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31),
  );
}

function lookUpAll(table: usize, start: usize): void {
  makeWholes(start, 0);
  makeWholes(start, 1);
  makeWholes(start, 2);
  makeWholes(start, 3);
  lookUpQuarter(table, start, 0);
  lookUpQuarter(table, start, 1);
  lookUpQuarter(table, start, 2);
  lookUpQuarter(table, start, 3);
}

/** Looks up at least those of a pair's keys that are in a set. The others may be answered as if they were empty. */
// @inline
function lookUpPair(table: usize, pair: i32, keys: u64): void {
  const start: usize = pair * PAIR_KEYS;
  if (i32(popcnt(keys)) >= FEW) {
    lookUpAll(table, start);
    return;
  }
  const none = i8x16.splat(0);
  v128.store(start, none, ANSWERS);
  v128.store(start, none, ANSWERS + 16);
  v128.store(start, none, ANSWERS + 32);
  v128.store(start, none, ANSWERS + 48);
  // Four at a time, since the end of a loop is a branch that the processor cannot guess.
  do {
    keys = lookUpFirst(table, start, lookUpFirst(table, start, keys));
    keys = lookUpFirst(table, start, lookUpFirst(table, start, keys));
  } while (keys != 0);
}

/** Puts a pair's answers together into two vectors of the window. */
// @inline
function setPair(window: usize, pair: i32, low: v128): void {
  const left = v128.or(vectorAt(ANSWERS, 4 * pair), i32x4.shl(vectorAt(ANSWERS, 4 * pair + 1), 2));
  const right = v128.or(vectorAt(ANSWERS, 4 * pair + 2), i32x4.shl(vectorAt(ANSWERS, 4 * pair + 3), 2));
  setTraded(window, 2 * pair, 2 * pair + 1, left, right, low);
}

/** Does what `advanceByLife` does, and spoils one more vector. The pairs are written out, so that addresses are constants. */
export function advanceByLookup(window: usize, first: bool, table: usize): void {
  const low = v128.load(LOW_FOURS);
  const alive0 = makeHalves(window, 0, low);
  const alive1 = makeHalves(window, 1, low);
  const alive2 = makeHalves(window, 2, low);
  const alive3 = makeHalves(window, 3, low);
  const alive4 = makeHalves(window, 4, low);
  const alive5 = first ? makeHalves(window, 5, low) : 0;
  lookUpPair(table, 0, alive0 | alive1);
  lookUpPair(table, 1, alive1 | alive2);
  lookUpPair(table, 2, alive2 | alive3);
  lookUpPair(table, 3, alive3 | alive4);
  if (first) lookUpPair(table, 4, (alive4 | alive5) & LAST_STRIP);
  setPair(window, 0, low);
  setPair(window, 1, low);
  setPair(window, 2, low);
  setPair(window, 3, low);
  if (!first) return;
  setPair(window, 4, low);
  // The last row of each strip but the last was worked out in the strip below.
  setVector(window, STRIP + 1, i32x4.shuffle(vectorAt(window, 1), vectorAt(window, STRIP + 1), 1, 2, 3, 7));
}
