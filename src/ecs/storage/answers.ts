// A plugin's own rule goes by nothing but its arguments and chance, so an answer that took no chance is remembered.
import type { World } from '../world.ts';
import { borderedBytes as bytes, copyWithBorder, STRIDE } from './bordered.ts';
import { TILE_CELLS } from './tiles.ts';

/** With more states than this, a 3 × 3 block does not fit in a slot, and the plugin is asked about every cell. */
const MOST_REMEMBERED = 19;

/** Makes the function that fills a tile's next states by a plugin's rule. */
export function remembering(next: (state: number, around: number[]) => number): World['ownRule'] {
  const [slots, unknown] = [new Int32Array(2 ** 19), new Int32Array(4 * TILE_CELLS)];
  return (world, tile) => {
    const { Next, NextState = Next } = world.components;
    copyWithBorder(world, world.words.state, tile);
    const end = recall(world, tile, slots, unknown);
    // The plugin may have neighbors counted, which would write over the shared copy.
    const copy = end > 0 ? bytes.slice() : bytes;
    for (let i = 0; i < end; i += 4) {
      const { draws, rule } = world;
      const state = (NextState[unknown[i]] = next(copy[unknown[i + 1]], around(copy, unknown[i + 1])));
      if (world.draws === draws && rule.states <= MOST_REMEMBERED)
        slots[unknown[i + 2]] = unknown[i + 3] + state + 1;
    }
  };
}

/**
 * Fills in the answers that are known, in a loop that calls nothing. A slot holds a tag for a block's first two columns,
 * plus one more than the answer, and its place tells the third. With up to four states, no two blocks share a slot.
 * For each other cell, it lists the id, the place in the copy, the slot and the tag. It returns the end of that list.
 */
function recall({ components, rule }: World, tile: number, slots: Int32Array, unknown: Int32Array): number {
  const { Tile, Next, NextState = Next } = components;
  const [copy, stride, width, states] = [bytes, STRIDE, Tile.width[tile], rule.states];
  // A column of three cells is a number below this, with a digit for each.
  const columns = states * states * states;
  let end = 0;
  for (let y = 0, cell = Tile.firstCell[tile]; y < Tile.height[tile]; y++) {
    for (let x = -2, at = (y + 1) * stride, middle = 0, right = 0; x < width; x++, at++) {
      const pair = (Math.imul(middle, columns) + right) | 0;
      middle = right;
      right = Math.imul(Math.imul(copy[at - stride], states) + copy[at], states) + copy[at + stride];
      if (x < 0) continue;
      const slot = (Math.imul(pair, columns | 1) + right) & 0x7ffff;
      const state = (NextState[cell++] = ((slots[slot] ^ (pair << 5)) - 1) | 0);
      if (state >>> 0 < 31) continue;
      unknown[end++] = cell - 1;
      unknown[end++] = at - 1;
      unknown[end++] = slot;
      unknown[end++] = pair << 5;
    }
  }
  return end;
}

/** The eight neighbors of a place in the copy of a tile, in reading order. */
function around(b: Uint8Array, at: number): number[] {
  const [up, down] = [at - STRIDE, at + STRIDE];
  return [b[up - 1], b[up], b[up + 1], b[at - 1], b[at + 1], b[down - 1], b[down], b[down + 1]];
}
