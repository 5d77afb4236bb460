// A square of level n is 2^n cells a side, and takes 32 bytes.
//
// A leaf, of level 4, is eight words. Word k has row k in its low half and row k + 8 in its high half.
// Any other square has its four quarters, two futures and its population. A future is the square's middle half, some
// generations on. The far future is 2^(n - 2) generations on, which is as far as the square alone decides it.
// The near future is for the last shorter step that was asked of it.

/** The address of a square. */
export type Square = u32;

export const SQUARE_BYTES: u32 = 32;
export const LEAF_LEVEL = 4;

/** The empty square of every level. The memory there is all zero, so its quarters and its far future are empty too. */
export const EMPTY: Square = 0;

/** In place of a future that has not been worked out. */
export const UNKNOWN: Square = 1;

const FAR = 16;
const NEAR = 20;
const POPULATION = 24;

export function quarter(square: Square, i: i32): Square {
  return load<Square>(square + 4 * i);
}

export function nw(square: Square): Square {
  return load<Square>(square, 0);
}

export function ne(square: Square): Square {
  return load<Square>(square, 4);
}

export function sw(square: Square): Square {
  return load<Square>(square, 8);
}

export function se(square: Square): Square {
  return load<Square>(square, 12);
}

export function farFuture(square: Square): Square {
  return load<Square>(square, FAR);
}

export function setFarFuture(square: Square, future: Square): void {
  store<Square>(square, future, FAR);
}

// A near future shares its word with a tag from 1 to 63, which says what step it is for. Squares lie at multiples of
// 32 below 2^31, so six bits are spare.

export function nearFuture(square: Square): Square {
  return (load<u32>(square, NEAR) >> 6) << 5;
}

export function nearTag(square: Square): u32 {
  return load<u32>(square, NEAR) & 63;
}

export function setNearFuture(square: Square, future: Square, tag: u32): void {
  store<u32>(square, (future << 1) | tag, NEAR);
}

/** It is counted when first asked for, since most squares never are. */
export function populationOf(square: Square, level: i32): f64 {
  if (square == EMPTY) return 0;
  let total: f64 = 0;
  if (level == LEAF_LEVEL) {
    for (let i = 0; i < 4; i++) total += f64(popcnt(load<i64>(square + 8 * i)));
    return total;
  }
  if (load<f64>(square, POPULATION) > 0) return load<f64>(square, POPULATION);
  for (let i = 0; i < 4; i++) total += populationOf(quarter(square, i), level - 1);
  store<f64>(square, total, POPULATION);
  return total;
}
