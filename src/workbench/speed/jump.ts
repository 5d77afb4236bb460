import { formatCount } from '../../life/limits.ts';
import type { Advancer } from '../../session/advancer.ts';
import type { Steps } from '../../session/jobs.ts';
import { backward } from './going-back.ts';
import type { Runner } from '../../session/runner.ts';

/** Starts the job that goes to a generation. Throws if that is an earlier one which cannot be worked out. */
export function startJump(runner: Runner, target: number): void {
  const { simulation, clockwork } = runner;
  const way = target > simulation.world.generation ? forward : backward;
  const canceled = `The jump to generation ${formatCount(target)} was canceled.`;
  const steps = way(runner, target, clockwork.advancerFor({ speed: Infinity, mayWait: true }), () =>
    runner.tell({ text: `Now at generation ${formatCount(simulation.world.generation)}.` }),
  );
  runner.pause();
  runner.jobs.start({ kind: 'journey', steps, outlasts: 'nothing', canceled });
}

function* forward(runner: Runner, target: number, advancer: Advancer, onArrival: () => void): Steps {
  const { simulation } = runner;
  const { snapshot, samples } = yield* advancer.reach(simulation.snapshot(), target);
  return () => runner.passTime(() => simulation.restore(snapshot), { samples }) && onArrival();
}
