// A block is a cell and the eight around it, as nine bits in reading order, with the top-left as the highest.
import { countBits } from '../cells/cell-set.ts';

export const BLOCKS = 512;
export const MIDDLE = 0b000_010_000;

/** The cells of a block that count as neighbors. */
export const MOORE = 0b111_101_111;
export const HEXAGONAL = 0b110_101_011;
export const VON_NEUMANN = 0b010_101_010;

export const MAX_STATES = 256;

/** A rule, whichever way it was spelled. */
export interface Rule {
  /** The canonical spelling, without a grid. */
  readonly spelling: string;
  /** With more than two, a creature that dies goes through all the others before its cell is empty. */
  readonly states: number;
  readonly neighborhood: number;
  /** For each block, "1" if its middle cell is alive next, and otherwise "0". A plugin's own rule has none. */
  readonly table: string;
}

export function tableOf(livesOn: (block: number) => boolean): string {
  return Array.from({ length: BLOCKS }, (_, block) => Number(livesOn(block))).join('');
}

/** Conway's rule. */
export const LIFE: Rule = {
  spelling: 'B3/S23',
  states: 2,
  neighborhood: MOORE,
  table: tableOf((block) => countBits(block) === 3 || countBits(block & MOORE) === 3),
};

/** The canonical spelling, such as `B3/S23` or `B3/S23:T30,20`. */
export function formatRule(rule: Rule, grid: { suffix: string } | null = null): string {
  return rule.spelling + (grid?.suffix ?? '');
}

/** The neighbor counts whose bits are set in a mask, ascending. */
export function countsIn(mask: number): number[] {
  return [0, 1, 2, 3, 4, 5, 6, 7, 8].filter((count) => (mask >> count) & 1);
}
