// A tile is 28 × 28 cells, held twice: its home sheet has the cells at the tile's own place, and its shifted
// sheet those two cells further right and down. Steps go from home sheets to shifted ones and back, which is
// why a sheet is computed from only four others and not nine. Along one axis:
//
//   home      |-------- tile 0 --------|-------- tile 1 --------|
//   window    |------------ 32 cells ------|                        two generations spoil 2 cells at each end
//   shifted     |-------- tile 0 --------|-------- tile 1 --------|
//   window                           |------ 32 cells ------------|
//   home      |-------- tile 0 --------|-------- tile 1 --------|
//
// A row is a 32-bit word whose bit i is cell i. A SIMD vector holds four words, called lanes, and works on
// all four at once. Vector k of a sheet has the rows k, k + 7, k + 14 and k + 21. So each lane is a strip of
// seven rows, and the rows above and below a vector's are simply the vectors before and after it.

import { SIDE } from './board';

/** Rows in a lane's strip, and so vectors in a sheet. */
export const STRIP = SIDE / 4;

/** The bits of a word that are cells of a sheet. */
export const ROW_MASK: u32 = (1 << SIDE) - 1;

const LINKS = STRIP * 16;
const SHEET_BYTES: usize = LINKS + 16;
const PLACE = 2 * SHEET_BYTES;
export const TILE_BYTES = PLACE + 64;

/** The address of a tile, which is also that of its home sheet. */
export type Tile = usize;

/** The address of a sheet. */
export type Sheet = usize;

/** Stands for every sheet of every tile that does not exist, so that reading a neighbor needs no test. */
export const EMPTY: Sheet = memory.data(SHEET_BYTES, 64);

/**
 * A sheet is computed from its twin in the same tile, and from three linked sheets: to the right and below
 * for a shifted sheet, to the left and above for a home sheet. The same four are the only ones computed from
 * it.
 */
export const enum Link {
  Horizontal,
  Vertical,
  Diagonal,
}

export function sheetOf(tile: Tile, shifted: bool): Sheet {
  return tile + (shifted ? SHEET_BYTES : 0);
}

export function tileOf(sheet: Sheet, shifted: bool): Tile {
  return sheet - (shifted ? SHEET_BYTES : 0);
}

export function twinOf(sheet: Sheet, shifted: bool): Sheet {
  return shifted ? sheet - SHEET_BYTES : sheet + SHEET_BYTES;
}

export function linked(sheet: Sheet, link: Link): Sheet {
  return load<Sheet>(sheet + link * 4, LINKS);
}

export function setLink(sheet: Sheet, link: Link, other: Sheet): void {
  store<Sheet>(sheet + link * 4, other, LINKS);
}

/** Whether the sheet is to be computed in the coming step. */
export function isAwake(sheet: Sheet): bool {
  return load<bool>(sheet, LINKS + 12);
}

export function setAwake(sheet: Sheet, awake: bool): void {
  store<bool>(sheet, awake, LINKS + 12);
}

export function isAtEdge(sheet: Sheet): bool {
  return load<bool>(sheet, LINKS + 13);
}

export function columnOf(tile: Tile): i32 {
  return load<i32>(tile, PLACE);
}

export function rowOf(tile: Tile): i32 {
  return load<i32>(tile, PLACE + 4);
}

export function setPlace(tile: Tile, column: i32, row: i32, atEdge: bool): void {
  store<i32>(tile, column, PLACE);
  store<i32>(tile, row, PLACE + 4);
  store<bool>(sheetOf(tile, false), atEdge, LINKS + 13);
  store<bool>(sheetOf(tile, true), atEdge, LINKS + 13);
}

/** Starts bringing a tile's cells into the processor's cache. WebAssembly has no instruction for that but a load. */
export function prefetch(tile: Tile): void {
  load<u8>(tile);
  load<u8>(tile, 64);
  load<u8>(tile, 128);
  load<u8>(tile, 192);
}

export function vectorAt(sheet: Sheet, k: i32): v128 {
  return v128.load(sheet + k * 16);
}

export function setVector(sheet: Sheet, k: i32, rows: v128): void {
  v128.store(sheet + k * 16, rows);
}

/** The address of the word that holds row y. */
export function wordAt(sheet: Sheet, y: u32): usize {
  return sheet + (y % STRIP) * 16 + (y / STRIP) * 4;
}

/** The OR of the vectors from `first` up to but not including `end`. */
export function unionOf(sheet: Sheet, first: i32 = 0, end: i32 = STRIP): v128 {
  let union = i32x4.splat(0);
  for (let k = first; k < end; k++) union = v128.or(union, vectorAt(sheet, k));
  return union;
}
