// How a state came about: an earlier state, and all the input since. A past never changes, so each snapshot can have
// its own, and an undo cuts the tail of a recording just by going back to a snapshot.
import { TICKS_A_SECOND } from '../engine/input/tick.ts';
import type { Snapshot } from '../engine/state/snapshot.ts';
import type { Hold, Step } from '../interfaces/input.ts';
import { isTree } from '../life/cells/cells.ts';

/** The most steps in a replay: two hours of ticks. */
export const LONGEST_REPLAY = 2 * 60 * 60 * TICKS_A_SECOND;
/** A stroke or a stamp of more cells than this is not recorded, and the replay begins after it. */
export const LARGEST_STROKE = 65_536;

/** A step of play, or drawing with the engine's tools. Those cells are RLE. */
export type Action =
  | Step
  | {
      readonly kind: 'draw';
      readonly cells: string;
      readonly x: number;
      readonly y: number;
      readonly state?: number;
    };

/** What a step finds, beside the state. It is noted only when it has changed. */
type Condition =
  | { readonly kind: 'controls'; readonly holds: readonly Hold[] }
  | { readonly kind: 'records'; readonly json: string };

/** What happened at a step. A step with no action is a tick, or in a game without ticks a generation. */
export interface Entry {
  readonly at: number;
  readonly event: Action | Condition;
  readonly before?: Entry;
}

export interface Past {
  readonly origin: Snapshot;
  /** How many steps have followed the origin. */
  readonly length: number;
  readonly last?: Entry;
  /** The conditions as the last step left them, if they are known. */
  readonly holds?: readonly Hold[];
  readonly records?: string;
  /** The past of the origin. A long run is kept as two parts of an hour, so that the older can be dropped. */
  readonly earlier?: Past;
  /** Whether the player took it over from a replay. It then changes no record. */
  readonly isTakenOver?: boolean;
}

const pasts = new WeakMap<Snapshot, Past>();

/** A snapshot's past, if it is known. A changed copy of a snapshot has none, as it was not reached by input. */
export function pastOf(state: Snapshot): Past | undefined {
  return pasts.get(state);
}

export function withPast(state: Snapshot, past: Past | undefined): Snapshot {
  if (past) pasts.set(state, past);
  return state;
}

/** Gives its past to a state that a kernel has reached. A replay runs on entities, so a vast board has none. */
export function skippedTo(from: Snapshot, to: Snapshot): Snapshot {
  const past = pastOf(from);
  const length = (past?.length ?? Infinity) + to.generation - from.generation;
  const fits = length <= LONGEST_REPLAY && !isTree(from.cells) && !isTree(to.cells);
  return withPast(to, past && fits ? { ...past, length } : undefined);
}
