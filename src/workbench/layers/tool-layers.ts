import { findCell, neighborsOf } from '../../ecs/cells.ts';
import type { Frame, ToolLayers } from '../../view/frame.ts';
import { oneCell, shade } from '../../view/layers/marks.ts';
import { outline, type Graphics } from '../../view/layers/rectangles.ts';
import { COLORS } from '../../view/sprites/art.ts';
import { drawJoins } from './joins.ts';
import { lensLooks } from './lens-looks.ts';
import { closeUp } from './peephole.ts';

const FOUND = 0xc2188f;

export const TOOL_LAYERS: ToolLayers = {
  closeUp,
  drawMarks(graphics, frame) {
    drawOutlines(graphics, frame);
    drawJoins(graphics, frame);
  },
  looks: ({ marks, simulation }) => (marks.lens ? lensLooks(simulation) : []),
};

/** The pointed cell's neighbors under the lens, the objects from the census, and the selection. */
function drawOutlines(graphics: Graphics, { simulation, camera, marks }: Frame): void {
  const { lens, pointed, selection } = marks;
  const { world } = simulation;
  const cell = lens && pointed ? findCell(world, pointed.x, pointed.y) : undefined;
  for (const neighbor of cell === undefined ? [] : neighborsOf(world, cell)) {
    const { Position, Occupied } = world.components;
    const bounds = oneCell({ x: Position.x[neighbor], y: Position.y[neighbor] });
    shade(graphics, camera, bounds, 0.14);
    if (Occupied[neighbor]) outline(graphics, camera, bounds, COLORS.mark, 2);
  }
  for (const box of marks.found ?? []) outline(graphics, camera, box, FOUND, 3);
  if (selection) {
    shade(graphics, camera, selection, 0.18);
    outline(graphics, camera, selection, COLORS.mark, 2);
  }
}
