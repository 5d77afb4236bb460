import type { About, Provenance } from '../engine/state/snapshot.ts';

/** The name that a board has from its player or its file, by `Provenance.board`. It is no part of the state, so undo leaves it alone. */
export const givenNames = new WeakMap<object, string>();

/** What is said of a board, with any name that it has been given. */
export function aboutOf({ board, about }: Provenance): About | null {
  const name = givenNames.get(board);
  return name === undefined ? about : { comments: [], ...about, name };
}

/** Names a board after its file, unless the file's content has a name for it. */
export function nameAfterFile({ board, about }: Provenance, file: string): void {
  if (!about?.name) givenNames.set(board, file.replace(/(?<=.)\.\w+(\.gz)?$/i, ''));
}
