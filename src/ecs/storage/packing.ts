// Copies the board out of the entities and back in. Copies are kept by coordinate, so they fit any world.
import { CellSet, lowestBit } from '../../life/cells/cell-set.ts';
import type { Column, TileComponent } from '../components.ts';
import { claimTile, keysAround, releaseTiles, tilesUnder } from './tile-pool.ts';
import { cellIn, MAX_POOLED_TILES, TILE_CELLS, TILE_SIZE, tileAt, tileRows } from './tiles.ts';
import { wakeAround } from './sleep.ts';
import {
  copyNextToOccupied,
  endOfCells,
  firstUnequalWord,
  hasValuesIn,
  isChanging,
  wordsIn,
} from './words.ts';
import type { World } from '../world.ts';

/** A cell component's values: the cells where it is not zero, and the value of each in reading order. */
export interface PackedColumn {
  readonly cells: CellSet;
  readonly values: Column;
}

const lastPacked = new WeakMap<World, { revision: number; cells: CellSet }>();

/** The cells that are not empty. Asking again is free until the board changes. */
export function packCells(world: World): CellSet {
  const last = lastPacked.get(world);
  if (last?.revision === world.revision) return last.cells;
  const { State, Tile } = world.components;
  const rows = tilesWhere(world, (tile) => Tile.population[tile] > 0);
  const packed = State && packValues(world, State, rows);
  const cells = packed
    ? new CellSet(packed.cells.words, packed.values as Uint8Array)
    : packRows(world, rows, (tiles) => occupiedIn(world, tiles));
  lastPacked.set(world, { revision: world.revision, cells });
  return cells;
}

/** Words are gathered here, and copied out once their number is known. */
let words = new Int32Array(0);

function tilesWhere(world: World, isWanted: (tile: number) => boolean): number[][] {
  return tileRows(world)
    .map((row) => row.filter(isWanted))
    .filter((row) => row.length > 0);
}

/** Makes a set from rows of tiles. `bitsIn` gives 16 numbers for each tile in a row, with a bit for each cell. */
function packRows(world: World, rows: number[][], bitsIn: (tiles: number[]) => Int32Array): CellSet {
  const { x, y } = world.components.Tile;
  let length = 0;
  for (const tiles of rows) {
    const lefts = tiles.map((tile) => x[tile]);
    length = appendWords(length, lefts, y[tiles[0]], bitsIn(tiles));
  }
  return new CellSet(words.slice(0, length));
}

function occupiedIn({ components: { Tile }, words: { occupied } }: World, tiles: number[]): Int32Array {
  const bits = new Int32Array(tiles.length * TILE_SIZE);
  for (let i = 0, size = TILE_SIZE; i < tiles.length; i++) {
    const [width, height] = [Tile.width[tiles[i]], Tile.height[tiles[i]]];
    for (let y = 0, from = Tile.firstCell[tiles[i]]; y < height; y++, from += width)
      bits[i * size + y] =
        (packEight(occupied, from) | (packEight(occupied, from + 8) << 8)) & ~(-1 << width);
  }
  return bits;
}

/** Puts a row of tiles after the first `length` numbers of `words`, in reading order. Returns the new length. */
function appendWords(length: number, lefts: readonly number[], top: number, bits: Int32Array): number {
  if (words.length < length + bits.length * 3) {
    const larger = new Int32Array(2 * (length + bits.length * 3));
    larger.set(words);
    words = larger;
  }
  const [to, size, last] = [words, TILE_SIZE, lefts.length - 1];
  for (let y = 0; y < size; y++) {
    for (let i = 0; i <= last; i++) {
      let word = bits[i * size + y] << (lefts[i] & size);
      // Two tiles side by side share each word.
      if (i < last && (lefts[i] ^ lefts[i + 1]) === size) word |= bits[++i * size + y] << size;
      to[length] = lefts[i] & -32;
      to[length + 1] = top + y;
      to[length + 2] = word;
      // An empty word is written over by the next. A branch here would often be guessed wrong.
      length += 3 & ((word | -word) >> 31);
    }
  }
  return length;
}

/** Eight cells of a byte each as eight bits. The product shifts each of four bytes to its place in the top byte. */
function packEight(occupied: DataView, from: number): number {
  return (
    Math.imul(occupied.getInt32(from, true) | (occupied.getInt32(from + 4, true) << 4), 0x01020408) >>> 24
  );
}

/** What each column was last packed as, with a copy of it at that time and the tiles that the board had. */
const packings = new WeakMap<Column, { copy: Column; tiles: unknown; packed: PackedColumn }>();
const NO_VALUES: PackedColumn = { cells: new CellSet(), values: new Uint8Array(0) };

/** A plugin writes to its column unseen, so this compares it with a copy, which is far quicker than packing it again. */
export function packColumn(world: World, column: Column): PackedColumn {
  return knownPacking(world, column) ?? notePacking(world, column);
}

/** What a column was last packed as, if that still holds. */
function knownPacking(world: World, column: Column): PackedColumn | undefined {
  const last = packings.get(column);
  if (last?.tiles !== tileRows(world)) return undefined;
  const [now, then] = [column, last.copy].map((each) => wordsIn(each, world.firstCell, endOfCells(world)));
  return firstUnequalWord(now, then, 0) === now.length ? last.packed : undefined;
}

/** Most snapshots are dropped unread, so the copy is packed only when asked for. It cannot wait where tiles come and go. */
function notePacking(world: World, column: Column, packed?: PackedColumn): PackedColumn {
  const copy = column.slice(0, endOfCells(world));
  packed ??= world.grid.endless ? packValues(world, copy) : whenRead(() => packValues(world, copy));
  packings.set(column, { copy, tiles: tileRows(world), packed });
  return packed;
}

/** The result takes the place of the function, which frees the copy and the world that it holds. */
function whenRead(packed: PackedColumn | (() => PackedColumn)): PackedColumn {
  const read = (): PackedColumn => (typeof packed === 'function' ? (packed = packed()) : packed);
  return {
    get cells() {
      return read().cells;
    },
    get values() {
      return read().values;
    },
  };
}

type Found = { readonly values: Column; count: number };

function packValues(world: World, column: Column, tilesInUse?: number[][]): PackedColumn {
  const rows = tilesInUse ?? tilesWhere(world, (tile) => hasValuesIn(world, column, tile));
  const room = rows.reduce((sum, row) => sum + row.length * TILE_CELLS, 0);
  const found = { values: column.slice(0, room), count: 0 };
  const cells = packRows(world, rows, (tiles) => valuesIn(world.components.Tile, tiles, column, found));
  return { cells, values: found.values.slice(0, found.count) };
}

/** As `occupiedIn`, for the cells that have a value. It adds those values to `found`. */
function valuesIn(Tile: TileComponent, tiles: number[], column: Column, found: Found): Int32Array {
  const bits = new Int32Array(tiles.length * TILE_SIZE);
  const { values } = found;
  let { count } = found;
  for (let y = 0, size = TILE_SIZE; y < Tile.height[tiles[0]]; y++) {
    for (let i = 0, row = 0; i < tiles.length; i++, row = 0) {
      const width = Tile.width[tiles[i]];
      for (let x = 0, from = Tile.firstCell[tiles[i]] + y * width; x < width; x++) {
        // As with words, a zero is written over by the next value.
        const isValue = Number(!Object.is((values[count] = column[from + x]), 0));
        row |= isValue << x;
        count += isValue;
      }
      bits[i * size + y] = row;
    }
  }
  found.count = count;
  return bits;
}

/**
 * Replaces the whole board, which must fit. Declared columns that are not given become zero. It writes only the columns
 * that differ, and wakes only the tiles where a creature comes or goes.
 */
export function unpack(world: World, cells: CellSet, columns: ReadonlyMap<string, PackedColumn>): void {
  const changing = new Map<Column, PackedColumn>();
  for (const [name, column] of world.cellColumns) {
    const packed = columns.get(name) ?? NO_VALUES;
    if (knownPacking(world, column) !== packed) changing.set(column, packed);
  }
  const last = lastPacked.get(world);
  if (changing.size === 0 && last?.revision === world.revision && last.cells === cells) return;

  // The new creatures go to `Next`, and are then committed as a generation's are.
  const { Next, NextState = Next } = world.components;
  for (const column of new Set([Next, NextState])) column.fill(0, world.firstCell, endOfCells(world));
  if (world.grid.endless) replaceTiles(world, [cells, ...Array.from(columns.values(), (each) => each.cells)]);
  let count = 0;
  forEachIn(world, cells, (cell) => {
    const state = cells.states ? cells.states[count++] : 1;
    Next[cell] = Number(state === 1);
    NextState[cell] = state;
  });
  for (const row of tileRows(world)) for (const tile of row) commitTile(world, tile);
  lastPacked.set(world, { revision: ++world.revision, cells });

  for (const [column, packed] of changing) {
    const { values } = packed;
    let i = 0;
    column.fill(0, world.firstCell, endOfCells(world));
    forEachIn(world, packed.cells, (cell) => (column[cell] = values[i++]));
    notePacking(world, column, values instanceof column.constructor ? packed : undefined);
  }
  for (const { component, has } of world.declared.values()) {
    const members = changing.get(has);
    if (!members) continue;
    for (const id of world.entities.with(component))
      if (id >= world.firstCell && id < world.firstPlain && !has[id])
        world.entities.put(id, component, false);
    forEachIn(world, members.cells, (cell) => world.entities.put(cell, component, true));
  }
}

function commitTile(world: World, tile: number): void {
  if (!isChanging(world, tile)) return;
  copyNextToOccupied(world, tile);
  wakeAround(world, tile);
}

function replaceTiles(world: World, sets: CellSet[]): void {
  const needed = tilesUnder(...sets);
  const near = keysAround(needed.values());
  // Tiles near life would be claimed again at once, so they stay, unless the board is short of tiles.
  const keep = near.size <= MAX_POOLED_TILES ? near : needed;
  for (const [key, tile] of world.pool.used) if (!keep.has(key)) commitTile(world, tile);
  releaseTiles(world, (_, key) => keep.has(key));
  for (const { x, y } of needed.values()) claimTile(world, x, y);
}

function forEachIn(world: World, { words }: CellSet, visit: (cell: number) => void): void {
  for (let i = 0; i < words.length; i += 3) {
    for (let half = 0; half < 32; half += TILE_SIZE) {
      let bits = (words[i + 2] >>> half) & 0xffff;
      if (bits === 0) continue;
      const tile = tileAt(world, words[i] + half, words[i + 1]);
      const first = cellIn(world, tile, 0, words[i + 1]);
      for (; bits !== 0; bits &= bits - 1) visit(first + lowestBit(bits));
    }
  }
}
