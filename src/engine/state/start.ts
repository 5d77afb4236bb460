// The start is the state that Restart goes back to. These say what becomes of it as the board changes.
import type { Simulation } from './simulation.ts';
import type { Provenance } from './snapshot.ts';

/**
 * The provenance once the player has edited the board. The edit becomes part of the start if it is made at
 * generation 0, or at whichever generation a random board is first drawn on.
 */
export function afterEdit(simulation: Simulation): Provenance {
  const { provenance, world, isGame } = simulation;
  const { generation } = world;
  const { start, lastEdit } = provenance;
  const drawsStart =
    generation === 0 || (start === null ? !isGame : start === 'now' && lastEdit === generation);
  return {
    ...(drawsStart ? { ...provenance, start: 'now' } : leavingStart(simulation)),
    edited: true,
    lastEdit: generation,
  };
}

/** The provenance for a board that is about to change. If its present state is the start, that is copied first. */
export function leavingStart(simulation: Simulation): Provenance {
  const { provenance } = simulation;
  return provenance.start === 'now' ? { ...provenance, start: simulation.snapshot() } : provenance;
}
