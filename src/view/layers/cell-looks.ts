import type { LookOf } from '../../engine/plugins/registry.ts';
import type { Simulation } from '../../engine/state/simulation.ts';
import type { Frame } from '../frame.ts';
import { BADGES, EGG, NUMBERS } from '../sprites/art.ts';
import { shownFate } from '../sprites/looks.ts';
import type { SpritePool } from '../sprites/sprite-pool.ts';
import { forEachCell } from './cells-in-view.ts';

/** Draws layers that have at most one sprite on each cell, as a plugin's and the lens's do. */
export function drawLooks(layers: readonly LookOf[], { simulation, camera }: Frame, pool: SpritePool): void {
  for (const lookOf of layers) {
    forEachCell(simulation.world, camera.visible(simulation.world), (cell, x, y) => {
      const look = lookOf(cell);
      if (look) pool.put(look, x, y);
    });
  }
}

/** The lens: an egg wherever a creature is about to be born, and over those the neighbor counts. */
export function lensLooks(simulation: Simulation): LookOf[] {
  const { Neighbors } = simulation.world.components;
  return [
    (cell) => (shownFate(simulation, cell) === 'birth' ? { sprite: EGG } : undefined),
    (cell) => {
      const fate = shownFate(simulation, cell);
      // The neighbors of a dying cell have no say in its fate.
      if (fate === undefined) return undefined;
      if (fate !== 'empty') return { sprite: BADGES[Neighbors[cell]] };
      return Neighbors[cell] > 0 ? { sprite: NUMBERS[Neighbors[cell]] } : undefined;
    },
  ];
}
