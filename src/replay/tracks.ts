// The controls as a replay's text has them. Each has a track, with a column for each of its values, since that packs best.
import { rounded } from '../engine/input/give.ts';
import { finenessOf, type Hold } from '../interfaces/input.ts';
import type { Entry } from './past.ts';

export interface Track {
  readonly kind: Hold['kind'];
  readonly name: string;
  /** For each change, the steps since the one before. */
  readonly gaps: number[];
  /** 1 if it is down, plus 2 if it is fresh. */
  readonly states: number[];
  /** Whole numbers. A hand moves smoothly, so the pointer's are the changes in its speed. */
  readonly x: number[];
  readonly y: number[];
}

export function writeTracks(entries: readonly Entry[]): Track[] {
  const tracks: { track: Track; at: number; hold?: Hold }[] = [];
  for (const { at, event } of entries) {
    if (event.kind !== 'controls') continue;
    for (const { kind, name } of event.holds)
      if (!tracks.some(({ track }) => track.kind === kind && track.name === name))
        tracks.push({ track: { kind, name, gaps: [], states: [], x: [], y: [] }, at: 0 });
    for (const each of tracks) {
      const { track } = each;
      const hold = event.holds.find(({ kind, name }) => track.kind === kind && track.name === name);
      if (hold === each.hold) continue;
      track.gaps.push(at - each.at);
      track.states.push(hold ? Number(hold.down) + 2 * Number(hold.fresh) : 0);
      for (const axis of ['x', 'y'] as const)
        track[axis].push(Math.round((hold?.[axis] ?? 0) * finenessOf(track.kind)));
      [each.at, each.hold] = [at, hold];
    }
  }
  const changes = (values: number[]): number[] => values.map((value, i) => value - (values[i - 1] ?? 0));
  return tracks.map(({ track }) =>
    track.kind === 'pointer'
      ? { ...track, x: changes(changes(track.x)), y: changes(changes(track.y)) }
      : track,
  );
}

/** The controls at each step where one of them changes. There can be 432,000, so it makes few objects for each. */
export function* readTracks(tracks: readonly Track[]): Generator<{ at: number; holds: Hold[] }> {
  const readers = tracks.map((track) => ({
    track: track.kind === 'pointer' ? { ...track, x: sums(sums(track.x)), y: sums(sums(track.y)) } : track,
    next: 0,
    at: track.gaps[0] ?? Infinity,
    hold: undefined as Hold | undefined,
  }));
  for (;;) {
    let at = Infinity;
    for (const reader of readers) at = Math.min(at, reader.at);
    if (at === Infinity) return;
    const holds: Hold[] = [];
    for (const reader of readers) {
      if (reader.at === at) {
        reader.hold = holdIn(reader.track, reader.next);
        reader.at += reader.track.gaps[++reader.next] ?? Infinity;
      }
      if (reader.hold) holds.push(reader.hold);
    }
    // A list that has grown has room to spare, and its copy has none.
    yield { at, holds: holds.slice() };
  }
}

function sums(changes: readonly number[]): number[] {
  let sum = 0;
  return changes.map((change) => (sum += change));
}

function holdIn({ kind, name, states, x, y }: Track, i: number): Hold | undefined {
  const [state, steps] = [states[i], finenessOf(kind)];
  const hold = { kind, name, x: x[i] / steps, y: y[i] / steps, down: state % 2 === 1, fresh: state >= 2 };
  // The door leaves alone what has come through it before.
  if (kind === 'stick') Object.assign(hold, rounded(hold));
  return state ? hold : undefined;
}
