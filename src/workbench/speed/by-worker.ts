import type { Simulation } from '../../engine/state/simulation.ts';
import { revivePattern } from '../../life/cells/as-tree.ts';
import { boardToPattern } from '../../life/cells/board.ts';
import { checkGeneration, MAX_GENERATION } from '../../life/limits.ts';
import { jumpProgress, type Advancer } from '../../session/advancer.ts';
import { awaiting, inWorker, runInWorker, type RemoteRun } from '../worker/worker-jobs.ts';
import { byKernel } from './by-kernel.ts';
import { hasKernel } from './kernel.ts';
import { evolvedSnapshot, isCrowded } from './vast.ts';

/** Past this speed HashLife may be what it takes, and that runs only in a worker. */
const FOREGROUND_SPEED = 10_000;

/** The advancers of a page. The worker ends when `signal` aborts. */
export function fasterWays(simulation: Simulation, signal: AbortSignal): Advancer[] {
  return [byWorker(simulation, runInWorker(signal)), byKernel(simulation)];
}

/** Runs the highest speeds, long jumps and vast boards in a worker, which has both kernels. */
export function byWorker(simulation: Simulation, run: RemoteRun): Advancer {
  /** The revision at which the board equaled the worker's last answer. Until that changes, it need not be sent again. */
  let shared = -1;
  return {
    isRemote: true,
    suits({ speed, mayWait }) {
      const { world, board, mayBeVast } = simulation;
      const isHard = speed > FOREGROUND_SPEED || (speed > 0 && mayBeVast && isCrowded(world));
      return mayWait && (!board.hasEntities || (isHard && hasKernel()));
    },
    *advance(most) {
      const { revision, world } = simulation;
      checkGeneration(world.generation + 1);
      const start = shared === revision ? undefined : simulation.toPattern();
      shared = -1;
      const pattern = yield* awaiting(
        run(Math.min(most, MAX_GENERATION - world.generation), start),
        () => {},
      );
      return () => {
        simulation.restore(evolvedSnapshot(simulation.snapshot(), pattern, simulation.mayBeVast));
        shared = simulation.revision;
      };
    },
    *reach(from, target) {
      const start = boardToPattern(from.cells, from);
      let reached = from.generation;
      const report = (generation: number): number => (reached = generation);
      const { pattern, samples } = yield* inWorker(
        async (work) => work.jump(start, target, (await import('comlink')).proxy(report)),
        () => jumpProgress(from, reached, target),
      );
      return { snapshot: evolvedSnapshot(from, revivePattern(pattern), simulation.mayBeVast), samples };
    },
  };
}
