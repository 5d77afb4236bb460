// Parts that never come within two cells of each other share no neighbor, so each goes on as it would alone.
import { boxOf, isNear, shifted, type Box, type Cell } from '../parts/cell-list.ts';
import { cellsAt, placeAt, sameVelocity, type Part } from '../parts/orbit.ts';
import type { Space } from '../parts/space.ts';
import type { Repeat } from '../watch.ts';
import { lcm } from '../whole-numbers.ts';

const REACH = 2;

/** Hulls only rule meetings out, so they are given room for any error of rounding. */
export const HULL_MARGIN = REACH + 2;

/** Past this time, sums of times and places are no longer exact. */
const HORIZON = 2 ** 51;

const MOVES = ['dx', 'dy'] as const;

/** The numbers x for which `slope * x <= most`. */
type Bound = readonly [slope: number, most: number];

/** Along one axis, two hulls overlap while the second has moved between `least` and `most` cells further than the first. */
interface Approach {
  readonly least: number;
  readonly most: number;
  /** How much further it moves in each generation. */
  readonly speed: number;
}

/** The first time, from `from` on, at which two parts are close enough to affect each other, or null for never. */
export function meetingTime(space: Space, a: Part, b: Part, from = 0): number | null {
  const crossesSeam = space.torus && (a.orbit.onGrid || b.orbit.onGrid);
  const [enter, leave] = crossesSeam ? [-Infinity, Infinity] : overlapOf(a, b);
  const first = Math.max(from, Math.floor(enter));
  if (first > leave) return null;
  if (first > HORIZON) return first;
  const last = sameVelocity(a.orbit, b.orbit) ? first + lcm([a.orbit.period, b.orbit.period]) - 1 : leave;
  for (let time = first; time <= last; time++) if (areClose(space, a, b, time)) return time;
  return null;
}

/**
 * Whether a part ever meets one of an endless series. Copy number n of `model` is moved n times as `step` says,
 * and appears n periods after the time `born`. Copies before number `first` are left out.
 */
export function meetsSeries(
  space: Space,
  part: Part,
  model: Part,
  step: Repeat,
  born: number,
  first: number,
): boolean {
  const [least, most] = copiesInReach(part, model, step, born);
  if (least <= most && most === Infinity) return true;
  for (let n = Math.max(first, Math.floor(least)); n <= most; n++) {
    space.budget.spend(4);
    const copy = {
      ...model,
      x: model.x + n * step.dx,
      y: model.y + n * step.dy,
      age: model.age - n * step.period,
    };
    if (meetingTime(space, part, copy, born + n * step.period) !== null) return true;
  }
  return false;
}

/** Where a part's hull is at time 0. */
export function hullOf({ orbit: { hull, dx, dy, period }, x, y, age }: Part): Box {
  const [across, down] = [x + (dx * age) / period, y + (dy * age) / period];
  return {
    left: hull.left + across,
    right: hull.right + across,
    top: hull.top + down,
    bottom: hull.bottom + down,
  };
}

function approaches(a: Part, b: Part): [Approach, Approach] {
  const [first, second] = [hullOf(a), hullOf(b)];
  const along = (low: 'left' | 'top', high: 'right' | 'bottom', move: 'dx' | 'dy'): Approach => ({
    least: first[low] - second[high] - HULL_MARGIN,
    most: first[high] - second[low] + HULL_MARGIN,
    speed:
      (b.orbit[move] * a.orbit.period - a.orbit[move] * b.orbit.period) / (a.orbit.period * b.orbit.period),
  });
  return [along('left', 'right', 'dx'), along('top', 'bottom', 'dy')];
}

/** The first and last times at which two hulls overlap. */
function overlapOf(a: Part, b: Part): [number, number] {
  const [x, y] = approaches(a, b);
  return solve([
    [x.speed, x.most],
    [-x.speed, -x.least],
    [y.speed, y.most],
    [-y.speed, -y.least],
  ]);
}

/** The least and the most that satisfy all the bounds. If nothing does, the least is the greater. */
function solve(bounds: readonly Bound[]): [number, number] {
  let [low, high] = [-Infinity, Infinity];
  for (const [slope, most] of bounds) {
    if (slope > 0) high = Math.min(high, most / slope);
    else if (slope < 0) low = Math.max(low, most / slope);
    else if (most < 0) return [Infinity, -Infinity];
  }
  return low <= high ? [low, high] : [Infinity, -Infinity];
}

/**
 * The range of n for which copy n's hull overlaps the part's at some age s of 0 or more. Each condition is linear
 * in n and s, so s is eliminated by pairing those that bound it from below with those that bound it from above.
 */
function copiesInReach(part: Part, model: Part, step: Repeat, born: number): [number, number] {
  const [own, other] = [part.orbit, model.orbit];
  const axes = approaches(part, model);
  // Slopes are scaled to whole numbers, so that those of parallel courses cancel exactly.
  const scale = own.period * other.period;
  const conditions = [{ n: 0, s: -1, most: 0 }];
  for (const [axis, move] of MOVES.entries()) {
    const { least, most, speed } = axes[axis];
    const n = (step[move] * own.period - own[move] * step.period) * other.period;
    const s = other[move] * own.period - own[move] * other.period;
    conditions.push(
      { n, s, most: (most - speed * born) * scale },
      { n: -n, s: -s, most: (speed * born - least) * scale },
    );
  }
  const bounds: Bound[] = [];
  for (const high of conditions) {
    if (high.s === 0) bounds.push([high.n, high.most]);
    for (const low of conditions) {
      if (low.s < 0 && high.s > 0)
        bounds.push([low.n * high.s - high.n * low.s, low.most * high.s - high.most * low.s]);
    }
  }
  return solve(bounds);
}

function areClose(space: Space, a: Part, b: Part, time: number): boolean {
  space.budget.spend(1);
  const { torus } = space;
  const [ours, theirs] = torus ? [cellsAt(a, time), cellsAt(b, time)] : facingCells(space, a, b, time);
  space.budget.spend((ours.length * theirs.length) / 16);
  const within = (gap: number, length = Infinity): boolean => Math.min(gap, length - gap) <= REACH;
  return ours.some(([x, y]) =>
    theirs.some(
      (cell) => within(Math.abs(x - cell[0]), torus?.width) && within(Math.abs(y - cell[1]), torus?.height),
    ),
  );
}

/** The cells of each part that are in reach of the other. The smaller goes first, since it often has none. */
function facingCells(space: Space, a: Part, b: Part, time: number): [Cell[], Cell[]] {
  const [here, there] = [placeAt(a, time), placeAt(b, time)];
  const [dx, dy] = [there.x - here.x, there.y - here.y];
  const [small, large] = [a.orbit.phases[here.phase], b.orbit.phases[there.phase]];
  if (small.length > large.length) return facingCells(space, b, a, time);
  space.budget.spend(small.length / 16);
  const largeBox = b.orbit.boxes[there.phase];
  const near = shifted(
    small.filter((cell) => isNear(largeBox, cell[0] - dx, cell[1] - dy, REACH)),
    -dx,
    -dy,
  );
  if (near.length === 0) return [[], []];
  space.budget.spend(large.length / 16);
  const nearBox = boxOf(near);
  return [near, large.filter((cell) => isNear(nearBox, cell[0], cell[1], REACH))];
}
