// For a rule whose circuit would be long: a table from each 4 × 4 cells to the next generation of the 2 × 2 in their
// middle. Vectors make the keys and put the answers together, and only the looking up is done one at a time.

import { allocate } from './memory';
import { setVector, vectorAt } from './tile';

const KEYS = 1 << 16;

/** Two vectors of the window are worked out together, from 64 keys. A first half has five such pairs. */
const PAIR_KEYS = 64;
const MOST_PAIRS = 5;
const KEY_LIST = memory.data(MOST_PAIRS * PAIR_KEYS * 2, 16);
const ANSWERS = memory.data(MOST_PAIRS * PAIR_KEYS, 16);

/** Where fewer keys than this have any life, it is quicker to pick those out than to look up all. */
const FEW = 24;

/** Makes the table from the rule's own, which has a byte for each 3 × 3 block, and returns its address. */
export function makeLookup(blocks: usize): usize {
  const table = allocate(KEYS);
  for (let key = 0; key < KEYS; key++) {
    const upper = outcome(blocks, key) | (outcome(blocks, key >> 1) << 1);
    const lower = outcome(blocks, key >> 4) | (outcome(blocks, key >> 5) << 1);
    store<u8>(table + key, upper | (lower << 4));
  }
  return table;
}

/** A key has a row in each four bits, from the top, with the leftmost cell lowest. A block has them the other way. */
function outcome(blocks: usize, key: i32): i32 {
  return load<u8>(blocks + ((reversed(key) << 6) | (reversed(key >> 4) << 3) | reversed(key >> 8)));
}

function reversed(three: i32): i32 {
  return ((three & 1) << 2) | (three & 2) | ((three >> 2) & 1);
}

/** In each byte, four cells of vector k from `shift` on, and above those the four below them. */
// @inline
function twoRows(window: usize, k: i32, shift: i32): v128 {
  const low = i8x16.splat(15);
  const upper = v128.and(i32x4.shr_u(vectorAt(window, k), shift), low);
  return v128.or(upper, i32x4.shl(v128.and(i32x4.shr_u(vectorAt(window, k + 1), shift), low), 4));
}

/** Writes 16 of a pair's keys, and returns a bit for each that is not empty. */
// @inline
function makeKeys(window: usize, pair: i32, quarter: i32): u64 {
  const a = twoRows(window, 2 * pair, 2 * quarter);
  const b = twoRows(window, 2 * pair + 2, 2 * quarter);
  setVector(
    KEY_LIST,
    8 * pair + 2 * quarter,
    i8x16.shuffle(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23),
  );
  setVector(
    KEY_LIST,
    8 * pair + 2 * quarter + 1,
    i8x16.shuffle(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31),
  );
  setVector(ANSWERS, 4 * pair + quarter, i8x16.splat(0));
  return u64(i8x16.bitmask(i8x16.eq(v128.or(a, b), i8x16.splat(0))) ^ 0xffff) << (16 * quarter);
}

// @inline
function lookUp(table: usize, i: usize): void {
  store<u8>(i, load<u8>(table + load<u16>(i << 1, KEY_LIST)), ANSWERS);
}

// @inline
function lookUpFour(table: usize, i: usize): void {
  const keys = load<u64>(i << 1, KEY_LIST);
  store<u8>(i, load<u8>(table + usize(keys & 0xffff)), ANSWERS);
  store<u8>(i, load<u8>(table + usize(u32(keys) >> 16)), ANSWERS + 1);
  store<u8>(i, load<u8>(table + usize((keys >> 32) & 0xffff)), ANSWERS + 2);
  store<u8>(i, load<u8>(table + usize(keys >> 48)), ANSWERS + 3);
}

/** Does what `advanceBy` does, and spoils one more vector. */
export function advanceByLookup(window: usize, first: bool, table: usize): void {
  const pairs = first ? MOST_PAIRS : MOST_PAIRS - 1;
  for (let pair = 0; pair < pairs; pair++) {
    let alive =
      makeKeys(window, pair, 0) |
      makeKeys(window, pair, 1) |
      makeKeys(window, pair, 2) |
      makeKeys(window, pair, 3);
    const start: usize = pair * PAIR_KEYS;
    if (i32(popcnt(alive)) < FEW) {
      for (; alive != 0; alive &= alive - 1) lookUp(table, start + usize(ctz(alive)));
    } else {
      for (let i = start; i < start + PAIR_KEYS; i += 16) {
        lookUpFour(table, i);
        lookUpFour(table, i + 4);
        lookUpFour(table, i + 8);
        lookUpFour(table, i + 12);
      }
    }
  }
  for (let pair = 0; pair < pairs; pair++) {
    const left = v128.or(vectorAt(ANSWERS, 4 * pair), i32x4.shl(vectorAt(ANSWERS, 4 * pair + 1), 2));
    const right = v128.or(vectorAt(ANSWERS, 4 * pair + 2), i32x4.shl(vectorAt(ANSWERS, 4 * pair + 3), 2));
    const low = i8x16.splat(15);
    setVector(window, 2 * pair, v128.bitselect(left, i32x4.shl(right, 4), low));
    setVector(window, 2 * pair + 1, v128.bitselect(i32x4.shr_u(left, 4), right, low));
  }
}
