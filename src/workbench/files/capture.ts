import type { BoardView } from '../../view/board-view.ts';
import { clamp } from '../../view/camera.ts';
import type { Frame } from '../../view/frame.ts';

/** Draws a frame, and copies the part of the canvas that the board covers, at most `longest` pixels a side. */
export function capture(view: BoardView, frame: Frame, longest = Infinity): CanvasRenderingContext2D {
  const canvas = view.drawNow(frame);
  const { camera, simulation } = frame;
  const { x, y, width, height } = camera.visible(simulation.world);
  const border = Math.round(3 * camera.ratio);
  const left = clamp(Math.round(camera.left(x)) - border, 0, canvas.width - 1);
  const top = clamp(Math.round(camera.top(y)) - border, 0, canvas.height - 1);
  const across = clamp(Math.round(camera.left(x + width)) + border - left, 1, canvas.width - left);
  const down = clamp(Math.round(camera.top(y + height)) + border - top, 1, canvas.height - top);
  const shrink = Math.min(1, longest / Math.max(across, down));
  const size = { width: Math.ceil(across * shrink), height: Math.ceil(down * shrink) };
  const copy = Object.assign(document.createElement('canvas'), size).getContext('2d', {
    willReadFrequently: true,
  });
  if (!copy) throw new Error('The browser would not make a canvas for the picture.');
  copy.imageSmoothingQuality = 'high';
  copy.drawImage(canvas, left, top, across, down, 0, 0, size.width, size.height);
  return copy;
}
