import type { LookOf } from '../../engine/plugins/registry.ts';
import type { Frame } from '../frame.ts';
import type { SpritePool } from '../sprites/sprite-pool.ts';
import { forEachCell } from './cells-in-view.ts';

/** Draws layers that may have a look on each cell, as a plugin's and the lens's do. */
export function drawLooks(layers: readonly LookOf[], { simulation, camera }: Frame, pool: SpritePool): void {
  for (const lookOf of layers) {
    forEachCell(simulation.world, camera.visible(simulation.world), (cell, x, y) =>
      pool.put(lookOf(cell), x, y),
    );
  }
}
