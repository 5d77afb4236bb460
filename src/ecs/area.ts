import type { Bounds } from '../life/cells/cell-set.ts';
import type { Shape } from './world.ts';

/** The whole of a board, but along a side that has no end, only as far as `life` goes, or else the area that is dealt. */
export function areaToShow({ width, height, grid }: Shape, life: Bounds | null): Bounds {
  const dealt = { x: 0, y: 0, width, height };
  const [across, down] = [grid.width, grid.height].map((length) => (length === Infinity && life) || dealt);
  return { x: across.x, y: down.y, width: across.width, height: down.height };
}
