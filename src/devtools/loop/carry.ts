// Carries a game from one version of its code to the next, as text.
import { patternOf } from '../../engine/plugins/install.ts';
import { readSave, snapshotFor } from '../../engine/saves/read.ts';
import { writeSave } from '../../engine/saves/write.ts';
import type { Simulation } from '../../engine/state/simulation.ts';
import type { Snapshot } from '../../engine/state/snapshot.ts';
import { withPast } from '../../replay/past.ts';
import { finish, readReplay } from '../../replay/read.ts';
import { pastAt } from '../../replay/replay.ts';
import { writeReplay } from '../../replay/write.ts';
import { continueRun, isUntouched, runOf, type Run } from './runs.ts';

export interface Carried {
  readonly save: string;
  /** The run, in the form of a replay, and how much of it has been played. */
  readonly input?: string;
  readonly at: number;
  /** Which states the game's own code dealt, so that the new code is to deal them again. */
  readonly dealt: Record<'state' | 'start' | 'origin', boolean>;
}

export function carryOut(simulation: Simulation, state: Snapshot): Carried {
  const run = runOf(state);
  const origin = isDealt(simulation, run.origin);
  const start = state.start !== null && state.start !== 'now' && isDealt(simulation, state.start);
  return {
    save: writeSave(simulation, state),
    input: writeReplay(simulation, withPast({ ...state }, pastAt(run, run.length)), []),
    at: run.at,
    dealt: { state: origin && isUntouched(state), start, origin },
  };
}

/** Throws, and changes nothing, if the state does not fit the new code. */
export function carryIn(simulation: Simulation, { save, input, at, dealt }: Carried): void {
  const state = snapshotFor(simulation, readSave(save));
  const { board, start } = state;
  const again = (old: Snapshot): Snapshot => ({ ...dealAgain(simulation, old), board });
  if (dealt.state) return simulation.restore(again(state));
  const newStart = dealt.start ? again(start as Snapshot) : start;
  let run: Run | undefined;
  try {
    const replay = finish(readReplay(simulation, readSave(input ?? '')));
    run = { ...replay, at, origin: dealt.origin ? again(replay.origin) : replay.origin };
  } catch {
    // The place is worth keeping even without the input that led there.
  }
  simulation.restore({ ...state, start: newStart });
  if (run) continueRun(simulation, run);
}

/** A board from a link, a drawing or a pattern of the program's is not one that a deal would bring back. */
function isDealt(simulation: Simulation, state: Snapshot): boolean {
  if (state.tick > 0 || state.generation > 0 || state.lastEdit !== null) return false;
  if (state.start === null || !patternOf(simulation.plugins)) return state.start === null;
  return dealAgain(simulation, state).cells.sameAs(state.cells);
}

/** The same seed, size and settings, with today's `reset` systems. */
function dealAgain(simulation: Simulation, state: Snapshot): Snapshot {
  const { records, effects } = simulation;
  const [own, waiting] = [records.capture(), effects.waiting.length];
  let dealt = state;
  // A copy would run `setup` once more, and so disturb a game that keeps what that gave it.
  const before = simulation.transact(() => {
    simulation.restore(state);
    simulation.deal({ seed: state.seed });
    dealt = { ...simulation.snapshot() };
  });
  simulation.restore(before);
  records.restore(own);
  effects.waiting.length = waiting;
  return dealt;
}
