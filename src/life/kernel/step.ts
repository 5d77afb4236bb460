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
import { isLife } from './rule';
import { isAtEdge, prefetch, setAwake, Sheet, sheetOf, STRIP, tileOf, unionOf } from './tile';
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
  reserve(tileCount);
  let end = requests;
  for (let i = 0; i < tileCount; i++) {
    const sheet = sheetOf(tileNumber(i), isShifted);
    const cells = unionOf(sheet);
    // An empty sheet wakes just its twin. Live cells near a side may be read by a tile that does not exist yet.
    if (!v128.any_true(cells)) end = requestTwin(end, sheet);
    else if (isAtEdge(sheet)) end = requestAllReaders(end, sheet);
    else if (isShifted)
      end = requestReaders(end, sheet, true, cells, i32x4.extract_lane(unionOf(sheet, STRIP - MARGIN), 3));
    else end = requestReaders(end, sheet, false, cells, i32x4.extract_lane(unionOf(sheet, 0, MARGIN), 0));
  }
  grantRequests(end, isShifted);
}

/** Computes any sheet, by any number of generations up to two. Returns the new end of the requests. */
function visit(end: usize, sheet: Sheet, shifted: bool): usize {
  if (isAtEdge(sheet)) return visitAtEdge(sheet, shifted, stride) ? requestAllReaders(end, sheet) : end;
  gather(sheet, shifted);
  passWindow(stride > 0);
  passWindow(stride > 1);
  return commit(end, sheet, shifted);
}

/** Where nearly all the time goes. It is compiled once for each value of `shifted` and `life`. */
// @inline
function visitAwake(shifted: bool, life: bool): usize {
  const last = awake + awakeCount * 4;
  const short = stride < 2;
  let end = requests;
  for (let at = awake; at < last; at += 4) {
    const sheet = load<Sheet>(at);
    setAwake(sheet, false);
    prefetch(tileOf(load<Sheet>(min(at + 4, last - 4)), shifted));
    if (i32(short) | i32(isAtEdge(sheet))) {
      end = visit(end, sheet, shifted);
    } else {
      gather(sheet, shifted);
      advanceWindow(true, life);
      advanceWindow(false, life);
      end = commit(end, sheet, shifted);
    }
  }
  return end;
}

// The four copies are functions of their own, or the optimizer would fold them back into one.

function shiftLife(): usize {
  return visitAwake(true, true);
}

function returnLife(): usize {
  return visitAwake(false, true);
}

function shiftAnyRule(): usize {
  return visitAwake(true, false);
}

function returnAnyRule(): usize {
  return visitAwake(false, false);
}

function step(): void {
  reserve(awakeCount);
  isShifted = !isShifted;
  let end: usize;
  if (isLife) end = isShifted ? shiftLife() : returnLife();
  else end = isShifted ? shiftAnyRule() : returnAnyRule();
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
