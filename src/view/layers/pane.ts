import { clamp } from '../camera.ts';
import type { Frame } from '../frame.ts';
import { COLORS } from '../sprites/art.ts';
import { outline, rectangleOf, type Graphics } from './rectangles.ts';

/** Below this many pixels a cell, grid lines would hide the cells. */
const GRID_SCALE = 6;

/** Draws the pale sheet that the creatures stand on, with its grid and its edges. */
export function drawPane(graphics: Graphics, { simulation: { world }, camera, boardLook }: Frame): void {
  const { color = COLORS.pane, grid = COLORS.grid } = boardLook ?? {};
  const area = camera.visible(world);
  const { x, y, width, height } = rectangleOf(camera, area);
  const thickness = Math.max(1, Math.round(camera.ratio));
  graphics.clear().fillStyle(color, 1).fillRect(x, y, width, height);
  if (grid === false) return;
  if (camera.scale >= GRID_SCALE) {
    graphics.fillStyle(grid, clamp(camera.scale / 50, 0.2, 0.6));
    for (let i = 1; i < area.width; i++)
      graphics.fillRect(Math.round(camera.left(area.x + i)), y, thickness, height);
    for (let i = 1; i < area.height; i++)
      graphics.fillRect(x, Math.round(camera.top(area.y + i)), width, thickness);
  }
  // A wall stops life, so it is drawn solid. Life passes through a wrapping edge.
  if (world.edges !== 'none') outline(graphics, camera, area, grid, world.edges === 'dead' ? 3 : 1);
}
