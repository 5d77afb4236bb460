// The whole pattern: one square, centered on the origin.

import { releaseAll } from './batch';
import { beginStep, futureOf, middle } from './future';
import { EMPTY, LEAF_LEVEL, ne, nw, populationOf, quarter, se, Square, sw } from './square';
import { join } from './store';

export let root: Square = EMPTY;
export let rootLevel = LEAF_LEVEL + 1;

let before: Square = EMPTY;
let levelBefore = 0;

export function setRoot(square: Square, level: i32): void {
  root = square;
  rootLevel = level;
  releaseAll();
}

export function level(): i32 {
  return rootLevel;
}

export function population(): f64 {
  return populationOf(root, rootLevel);
}

function widened(square: Square): Square {
  return join(
    join(EMPTY, EMPTY, EMPTY, nw(square)),
    join(EMPTY, EMPTY, ne(square), EMPTY),
    join(EMPTY, sw(square), EMPTY, EMPTY),
    join(se(square), EMPTY, EMPTY, EMPTY),
  );
}

function hasEmptyRim(square: Square): bool {
  for (let i = 0; i < 4; i++) {
    for (let j = 0; j < 4; j++) if (i + j != 3 && quarter(quarter(square, i), j) != EMPTY) return false;
  }
  return true;
}

/** Advances 2^exponent generations. Only a step of one may begin at an odd generation of a rule that alternates. */
export function step(exponent: i32, odd: bool): void {
  beginStep(exponent, odd);
  // The cells must lie in the middle quarter, and take at least the step to reach the edge of the middle half.
  let square = root;
  let level = rootLevel;
  for (; level < max(rootLevel + 2, exponent + 3); level++) square = widened(square);
  square = futureOf(square, level--);
  for (; level > LEAF_LEVEL + 1 && hasEmptyRim(square); level--)
    square = middle(nw(square), ne(square), sw(square), se(square), level - 1);
  before = root;
  levelBefore = rootLevel;
  setRoot(square, level);
}

/** Undoes the step that has just been taken. */
export function takeBack(): void {
  setRoot(before, levelBefore);
}
