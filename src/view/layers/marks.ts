import type { Bounds, Point } from '../../life/cells/cell-set.ts';
import type { BoardCamera } from '../camera.ts';
import { showsSprites, type Frame } from '../frame.ts';
import { COLORS } from '../sprites/art.ts';
import { outline, rectangleOf, type Graphics } from './rectangles.ts';

/** A zoomed-out stamp with more cells than this shows only its outline. */
const LARGEST_DOTTED_GHOST = 5000;

export const oneCell = (cell: Point): Bounds => ({ ...cell, width: 1, height: 1 });

export function shade(graphics: Graphics, camera: BoardCamera, bounds: Bounds, alpha: number): void {
  const { x, y, width, height } = rectangleOf(camera, bounds);
  graphics.fillStyle(COLORS.mark, alpha).fillRect(x, y, Math.max(width, 1), Math.max(height, 1));
}

/** Draws the outlines of the pointed cell and of the stamp, over the workbench's. */
export function drawMarks(graphics: Graphics, frame: Frame): void {
  const { camera, marks, layers } = frame;
  const { lens, pointed, cursor, ghost } = marks;
  graphics.clear();
  layers?.drawMarks(graphics, frame);
  if (ghost?.cells.bounds) {
    const { cells, at } = ghost;
    if (!showsSprites(frame) && cells.population <= LARGEST_DOTTED_GHOST) {
      for (const [x, y] of cells) shade(graphics, camera, oneCell({ x: at.x + x, y: at.y + y }), 0.7);
    }
    if (ghost.outlined) outline(graphics, camera, { ...ghost.cells.bounds, ...at }, COLORS.mark, 1);
  }
  if (cursor) outline(graphics, camera, oneCell(cursor), COLORS.ink, 3);
  else if (pointed && !ghost) outline(graphics, camera, oneCell(pointed), COLORS.ink, lens ? 3 : 1);
}
