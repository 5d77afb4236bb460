import type { Bounds } from '../life/cells/cell-set.ts';
import { contains } from './camera.ts';

export function holds(outer: Bounds, { x, y, width, height }: Bounds): boolean {
  return contains(outer, { x, y }) && contains(outer, { x: x + width - 1, y: y + height - 1 });
}

export function widened({ x, y, width, height }: Bounds, by: number): Bounds {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}

export function around(a: Bounds, b: Bounds): Bounds {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  const [right, bottom] = [Math.max(a.x + a.width, b.x + b.width), Math.max(a.y + a.height, b.y + b.height)];
  return { x, y, width: right - x, height: bottom - y };
}
