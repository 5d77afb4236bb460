// Times each system, by wrapping it as a plugin declares it.
import type { Phase } from '../../ecs/advance.ts';
import type { World } from '../../ecs/world.ts';
import { supplyGame } from '../../engine/plugins/install.ts';
import '../../engine/plugins/support.ts';
import { createCheckedGame } from '../checked-game.ts';

/** A browser's clock is coarser than most systems, so a time is the mean of this many calls. */
const CALLS_A_MEAN = 60;
const PHASES: readonly Phase[] = ['reset', 'tick', 'before', 'resolve', 'after', 'judge'];

export interface Timing {
  readonly phase: Phase;
  readonly name: string;
  /** Milliseconds a call, once it has been called. */
  mean?: number;
}

const timings = new WeakMap<World, Timing[]>();

/** In the order in which the systems run. */
export function timingsOf(world: World): Timing[] {
  return PHASES.flatMap((phase) => timings.get(world)?.filter((each) => each.phase === phase) ?? []);
}

/** Has the systems of every later world timed, and its declarations checked. */
export function timeSystems(): void {
  supplyGame((setup) => {
    const game = createCheckedGame(setup);
    const [{ world }, addSystem] = [game, game.addSystem.bind(game)];
    const all = timings.get(world) ?? [];
    timings.set(world, all);
    game.addSystem = (phase, system) => {
      if (typeof system !== 'function') return addSystem(phase, system);
      const number = all.filter((each) => each.phase === phase).length + 1;
      const timing: Timing = { phase, name: system.name || `(unnamed ${number})` };
      let [calls, total] = [0, 0];
      addSystem(phase, () => {
        const started = performance.now();
        system(world);
        total += performance.now() - started;
        calls++;
        if (calls <= CALLS_A_MEAN || calls % CALLS_A_MEAN === 0)
          timing.mean = total / Math.min(calls, CALLS_A_MEAN);
        if (calls % CALLS_A_MEAN === 0) total = 0;
      });
      all.push(timing);
    };
    return game;
  });
}
