// A cell is one byte of a column, so a 32-bit word holds four. These work on a tile a word at a time.
import type { Column, Words } from '../components.ts';
import type { World } from '../world.ts';
import { endOf, TILE_CELLS } from './tiles.ts';

/** With only two states, `Occupied` is the state. */
export function wordsOf(components: World['components'], Known: Uint8Array): Words {
  const { Occupied, Neighbors, Next, State = Occupied, NextState = Next } = components;
  const columns = [Occupied, Neighbors, Next, State, NextState, Known];
  const [occupied, neighbors, next, state, nextState, known] = columns.map(
    ({ buffer }) => new DataView(buffer),
  );
  return { occupied, neighbors, next, state, nextState, known };
}

/** An id that is past every cell there has been, and is a multiple of four. */
export function endOfCells({ grid, pool, firstCell, width, height }: World): number {
  const cells = grid.endless ? (pool.used.size + pool.free.length) * TILE_CELLS : width * height;
  return firstCell + Math.ceil(cells / 4) * 4;
}

/** Any column's values for a range of ids, as words. The first id must be a multiple of four. */
export function wordsIn(column: Column, from: number, to: number): Int32Array {
  const size = column.BYTES_PER_ELEMENT;
  return new Int32Array(column.buffer, from * size, Math.ceil(((to - from) * size) / 4));
}

/** The first place from `from` on where `a` and `b` differ, or else the length of `a`. */
export function firstUnequalWord(a: Int32Array, b: Int32Array, from: number): number {
  let at = from;
  // Nearly all words are equal, so four are tried with one branch.
  for (const end = a.length - 3; at < end; at += 4) {
    if ((a[at] ^ b[at]) | (a[at + 1] ^ b[at + 1]) | (a[at + 2] ^ b[at + 2]) | (a[at + 3] ^ b[at + 3])) break;
  }
  while (at < a.length && a[at] === b[at]) at++;
  return at;
}

const ZEROS = new Int32Array(2 * TILE_CELLS);

/** Whether a column has anything but zeros in a tile. It goes by bits, so -0 counts. */
export function hasValuesIn(world: World, column: Column, tile: number): boolean {
  const words = wordsIn(column, world.components.Tile.firstCell[tile], endOf(world, tile));
  return firstUnequalWord(words, ZEROS, 0) < words.length;
}

/** Whether any cell of a tile is about to change. */
export function isChanging(world: World, tile: number): boolean {
  const { state, nextState } = world.words;
  for (let at = world.components.Tile.firstCell[tile], end = endOf(world, tile); at < end; at += 4) {
    if (state.getInt32(at, true) !== nextState.getInt32(at, true)) return true;
  }
  return false;
}

/** Sets a tile's `Next` to 1 where `NextState` is 1, and to 0 elsewhere. */
export function nextFromStates(world: World, tile: number): void {
  const { next, nextState } = world.words;
  for (let at = world.components.Tile.firstCell[tile], end = endOf(world, tile); at < end; at += 4)
    next.setInt32(at, onesWhereNotZero(nextState.getInt32(at, true) ^ 0x01010101) ^ 0x01010101, true);
}

/** Copies a tile's `Next` to its `Occupied`, with any states, and counts its population again. */
export function copyNextToOccupied(world: World, tile: number): void {
  const { occupied, next, state, nextState, known } = world.words;
  const { Tile, State } = world.components;
  const hasStates = State !== undefined;
  // Each byte of `sums` counts every fourth cell.
  let sums = 0;
  for (let at = Tile.firstCell[tile], end = endOf(world, tile); at < end; at += 4) {
    const four = next.getInt32(at, true);
    occupied.setInt32(at, four, true);
    known.setInt32(at, four, true);
    if (hasStates) state.setInt32(at, nextState.getInt32(at, true), true);
    sums += hasStates ? onesWhereNotZero(state.getInt32(at, true)) : four;
  }
  const population = (sums & 255) + ((sums >> 8) & 255) + ((sums >> 16) & 255) + (sums >> 24);
  world.population += population - Tile.population[tile];
  Tile.population[tile] = population;
}

/** Adding 127 to the low seven bits of a byte sets its high bit, unless they were all clear. */
function onesWhereNotZero(four: number): number {
  return ((((four & 0x7f7f7f7f) + 0x7f7f7f7f) | four) >>> 7) & 0x01010101;
}
