// Anyone can write a replay, so all of it is checked, and its size before anything else.
import * as v from 'valibot';
import { Records } from '../data/records.ts';
import { readSave, snapshotFor, type Save } from '../engine/saves/read.ts';
import type { Simulation } from '../engine/state/simulation.ts';
import type { Snapshot } from '../engine/state/snapshot.ts';
import { checked, whole } from '../formats/save/schema.ts';
import { messageOf } from '../life/arguments.ts';
import { LimitError } from '../life/limits.ts';
import { LARGEST_STROKE, LONGEST_REPLAY, withPast, type Entry } from './past.ts';
import { pastAt, type Replay } from './replay.ts';
import { readTracks } from './tracks.ts';

/** Long work, which yields how much of it is done, from 0 to 1, so that a page can go on drawing. */
export type Work<Result> = Generator<number, Result, void>;

const MOST_CONTROLS = 256;
/** Each change of a control lists all that are held. This is the most in all those lists. */
const MOST_HOLDS = 16 * LONGEST_REPLAY;
const count = whole(0, Infinity);
/** These lists can be long, so each of their items is checked as it is reached. */
const list = <Item>(): v.GenericSchema<Item[]> => v.custom(Array.isArray);
const numbers = v.custom<number[]>((input) => Array.isArray(input) && input.every(Number.isSafeInteger));

export const MoveSchema = v.variant('kind', [
  v.object({
    kind: v.literal('command'),
    name: v.string(),
    answers: v.optional(v.record(v.string(), v.union([v.string(), v.number()]))),
  }),
  v.object({ kind: v.literal('click'), x: v.number(), y: v.number() }),
  v.object({
    kind: v.literal('stroke'),
    cells: v.pipe(list<[number, number]>(), v.maxLength(LARGEST_STROKE)),
  }),
  v.object({ kind: v.literal('link'), data: v.optional(v.unknown(), null) }),
]);

const Event = v.strictTuple([
  count,
  v.variant('kind', [
    MoveSchema,
    v.object({ kind: v.literal('tick') }),
    v.object({ kind: v.literal('generation') }),
    v.object({ kind: v.literal('bot') }),
    v.object({
      kind: v.literal('draw'),
      cells: v.string(),
      x: v.number(),
      y: v.number(),
      state: v.optional(v.number()),
    }),
    v.object({ kind: v.literal('records'), json: v.string() }),
  ]),
]);

const Track = v.pipe(
  v.object({
    kind: v.picklist(['key', 'stick', 'button', 'apart', 'pointer']),
    name: v.string(),
    gaps: numbers,
    states: numbers,
    x: numbers,
    y: numbers,
  }),
  v.check(({ gaps, states, x, y }) => [gaps, x, y].every(({ length }) => length === states.length)),
);

const Outline = v.object({
  length: count,
  end: v.string(),
  takenOver: v.optional(v.boolean()),
  events: list<unknown>(),
  controls: v.pipe(list<unknown>(), v.maxLength(MOST_CONTROLS), v.array(Track)),
});

/** Throws unless a replay is whole, within the limit, and from these very versions of the simulation's plugins. */
export function* readReplay(simulation: Simulation, save: Save): Work<Replay> {
  for (const { name, version = 1 } of simulation.plugins) {
    const recorded = save.pluginVersions[save.plugins.indexOf(name)] ?? version;
    if (recorded !== version)
      throw new Error(
        `This replay is from version ${recorded} of "${name}", and this is version ${version}.`,
      );
  }
  const origin = snapshotFor(simulation, save);
  try {
    const { length, end, takenOver, events, controls } = checked(Outline, save.replay);
    if (length > LONGEST_REPLAY)
      throw new LimitError('This replay is too long: the limit is two hours of ticks.');
    const entries: Entry[] = [];
    let [last, held] = [-1, 0];
    for (const { at, holds } of readTracks(controls)) {
      if (at <= last || at > length) throw new Error('Its controls are out of order.');
      if ((held += holds.length) > MOST_HOLDS) throw new Error('It holds too many controls.');
      entries.push({ at: (last = at), event: { kind: 'controls', holds } });
      yield 0;
    }
    let [at, lastPlace] = [0, -1];
    for (const each of events) {
      const [gap, event] = checked(Event, each);
      entries.push({ at: (at += gap), event });
      // A step has at most its records, and then its action.
      const place = 2 * at + Number(event.kind !== 'records');
      if (place <= lastPlace) throw new Error('It has more moves than steps.');
      lastPlace = place;
      if (event.kind === 'records') new Records().read(event.json);
      yield 0;
    }
    if (events.length > 0 && at >= length) throw new Error('It has moves after its end.');
    return { origin, length, end, isTakenOver: takenOver, entries: entries.sort((a, b) => a.at - b.at) };
  } catch (error) {
    throw error instanceof LimitError
      ? error
      : new Error(`This replay is damaged. ${messageOf(error)}`, { cause: error });
  }
}

/** Does some work at one go. */
export function finish<Result>(work: Work<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/** The state in what `writeWithPast` wrote, or in any other save. A past that no longer suits the game is dropped. */
export function readWithPast(simulation: Simulation, text: string): Snapshot {
  const save = readSave(text);
  const state = snapshotFor(simulation, save);
  try {
    const replay = save.past && finish(readReplay(simulation, readSave(save.past)));
    return replay ? withPast(state, pastAt(replay, replay.length)) : state;
  } catch {
    return state;
  }
}
