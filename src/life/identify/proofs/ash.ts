// Ash is what is left when a pattern has come apart into parts that each repeat and can never meet again.
import type { Box, Cell } from '../parts/cell-list.ts';
import { courseOf, lanesOf, overlaps } from './lanes.ts';
import { HULL_MARGIN, hullOf, meetingTime } from './meeting.ts';
import { cellsAt, sameVelocity, type Part } from '../parts/orbit.ts';
import { Partition } from '../parts/partition.ts';
import type { Space } from '../parts/space.ts';

/** A piece that does not repeat alone may belong to a larger thing, so it is tried with ever more of its neighbors. */
const REACHES = [2, 4, 8, 16, 32];

/** The parts of some ash, or else why it is none: something does not repeat, or two parts are on course to meet. */
type Ash = Part[] | 'active' | 'converging';

/** Two parts, by their places in a list, and when they first come close. */
interface Meeting {
  readonly a: number;
  readonly b: number;
  readonly time: number;
}

/** Finds out whether some cells are ash. */
export function ashOf(space: Space, cells: readonly Cell[]): Ash {
  const { parts, active } = sortOut(space, cells, REACHES);
  return active.length > 0 ? 'active' : keptApart(space, parts);
}

/** When the first two parts that are on course to meet come close, or 0 if all of them keep their distances. */
export function firstCrossing(space: Space, cells: readonly Cell[]): number {
  const times = crossings(space, sortOut(space, cells, REACHES).parts, 0).map(({ time }) => time);
  return times.length === 0 ? 0 : times.reduce((first, time) => Math.min(first, time));
}

/** Divides cells into parts, and the active cells that are in none. Cells are grouped by each reach in turn. */
export function sortOut(
  space: Space,
  cells: readonly Cell[],
  reaches: readonly number[],
): { parts: Part[]; active: Cell[] } {
  const owners = new Map<Cell, Part>();
  for (const reach of reaches) {
    if (owners.size === cells.length) break;
    for (const group of space.groups(cells, reach)) {
      const part = group.every((cell) => owners.has(cell)) ? null : space.partOf(group);
      if (part) for (const cell of group) owners.set(cell, part);
    }
  }
  // Each reach is a multiple of the last, so a new group takes in the whole of any earlier part that it touches.
  return { parts: [...new Set(owners.values())], active: cells.filter((cell) => !owners.has(cell)) };
}

/** Joins parts that meet, since together they may still repeat, as a glider does between two reflectors. */
function keptApart(space: Space, parts: Part[]): Ash {
  const meetings = [...meetingsInConvoy(space, parts), ...crossings(space, parts, 0)];
  if (meetings.length === 0) return parts;
  if (
    meetings.some(({ a, b, time }) => time > space.longest && !sameVelocity(parts[a].orbit, parts[b].orbit))
  )
    return 'converging';
  const partition = new Partition(parts.length);
  for (const { a, b } of meetings) partition.join(a, b);
  const joined: Part[] = [];
  for (const members of partition.classesOf(parts)) {
    const part =
      members.length === 1 ? members[0] : space.partOf(members.flatMap((each) => cellsAt(each, 0)));
    if (!part) return 'converging';
    joined.push(part);
  }
  return keptApart(space, joined);
}

/** The meetings of parts that have different velocities, from some time on. Only those whose lanes overlap are compared. */
export function crossings(space: Space, parts: readonly Part[], from: number): Meeting[] {
  const hulls = hullsOf(space, parts);
  const convoys = convoysOf(parts);
  return convoys.flatMap((ours, i) =>
    convoys.slice(i + 1).flatMap((theirs) => {
      space.budget.spend(ours.length + theirs.length);
      const course = courseOf(parts[ours[0]].orbit, parts[theirs[0]].orbit);
      const meetings: Meeting[] = [];
      for (const [a, near] of overlaps(lanesOf(ours, hulls, course), lanesOf(theirs, hulls, course)))
        for (const meeting of meetingsOf(space, parts, a, near, from)) meetings.push(meeting);
      return meetings;
    }),
  );
}

/** The meetings of parts that have the same velocity. Sorted from left to right, each is compared with only the next few. */
function meetingsInConvoy(space: Space, parts: readonly Part[]): Meeting[] {
  const hulls = hullsOf(space, parts);
  return convoysOf(parts).flatMap((convoy) => {
    convoy.sort((a, b) => hulls[a].left - hulls[b].left);
    return convoy.flatMap((a, i) => {
      const { right, top, bottom } = hulls[a];
      const near: number[] = [];
      for (
        let next = i + 1;
        next < convoy.length && hulls[convoy[next]].left <= right + HULL_MARGIN;
        next++
      ) {
        const other = hulls[convoy[next]];
        space.budget.spend(1 / 8);
        if (other.top <= bottom + HULL_MARGIN && other.bottom >= top - HULL_MARGIN) near.push(convoy[next]);
      }
      return meetingsOf(space, parts, a, near, 0);
    });
  });
}

const FAR = Number.MAX_SAFE_INTEGER;
const EVERYWHERE = { left: -FAR, top: -FAR, right: FAR, bottom: FAR };

function hullsOf({ torus }: Space, parts: readonly Part[]): Box[] {
  return parts.map((part) => (torus && part.orbit.onGrid ? EVERYWHERE : hullOf(part)));
}

function meetingsOf(
  space: Space,
  parts: readonly Part[],
  a: number,
  others: number[],
  from: number,
): Meeting[] {
  space.budget.spend(4 * others.length);
  const meetings: Meeting[] = [];
  for (const b of others) {
    const time = meetingTime(space, parts[a], parts[b], from);
    if (time !== null) meetings.push({ a, b, time });
  }
  return meetings;
}

/** A convoy is all the parts of one velocity, given by their places in the list. */
function convoysOf(parts: readonly Part[]): number[][] {
  const convoys: number[][] = [];
  parts.forEach(({ orbit }, place) => {
    const convoy = convoys.find(([first]) => sameVelocity(parts[first].orbit, orbit));
    if (convoy) convoy.push(place);
    else convoys.push([place]);
  });
  return convoys;
}
