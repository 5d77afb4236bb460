// Makes tiles, finds them by place, and takes back the empty ones.

import { height, isInland, nextTo, width } from './board';
import { allocate } from './memory';
import {
  columnOf,
  EMPTY,
  isAwake,
  Link,
  linked,
  rowOf,
  setLink,
  setPlace,
  Sheet,
  sheetOf,
  Tile,
  TILE_BYTES,
  unionOf,
} from './tile';

/** How many tiles are in use. */
export let tileCount = 0;

/** How many tiles the lists have room for. Always a power of two. */
let capacity = 0;

// Every tile ever made: first those in use, then the spare ones.
let list: usize = 0;
let made = 0;

// A hash table from place to tile, with two slots for each tile of capacity. A taken slot spills into the next.
let table: usize = 0;

let sweepAt = 0;
let tileBytes: usize = TILE_BYTES;

/** Gives each tile more bytes at its end. This must come before the first is made. */
export function enlargeTiles(bytes: usize): void {
  tileBytes += bytes;
}

export function tileNumber(i: i32): Tile {
  return load<Tile>(list + i * 4);
}

/** The slot that holds the tile at a place, or else the free slot where it belongs. */
function slotFor(column: i32, row: i32): usize {
  const last = 2 * capacity - 1;
  // Multiplying by large odd numbers scatters nearby places, best in the high bits.
  let i = ((column * 0x9e3779b1 + row) * 0x85ebca6b) >>> clz(last);
  while (true) {
    const tile = load<Tile>(table + i * 4);
    if (tile == 0 || (columnOf(tile) == column && rowOf(tile) == row)) return table + i * 4;
    i = (i + 1) & last;
  }
}

function fillTable(): void {
  for (let i = 0; i < tileCount; i++) {
    const tile = tileNumber(i);
    store<Tile>(slotFor(columnOf(tile), rowOf(tile)), tile);
  }
}

function grow(): void {
  capacity = max(64, 2 * capacity);
  const longer = allocate(capacity * 4);
  memory.copy(longer, list, made * 4);
  list = longer;
  table = allocate(capacity * 8);
  fillTable();
}

/** The tile at a place, or 0. */
export function findTile(column: i32, row: i32): Tile {
  return load<Tile>(slotFor(column, row));
}

/** The tile at a place, made if need be. */
export function tileAt(column: i32, row: i32): Tile {
  if (tileCount == capacity) grow();
  const slot = slotFor(column, row);
  if (load<Tile>(slot) != 0) return load<Tile>(slot);

  if (tileCount == made) store<Tile>(list + made++ * 4, allocate(tileBytes));
  const tile = tileNumber(tileCount++);
  setPlace(tile, column, row, !isInland(column, width) || !isInland(row, height));
  store<Tile>(slot, tile);
  for (let link = Link.Horizontal; link <= Link.Diagonal; link++) {
    connect(tile, false, link);
    connect(tile, true, link);
  }
  return tile;
}

function linkedColumn(tile: Tile, shifted: bool, link: Link): i32 {
  return link == Link.Vertical ? columnOf(tile) : nextTo(columnOf(tile), shifted ? 1 : -1, width);
}

function linkedRow(tile: Tile, shifted: bool, link: Link): i32 {
  return link == Link.Horizontal ? rowOf(tile) : nextTo(rowOf(tile), shifted ? 1 : -1, height);
}

function connect(tile: Tile, shifted: bool, link: Link): void {
  const other = load<Tile>(slotFor(linkedColumn(tile, shifted, link), linkedRow(tile, shifted, link)));
  setLink(sheetOf(tile, shifted), link, other == 0 ? EMPTY : sheetOf(other, !shifted));
  if (other != 0) setLink(sheetOf(other, !shifted), link, sheetOf(tile, shifted));
}

/** Makes the tile at the far end of a link that leads to EMPTY, and returns the sheet that it now leads to. */
export function makeLinked(tile: Tile, shifted: bool, link: Link): Sheet {
  return sheetOf(tileAt(linkedColumn(tile, shifted, link), linkedRow(tile, shifted, link)), !shifted);
}

function isInUse(sheet: Sheet): bool {
  return isAwake(sheet) || v128.any_true(unionOf(sheet));
}

function disconnect(sheet: Sheet): void {
  for (let link = Link.Horizontal; link <= Link.Diagonal; link++) setLink(linked(sheet, link), link, EMPTY);
}

/**
 * Turns empty tiles into spare ones, whenever the count has grown by half. Doing so the moment that a tile
 * empties would cost a test at every visit, and remake the same tiles over and over at the fringe of any
 * activity.
 */
export function sweepIfDue(): void {
  if (tileCount <= sweepAt) return;
  let kept = 0;
  for (let i = 0; i < tileCount; i++) {
    const tile = tileNumber(i);
    if (isInUse(sheetOf(tile, false)) || isInUse(sheetOf(tile, true))) {
      store<Tile>(list + i * 4, tileNumber(kept));
      store<Tile>(list + kept++ * 4, tile);
    } else {
      disconnect(sheetOf(tile, false));
      disconnect(sheetOf(tile, true));
    }
  }
  tileCount = kept;
  sweepAt = kept + kept / 2 + 16;
  memory.fill(table, 0, capacity * 8);
  fillTable();
}

function isBefore(a: Tile, b: Tile): bool {
  return rowOf(a) == rowOf(b) ? columnOf(a) < columnOf(b) : rowOf(a) < rowOf(b);
}

/** Numbers the tiles in reading order, by Shell sort: it needs no memory, and is quick when little has changed. */
export function sortTiles(): void {
  for (let gap = tileCount; gap > 1;) {
    gap = gap < 5 ? 1 : (5 * gap - 1) / 11;
    for (let i = gap; i < tileCount; i++) {
      const tile = tileNumber(i);
      let place = i;
      for (; place >= gap && isBefore(tile, tileNumber(place - gap)); place -= gap) {
        store<Tile>(list + place * 4, tileNumber(place - gap));
      }
      store<Tile>(list + place * 4, tile);
    }
  }
}
