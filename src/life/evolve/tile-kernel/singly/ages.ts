// Dying cells. Each has a count of the generations that it has left, which is bit-sliced as the rule's sums are: one
// sheet of a tile has the ones digit of every count, the next the twos digit, and so on.

import { ROW_MASK, setVector, Sheet, STRIP, Tile, TILE_BYTES, vectorAt, wordAt } from '../tile';
import { WINDOW } from '../window';

const DIGIT_BYTES = STRIP * 16;

/** In a tile's last bytes, bit n says whether it had a dying cell n steps ago. */
const RECENT = TILE_BYTES - 8;

/** The count of a cell that has just died, and how many digits that has. */
let longest = 0;
let digits = 0;

/** Returns how many more bytes a tile needs. */
export function setStates(states: i32): usize {
  longest = states - 2;
  digits = 32 - clz(longest);
  return digits * DIGIT_BYTES;
}

export function hasAges(): bool {
  return digits > 0;
}

function digitOf(tile: Tile, digit: i32): Sheet {
  return tile + TILE_BYTES + digit * DIGIT_BYTES;
}

/**
 * Counts the dying cells down, keeps births in the window off them, and starts the count of each creature in `alive`
 * that the window lacks. Returns whether the tile has to stay awake for its counts.
 */
export function age(tile: Tile, alive: Sheet): bool {
  let any = i32x4.splat(0);
  for (let k = 0; k < STRIP; k++) {
    let dying = i32x4.splat(0);
    for (let digit = 0; digit < digits; digit++) dying = v128.or(dying, vectorAt(digitOf(tile, digit), k));
    const next = v128.andnot(vectorAt(WINDOW, k), dying);
    const died = v128.andnot(vectorAt(alive, k), next);
    setVector(WINDOW, k, next);
    any = v128.or(any, v128.or(dying, died));

    let borrow = dying;
    for (let digit = 0; digit < digits; digit++) {
      const old = vectorAt(digitOf(tile, digit), k);
      const counted = v128.xor(old, borrow);
      setVector(digitOf(tile, digit), k, (longest >> digit) & 1 ? v128.or(counted, died) : counted);
      borrow = v128.andnot(borrow, old);
    }
  }
  const recent = ((load<u8>(tile, RECENT) << 1) | u8(v128.any_true(any))) & 3;
  store<u8>(tile, recent, RECENT);
  return recent != 0;
}

/** The dying cells of row y. */
export function dyingIn(tile: Tile, y: i32): u32 {
  let row: u32 = 0;
  for (let digit = 0; digit < digits; digit++) row |= load<u32>(wordAt(digitOf(tile, digit), y));
  return row & ROW_MASK;
}

/** The state of a cell that is not empty. */
export function stateIn(tile: Tile, x: i32, y: i32): i32 {
  let left = 0;
  for (let digit = 0; digit < digits; digit++)
    left |= ((load<u32>(wordAt(digitOf(tile, digit), y)) >> x) & 1) << digit;
  return left == 0 ? 1 : longest + 2 - left;
}

/** Makes an empty cell a dying one. */
export function setDying(tile: Tile, x: i32, y: i32, state: i32): void {
  for (let digit = 0; digit < digits; digit++) {
    const word = wordAt(digitOf(tile, digit), y);
    store<u32>(word, load<u32>(word) | ((((longest + 2 - state) >> digit) & 1) << x));
  }
}
