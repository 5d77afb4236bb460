// Seen from one convoy, another moves along a straight course. A part's lane is the strip that it covers along that
// course, and two parts can only meet if their lanes overlap.
import type { Box } from '../parts/cell-list.ts';
import type { Repeat } from '../watch.ts';
import { HULL_MARGIN } from './meeting.ts';

/** A direction, scaled so that the sizes of its two components add up to 1. */
type Course = readonly [dx: number, dy: number];

/** A part, by its place in a list, and where its lane begins and ends when measured across the course. */
interface Lane {
  readonly place: number;
  readonly low: number;
  readonly high: number;
}

/** The way that `b` moves as seen from `a`. Their velocities must differ. */
export function courseOf(a: Repeat, b: Repeat): Course {
  const [dx, dy] = [b.dx * a.period - a.dx * b.period, b.dy * a.period - a.dy * b.period];
  const size = Math.abs(dx) + Math.abs(dy);
  return [dx / size, dy / size];
}

/** The lanes of a convoy's parts, in order across the course. */
export function lanesOf(convoy: readonly number[], hulls: readonly Box[], [dx, dy]: Course): Lane[] {
  const lanes = convoy.map((place) => {
    const { left, top, right, bottom } = hulls[place];
    const low = Math.min(left * dy, right * dy) - Math.max(top * dx, bottom * dx);
    const high = Math.max(left * dy, right * dy) - Math.min(top * dx, bottom * dx);
    return { place, low, high: high + HULL_MARGIN };
  });
  return lanes.toSorted((a, b) => a.low - b.low);
}

/** Yields a part with those of the other convoy whose lanes begin inside its own. So each pair that overlaps comes once. */
export function* overlaps(ours: readonly Lane[], theirs: readonly Lane[]): Generator<[number, number[]]> {
  for (let i = 0, j = 0; i < ours.length && j < theirs.length;) {
    const oursIsFirst = ours[i].low <= theirs[j].low;
    const { place, high } = oursIsFirst ? ours[i++] : theirs[j++];
    const others = oursIsFirst ? theirs : ours;
    const near: number[] = [];
    for (let next = oursIsFirst ? j : i; next < others.length && others[next].low <= high; next++)
      near.push(others[next].place);
    if (near.length > 0) yield [place, near];
  }
}
