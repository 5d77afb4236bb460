import { titleOf } from '../../session/title.ts';
import type { Snapshot } from '../../engine/state/snapshot.ts';
import type { Note } from '../../interfaces/plugin.ts';
import { thumbnail } from '../../view/sprites/thumbnail.ts';
import { aboutOf, givenNames } from '../board-names.ts';
import type { Entry } from './shelf.ts';

const THUMBNAIL_DOTS = 32;

export function randomId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join('');
}

/** A save's fingerprint: its length, and the checksum at its end. */
export function printOf(save: string): string {
  return `${save.length} ${save.slice(-12)}`;
}

/** The shelf's entry for a state, as of now. */
export function entryFor(
  id: string,
  game: string | null,
  snapshot: Snapshot,
  save: string,
  { title, slot }: Pick<Note, 'title' | 'slot'> = {},
): Entry {
  const { board, grid, generation, start } = snapshot;
  const plain = grid.edges === 'none' ? 'Unbounded board' : `Board of ${grid.size}`;
  // A drawing that has died out is known by how it began.
  const shown = (snapshot.cells.population === 0 && start && start !== 'now' ? start : snapshot).cells;
  return {
    id,
    game,
    name: (aboutOf(snapshot)?.name ?? title)?.slice(0, 80) ?? (game === null ? plain : titleOf(game)),
    named: givenNames.has(board),
    slot,
    generation,
    thumbnail: thumbnail(shown, THUMBNAIL_DOTS),
    time: Date.now(),
    revision: randomId(),
    print: printOf(save),
  };
}
