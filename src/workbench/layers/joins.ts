// Edges that are joined have the same color, and an arrow that lands on its partner when they are put together.
import type { Bounds, Point } from '../../life/cells/cell-set.ts';
import { clamp } from '../../view/camera.ts';
import type { Frame } from '../../view/frame.ts';
import { COLORS } from '../../view/sprites/art.ts';
import { rectangleOf, type Graphics } from '../../view/layers/rectangles.ts';

const JOIN_COLORS = [0x1d63ed, 0xf08c00];
/** From an arrow's middle to its tip, in CSS pixels. */
const ARROW = 8;

type Side = 'top' | 'bottom' | 'left' | 'right';

export function drawJoins(graphics: Graphics, { simulation: { world, can }, camera }: Frame): void {
  const { grid } = world;
  // A game's own board has the look that the game gave it.
  if (grid.edges !== 'wrap' || !can.chooseBoard) return;
  const seen = camera.visible(world);
  const isAcross = (side: Side): boolean => side === 'top' || side === 'bottom';

  /** Draws a side, with an arrow some cells along it that points forward or back. */
  function drawSide(side: Side, along: number, way: number, color: number): void {
    const level = { top: 0, left: 0, bottom: grid.height, right: grid.width }[side];
    const line: Bounds = isAcross(side) ? { ...seen, y: level, height: 0 } : { ...seen, x: level, width: 0 };
    const { x, y, width, height } = rectangleOf(camera, line);
    const half = Math.round(1.5 * camera.ratio);
    graphics.fillStyle(color, 1).fillRect(x - half, y - half, width + 2 * half, height + 2 * half);

    const size = ARROW * camera.ratio;
    const middle = isAcross(side) ? { x: camera.left(along), y } : { x, y: camera.top(along) };
    const point = (forward: number, sideways: number): Point =>
      isAcross(side)
        ? { x: middle.x + forward * way * size, y: middle.y + sideways * size }
        : { x: middle.x + sideways * size, y: middle.y + forward * way * size };
    const [a, b, c] = [point(1.3, 0), point(-1, 1), point(-1, -1)];
    graphics.fillTriangle(a.x, a.y, b.x, b.y, c.x, c.y);
    graphics.lineStyle(camera.ratio, COLORS.pane).strokeTriangle(a.x, a.y, b.x, b.y, c.x, c.y);
  }

  if (grid.surface === 'S') {
    const sides = ['top', 'left', 'bottom', 'right'] as const;
    return sides.forEach((side, i) => drawSide(side, grid.width / 3, 1, JOIN_COLORS[i >> 1]));
  }
  /** A third of the way along, or on a side with no end, in the middle of the view. */
  const placeOn = (length: number, center: number): number =>
    Math.floor(length === Infinity ? center : clamp(length / 3, 0, length - 1));
  if (grid.height < Infinity) {
    const x = placeOn(grid.width, camera.center.x);
    drawSide('top', x + 0.5, 1, JOIN_COLORS[0]);
    drawSide('bottom', (grid.cellAt(x, -1)?.x ?? x) + 0.5, grid.alongX.twisted ? -1 : 1, JOIN_COLORS[0]);
  }
  if (grid.width < Infinity) {
    const y = placeOn(grid.height, camera.center.y);
    drawSide('left', y + 0.5, 1, JOIN_COLORS[1]);
    drawSide('right', (grid.cellAt(-1, y)?.y ?? y) + 0.5, grid.alongY.twisted ? -1 : 1, JOIN_COLORS[1]);
  }
}
