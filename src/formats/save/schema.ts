// The save format. Saves are a promise: a released version never changes, and `migrate.ts` brings it up to date.
import * as v from 'valibot';
import { quote } from '../../life/quote.ts';
import { isObject } from '../../life/arguments.ts';
import { MAX_ACTORS, MAX_GENERATION } from '../../life/limits.ts';

export const SAVE_VERSION = 3;

/**
 * `-0` and `undefined` are the value at a place. With `same`, the place holds the very object that is at another.
 * `fixture` says which fixture an object is, or that it is none, where that is not the one which began there.
 */
export type Mark = [at: string, kind: '-0' | 'undefined' | 'same' | 'fixture', other?: string];

export const whole = (min: number, max: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
const int32 = whole(-(2 ** 31), 2 ** 31 - 1);
/** JSON.stringify cannot write these four as numbers. */
const value = v.union([v.number(), v.picklist(['NaN', 'Infinity', '-Infinity', '-0'])]);

/** An object with names that a plugin chose. `v.record` would drop one such as "constructor". */
function byName<Each>(each: v.GenericSchema<Each>): v.GenericSchema<Record<string, Each>> {
  return v.custom((input) => isObject(input) && Object.values(input).every((part) => v.is(each, part)));
}

const actorId = whole(1, MAX_ACTORS);

const Actor = v.object({
  id: actorId,
  x: int32,
  y: int32,
  /** Its components, each with its fields. */
  kinds: byName(byName(value)),
  /** From version 3: the values that it has in components that it does not have, unless they are all 0. */
  left: v.optional(byName(byName(value))),
  /** From version 3: its targets in each relation. */
  relations: v.optional(byName(v.array(actorId))),
});

/** What the plugins declared, which is what a plugin's `migrate` may change. */
export const GameParts = v.object({
  components: byName(v.object({ cells: v.string(), values: v.array(value) })),
  actors: v.array(Actor),
  resources: byName(v.custom<object>(isObject)),
});

const BoardV1 = v.object({
  width: v.number(),
  height: v.number(),
  edges: v.picklist(['dead', 'wrap', 'none']),
  rule: v.string(),
  seed: v.number(),
  density: v.number(),
  edited: v.boolean(),
  generation: whole(0, MAX_GENERATION),
  random: v.pipe(v.array(int32), v.length(4)),
  /** RLE, with its position on the board. From version 2, a vast board has macrocell. */
  cells: v.string(),
  ...GameParts.entries,
  result: v.nullable(v.string()),
});

const BoardV2 = v.object({
  ...BoardV1.entries,
  nextActor: actorId,
  tick: whole(0, MAX_GENERATION),
  speed: v.nullable(v.union([v.pipe(v.number(), v.minValue(0)), v.literal('Infinity')])),
  owed: v.pipe(v.number(), v.minValue(0), v.maxValue(2000)),
  lastEdit: v.nullable(whole(0, MAX_GENERATION)),
  /** The fields that plugins deleted from their resources, each as a path of names. Null if that is not known. */
  absent: v.nullable(v.array(v.array(v.string()))),
});

/** A board in today's format, which is version 3. */
const Board = v.object({
  ...BoardV2.entries,
  /** What JSON cannot say of the resources. */
  marks: v.array(
    v.tuple([
      v.string(),
      v.picklist(['-0', 'undefined', 'same', 'fixture']),
      v.optional(v.string()),
    ]) as v.GenericSchema<Mark>,
  ),
});

/** What every version begins with. */
export const Header = v.object({ format: v.literal('lifefield'), version: whole(1, Infinity) });

export const SaveV1 = v.object({
  plugins: v.array(v.string()),
  board: BoardV1,
  start: v.nullable(v.union([v.literal('now'), BoardV1])),
});

export const SaveV2 = v.object({
  plugins: v.array(v.string()),
  pluginVersions: v.array(whole(1, Infinity)),
  about: v.nullable(
    v.object({ name: v.optional(v.string()), author: v.optional(v.string()), comments: v.array(v.string()) }),
  ),
  board: BoardV2,
  start: v.nullable(v.union([v.literal('now'), BoardV2])),
});

export const SaveV3 = v.object({
  ...SaveV2.entries,
  board: Board,
  start: v.nullable(v.union([v.literal('now'), Board])),
  /** In a replay, the input that follows this state. `replay/read.ts` reads it. */
  replay: v.optional(v.unknown()),
  /** In a game that a page has kept, the replay that led to this state. */
  past: v.optional(v.string()),
});

export type SaveContents = v.InferOutput<typeof SaveV3>;
export type SavedBoard = v.InferOutput<typeof Board>;
export type SavedActor = v.InferOutput<typeof Actor>;
export type SavedValue = v.InferOutput<typeof value>;

/** Throws an error that names the first part which is missing or wrong. */
export function checked<Output>(schema: v.GenericSchema<unknown, Output>, input: unknown): Output {
  const parsed = v.safeParse(schema, input, { abortEarly: true });
  if (!parsed.success)
    throw new Error(`Its ${quote(String(v.getDotPath(parsed.issues[0])))} is missing or wrong.`);
  return parsed.output;
}
