import { query } from 'bitecs';
import type { World } from '../api.ts';
import { checkNumber, checkWorld, refuse } from './checks.ts';
import { leadsTo, placesOf, type Places } from './places.ts';

/**
 * The actors of a kind, or whatever has a component, within `radius` of (x, y): nearest first, and then by id.
 * It goes by where they are now, and sees across a wrapping edge.
 */
export function near(world: World, kind: object, x: number, y: number, radius: number): number[] {
  checkWorld('near', world);
  const places = placesOf('near', world, kind);
  checkNumber('x for near', x);
  checkNumber('y for near', y);
  if (typeof radius !== 'number' || !(radius >= 0)) refuse('radius for near', radius, 'a number, 0 or more');
  // A game moves its actors by writing to arrays, so an index could not know when it is out of date. A scan always knows.
  const candidates = inSquare(query(world, [kind]), places, x, y, radius, world);
  if (candidates.length === 0) return candidates;
  const [lapX, lapY] = lapsOf(world);
  const found: { id: number; squared: number }[] = [];
  for (const id of candidates) {
    const [dx, dy] = [apart(places.x[id], x, lapX), apart(places.y[id], y, lapY)];
    const squared = dx * dx + dy * dy;
    if (squared <= radius * radius) found.push({ id, squared });
  }
  // Ties stay in the query's order. That is by id, except for an unbounded board's cells, whose ids a load changes.
  return found.sort((a, b) => a.squared - b.squared).map(({ id }) => id);
}

/** How far it is around the board each way, or Infinity where the edges are not joined straight across. */
function lapsOf(world: World): [number, number] {
  const { width, height, edges } = world;
  if (edges !== 'wrap') return [Infinity, Infinity];
  // A join with a twist or a shift can leave one row where it was, but not two.
  const wrapsX = leadsTo(world, -1, 0, width - 1, 0) && (height < 2 || leadsTo(world, -1, 1, width - 1, 1));
  const wrapsY = leadsTo(world, 0, -1, 0, height - 1) && (width < 2 || leadsTo(world, 1, -1, 1, height - 1));
  return [wrapsX ? width : Infinity, wrapsY ? height : Infinity];
}

/** Leaves out those that are too far along either axis, even if it wraps. */
function inSquare(
  ids: ArrayLike<number>,
  { x: xs, y: ys }: Places,
  x: number,
  y: number,
  radius: number,
  { width, height, edges }: World,
): number[] {
  const kept: number[] = [];
  const aroundX = edges === 'wrap' ? width - radius : Infinity;
  const aroundY = edges === 'wrap' ? height - radius : Infinity;
  for (let i = 0, count = ids.length; i < count; i++) {
    // Most of the time goes here. A loop that calls nothing, not even `push`, is twice as fast.
    for (; i < count; i++) {
      const dx = Math.abs(xs[ids[i]] - x);
      if (dx <= radius || dx >= aroundX) break;
    }
    if (i === count) break;
    const dy = Math.abs(ys[ids[i]] - y);
    if (dy <= radius || dy >= aroundY) kept.push(ids[i]);
  }
  return kept;
}

/** The distance between two coordinates, the shorter way around. */
function apart(a: number, b: number, lap: number): number {
  const straight = Math.abs(a - b);
  const within = straight < lap ? straight : straight % lap;
  return Math.min(within, lap - within);
}
