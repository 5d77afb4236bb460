import type { Snapshot } from '../engine/state/snapshot.ts';
import { LONGEST_REPLAY, pastOf, type Entry, type Past } from './past.ts';

/** A past in the order in which it is played. */
export interface Replay {
  readonly origin: Snapshot;
  readonly length: number;
  readonly entries: readonly Entry[];
  readonly isTakenOver?: boolean;
  /** For one that was read from text, the checksum of the state that it should end in. */
  readonly end?: string;
}

/** The replay that leads to a state. If its past is not known, it begins there. */
export function replayOf(state: Snapshot): Replay {
  const past = pastOf(state) ?? { origin: state, length: 0 };
  const { earlier, isTakenOver } = past;
  const parts = earlier && earlier.length + past.length <= LONGEST_REPLAY ? [past, earlier] : [past];
  const length = parts.reduce((sum, part) => sum + part.length, 0);
  const entries: Entry[] = [];
  let first = length;
  for (const part of parts) {
    first -= part.length;
    for (let entry = part.last; entry; entry = entry.before)
      entries.push({ at: first + entry.at, event: entry.event });
  }
  return { origin: parts[parts.length - 1].origin, length, entries: entries.reverse(), isTakenOver };
}

/** The past of the state that a replay reaches in `length` steps. */
export function pastAt({ origin, entries, isTakenOver }: Replay, length: number): Past {
  let last: Entry | undefined;
  for (const { at, event } of entries) if (at < length) last = { at, event, before: last };
  return { origin, length, last, isTakenOver };
}
