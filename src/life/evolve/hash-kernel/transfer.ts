// Squares in and out, in the form that a Quadtree has them: see ../../cells/squares.ts.

import { vectorAt } from '../tile-kernel/tile';
import { takeSquares } from './host';
import { root, rootLevel } from './root';
import { EMPTY, LEAF_LEVEL, ne, nw, populationOf, se, Square, sw } from './square';
import { capacity, hasBit, leaf, sentBits, setBit, wordFor } from './store';

const BUFFER_WORDS = 4096;
export const BUFFER = memory.data(BUFFER_WORDS * 4, 16);

const LEAF_WORDS = 10;
const OTHER_WORDS = 6;

let buffered = 0;
let sent = 0;

/** The leaf whose rows are in the buffer. */
export function addLeaf(): Square {
  const top = vectorAt(BUFFER, 0);
  const bottom = vectorAt(BUFFER, 1);
  return leaf(
    i16x8.shuffle(top, bottom, 0, 8, 1, 9, 2, 10, 3, 11),
    i16x8.shuffle(top, bottom, 4, 12, 5, 13, 6, 14, 7, 15),
  );
}

function flush(): void {
  takeSquares(buffered);
  sent += buffered;
  buffered = 0;
}

/** Returns the offset that the square has in the tree. */
function send(square: Square, level: i32): i32 {
  if (square == EMPTY) return 0;
  if (hasBit(sentBits, square)) return load<i32>(wordFor(square));
  const low = vectorAt(square, 0);
  const high = vectorAt(square, 1);
  const body =
    level == LEAF_LEVEL
      ? i16x8.shuffle(low, high, 0, 2, 4, 6, 8, 10, 12, 14)
      : i32x4(
          send(nw(square), level - 1),
          send(ne(square), level - 1),
          send(sw(square), level - 1),
          send(se(square), level - 1),
        );
  if (buffered + LEAF_WORDS > BUFFER_WORDS) flush();
  const at = BUFFER + buffered * 4;
  store<f64>(at, populationOf(square, level));
  v128.store(at, body, 8);
  if (level == LEAF_LEVEL) v128.store(at, i16x8.shuffle(low, high, 1, 3, 5, 7, 9, 11, 13, 15), 24);
  const offset = sent + buffered;
  buffered += level == LEAF_LEVEL ? LEAF_WORDS : OTHER_WORDS;
  setBit(sentBits, square);
  store<i32>(wordFor(square), offset);
  return offset;
}

/** Hands the pattern's squares to `takeSquares`, starting with the empty one, and returns the offset of the root. */
export function sendTree(): i32 {
  memory.fill(sentBits, 0, capacity / 8);
  memory.fill(BUFFER, 0, LEAF_WORDS * 4);
  sent = 0;
  buffered = LEAF_WORDS;
  const offset = send(root, rootLevel);
  flush();
  return offset;
}
