import type { Runner } from '../session/runner.ts';

/** Whether a game would be running if it had not been paused. */
export function isPausedGame({ simulation, running, waiting, jobs }: Runner): boolean {
  const { isGame, can, play, speed } = simulation;
  const wouldRun = can.runClock && play.result === null && (can.tick || speed > 0);
  return isGame && wouldRun && !running && !waiting && !jobs.current;
}
