// One row of cells drawn as text, as plaintext and Life 1.05 have them.
import type { CellSetBuilder } from '../life/cells/cell-set.ts';

/** Adds a row of cells drawn as text, where dots and spaces are dead and anything else is live. */
export function addPictureRow(cells: CellSetBuilder, x: number, y: number, row: string): void {
  for (let start = 0; start < row.length; start += 32) {
    let bits = 0;
    for (let i = Math.min(row.length, start + 32) - 1; i >= start; i--) {
      bits = (bits << 1) | (row[i] === '.' || row[i] === ' ' ? 0 : 1);
    }
    cells.addBits(x + start, y, bits);
  }
}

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
