// The save format. Saves are a promise: a released version never changes, and `migrate.ts` brings it up to date.
import * as v from 'valibot';
import { MAX_ACTORS } from '../../ecs/storage/ids.ts';
import { LimitError, MAX_FILE_BYTES, MAX_GENERATION } from '../../life/limits.ts';

export const SAVE_VERSION = 2;

const whole = (min: number, max: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
const int32 = whole(-(2 ** 31), 2 ** 31 - 1);
/** JSON has no way to write these three as numbers. */
const value = v.union([v.number(), v.picklist(['NaN', 'Infinity', '-Infinity'])]);
const isObject = (input: unknown): input is object => typeof input === 'object' && input !== null;

/** An object with names that a plugin chose. `v.record` would drop one such as "constructor". */
function byName<Each>(each: v.GenericSchema<Each>): v.GenericSchema<Record<string, Each>> {
  return v.custom((input) => isObject(input) && Object.values(input).every((part) => v.is(each, part)));
}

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
  components: byName(v.object({ cells: v.string(), values: v.array(value) })),
  actors: v.array(v.object({ id: whole(1, MAX_ACTORS), x: int32, y: int32, kinds: byName(byName(value)) })),
  resources: byName(v.custom<object>(isObject)),
  result: v.nullable(v.string()),
});

/** A board in today's format, which is version 2. */
export const Board = v.object({
  ...BoardV1.entries,
  nextActor: whole(1, MAX_ACTORS),
  tick: whole(0, MAX_GENERATION),
  speed: v.nullable(v.union([v.pipe(v.number(), v.minValue(0)), v.literal('Infinity')])),
  owed: v.pipe(v.number(), v.minValue(0), v.maxValue(2000)),
  lastEdit: v.nullable(whole(0, MAX_GENERATION)),
  /** The fields that plugins deleted from their resources, each as a path of names. Null if that is not known. */
  absent: v.nullable(v.array(v.array(v.string()))),
});

/** What every version begins with. */
export const Header = v.looseObject({ format: v.literal('lifefield'), version: whole(1, Infinity) });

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
  board: Board,
  start: v.nullable(v.union([v.literal('now'), Board])),
});

export type SaveContents = v.InferOutput<typeof SaveV2>;
export type SavedBoard = v.InferOutput<typeof Board>;
export type SavedValue = v.InferOutput<typeof value>;

/** Throws an error that names the first part which is missing or wrong. */
export function checked<Output>(schema: v.GenericSchema<unknown, Output>, input: unknown): Output {
  const parsed = v.safeParse(schema, input, { abortEarly: true });
  if (!parsed.success) throw new Error(`Its "${v.getDotPath(parsed.issues[0])}" is missing or wrong.`);
  return parsed.output;
}

/** FNV-1a over the JSON of a save's parts. It catches damage that still looks like a board. */
export function checksumOf({
  version,
  plugins,
  pluginVersions,
  about,
  board,
  start,
}: Record<string, unknown>): string {
  const text = JSON.stringify(
    version === 1 ? [plugins, board, start] : [version, plugins, pluginVersions, about, board, start],
  );
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, '0');
}

export function checkSaveLength(length: number): void {
  if (length > MAX_FILE_BYTES) throw new LimitError('This save is too large: the limit is 64 MB.');
}
