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

/** The controls at each step where one of them changes. */
export function* readTracks(tracks: readonly Track[]): Generator<{ at: number; holds: Hold[] }> {
  const readers = tracks.map(readTrack);
  const coming = readers.map((reader) => reader.next().value);
  const holds: (Hold | undefined)[] = [];
  while (coming.some(Boolean)) {
    const at = Math.min(...coming.map((change) => change?.at ?? Infinity));
    for (const [i, change] of coming.entries())
      if (change?.at === at) [holds[i], coming[i]] = [change.hold, readers[i].next().value];
    yield { at, holds: holds.filter((hold) => hold !== undefined) };
  }
}

function* readTrack(track: Track): Generator<{ at: number; hold?: Hold }, undefined> {
  const { kind, name, gaps, states } = track;
  let [at, x, y, dx, dy] = [0, 0, 0, 0, 0];
  for (const [i, state] of states.entries()) {
    at += gaps[i];
    [x, y] = kind === 'pointer' ? [x + (dx += track.x[i]), y + (dy += track.y[i])] : [track.x[i], track.y[i]];
    const given = { kind, x: x / finenessOf(kind), y: y / finenessOf(kind) };
    // The door leaves alone what has come through it before.
    const place = kind === 'stick' ? rounded(given) : given;
    yield {
      at,
      hold: state ? { kind, name, ...place, down: state % 2 === 1, fresh: state >= 2 } : undefined,
    };
  }
}
