import type { Point } from '../../life/cells/cell-set.ts';

const DEAD_ZONE = 0.2;
const STEPS = 20;

/** A stick's tilt without its drift and tremor, and in coarse steps, since each change is a piece of input. */
export function steadied(x: number, y: number): Point {
  const length = Math.hypot(x, y);
  if (!(length > DEAD_ZONE)) return { x: 0, y: 0 };
  const scale = Math.min(1, (length - DEAD_ZONE) / (1 - DEAD_ZONE)) / length;
  return { x: Math.round(x * scale * STEPS) / STEPS, y: Math.round(y * scale * STEPS) / STEPS };
}
