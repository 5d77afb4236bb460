// A step computes every awake sheet of one kind from the sheets of the other.

import { MARGIN } from './board';
import { visitAtEdge } from './edge';
import {
  awake,
  awakeCount,
  clearAwake,
  grantRequests,
  requestAllReaders,
  requestReaders,
  requests,
  requestTwin,
  reserve,
} from './queue';
import { isAtEdge, prefetch, setAwake, Sheet, sheetOf, STRIP, tileOf, unionOf } from './tile';
import { sweepIfDue, tileCount, tileNumber } from './tiles';
import { advanceTwice, commit, gather, setOddStep } from './window';

/** Whether the present generation is in the shifted sheets. */
export let isShifted = false;

/** Generations so far. */
export let elapsed: i64 = 0;

// A sheet may sleep only if the coming step is like the one that last computed it. So after a change in the
// generations per step, everything is awake for one step of each kind.
let stride = -1;
let restlessSteps = 0;

/** The OR of the rows that a sheet's vertical link reads. */
function rimOf(sheet: Sheet, shifted: bool): u32 {
  if (shifted) return i32x4.extract_lane(unionOf(sheet, STRIP - MARGIN), 3);
  return i32x4.extract_lane(unionOf(sheet, 0, MARGIN), 0);
}

function wakeEverything(): void {
  reserve(tileCount);
  let end = requests;
  for (let i = 0; i < tileCount; i++) {
    const sheet = sheetOf(tileNumber(i), isShifted);
    const cells = unionOf(sheet);
    // An empty sheet wakes just its twin. Live cells near a side may be read by a tile that does not exist yet.
    if (!v128.any_true(cells)) end = requestTwin(end, sheet);
    else if (isAtEdge(sheet)) end = requestAllReaders(end, sheet);
    else end = requestReaders(end, sheet, isShifted, cells, rimOf(sheet, isShifted));
  }
  grantRequests(end, isShifted);
}

/** Computes the awake sheets, and returns the end of their requests. Nearly all the time goes here. */
// @inline
function visitAwake(shifted: bool): usize {
  const generations = stride;
  const last = awake + (awakeCount - 1) * 4;
  let end = requests;
  for (let at = awake; at <= last; at += 4) {
    const sheet = load<Sheet>(at);
    setAwake(sheet, false);
    prefetch(tileOf(load<Sheet>(min(at + 4, last)), shifted));
    if (isAtEdge(sheet)) {
      if (visitAtEdge(sheet, shifted, generations)) end = requestAllReaders(end, sheet);
    } else {
      gather(sheet, shifted);
      advanceTwice(generations);
      end = commit(end, sheet, shifted);
    }
  }
  return end;
}

// A copy of that loop for each kind of sheet has no tests of `shifted` left in it.

function visitShifted(): usize {
  return visitAwake(true);
}

function visitHome(): usize {
  return visitAwake(false);
}

function step(): void {
  reserve(awakeCount);
  isShifted = !isShifted;
  setOddStep(bool(elapsed & 1));
  const end = isShifted ? visitShifted() : visitHome();
  clearAwake();
  grantRequests(end, isShifted);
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
