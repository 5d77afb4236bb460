// Going to another generation. An earlier one is worked out again from the latest state before it.
import { isTree } from '../../life/cells/cells.ts';
import { formatCount } from '../../life/limits.ts';
import type { Simulation } from '../state/simulation.ts';
import { dealtSnapshot, type Snapshot } from '../state/snapshot.ts';
import { hasLateEdits } from '../state/start.ts';
import { MOST_A_FRAME } from './fast-forward.ts';
import type { Steps } from './jobs.ts';
import { hasKernel } from './kernel.ts';
import { byKernel, type Route } from './routes.ts';
import type { Runner } from './runner.ts';

/** Going back also keeps the state this many generations before the target, so that the next steps back are quick. */
const FOOTHOLD = 256;
const STEP_CANCELED = 'The step back was canceled.';

/** Starts the job that goes to a generation. Throws if that is an earlier one which cannot be worked out. */
export function startJump(runner: Runner, target: number, route = runner.route): void {
  const { simulation } = runner;
  const way = target > simulation.world.generation ? forward : backward;
  const canceled = `The jump to generation ${formatCount(target)} was canceled.`;
  const steps = way(runner, target, route, () =>
    runner.tell({ text: `Now at generation ${formatCount(simulation.world.generation)}.` }),
  );
  runner.pause();
  runner.jobs.start({ steps, outlasts: 'nothing', canceled });
}

/** Takes back one generation, and says whether there is one. If `hasTime` runs out, the rest is left to a job. */
export function stepBack(runner: Runner, hasTime: () => boolean): boolean {
  const { simulation, history, jobs } = runner;
  const target = simulation.world.generation - 1;
  const earlier = history.target('stepBack');
  // Ticks cannot be worked out again, since the player's input is not kept.
  if (
    !earlier ||
    simulation.can.tick ||
    earlier.generation >= target ||
    earlier.board !== simulation.provenance.board
  )
    return runner.rewind('stepBack');
  // A step back is under way already, and a held key must not start it over at each repeat.
  if (jobs.current?.canceled === STEP_CANCELED) return true;
  runner.pause();
  const isNear =
    simulation.can.skip &&
    hasKernel() &&
    !isTree(earlier.cells) &&
    target - earlier.generation <= MOST_A_FRAME;
  const steps = backward(runner, target, isNear ? byKernel : runner.route);
  jobs.start({ steps, outlasts: 'nothing', canceled: STEP_CANCELED });
  jobs.proceed(hasTime);
  return true;
}

function* forward(runner: Runner, target: number, route: Route, onArrival: () => void): Steps {
  const { simulation } = runner;
  const { snapshot, samples } = yield* route(simulation.snapshot(), target, simulation);
  return () => runner.passTime(() => simulation.restore(snapshot), { samples }) && onArrival();
}

function* backward(runner: Runner, target: number, route: Route, onArrival?: () => void): Steps {
  let state = stateBefore(runner, target);
  const found: Snapshot[] = [];
  for (const stop of [target - FOOTHOLD, target]) {
    if (stop > state.generation) state = (yield* route(state, stop, runner.simulation)).snapshot;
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
