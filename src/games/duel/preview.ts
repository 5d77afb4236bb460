import { cellsInOrder } from 'lifefield';
import type { Table } from './bots.ts';
import { BLUE, pointOf, RED, type Move } from './rules.ts';

/** What the next generation would be. */
export interface Preview {
  /** The color on each cell. */
  readonly colors: ReadonlyMap<number, number>;
  readonly red: number;
  readonly blue: number;
}

/** Tries a move, whole or half chosen, on a scratch copy. */
export function previewOf(table: Table, move: Move): Preview {
  const { world } = table;
  const { rules } = table.scratch();
  rules.suppose(move);
  const colors = new Map(cellsInOrder(world).map((cell) => [cell, rules.ownerAt(pointOf(world, cell))]));
  return { colors, red: rules.count(RED), blue: rules.count(BLUE) };
}
