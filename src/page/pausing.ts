// A game with a clock must not go on while the player cannot see it, and must say how to go on afterward.
import type { Runner } from '../session/runner.ts';
import type { Dialogs } from './dialogs/dialogs.ts';
import type { Surface } from './surface.ts';

export function pauseOutOfSight(runner: Runner, { signal }: Surface, dialogs: Dialogs): void {
  if (!runner.simulation.isGame) return;
  dialogs.onOpen = () => runner.pause();
  document.addEventListener('visibilitychange', () => document.hidden && runner.pause(), { signal });
}

/** Whether a game would be running if it had not been paused. */
export function isPausedGame({ simulation, running, waiting, jobs }: Runner): boolean {
  const { isGame, can, play, speed } = simulation;
  const wouldRun = can.runClock && play.result === null && (can.tick || speed > 0);
  return isGame && wouldRun && !running && !waiting && !jobs.current;
}
