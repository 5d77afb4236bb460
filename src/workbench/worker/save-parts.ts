// A large save crosses between the page and a worker in two parts, so that its cells are text only in the worker.
import type { Snapshot } from '../../engine/state/snapshot.ts';
import { revivePattern } from '../../life/cells/as-tree.ts';
import type { Cells } from '../../life/cells/cells.ts';
import { Pattern } from '../../life/cells/pattern.ts';

export interface Parts<Held = Cells> {
  /** The save as it would be with no cells. */
  readonly outline: string;
  /** The cells of its board, and then those of any start. */
  readonly cells: readonly Held[];
}

export function cellsOf({ cells, start }: Snapshot): Cells[] {
  return start && start !== 'now' ? [cells, start.cells] : [cells];
}

export function withCells(state: Snapshot, [cells, first]: readonly Cells[]): Snapshot {
  const { start } = state;
  return { ...state, cells, start: start && start !== 'now' ? { ...start, cells: first } : start };
}

export function sent({ outline, cells }: Parts): Parts<Pattern> {
  return { outline, cells: cells.map((each) => new Pattern(each)) };
}

export function received({ outline, cells }: Parts<Pattern>): Parts {
  return { outline, cells: cells.map((each) => revivePattern(each).held) };
}
