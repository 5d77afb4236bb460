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
