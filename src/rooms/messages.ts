// What the members of a room say to each other. Anyone with the link can be one, so all of it is checked.
import * as v from 'valibot';
import { whole } from '../formats/save/schema.ts';
import { ROOM_LIMIT } from '../life/limits.ts';
import { MoveSchema } from '../replay/read.ts';

/** Raise it whenever a message changes, or the engine plays differently. */
export const PROTOCOL = 1;
/** The most bytes of a save in a message. The relay's limit is 1 MB for the whole. */
export const LONGEST_MESSAGE = 999_000;
export const MOST_MOVES_A_STEP = 32;
/** A device that has predicted this many ticks waits for the others. */
export const MOST_PREDICTED = 12;
/** A watcher that has just come may need this many of a player's latest steps. */
export const STEPS_KEPT = 300;

const count = whole(0, 2 ** 48);
const short = v.pipe(v.string(), v.maxLength(400));
const coordinate = v.pipe(v.number(), v.minValue(-1e12), v.maxValue(1e12));
/** The length comes first, so that a long list costs nothing to refuse. */
const upTo = <Item>(most: number, item: v.GenericSchema<unknown, Item>): v.GenericSchema<unknown, Item[]> =>
  v.pipe(
    v.custom<unknown[]>((list) => Array.isArray(list) && list.length <= most),
    v.array(item),
  );

/** One seat's input for one step. */
const Frame = v.object({
  holds: upTo(
    64,
    v.object({
      kind: v.picklist(['key', 'stick', 'button', 'pointer']),
      name: short,
      x: coordinate,
      y: coordinate,
      down: v.boolean(),
      fresh: v.boolean(),
    }),
  ),
  moves: upTo(MOST_MOVES_A_STEP, v.variant('kind', [MoveSchema, v.object({ kind: v.literal('again') })])),
});

/** Each member says this twice a second, and whenever some of it changes. */
const Beat = v.object({
  type: v.literal('beat'),
  id: short,
  /** The protocol, and the game with its version. */
  game: short,
  /** Null for a watcher. */
  seat: v.nullable(whole(0, ROOM_LIMIT - 1)),
  /** How many seats have ever been taken. */
  taken: whole(0, ROOM_LIMIT),
  /** Grows each time that the players have to agree on the state afresh. */
  epoch: count,
  /** Whether it has the state that was agreed on in this epoch. */
  ready: v.boolean(),
  /** How many steps it has confirmed, or -1 if it has no state yet. */
  at: whole(-1, 2 ** 48),
  /** Grows with each pause and each end of one, so it is odd during a pause. */
  pause: count,
  /** A recent step, and the checksum of the state there. */
  sum: v.optional(v.strictTuple([count, short])),
  /** Whether the states have ever been found to differ. */
  drifted: v.boolean(),
  /** Whether its game runs by the clock and its tab is hidden, so that it gets no frames to play in. */
  hidden: v.boolean(),
});

const Message = v.variant('type', [
  Beat,
  v.object({
    type: v.literal('state'),
    id: short,
    epoch: count,
    at: count,
    /** The ids of those whom the sender knows as the other players. */
    players: upTo(ROOM_LIMIT, short),
    save: v.string(),
  }),
  v.object({
    type: v.literal('steps'),
    id: short,
    epoch: count,
    from: count,
    frames: upTo(STEPS_KEPT, Frame),
    /** How many steps the sender is ahead of what it has heard from the others. */
    lead: v.number(),
  }),
  v.object({ type: v.literal('bye'), id: short }),
]);

export type Frame = v.InferOutput<typeof Frame>;
export type Beat = v.InferOutput<typeof Beat>;
export type Message = v.InferOutput<typeof Message>;
export type Steps = Pick<Extract<Message, { type: 'steps' }>, 'from' | 'frames' | 'lead'>;

/** A message, or nothing for junk. */
export function readMessage(text: unknown): Message | undefined {
  try {
    return v.parse(Message, JSON.parse(text as string), { abortEarly: true });
  } catch {
    return undefined;
  }
}
