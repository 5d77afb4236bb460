// Where a snowball lands when there is no pointer to say.
import type { World } from 'lifefield';
import { creaturesNear, type Point } from './field.ts';

export const RANGE = 8;
/** A stick finds an attacker that is up to this many radians off its direction. */
const LEEWAY = 0.5;
/** Creatures that are this near each other are taken for one body. */
const BODY = 2.5;

/** The middle of the nearest attacker in range, measured from the thrower. With a `way`, only one that lies that way counts. */
export function nearestAttacker(
  world: World,
  isAttacker: (creature: number) => boolean,
  from: Point,
  way?: Point,
): Point | undefined {
  const { Position } = world.components;
  const seen = (cell: number): Point => ({ x: Position.x[cell] - from.x, y: Position.y[cell] - from.y });
  const [nearest] = creaturesNear(world, from.x, from.y, RANGE)
    .filter(isAttacker)
    .map(seen)
    .filter((at) => !way || areAligned(at, way, LEEWAY))
    .sort((a, b) => lengthOf(a) - lengthOf(b));
  if (!nearest) return undefined;
  const body = creaturesNear(world, from.x + nearest.x, from.y + nearest.y, BODY).map(seen);
  const middle = (axis: 'x' | 'y'): number => body.reduce((sum, at) => sum + at[axis], 0) / body.length;
  return { x: middle('x'), y: middle('y') };
}

export function lengthOf({ x, y }: Point): number {
  return Math.hypot(x, y);
}

/** Whether two directions are at most some radians apart. */
export function areAligned(a: Point, b: Point, radians: number): boolean {
  return a.x * b.x + a.y * b.y >= Math.cos(radians) * lengthOf(a) * lengthOf(b);
}
