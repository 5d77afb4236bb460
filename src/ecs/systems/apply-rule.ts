import { query } from 'bitecs';
import { endOf } from '../storage/tiles.ts';
import type { World } from '../world.ts';

/** Fills `Next` from `Occupied`, `Neighbors` and the rule. */
export function applyRule(world: World): void {
  const { Occupied, Neighbors, Next, Tile, Awake } = world.components;
  // Bit n answers for an empty cell with n neighbors, and bit 16 + n for a creature.
  const answers = world.rule.birth | (world.rule.survival << 16);
  for (const tile of query(world, [Tile, Awake])) {
    let changes = 0;
    for (let cell = Tile.firstCell[tile], end = endOf(world, tile); cell < end; cell++) {
      const occupied = Occupied[cell];
      const next = (answers >> ((occupied << 4) | Neighbors[cell])) & 1;
      Next[cell] = next;
      changes |= next ^ occupied;
    }
    Tile.restless[tile] = changes;
  }
}
