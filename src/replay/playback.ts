import type { Image } from '../data/image.ts';
import { give } from '../engine/input/give.ts';
import { playBot } from '../engine/input/moves.ts';
import { tick } from '../engine/input/tick.ts';
import type { Save } from '../engine/saves/read.ts';
import type { Simulation } from '../engine/state/simulation.ts';
import type { Snapshot } from '../engine/state/snapshot.ts';
import { readRows } from '../formats/save/cell-text.ts';
import type { Hold } from '../interfaces/input.ts';
import { messageOf } from '../life/arguments.ts';
import { formatCount } from '../life/limits.ts';
import { LARGEST_STROKE, withPast, type Action } from './past.ts';
import { finish, readReplay, type Work } from './read.ts';
import { pastAt, type Replay } from './replay.ts';
import { checksumOfState } from './write.ts';

/** All that it takes to go on from some step of a replay. */
export interface Bookmark {
  readonly at: number;
  /** The index of the first entry that has not been played. */
  readonly next: number;
  readonly holds: readonly Hold[];
  readonly state: Snapshot;
  readonly records: Image;
}

/** Plays a replay on a simulation, step by step. It replaces that simulation's records. */
export class Playback {
  readonly replay: Replay;
  readonly simulation: Simulation;
  #place: Pick<Bookmark, 'at' | 'next' | 'holds'> = { at: 0, next: 0, holds: [] };

  /** Puts the simulation in the replay's first state. */
  constructor(replay: Replay, simulation: Simulation) {
    [this.replay, this.simulation] = [replay, simulation];
    simulation.restore({ ...replay.origin });
    this.#arrive(0, 0, []);
  }

  /** How many steps have been played. */
  get at(): number {
    return this.#place.at;
  }

  get isOver(): boolean {
    return this.at === this.replay.length;
  }

  /** What the next step does. */
  get coming(): Action {
    const entry = this.replay.entries[this.#place.next];
    return entry?.at === this.at
      ? (entry.event as Action)
      : { kind: this.simulation.can.tick ? 'tick' : 'generation' };
  }

  get bookmark(): Bookmark {
    return { ...this.#place, state: this.simulation.snapshot(), records: this.simulation.records.capture() };
  }

  /** The present state, with the steps so far as its past. */
  state(isTakenOver = this.replay.isTakenOver): Snapshot {
    return withPast({ ...this.simulation.snapshot() }, { ...pastAt(this.replay, this.at), isTakenOver });
  }

  goTo({ at, next, holds, state, records }: Bookmark): void {
    this.simulation.records.restore(records);
    // A copy has no past, so whether the run was taken over does not count while it is played.
    this.simulation.restore({ ...state });
    this.#arrive(at, next, holds);
  }

  /**
   * Plays one step, and says whether it only prepared a move. If it throws, nothing has changed.
   * `thought` is a bot's move, if that has been worked out already.
   */
  step(thought?: () => void): boolean {
    const { simulation } = this;
    const { at, next, holds } = this.#place;
    simulation.play.controls.all = holds;
    const played = thought ? simulation.move({ kind: 'bot' }, thought) : take(simulation, this.coming);
    this.#arrive(at + 1, next + Number(this.replay.entries[next]?.at === at), holds);
    return played === 'choice';
  }

  /** Calls `step` until the end is reached, and throws unless that is the state that was recorded. */
  *check(step = (): unknown => this.step()): Work<void> {
    const { replay, simulation } = this;
    const causes = 'The game may have changed since it was recorded, or may keep state that is not saved.';
    while (!this.isOver) {
      try {
        step();
      } catch (error) {
        const where = `This replay fails at step ${formatCount(this.at + 1)} of ${formatCount(replay.length)}.`;
        throw new Error(`${where} ${messageOf(error)}`, { cause: error });
      }
      yield this.at / replay.length;
    }
    if (checksumOfState(simulation, simulation.snapshot()) !== replay.end)
      throw new Error(`This replay does not reach its checksum. ${causes}`);
  }

  /** Puts in place the controls and records that a step finds. */
  #arrive(at: number, first: number, held: readonly Hold[]): void {
    const { entries } = this.replay;
    let [next, holds] = [first, held];
    for (; entries[next]?.at <= at; next++) {
      const { event } = entries[next];
      if (event.kind === 'controls') holds = event.holds;
      else if (event.kind === 'records') this.simulation.records.read(event.json);
      else if (entries[next].at === at) break;
    }
    this.#place = { at, next, holds };
    this.simulation.play.controls.all = holds;
  }
}

export function take(simulation: Simulation, action: Action): unknown {
  if (action.kind === 'tick') return tick(simulation);
  if (action.kind === 'generation') return simulation.act();
  if (action.kind === 'bot') return playBot(simulation);
  if (action.kind !== 'draw') return give(simulation, action);
  const cells = readRows(action.cells);
  if (cells.population > LARGEST_STROKE) throw new RangeError('It draws too many cells at once.');
  return simulation.draw(cells, action, action.state);
}

/** A copy to check a replay on. A game's is dealt first, as any environment is before it loads a save. */
export function copyFor(simulation: Simulation, { origin }: Replay): Simulation {
  const copy = simulation.copy(origin);
  if (copy.isGame) copy.deal({ seed: origin.seed });
  return copy;
}

/** Plays a replay on a copy, so that nothing changes unless it is true, and no record changes at all. */
export function loadReplay(simulation: Simulation, save: Save): void {
  const replay = finish(readReplay(simulation, save));
  const playback = new Playback(replay, copyFor(simulation, replay));
  finish(playback.check());
  simulation.restore(playback.state());
  simulation.play.controls.all = playback.simulation.play.controls.all.filter(({ kind }) => kind !== 'apart');
}
