// The start is the state that Restart goes back to. These say what becomes of it as the board changes.
import type { Provenance } from './snapshot.ts';
import type { State } from './state.ts';

/** Whether the player has drawn something that the start does not have. */
export function hasLateEdits({ start, lastEdit }: Provenance): boolean {
  return lastEdit !== null && start !== 'now' && lastEdit !== start?.lastEdit;
}

/**
 * The provenance once the player has edited the board. The edit becomes part of the start if it is made at
 * generation 0, or at whichever generation a random board is first drawn on.
 */
export function afterEdit(state: State): Provenance {
  const { provenance, world, isGame } = state;
  const { start, lastEdit } = provenance;
  const drawsStart =
    world.generation === 0 || (start === null ? !isGame : start === 'now' && lastEdit === world.generation);
  return {
    ...(drawsStart ? { ...provenance, start: 'now' } : leavingStart(state)),
    edited: true,
    lastEdit: world.generation,
  };
}

/** The provenance for a board that is about to change. If its present state is the start, that is copied first. */
export function leavingStart(state: State): Provenance {
  return state.provenance.start === 'now'
    ? { ...state.provenance, start: state.snapshot() }
    : state.provenance;
}
