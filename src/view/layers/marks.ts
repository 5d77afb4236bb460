import { findCell, neighborsOf } from '../../ecs/cells.ts';
import type { Bounds, Point } from '../../life/cells/cell-set.ts';
import { showsSprites, type Frame } from '../frame.ts';
import { COLORS } from '../sprites/art.ts';
import { outline, rectangleOf, type Graphics } from './rectangles.ts';

/** A zoomed-out stamp with more cells than this shows only its outline. */
const LARGEST_DOTTED_GHOST = 5000;

const FOUND = 0xc2188f;

/** Draws the outlines of the player's tools: the pointed cell, its neighbors under the lens, the selection and the stamp. */
export function drawMarks(graphics: Graphics, frame: Frame): void {
  const { simulation, camera, marks } = frame;
  const { lens, pointed, cursor, selection, ghost } = marks;
  const one = (cell: Point): Bounds => ({ ...cell, width: 1, height: 1 });
  const shade = (bounds: Bounds, color: number, alpha: number): void => {
    const { x, y, width, height } = rectangleOf(camera, bounds);
    graphics.fillStyle(color, alpha).fillRect(x, y, Math.max(width, 1), Math.max(height, 1));
  };
  graphics.clear();

  const { world } = simulation;
  const cell = lens && pointed ? findCell(world, pointed.x, pointed.y) : undefined;
  for (const neighbor of cell === undefined ? [] : neighborsOf(world, cell)) {
    const { Position, Occupied } = world.components;
    const bounds = one({ x: Position.x[neighbor], y: Position.y[neighbor] });
    shade(bounds, COLORS.mark, 0.14);
    if (Occupied[neighbor]) outline(graphics, camera, bounds, COLORS.mark, 2);
  }
  for (const box of marks.found ?? []) outline(graphics, camera, box, FOUND, 3);
  if (selection) {
    shade(selection, COLORS.mark, 0.18);
    outline(graphics, camera, selection, COLORS.mark, 2);
  }
  if (ghost?.cells.bounds) {
    const { cells, at } = ghost;
    if (!showsSprites(frame) && cells.population <= LARGEST_DOTTED_GHOST) {
      for (const [x, y] of cells) shade(one({ x: at.x + x, y: at.y + y }), COLORS.mark, 0.7);
    }
    if (ghost.outlined) outline(graphics, camera, { ...ghost.cells.bounds, ...at }, COLORS.mark, 1);
  }
  if (cursor) outline(graphics, camera, one(cursor), COLORS.ink, 3);
  else if (pointed && !ghost) outline(graphics, camera, one(pointed), COLORS.ink, lens ? 3 : 1);
}
