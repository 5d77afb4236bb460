import { seededGenerator } from '../life/numbers/random.ts';
import type { Simulation } from '../engine/state/simulation.ts';

/** The generator's state for the latest seed, before any number is drawn. It is kept, as this is asked in every frame. */
let unused = { seed: -1, state: '' };

/** Whether another seed would give another board. In a game of fixed levels it would not, so New would only restart. */
export function usesChance({ world, provenance: { seed }, can }: Simulation): boolean {
  if (unused.seed !== seed) unused = { seed, state: String(seededGenerator(seed).getState()) };
  return can.chooseBoard || String(world.generator.getState()) !== unused.state;
}
