import type { About, Provenance } from '../engine/state/snapshot.ts';

/** The name that a board has from its player or its file, by `Provenance.board`. It is no part of the state, so undo leaves it alone. */
export const givenNames = new WeakMap<object, string>();

/** What is said of a board, with any name that it has been given. */
export function aboutOf({ board, about }: Provenance): About | null {
  const name = givenNames.get(board);
  return name === undefined ? about : { comments: [], ...about, name };
}
