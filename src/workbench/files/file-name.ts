import type { Provenance } from '../../engine/state/snapshot.ts';
import { givenNames } from '../../page/board-names.ts';

/** Names a board after its file, unless the file's content has a name for it. */
export function nameAfterFile({ board, about }: Provenance, file: string): void {
  if (!about?.name) givenNames.set(board, file.replace(/(?<=.)\.\w+(\.gz)?$/i, ''));
}
