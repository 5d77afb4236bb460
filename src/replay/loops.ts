// Which music is playing is no part of a state, so whoever goes back to an earlier one must set it too.
import type { Simulation } from '../engine/state/simulation.ts';

/** Whether each sound that loops is on, by its URL. */
export type Loops = readonly (readonly [string, boolean])[];

export function setLoops({ effects }: Simulation, loops: Loops): void {
  effects.loops.clear();
  for (const [url, isOn] of loops) effects.loops.set(url, isOn);
}
