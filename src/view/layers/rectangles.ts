import type { Bounds } from '../../life/cells/cell-set.ts';
import { clamp, type BoardCamera } from '../camera.ts';

export type Corners = [number, number, number, number, number, number];

/** As much of Phaser's Graphics as the layers use. A tag has the same on a plain canvas. */
export interface Graphics {
  clear(): this;
  fillStyle(color: number, alpha?: number): this;
  lineStyle(width: number, color: number): this;
  fillRect(x: number, y: number, width: number, height: number): this;
  fillTriangle(...corners: Corners): this;
  strokeTriangle(...corners: Corners): this;
}

/** Whole pixels, so that lines are crisp. Far outside the view the rectangle is cut short, to keep its numbers small. */
export function rectangleOf(camera: BoardCamera, { x, y, width, height }: Bounds): Bounds {
  const snap = (pixel: number): number => Math.round(clamp(pixel, -1e5, 1e5));
  const [left, top] = [snap(camera.left(x)), snap(camera.top(y))];
  return {
    x: left,
    y: top,
    width: snap(camera.left(x + width)) - left,
    height: snap(camera.top(y + height)) - top,
  };
}

/** Draws a border of `weight` CSS pixels just outside some cells. */
export function outline(
  graphics: Graphics,
  camera: BoardCamera,
  bounds: Bounds,
  color: number,
  weight: number,
): void {
  const { x, y, width, height } = rectangleOf(camera, bounds);
  const side = Math.max(1, Math.round(weight * camera.ratio));
  graphics.fillStyle(color, 1);
  graphics
    .fillRect(x - side, y - side, width + 2 * side, side)
    .fillRect(x - side, y + height, width + 2 * side, side);
  graphics.fillRect(x - side, y, side, height).fillRect(x + width, y, side, height);
}
