// The squares that are being worked on. Each level has a batch, whose futures are worked out together, and a list of
// the parts and blocks that the batch above is waiting for. The collector keeps those, so that no work is lost.

import { allocate } from '../tile-kernel/memory';
import { Square, SQUARE_BYTES } from './square';

/** Enough for a step of 2^52 generations, with room around the pattern. */
export const LEVELS = 60;

/** A larger one is no faster, and a step that is begun again repeats the searches of a batch at every level. */
export const LARGEST_BATCH = 96;

/** Work under way cannot be collected, so a small budget has small batches. */
const BUDGET_PER_SQUARE = 1 << 20;

/** Nine parts and four blocks. */
const HELD_PER_SQUARE = 13;

const HELD_COUNTS = memory.data(LEVELS * 4, 4);

/** By the low bits of a square's address, the place in a batch that such a square was last given. */
const PLACES: u32 = 4096;
const LAST_PLACES = memory.data(PLACES);

export let batchSize = 1;
let lists: usize = 0;

export function reserveBatches(budget: f64): void {
  batchSize = 1 + i32(min<f64>(budget / BUDGET_PER_SQUARE, LARGEST_BATCH - 1));
  lists = allocate(LEVELS * (1 + HELD_PER_SQUARE) * batchSize * 4);
}

// @inline
export function squareAt(list: usize, i: i32): Square {
  return load<Square>(list + i * 4);
}

// @inline
export function setSquareAt(list: usize, i: i32, square: Square): void {
  store<Square>(list + i * 4, square);
}

/**
 * Brings what the addresses in a list point to into the cache, but for the last few. WebAssembly has no instruction for that
 * but a load. The processor looks only so many instructions ahead, so the shorter this loop, the more it waits for at once.
 */
// @inline
export function prefetchAll(list: usize, count: i32): void {
  for (let at = list; at < list + (count & ~3) * 4; at += 16) {
    load<u8>(load<usize>(at));
    load<u8>(load<usize>(at, 4));
    load<u8>(load<usize>(at, 8));
    load<u8>(load<usize>(at, 12));
  }
}

// @inline
export function batchOf(level: i32): usize {
  return lists + level * (1 + HELD_PER_SQUARE) * batchSize * 4;
}

/** Closes up a batch so that each square is there once, and returns its length. It may miss a repeat, which costs only time. */
// @inline
export function dropRepeats(batch: usize, count: i32): i32 {
  let kept = 0;
  for (let i = 0; i < count; i++) {
    const square = squareAt(batch, i);
    const lastPlace = LAST_PLACES + ((square / SQUARE_BYTES) % PLACES);
    const place = i32(load<u8>(lastPlace));
    const isRepeat = i32(place < kept) & i32(squareAt(batch, place) == square);
    store<u8>(lastPlace, select(place, kept, isRepeat));
    setSquareAt(batch, kept, square);
    kept += 1 - isRepeat;
  }
  return kept;
}

// @inline
export function heldList(level: i32): usize {
  return batchOf(level) + batchSize * 4;
}

export function heldCount(level: i32): i32 {
  return load<i32>(level * 4, HELD_COUNTS);
}

/** Has the collector keep the first squares of a level's list. The rest of the list may hold anything. */
export function hold(level: i32, count: i32): void {
  store<i32>(level * 4, count, HELD_COUNTS);
}

export function releaseAll(): void {
  memory.fill(HELD_COUNTS, 0, LEVELS * 4);
}
