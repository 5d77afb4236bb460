// Which earlier states of a board are known, so that a generation can be worked out again from them.
import type { Simulation } from '../../engine/state/simulation.ts';
import { dealtSnapshot, type Snapshot } from '../../engine/state/snapshot.ts';
import { hasLateEdits } from '../../engine/state/start.ts';
import { formatCount } from '../../life/limits.ts';
import type { Runner } from '../../session/runner.ts';

export function canStepBack(runner: Runner): boolean {
  const { history, simulation } = runner;
  return history.target('stepBack') !== undefined || canWorkOut(runner, simulation.world.generation - 1);
}

/** The history's latest state of this board that is not past a generation. */
export function keptState({ history, simulation }: Runner, generation: number): Snapshot | undefined {
  const kept = history.target(generation);
  return kept?.board === simulation.provenance.board ? kept : undefined;
}

/** The start serves for a generation before the latest edit, since going back there takes that edit away in any case. */
export function canWorkOut(runner: Runner, generation: number): boolean {
  const { provenance, isGame } = runner.simulation;
  const { start, edited, lastEdit } = provenance;
  if (keptState(runner, generation)) return true;
  if (isGame || generation < 0) return false;
  if (!edited) return true;
  if (!start || start === 'now' || generation < start.generation) return false;
  return !hasLateEdits(provenance) || generation < (lastEdit ?? 0);
}

/** The latest state from which a generation can be worked out: one in the history, or else the board's first. */
export function stateBefore(runner: Runner, generation: number): Snapshot {
  const state =
    canWorkOut(runner, generation) && (keptState(runner, generation) ?? firstState(runner.simulation));
  if (!state) throw new RangeError(noRecord(runner.simulation, generation));
  return state;
}

/** Says why a generation cannot be gone back to. */
export function noRecord({ provenance, isGame }: Simulation, generation: number): string {
  const { lastEdit } = provenance;
  const isAfterEdit = !isGame && hasLateEdits(provenance) && lastEdit !== null && lastEdit <= generation;
  const reason = isAfterEdit ? `, or of what was drawn at generation ${formatCount(lastEdit)}` : '';
  return `This board has no record of generation ${formatCount(generation)}${reason}.`;
}

/** The board's start, or a random board as it was dealt. */
function firstState({ provenance: { start, edited, board }, settings }: Simulation): Snapshot | undefined {
  if (!edited) return { ...dealtSnapshot(settings), board };
  return start && start !== 'now' ? start : undefined;
}

/** The earlier state from which the rule alone led to this board, if that is known. */
export function beginningOf(simulation: Simulation): Snapshot | undefined {
  return simulation.isGame || hasLateEdits(simulation.provenance) ? undefined : firstState(simulation);
}
