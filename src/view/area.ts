import type { Shape } from '../ecs/world.ts';
import type { Bounds } from '../life/cells/cell-set.ts';

/**
 * The area to fit in a view. In a direction that has edges, it is the whole board. In one that has none, it is
 * the extent of `life`, or of the dealt area if nothing lives.
 */
export function areaToShow(shape: Shape, life: Bounds | null): Bounds {
  const { width, height, grid } = shape;
  const dealt = { x: 0, y: 0, width, height };
  const [across, down] = [grid.width, grid.height].map((length) => (length === Infinity && life) || dealt);
  return { x: across.x, y: down.y, width: across.width, height: down.height };
}
