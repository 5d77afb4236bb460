import type { Frame } from '../frame.ts';
import type { SpritePool } from '../sprites/sprite-pool.ts';

/** Draws the looks that plugins put at places of their own, through `onDraw`. */
export function drawFreely({ simulation, camera }: Frame, pool: SpritePool): void {
  const { width, height, scale, cellSize } = camera;
  const [left, top] = [-camera.left(0.5) / cellSize, -camera.top(0.5) / cellSize];
  const view = { left, top, right: left + width / scale, bottom: top + height / scale, cellSize: scale };
  for (const drawing of simulation.registry.drawings) drawing((looks, x, y) => pool.put(looks, x, y), view);
}
