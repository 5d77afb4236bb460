// Frees the squares that neither the pattern nor the step under way can reach.

import { heldCount, heldList, LEVELS, squareAt } from './batch';
import { root, rootLevel } from './root';
import { farFuture, LEAF_LEVEL, nearFuture, quarter, Square, UNKNOWN } from './square';
import { capacity, hasBit, setBit, sweep, takenBits } from './store';

/** A collection that would keep more than this share of the store gives up the futures too. */
const MOST_WITH_FUTURES = 0.75;

/** With less room than this leaves, nearly all the time would go to collecting. */
const MOST_KEPT = 0.9;

let kept: u32 = 0;

function keep(square: Square, level: i32, withFutures: bool): void {
  if (square <= UNKNOWN || hasBit(takenBits, square)) return;
  setBit(takenBits, square);
  kept++;
  if (level == LEAF_LEVEL) return;
  for (let i = 0; i < 4; i++) keep(quarter(square, i), level - 1, withFutures);
  if (withFutures) keepFutures(square, level, true);
}

function keepFutures(square: Square, level: i32, withTheirs: bool): void {
  keep(farFuture(square), level - 1, withTheirs);
  keep(nearFuture(square), level - 1, withTheirs);
}

function mark(withFutures: bool): f64 {
  kept = 0;
  memory.fill(takenBits, 0, capacity / 8);
  keep(root, rootLevel, withFutures);
  for (let level = LEAF_LEVEL + 1; level < LEVELS; level++) {
    for (let i = 0; i < heldCount(level); i++) {
      const square = squareAt(heldList(level), i);
      keep(square, level, withFutures);
      keepFutures(square, level, withFutures);
    }
  }
  return f64(kept) / f64(capacity);
}

/** Returns whether there is now enough room to go on. */
export function collect(): bool {
  let share = mark(true);
  const losesFutures = share > MOST_WITH_FUTURES;
  if (losesFutures) share = mark(false);
  sweep(losesFutures);
  return share <= MOST_KEPT;
}
