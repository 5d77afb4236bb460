// The sheets to compute in the coming step.
//
// A step writes each sheet over its own contents of two steps ago. If they come out the same, then the sheets computed
// from it would too, and nobody is woken. So still lifes and oscillators of period 2 or 4 cost nothing.

import { MARGIN, SIDE } from './board';
import { allocate } from './memory';
import { EMPTY, isAwake, Link, linked, setAwake, Sheet, tileOf, twinOf } from './tile';
import { makeLinked } from './tiles';

/** How many sheets are awake. */
export let awakeCount = 0;

// One list fills while the other is read.
let filling: usize = 0;
let taken: usize = 0;
let room = 0;

/** Makes sure that `count` more sheets can be woken. */
export function reserve(count: i32): void {
  if (awakeCount + count < room) return;
  room = 2 * (awakeCount + count + 1);
  const longer = allocate(room * 4);
  memory.copy(longer, filling, awakeCount * 4);
  filling = longer;
  taken = allocate(room * 4);
}

/** Returns the list of awake sheets and starts a new one, with room for all that they can wake. */
export function takeAwake(): usize {
  reserve(3 * awakeCount);
  const list = filling;
  filling = taken;
  taken = list;
  awakeCount = 0;
  return list;
}

/**
 * Wakes a sheet if `wanted`. A processor cannot guess `wanted`, and a wrong guess at a branch is dear, so this always
 * writes to the end of the list, and moves the end on only if the sheet belongs there.
 */
// @inline
export function wakeIf(sheet: Sheet, wanted: bool): void {
  const awake = i32(isAwake(sheet));
  store<Sheet>(filling + awakeCount * 4, sheet);
  awakeCount += i32(wanted) & ~awake;
  setAwake(sheet, bool(i32(wanted) | awake));
}

// @inline
function wakeLinkedIf(sheet: Sheet, shifted: bool, link: Link, wanted: bool): void {
  let other = linked(sheet, link);
  if (i32(other == EMPTY) & i32(wanted)) other = makeLinked(tileOf(sheet, shifted), shifted, link);
  wakeIf(other, wanted);
}

/**
 * Wakes whatever reads the part of a sheet that changed. `changes` is the OR of the changed bits of all its
 * vectors, and `rim` the OR over just the rows that the vertical link reads.
 */
// @inline
export function wakeReaders(sheet: Sheet, shifted: bool, changes: v128, rim: u32): void {
  const columns: u32 = ((1 << MARGIN) - 1) << (shifted ? SIDE - MARGIN : 0);
  wakeIf(twinOf(sheet, shifted), v128.any_true(changes));
  wakeLinkedIf(sheet, shifted, Link.Horizontal, v128.any_true(v128.and(changes, i32x4.splat(columns))));
  wakeLinkedIf(sheet, shifted, Link.Vertical, rim != 0);
  wakeLinkedIf(sheet, shifted, Link.Diagonal, (rim & columns) != 0);
}

/** Wakes all four readers, wherever the change was. */
export function wakeAllReaders(sheet: Sheet, shifted: bool): void {
  wakeReaders(sheet, shifted, i32x4.splat(-1), u32.MAX_VALUE);
}
