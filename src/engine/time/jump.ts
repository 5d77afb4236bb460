// A jump is a job that takes the board to one generation.
import { formatCount } from '../../life/limits.ts';
import type { Simulation } from '../state/simulation.ts';
import type { Progress, Steps } from './jobs.ts';
import type { Runner } from './runner.ts';

/** A way to get to a generation. It returns the function that changes the board. */
export type Route = (simulation: Simulation, target: number) => Steps;

export function startJump(runner: Runner, target: number, route: Route): void {
  function* steps(): Steps {
    const arrive = yield* route(runner.simulation, target);
    return () => {
      if (runner.passTime(arrive))
        runner.tell({ text: `Now at generation ${formatCount(runner.simulation.world.generation)}.` });
    };
  }
  runner.pause();
  const canceled = `The jump to generation ${formatCount(target)} was canceled.`;
  runner.jobs.start({ steps: steps(), outlasts: 'nothing', canceled });
}

export function jumpProgress(from: number, reached: number, target: number): Progress {
  const label = `Generation ${formatCount(reached)} of ${formatCount(target)}`;
  return { label, share: (reached - from) / (target - from) };
}

/** Runs every generation on a copy, so that the plugins' systems miss none. */
export function* byEcs(simulation: Simulation, target: number): Steps {
  const copy = simulation.copy();
  const from = copy.world.generation;
  while (copy.world.generation < target && copy.play.result === null) {
    yield jumpProgress(from, copy.world.generation, target);
    copy.act();
  }
  return () => simulation.restore(copy.snapshot());
}
