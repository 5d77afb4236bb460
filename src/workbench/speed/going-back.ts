// Going back to an earlier generation, which is worked out again from the latest state before it.
import type { Simulation } from '../../engine/state/simulation.ts';
import { dealtSnapshot, type Snapshot } from '../../engine/state/snapshot.ts';
import { hasLateEdits } from '../../engine/state/start.ts';
import { isTree } from '../../life/cells/cells.ts';
import { formatCount } from '../../life/limits.ts';
import type { Advancer } from '../../session/advancer.ts';
import { MOST_A_FRAME } from '../../session/clockwork.ts';
import type { Steps } from '../../session/jobs.ts';
import type { Runner } from '../../session/runner.ts';

/** Going back also keeps the state this many generations before the target, so that the next steps back are quick. */
const FOOTHOLD = 256;
const STEP_CANCELED = 'The step back was canceled.';

/** Gives a runner faster ways forward. Those skip generations, so it also needs a way to work one out again. */
export function addSpeed(runner: Runner, faster: readonly Advancer[]): void {
  runner.clockwork.faster = faster;
  runner.stepBack = (hasTime) => stepBack(runner, hasTime);
}

/** Takes back one generation, and says whether there is one. If `hasTime` runs out, the rest is left to a job. */
function stepBack(runner: Runner, hasTime: () => boolean): boolean {
  const { simulation, history, jobs } = runner;
  const target = simulation.world.generation - 1;
  const earlier = history.target('stepBack');
  // Ticks cannot be worked out again, since the player's input is not kept.
  const skipped = earlier?.board === simulation.provenance.board && earlier.generation < target;
  if (!skipped || simulation.can.tick) return runner.rewind('stepBack');
  // A step back is under way already, and a held key must not start it over at each repeat.
  if (jobs.current?.canceled === STEP_CANCELED) return true;
  runner.pause();
  // A short way is over sooner than a worker could start.
  const mayWait = isTree(earlier.cells) || target - earlier.generation > MOST_A_FRAME;
  const steps = backward(runner, target, runner.clockwork.advancerFor({ speed: Infinity, mayWait }));
  jobs.start({ steps, outlasts: 'nothing', canceled: STEP_CANCELED });
  jobs.proceed(hasTime);
  return true;
}

export function* backward(runner: Runner, target: number, advancer: Advancer, onArrival?: () => void): Steps {
  let state = stateBefore(runner, target);
  const found: Snapshot[] = [];
  for (const stop of [target - FOOTHOLD, target]) {
    if (stop > state.generation) state = (yield* advancer.reach(state, stop)).snapshot;
    found.push(state);
  }
  return () => {
    for (const snapshot of found) runner.history.insert(snapshot);
    if (runner.rewind(target)) onArrival?.();
  };
}

/** The latest state from which the rule alone led to a generation: one in the history, or else the board's beginning. */
function stateBefore({ history, simulation }: Runner, generation: number): Snapshot {
  const kept = history.target(generation);
  if (kept?.board === simulation.provenance.board) return kept;
  const first = beginningOf(simulation);
  if (first && first.generation <= generation) return first;
  throw new RangeError(
    `This board has no record of generation ${formatCount(generation)}, or of any before it.`,
  );
}

/** The earlier state from which the rule alone led to this board, if that is known. */
export function beginningOf({ provenance, settings, isGame }: Simulation): Snapshot | undefined {
  const { start, edited, board } = provenance;
  if (isGame) return undefined;
  if (!edited) return { ...dealtSnapshot(settings), board };
  return start && start !== 'now' && !hasLateEdits(provenance) ? start : undefined;
}
