// About how much memory a snapshot takes, for those who keep many.
import type { Image } from '../data/image.ts';
import { columnsOf } from '../ecs/storage/actor-table.ts';
import type { Snapshot } from '../engine/state/snapshot.ts';

/** What snapshots may share. */
export type Part = ArrayBufferView | Image;

/** As if it shared nothing with another. */
export function bytesIn(snapshot: Snapshot): number {
  return partsOf(snapshot).reduce((sum, part) => sum + bytesOf(part), objectBytes(snapshot));
}

export function partsOf({ cells, columns, actors, resources, start }: Snapshot): Part[] {
  const parts: Part[] = [...cells.arrays, resources, ...columnsOf(actors)];
  for (const column of columns.values()) parts.push(column.cells.words, column.values);
  return start && start !== 'now' ? [...parts, ...partsOf(start)] : parts;
}

/** For an image it is a generous guess, as if it shared no row with another. */
export function bytesOf(part: Part): number {
  if (ArrayBuffer.isView(part)) return part.buffer.byteLength;
  let bytes = 0;
  for (const { values } of part.rows) {
    bytes += 200;
    for (const value of values) bytes += typeof value === 'string' ? 32 + 2 * value.length : 24;
  }
  return bytes;
}

/** A generous guess at what a snapshot takes beside those parts. */
export function objectBytes({ columns, actors }: Snapshot): number {
  let bytes = 1400 + columns.size * 600 + actors.ids.length * 80 + columnsOf(actors).length * 300;
  for (const targets of actors.relations.values()) bytes += targets.size * 120;
  return bytes;
}
