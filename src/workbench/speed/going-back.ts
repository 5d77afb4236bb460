// Going back to an earlier generation, which is worked out again from the latest state before it.
import type { Snapshot } from '../../engine/state/snapshot.ts';
import { hasLateEdits } from '../../engine/state/start.ts';
import { isTree } from '../../life/cells/cells.ts';
import type { Advancer } from '../../session/advancer.ts';
import { MOST_A_FRAME } from '../../session/clockwork.ts';
import type { Steps } from '../../session/jobs.ts';
import type { Runner } from '../../session/runner.ts';
import { canWorkOut, keptState, noRecord, stateBefore } from './earlier-states.ts';

/** Going back also keeps the state this many generations before the target, so that the next steps back are quick. */
const FOOTHOLD = 256;

/** Gives a runner faster ways forward. Those skip generations, so it also needs a way to work one out again. */
export function addSpeed(runner: Runner, faster: readonly Advancer[]): void {
  const { simulation, clockwork, jobs } = runner;
  /** While a step back is being worked out, how many more have been asked for. */
  let waiting: { count: number } | undefined;

  /** Takes back up to `count` generations, and says whether there is one. If `hasTime` runs out, a job does the rest. */
  function stepBack(count: number, hasTime: () => boolean): boolean {
    const { generation } = simulation.world;
    let target = generation - count;
    while (target < generation && !canWorkOut(runner, target)) target++;
    const earlier = keptState(runner, target);
    // Ticks cannot be worked out again, since the player's input is not kept.
    if (simulation.can.tick || target === generation || earlier?.generation === generation - 1)
      return runner.rewind('stepBack');
    runner.pause();
    const from = earlier ?? stateBefore(runner, target);
    // A short way is over sooner than a worker could start.
    const mayWait = isTree(from.cells) || target - from.generation > MOST_A_FRAME;
    const steps = stepping(target, clockwork.advancerFor({ speed: Infinity, mayWait }));
    jobs.start(
      { kind: 'journey', steps, outlasts: 'nothing', canceled: 'The step back was canceled.' },
      hasTime,
    );
    return waiting !== undefined || simulation.world.generation < generation;
  }

  function* stepping(target: number, advancer: Advancer): Steps {
    const more = (waiting = { count: 0 });
    const goOn = (): boolean => more.count > 0 && stepBack(more.count, runner.budget());
    try {
      return yield* backward(runner, target, advancer, goOn, true);
    } finally {
      waiting = undefined;
    }
  }

  clockwork.faster = faster;
  runner.stepBack = (hasTime) => {
    if (!waiting) return stepBack(1, hasTime);
    waiting.count++;
    return true;
  };
}

/** The steps of going back to `target`. If it `mustLeadHere`, it refuses a state that the present one did not come from. */
export function* backward(
  runner: Runner,
  target: number,
  advancer: Advancer,
  onArrival: () => void,
  mustLeadHere = false,
): Steps {
  const { simulation, history } = runner;
  const isFromStart = !keptState(runner, target);
  const dropsEdits = isFromStart && hasLateEdits(simulation.provenance);
  let state = stateBefore(runner, target);
  const found: Snapshot[] = [];
  for (const stop of [target - FOOTHOLD, target]) {
    if (stop > state.generation) state = (yield* advancer.reach(state, stop)).snapshot;
    found.push(state);
  }
  // The start leads elsewhere if the rule or the size was changed on the way.
  if (mustLeadHere && isFromStart && !dropsEdits) {
    const now = simulation.snapshot();
    const { snapshot } = yield* advancer.reach(state, now.generation);
    if (outlineOf(snapshot) !== outlineOf(now))
      return () => runner.tell({ text: noRecord(simulation, target) });
  }
  return () => {
    for (const snapshot of found) history.insert(snapshot);
    if (!runner.rewind(target)) return;
    onArrival();
    if (dropsEdits)
      runner.tell({
        text: 'That was worked out from the start, without what you drew later. Redo brings it back.',
      });
  };
}

/** Enough to tell two boards apart, whether their cells are in rows or in a tree. */
function outlineOf({ cells: { population, bounds } }: Snapshot): string {
  return String([population, bounds?.x, bounds?.y, bounds?.width, bounds?.height]);
}
