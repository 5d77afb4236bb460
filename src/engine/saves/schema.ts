// Version 1 of the save format. Saves are a promise: a change here needs a new version and a migration.
import * as v from 'valibot';
import { MAX_ACTORS } from '../../ecs/storage/ids.ts';

export const SAVE_VERSION = 1;

const whole = (min: number, max: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
const int32 = whole(-(2 ** 31), 2 ** 31 - 1);
/** JSON has no way to write these three as numbers. */
const value = v.union([v.number(), v.picklist(['NaN', 'Infinity', '-Infinity'])]);

const board = {
  width: v.number(),
  height: v.number(),
  edges: v.picklist(['dead', 'wrap', 'none']),
  rule: v.string(),
  seed: v.number(),
  density: v.number(),
  edited: v.boolean(),
  generation: whole(0, Number.MAX_SAFE_INTEGER),
  random: v.pipe(v.array(int32), v.length(4)),
  /** RLE, with its position on the board. */
  cells: v.string(),
  components: v.record(v.string(), v.object({ cells: v.string(), values: v.array(value) })),
  actors: v.array(
    v.object({
      id: whole(1, MAX_ACTORS),
      x: int32,
      y: int32,
      kinds: v.record(v.string(), v.record(v.string(), value)),
    }),
  ),
  resources: v.record(
    v.string(),
    v.custom<object>((input) => typeof input === 'object' && input !== null),
  ),
  result: v.nullable(v.string()),
};

const BoardSchema = v.object(board);

/** What every version begins with. */
export const HeaderSchema = v.looseObject({ format: v.literal('lifefield'), version: whole(1, Infinity) });

export const SaveSchema = v.object({
  plugins: v.array(v.string()),
  board: BoardSchema,
  start: v.nullable(v.union([v.literal('now'), BoardSchema])),
  checksum: v.string(),
});

export type SavedBoard = v.InferOutput<typeof BoardSchema>;
export type SavedValue = v.InferOutput<typeof value>;

/** FNV-1a over the JSON of the plugins, board and start. It catches damage that still looks like a board. */
export function checksumOf({ plugins, board, start }: Record<string, unknown>): string {
  const text = JSON.stringify([plugins, board, start]);
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, '0');
}
