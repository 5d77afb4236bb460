// The parts of the picture that are plain rectangles: the pane with its grid, and the outlines of the player's tools.
import type Phaser from 'phaser';
import { findCell, neighborsOf } from '../../ecs/cells.ts';
import type { Bounds, Point } from '../../life/cells/cell-set.ts';
import { COLORS } from '../sprites/art.ts';
import { showsSprites, type Frame, type Projection } from '../frame.ts';
import { clamp } from '../camera.ts';

type Graphics = Phaser.GameObjects.Graphics;

/** Below this many pixels a cell, grid lines would hide the cells. */
const GRID_SCALE = 6;
/** A zoomed-out stamp with more cells than this shows only its outline. */
const LARGEST_DOTTED_GHOST = 5000;

export function drawPane(graphics: Graphics, { environment, viewport }: Frame, projection: Projection): void {
  const { area } = projection;
  const { x, y, width, height } = rectangleOf(projection, area);
  const thickness = Math.max(1, Math.round(projection.ratio));
  graphics.clear().fillStyle(COLORS.pane, 1).fillRect(x, y, width, height);
  if (viewport.scale >= GRID_SCALE) {
    graphics.fillStyle(COLORS.grid, clamp(viewport.scale / 50, 0.2, 0.6));
    for (let i = 1; i < area.width; i++)
      graphics.fillRect(Math.round(projection.left(area.x + i)), y, thickness, height);
    for (let i = 1; i < area.height; i++)
      graphics.fillRect(x, Math.round(projection.top(area.y + i)), width, thickness);
  }
  // A wall stops life, so it is drawn solid. Life passes through a wrapping edge.
  if (environment.edges !== 'none')
    outline(graphics, projection, area, COLORS.grid, environment.edges === 'dead' ? 3 : 1);
}

export function drawMarks(graphics: Graphics, frame: Frame, projection: Projection): void {
  const { environment, marks } = frame;
  const { lens, pointed, cursor, selection, ghost } = marks;
  const one = (cell: Point): Bounds => ({ ...cell, width: 1, height: 1 });
  const shade = (bounds: Bounds, color: number, alpha: number): void => {
    const { x, y, width, height } = rectangleOf(projection, bounds);
    graphics.fillStyle(color, alpha).fillRect(x, y, Math.max(width, 1), Math.max(height, 1));
  };
  graphics.clear();

  const { world } = environment;
  const cell = lens && pointed ? findCell(world, pointed.x, pointed.y) : undefined;
  for (const neighbor of cell === undefined ? [] : neighborsOf(world, cell)) {
    const { Position, Occupied } = world.components;
    const bounds = one({ x: Position.x[neighbor], y: Position.y[neighbor] });
    shade(bounds, COLORS.mark, 0.14);
    if (Occupied[neighbor]) outline(graphics, projection, bounds, COLORS.mark, 2);
  }
  if (selection) {
    shade(selection, COLORS.mark, 0.18);
    outline(graphics, projection, selection, COLORS.mark, 2);
  }
  if (ghost?.cells.bounds) {
    const { cells, at } = ghost;
    if (!showsSprites(frame) && cells.population <= LARGEST_DOTTED_GHOST) {
      for (const [x, y] of cells) shade(one({ x: at.x + x, y: at.y + y }), COLORS.mark, 0.7);
    }
    outline(graphics, projection, { ...ghost.cells.bounds, ...at }, COLORS.mark, 1);
  }
  if (cursor) outline(graphics, projection, one(cursor), COLORS.ink, 3);
  else if (pointed && !ghost) outline(graphics, projection, one(pointed), COLORS.ink, lens ? 3 : 1);
}

/** Whole pixels, so that lines are crisp. Far outside the view the rectangle is cut short, to keep its numbers small. */
function rectangleOf(projection: Projection, { x, y, width, height }: Bounds): Bounds {
  const snap = (pixel: number): number => Math.round(clamp(pixel, -1e5, 1e5));
  const [left, top] = [snap(projection.left(x)), snap(projection.top(y))];
  return {
    x: left,
    y: top,
    width: snap(projection.left(x + width)) - left,
    height: snap(projection.top(y + height)) - top,
  };
}

function outline(
  graphics: Graphics,
  projection: Projection,
  bounds: Bounds,
  color: number,
  weight: number,
): void {
  const { x, y, width, height } = rectangleOf(projection, bounds);
  const side = Math.max(1, Math.round(weight * projection.ratio));
  graphics.fillStyle(color, 1);
  graphics
    .fillRect(x - side, y - side, width + 2 * side, side)
    .fillRect(x - side, y + height, width + 2 * side, side);
  graphics.fillRect(x - side, y, side, height).fillRect(x + width, y, side, height);
}
