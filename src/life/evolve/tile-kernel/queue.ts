// The sheets to compute in the coming step.
//
// A step writes each sheet over its own contents of two steps ago. If they come out the same, then the sheets
// computed from it would too, and nobody is woken. So still lifes and oscillators of period 2 or 4 cost nothing.
//
// Whether a sheet changed is something that a processor cannot guess, and a wrong guess at a branch is dear.
// So the lists here are filled without branches: always write at the end, and move the end on only if the
// entry belongs.

import { MARGIN, SIDE } from './board';
import { allocate } from './memory';
import { EMPTY, isAwake, Link, linked, setAwake, Sheet, tileOf, twinOf } from './tile';
import { makeLinked } from './tiles';

/** The awake sheets. */
export let awake: usize = 0;
export let awakeCount = 0;

/**
 * Requests to wake a sheet, where the same one may be asked for several times. Each is the address of the
 * sheet that asks, with the link to follow in its two low bits, so that it can ask for a tile that does not
 * exist yet.
 */
export let requests: usize = 0;

const TWIN = 3;

let room = 0;

/** Makes room for the requests of `count` sheets, and for all that they can wake beside those that are awake. */
export function reserve(count: i32): void {
  const needed = awakeCount + 4 * count + 1;
  if (needed <= room) return;
  room = 2 * needed;
  const longer = allocate(room * 4);
  memory.copy(longer, awake, awakeCount * 4);
  awake = longer;
  requests = allocate(room * 4);
}

export function clearAwake(): void {
  awakeCount = 0;
}

function requestIf(end: usize, request: usize, wanted: bool): usize {
  store<usize>(end, request);
  return end + usize(wanted) * 4;
}

/**
 * Asks to wake whatever reads the part of a sheet that changed, and returns the new end of the requests.
 * `changes` is the OR of the changed bits of all its vectors, and `rim` the OR over just the rows that the
 * vertical link reads.
 */
// @inline
export function requestReaders(end: usize, sheet: Sheet, shifted: bool, changes: v128, rim: u32): usize {
  const columns: u32 = ((1 << MARGIN) - 1) << (shifted ? SIDE - MARGIN : 0);
  end = requestIf(end, sheet + TWIN, v128.any_true(changes));
  end = requestIf(end, sheet + Link.Horizontal, v128.any_true(v128.and(changes, i32x4.splat(columns))));
  end = requestIf(end, sheet + Link.Vertical, rim != 0);
  return requestIf(end, sheet + Link.Diagonal, (rim & columns) != 0);
}

export function requestTwin(end: usize, sheet: Sheet): usize {
  return requestIf(end, sheet + TWIN, true);
}

/** Asks to wake all four readers, wherever the change was. */
export function requestAllReaders(end: usize, sheet: Sheet): usize {
  return requestReaders(end, sheet, false, i32x4.splat(-1), u32.MAX_VALUE);
}

/** Wakes what sheets of one kind have asked for, and makes the tiles that are missing. */
export function grantRequests(end: usize, shifted: bool): void {
  const list = awake;
  let count = awakeCount;
  for (let at = requests; at < end; at += 4) {
    const asker = load<usize>(at) & ~3;
    const link = load<i32>(at) & 3;
    let sheet = select(twinOf(asker, shifted), linked(asker, link), link == TWIN);
    if (sheet == EMPTY) sheet = makeLinked(tileOf(asker, shifted), shifted, link);
    store<Sheet>(list + count * 4, sheet);
    count += i32(!isAwake(sheet));
    setAwake(sheet, true);
  }
  awakeCount = count;
}
