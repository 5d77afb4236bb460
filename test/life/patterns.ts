import { CellSet } from '../../src/life/cells/cell-set.ts';
import { Pattern } from '../../src/life/cells/pattern.ts';

/** The live cells of a picture drawn with O and dots, whose top-left corner is at (x, y). */
export function cellsOf(picture, x = 0, y = 0) {
  const rows = picture.trim().split(/\s+/);
  return rows.flatMap((row, dy) =>
    row.split('').flatMap((cell, dx) => (cell === 'O' ? [[x + dx, y + dy]] : [])),
  );
}

export function patternOf(cells, rule = 'B3/S23', details = {}) {
  return new Pattern(CellSet.from(typeof cells === 'string' ? cellsOf(cells) : cells), { rule, ...details });
}

export const BLOCK = 'OO OO';
export const BLINKER = 'OOO';
export const GLIDER = '.O. ..O OOO';
export const ACORN = '.O..... ...O... OO..OOO';
