import type { CellSetBuilder } from '../life/cells/cell-set.ts';

/** Whether a row is in David Bell's format, where a count may stand before a mark: `3O20.3O`. */
export function isCountedRow(row: string): boolean {
  return /\d/.test(row) && !/[^\d.Oo* ]|(?<!\d)0|\d(?: |$)/.test(row);
}

/** Whether a line is a command to David Bell's program, such as `3k9h@!`, which moves its cursor. */
export function isCursorCommand(line: string): boolean {
  return /^[\dhjklyubn@! ]+$/.test(line) && /\d[hjkl]|[hjkl]@|@!/.test(line);
}

/** Adds a counted row of cells, and returns its width. As in Golly, spaces take no room. */
export function addCountedRow(cells: CellSetBuilder, y: number, row: string): number {
  let x = 0;
  for (const [, digits, mark] of row.matchAll(/(\d*)([.Oo*])/g)) {
    const count = Number(digits || 1);
    if (mark !== '.') cells.addRun(x, y, count);
    x += count;
  }
  return x;
}
