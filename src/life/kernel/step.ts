// A step computes every awake sheet of one kind from the sheets of the other.

import { MARGIN } from './board';
import { visitAtEdge } from './edge';
import { awakeCount, reserve, takeAwake, wakeAllReaders, wakeIf, wakeReaders } from './queue';
import { isLife } from './rule';
import { isAtEdge, setAwake, Sheet, sheetOf, STRIP, unionOf } from './tile';
import { sweepIfDue, tileCount, tileNumber } from './tiles';
import { advanceWindow, commit, gather, passWindow } from './window';

/** Whether the present generation is in the shifted sheets. */
export let isShifted = false;

/** Generations so far. */
export let elapsed: i64 = 0;

// A sheet may sleep only if the coming step is like the one that last computed it. So after a change in the
// generations per step, everything is awake for one step of each kind.
let stride = -1;
let restlessSteps = 0;

function wakeEverything(): void {
  const count = tileCount;
  reserve(4 * count);
  for (let i = 0; i < count; i++) {
    const sheet = sheetOf(tileNumber(i), isShifted);
    const cells = unionOf(sheet);
    wakeIf(sheetOf(tileNumber(i), !isShifted), true);
    // Live cells near the side may be read by a tile that does not exist yet.
    if (!v128.any_true(cells)) continue;
    if (isAtEdge(sheet)) wakeAllReaders(sheet, isShifted);
    else if (isShifted)
      wakeReaders(sheet, true, cells, i32x4.extract_lane(unionOf(sheet, STRIP - MARGIN), 3));
    else wakeReaders(sheet, false, cells, i32x4.extract_lane(unionOf(sheet, 0, MARGIN), 0));
  }
}

/** Computes any sheet, by any number of generations up to two. */
function visit(sheet: Sheet, shifted: bool): void {
  if (isAtEdge(sheet)) return visitAtEdge(sheet, shifted, stride);
  gather(sheet, shifted);
  passWindow(stride > 0);
  passWindow(stride > 1);
  commit(sheet, shifted);
}

/** Where nearly all the time goes. It is compiled once for each value of `shifted` and `life`. */
// @inline
function visitAwake(shifted: bool, life: bool): void {
  const count = awakeCount;
  const list = takeAwake();
  for (let i = 0; i < count; i++) {
    const sheet = load<Sheet>(list + i * 4);
    setAwake(sheet, false);
    if (stride < 2 || isAtEdge(sheet)) {
      visit(sheet, shifted);
    } else {
      gather(sheet, shifted);
      advanceWindow(true, life);
      advanceWindow(false, life);
      commit(sheet, shifted);
    }
  }
}

function step(): void {
  if (isLife && isShifted) visitAwake(false, true);
  else if (isLife) visitAwake(true, true);
  else if (isShifted) visitAwake(false, false);
  else visitAwake(true, false);
  isShifted = !isShifted;
  elapsed += stride;
  sweepIfDue();
}

/** Takes `steps` steps of 0, 1 or 2 generations each, or stops early once it has made `visits` visits. */
export function run(steps: f64, generationsPerStep: i32, visits: i32): void {
  if (stride != generationsPerStep) restlessSteps = 2;
  stride = generationsPerStep;
  for (let left = i64(steps); left > 0 && visits > 0; left--) {
    if (restlessSteps > 0) {
      restlessSteps--;
      wakeEverything();
    } else if (awakeCount == 0) {
      // Nothing will ever change again: the two kinds of sheet just take turns.
      elapsed += left * stride;
      if (left & 1) isShifted = !isShifted;
      return;
    }
    visits -= awakeCount;
    step();
  }
}
