// A generation is too coarse for steering, so a game may also have ticks. Each is as long as any other.
import { runAll } from '../../ecs/advance.ts';
import { rememberPlaces } from '../../ecs/smooth.ts';
import type { Simulation } from '../state/simulation.ts';

export const TICKS_A_SECOND = 60;
const MOST_GENERATIONS_A_TICK = 16;

const ticking = new WeakSet<Simulation>();

/** Runs the `tick` systems, and then any generation that is due. */
export function tick(simulation: Simulation): void {
  const { world, registry, play, provenance } = simulation;
  if (ticking.has(simulation))
    throw new Error('tick() cannot be called from a system, in the middle of a tick.');
  if (play.result !== null) return;
  // A system may end the game, or deal another board.
  const goesOn = (): boolean => play.result === null && simulation.provenance.board === provenance.board;
  ticking.add(simulation);
  try {
    simulation.move({ kind: 'tick' }, () => {
      rememberPlaces(world);
      world.tick++;
      for (const system of registry.systems.tick) if (goesOn()) runAll([system], world);
      if (goesOn()) play.owed += Math.min(simulation.speed, MOST_GENERATIONS_A_TICK * TICKS_A_SECOND);
      // The 1e-9 allows for rounding: adding 0.1 six hundred times falls just short of 60.
      while (goesOn() && play.owed >= TICKS_A_SECOND - 1e-9) {
        play.owed = Math.max(0, play.owed - TICKS_A_SECOND);
        simulation.act();
      }
    });
  } finally {
    ticking.delete(simulation);
  }
  play.controls.forgetTaps();
}
