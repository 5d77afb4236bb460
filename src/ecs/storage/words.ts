// A cell is one byte of a column, so a 32-bit word holds four. These work on a tile a word at a time.
import type { World } from '../world.ts';
import { endOf } from './tiles.ts';

/** The same bytes as some of the components, seen as words. Four cells in a row may begin at any byte. */
export type Words = Readonly<Record<'occupied' | 'neighbors' | 'state' | 'nextState', DataView>>;

/** With only two states, `Occupied` is the state. */
export function wordsOf(components: World['components']): Words {
  const { Occupied, Neighbors, Next, State = Occupied, NextState = Next } = components;
  const [occupied, neighbors, state, nextState] = [Occupied, Neighbors, State, NextState].map(
    ({ buffer }) => new DataView(buffer),
  );
  return { occupied, neighbors, state, nextState };
}

/** Whether any cell of a tile is about to change. */
export function isChanging(world: World, tile: number): boolean {
  const { state, nextState } = world.words;
  for (let at = world.components.Tile.firstCell[tile], end = endOf(world, tile); at < end; at += 4) {
    if (state.getInt32(at, true) !== nextState.getInt32(at, true)) return true;
  }
  return false;
}

/** Copies a tile's `Next` to its `Occupied`, with any states, and counts its population again. */
export function copyNextToOccupied(world: World, tile: number): void {
  const { state, nextState } = world.words;
  const { Tile, Occupied, Next, State } = world.components;
  const [first, end] = [Tile.firstCell[tile], endOf(world, tile)];
  // Each byte of `sums` counts every fourth cell.
  let sums = 0;
  for (let at = first; at < end; at += 4) {
    const four = nextState.getInt32(at, true);
    state.setInt32(at, four, true);
    sums += State ? onesWhereNotZero(four) : four;
  }
  if (State) Occupied.set(Next.subarray(first, end), first);
  const population = (sums & 255) + ((sums >> 8) & 255) + ((sums >> 16) & 255) + (sums >> 24);
  world.population += population - Tile.population[tile];
  Tile.population[tile] = population;
}

/** Adding 127 to the low seven bits of a byte sets its high bit, unless they were all clear. */
function onesWhereNotZero(four: number): number {
  return ((((four & 0x7f7f7f7f) + 0x7f7f7f7f) | four) >>> 7) & 0x01010101;
}
