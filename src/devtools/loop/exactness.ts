// The watch on exactness. It does in play what `checkGame` does in a test: a twin plays the latest steps again from a save.
import { Environment, simulationOf } from '../../engine/environment.ts';
import { thinkingBot } from '../../engine/input/moves.ts';
import { writeSave } from '../../engine/saves/write.ts';
import type { Simulation } from '../../engine/state/simulation.ts';
import { sameState, type Snapshot } from '../../engine/state/snapshot.ts';
import type { Image } from '../../data/image.ts';
import type { Hold } from '../../interfaces/input.ts';
import { messageOf } from '../../life/arguments.ts';
import { formatCount } from '../../life/limits.ts';
import { pastOf, type Action, type Entry, type Past } from '../../replay/past.ts';
import { take } from '../../replay/playback.ts';
import type { Change } from '../../session/display.ts';
import { describeDifference, readState, readWords } from '../twins.ts';

/** The most steps that a twin plays. */
const LONGEST_STRETCH = 120;

/** The game after some step, with what it said and all that its words can depend on. */
interface Moment {
  readonly state: Snapshot;
  readonly past: Past;
  readonly holds: readonly Hold[];
  readonly records: Image;
  readonly words: object;
}

/** Work in small pieces. Its result is what differed, if anything did. */
export type Check = Generator<void, string | undefined, void>;

export class Exactness {
  readonly #simulation: Simulation;
  /** The latest moments, of which each follows from the one before by input alone. */
  #stretch: Moment[] = [];

  constructor(simulation: Simulation) {
    this.#simulation = simulation;
  }

  /** Call it after each change to the game, and once before the first. */
  note(kind?: Change['kind']): void {
    const simulation = this.#simulation;
    const [state, last] = [simulation.snapshot(), this.#stretch.at(-1)];
    const past = pastOf(state);
    if (past === last?.past) return;
    const steps = past && past.origin === last?.past.origin ? past.length - last.past.length : 0;
    const follows = (kind === 'generation' || kind === 'edit') && steps > 0 && steps <= LONGEST_STRETCH;
    if (!past || !follows) this.#stretch = [];
    if (!past) return;
    try {
      const [holds, records] = [simulation.play.controls.all, simulation.records.capture()];
      this.#stretch.push({ state, past, holds, records, words: readWords(simulation) });
      while (past.length - this.#stretch[0].past.length > LONGEST_STRETCH) this.#stretch.shift();
    } catch {
      // The page reports a status that fails.
      this.#stretch = [];
    }
  }

  /** The check of what has been played since the last one, if anything has. */
  nextCheck(): Check | undefined {
    return this.#stretch.length > 1
      ? this.#check(this.#stretch.splice(0, Infinity, ...this.#stretch.slice(-1)))
      : undefined;
  }

  *#check(stretch: readonly Moment[]): Check {
    const simulation = this.#simulation;
    const { plugins, can } = simulation;
    const [{ state: first }] = stretch;
    const { width, height, edges, seed } = first;
    const placeOf = ({ tick, generation }: Snapshot): string =>
      can.tick ? `tick ${formatCount(tick)}` : `generation ${formatCount(generation)}`;
    let now = first;
    const tell = (difference: string): string =>
      `The game has another future after a load. At ${placeOf(now)}, with a save from ${placeOf(first)}, ${difference}.`;
    try {
      const save = writeSave(simulation, first);
      yield;
      // It is dealt from another seed, so that whatever its code keeps of that deal is wrong for this one.
      const environment = new Environment({
        plugins,
        seed: seed > 0 ? seed - 1 : 1,
        ...(can.chooseBoard && { width, height, edges }),
      });
      yield;
      environment.load(save);
      const twin = simulationOf(environment);
      for (const [i, moment] of stretch.entries()) {
        now = moment.state;
        yield;
        if (i > 0) yield* playOn(twin, stretch[i - 1].past, moment.past);
        const difference = compare(moment, twin);
        if (difference) return tell(difference);
      }
      return undefined;
    } catch (error) {
      return tell(`it fails only after the load. ${messageOf(error).replace(/\.$/, '')}`);
    }
  }
}

/** Gives a twin the steps from one past to a longer one. */
function* playOn(twin: Simulation, from: Past, to: Past): Generator<void> {
  const entries: Entry[] = [];
  for (let entry = to.last; entry && entry.at >= from.length; entry = entry.before) entries.unshift(entry);
  let holds = from.holds ?? [];
  if (from.records !== undefined && from.records !== twin.records.write()) twin.records.read(from.records);
  for (let step = from.length; step < to.length; step++) {
    let action: Action = { kind: twin.can.tick ? 'tick' : 'generation' };
    for (const { event } of entries.filter(({ at }) => at === step))
      if (event.kind === 'controls') holds = event.holds;
      else if (event.kind === 'records') twin.records.read(event.json);
      else action = event;
    twin.play.controls.all = holds;
    if (action.kind === 'bot') yield* playBot(twin);
    else take(twin, action);
    yield;
  }
}

/** A bot may think for longer than a frame. */
function* playBot(twin: Simulation): Generator<void> {
  twin.refresh();
  const thoughts = thinkingBot(twin)?.think();
  if (thoughts) twin.move({ kind: 'bot' }, yield* { [Symbol.iterator]: () => thoughts });
}

function compare({ state, holds, records, words }: Moment, twin: Simulation): string | undefined {
  const twins = twin.snapshot();
  twin.play.controls.all = holds;
  twin.records.restore(records);
  // To read a state is slow, so that is done only to name a difference.
  const inState = sameState(state, twins)
    ? undefined
    : describeDifference(readState(twin, state), readState(twin, twins));
  return inState ?? describeDifference(words, readWords(twin));
}
