// Ways to work out what a state becomes by a later generation. None of them touches the board.
import { advanceSampling, sampleSpacing, type Sample } from '../../life/evolve/slices.ts';
import { formatCount } from '../../life/limits.ts';
import { boardToPattern } from '../state/placement.ts';
import type { Simulation } from '../state/simulation.ts';
import type { Snapshot } from '../state/snapshot.ts';
import { evolvedSnapshot } from './fast-forward.ts';
import type { Progress, Steps } from './jobs.ts';
import { stepperFor } from './kernel.ts';

export interface Arrival {
  readonly snapshot: Snapshot;
  /** Populations along the way. */
  readonly samples: readonly Sample[];
}

export type Route = (from: Snapshot, target: number, simulation: Simulation) => Steps<Arrival>;

export function jumpProgress(from: Snapshot, reached: number, target: number): Progress {
  const label = `Generation ${formatCount(reached)} of ${formatCount(target)}`;
  return { label, share: (reached - from.generation) / (target - from.generation) };
}

/** Runs every generation on a copy, so that the plugins' systems miss none. */
export function* byEcs(from: Snapshot, target: number, simulation: Simulation): Steps<Arrival> {
  const copy = simulation.copy(from);
  const spacing = sampleSpacing(target - from.generation);
  const samples: Sample[] = [];
  while (copy.world.generation < target && copy.play.result === null) {
    yield jumpProgress(from, copy.world.generation, target);
    copy.act();
    const { generation, population } = copy.world;
    if (generation % spacing === 0) samples.push({ generation, population });
  }
  return { snapshot: copy.snapshot(), samples };
}

/** Runs the tile kernel on this thread. For a short way, that is quicker than starting a worker. */
export function* byKernel(from: Snapshot, target: number): Steps<Arrival> {
  const stepper = stepperFor(boardToPattern(from.cells, from));
  const samples: Sample[] = [];
  for (const reached of advanceSampling(stepper, target, samples)) yield jumpProgress(from, reached, target);
  return { snapshot: evolvedSnapshot(from, stepper.toPattern()), samples };
}
