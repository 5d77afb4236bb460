// The rule as one word, so that a cell's outcome takes a shift and no branch.
import type { Step } from '../../life/rules/step.ts';

/** Bit n answers for an empty cell with n neighbors, and bit 16 + n for a creature. */
export function outcomesOf({ birth, survival }: Step): number {
  return birth | (survival << 16);
}

/** 1 if a cell is occupied in the next generation, and otherwise 0. */
export function outcomeIn(outcomes: number, occupied: number, neighbors: number): number {
  return (outcomes >> ((occupied << 4) | neighbors)) & 1;
}
