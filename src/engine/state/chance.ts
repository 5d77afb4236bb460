import { seededGenerator } from '../../ecs/random.ts';
import type { Simulation } from './simulation.ts';

let unused = { seed: -1, state: '' };

/** Whether the seed has had a say in this board. In a game of fixed levels it has none, and a new deal is only a restart. */
export function usesChance({ world, provenance: { seed }, can }: Simulation): boolean {
  if (unused.seed !== seed) unused = { seed, state: String(seededGenerator(seed).getState()) };
  return can.chooseBoard || String(world.generator.getState()) !== unused.state;
}
