import type { Simulation } from '../../engine/state/simulation.ts';
import { boardToPattern } from '../../life/cells/board.ts';
import type { Sample } from '../../life/evolve/samples.ts';
import { advanceInSlices, advanceSampling } from '../../life/evolve/slices.ts';
import type { Stepper } from '../../life/evolve/stepper.ts';
import { checkGeneration, MAX_GENERATION } from '../../life/limits.ts';
import { jumpProgress, type Advancer } from '../../session/advancer.ts';
import { MOST_A_FRAME } from '../../session/clockwork.ts';
import { hasKernel, stepperFor } from './kernel.ts';
import { evolvedSnapshot } from './vast.ts';

/** Up to this speed the entities run, and the history keeps, every generation. */
export const WATCHING_SPEED = 60;

/** Runs many generations a frame with the tile kernel, on this thread. */
export function byKernel(simulation: Simulation): Advancer {
  /** The stepper is kept from frame to frame, until something else changes the board. */
  let kept: { stepper: Stepper; revision: number } | undefined;
  return {
    suits: ({ speed }) => speed > WATCHING_SPEED && hasKernel(),
    // oxlint-disable-next-line require-yield
    *advance(most, hasTime) {
      const { generation } = simulation.world;
      checkGeneration(generation + 1);
      const stepper =
        kept?.revision === simulation.revision ? kept.stepper : stepperFor(simulation.toPattern());
      kept = undefined;
      const slices = advanceInSlices(stepper, Math.min(most, MOST_A_FRAME, MAX_GENERATION - generation));
      while (!slices.next().done && hasTime());
      return () => {
        simulation.restore(evolvedSnapshot(simulation.snapshot(), stepper.toPattern()));
        kept = { stepper, revision: simulation.revision };
      };
    },
    *reach(from, target) {
      const stepper = stepperFor(boardToPattern(from.cells, from));
      const samples: Sample[] = [];
      for (const reached of advanceSampling(stepper, target, samples))
        yield jumpProgress(from, reached, target);
      return { snapshot: evolvedSnapshot(from, stepper.toPattern()), samples };
    },
  };
}
