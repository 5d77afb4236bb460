// Holds each square once. The memory is laid out as
//
//   | squares | hash table | a word for each square | a bit for each: taken | a bit for each: sent |
//
// The store grows by doubling, so squares stay where they are and the rest moves past its old place.

import { allocate } from '../tile-kernel/memory';
import { LARGEST_BATCH, prefetchAll } from './batch';
import { outOfRoom } from './host';
import {
  EMPTY,
  farFuture,
  nearFuture,
  setFarFuture,
  setNearFuture,
  Square,
  SQUARE_BYTES,
  UNKNOWN,
} from './square';

/** An entry of the table is a square with its hash above it. So a search reads no square but the right one. */
const ENTRY_BYTES: u32 = 8;
const ENTRIES_PER_SQUARE: u32 = 2;
const BYTES_PER_SQUARE: f64 = SQUARE_BYTES + ENTRIES_PER_SQUARE * ENTRY_BYTES + 4 + 2.0 / 8;
const FIRST_CAPACITY: u32 = 8192;
const PAGE_BYTES: f64 = 65536;

/** The bit of a hash that keeps leaves apart from other squares. */
const IS_LEAF: u32 = 1;

export let capacity: u32 = 0;
let largestCapacity: u32 = 0;
let first: Square = 0;
let table: usize = 0;
let tableEnd: usize = 0;
export let takenBits: usize = 0;
export let sentBits: usize = 0;

// New squares go in the run of free places from `vacant` up to `vacantEnd`.
let vacant: Square = 0;
let vacantEnd: Square = 0;

/** Takes the rest of the memory, so nothing may be allocated afterward. */
export function reserveStore(budget: f64): void {
  vacant = vacantEnd = first = u32(allocate(0));
  largestCapacity = u32(max<f64>(64, (budget - f64(first)) / BYTES_PER_SQUARE));
}

function bytesFor(squares: u32): f64 {
  return f64(first) + f64(squares) * BYTES_PER_SQUARE;
}

export function bytes(): f64 {
  return bytesFor(capacity);
}

/** Doubles the store, unless that would pass the budget or `ceiling` bytes, or the system refuses. */
export function grow(ceiling: f64): bool {
  // Halving down from the budget lets the last doubling fill it.
  let next = largestCapacity;
  while (next / 2 >= max(FIRST_CAPACITY, capacity + 64)) next /= 2;
  next &= ~63;
  if (next <= capacity || (capacity > 0 && bytesFor(next) > ceiling)) return false;
  if (memory.grow(max(0, i32(bytesFor(next) / PAGE_BYTES) + 1 - memory.size())) < 0) return false;

  const oldTable = table;
  const oldEnd = tableEnd;
  const oldTaken = takenBits;
  table = first + next * SQUARE_BYTES;
  tableEnd = table + next * ENTRIES_PER_SQUARE * ENTRY_BYTES;
  takenBits = tableEnd + next * 4;
  sentBits = takenBits + next / 8;
  memory.copy(takenBits, oldTaken, capacity / 8);
  capacity = next;
  // A fresh page that is read before it is written costs the system two faults.
  memory.fill(table, 0, tableEnd - table);
  for (let at = oldTable; at < oldEnd; at += ENTRY_BYTES) if (load<u64>(at) != 0) enter(load<u64>(at));
  return true;
}

function numberOf(square: Square): u32 {
  return (square - first) / SQUARE_BYTES;
}

/** The address of a square's spare word. */
export function wordFor(square: Square): usize {
  return tableEnd + numberOf(square) * 4;
}

export function hasBit(bits: usize, square: Square): bool {
  return ((load<u8>(bits + (numberOf(square) >> 3)) >> u8(numberOf(square) & 7)) & 1) != 0;
}

export function setBit(bits: usize, square: Square): void {
  const at = bits + (numberOf(square) >> 3);
  store<u8>(at, load<u8>(at) | (1 << u8(numberOf(square) & 7)));
}

function findVacancies(): void {
  const end = u32(table);
  while (vacant < end && hasBit(takenBits, vacant)) vacant += SQUARE_BYTES;
  vacantEnd = vacant;
  while (vacantEnd < end && !hasBit(takenBits, vacantEnd)) {
    const allFree = numberOf(vacantEnd) % 64 == 0 && load<u64>(takenBits + numberOf(vacantEnd) / 8) == 0;
    vacantEnd += allFree ? 64 * SQUARE_BYTES : SQUARE_BYTES;
  }
  if (vacant == end) outOfRoom();
}

/** Where the search for a hash begins. */
// @inline
function homeOf(hash: u32): usize {
  return table + usize((u64(hash) * u64(capacity * ENTRIES_PER_SQUARE)) >> 32) * ENTRY_BYTES;
}

// @inline
function after(at: usize): usize {
  return at + ENTRY_BYTES == tableEnd ? table : at + ENTRY_BYTES;
}

// @inline
function enter(entry: u64): void {
  let at = homeOf(u32(entry >> 32));
  while (load<u64>(at) != 0) at = after(at);
  store<u64>(at, entry);
}

function isGone(square: Square): bool {
  return square > UNKNOWN && !hasBit(takenBits, square);
}

/** Clears the futures of a kept square that were not kept themselves. */
function forgetLost(square: Square): void {
  if (isGone(farFuture(square))) setFarFuture(square, UNKNOWN);
  if (isGone(nearFuture(square))) setNearFuture(square, EMPTY, 0);
}

/** Frees every square whose bit in `takenBits` is clear. */
export function sweep(losesFutures: bool): void {
  // Going round from a gap, each entry is put back at or before its old place, and never behind a later gap.
  let gap = table;
  while (load<u64>(gap) != 0) gap += ENTRY_BYTES;
  for (let at = after(gap); at != gap; at = after(at)) {
    const entry = load<u64>(at);
    store<u64>(at, 0);
    if (entry == 0 || !hasBit(takenBits, u32(entry))) continue;
    enter(entry);
    if (losesFutures && !(u32(entry >> 32) & IS_LEAF)) forgetLost(u32(entry));
  }
  vacant = vacantEnd = first;
}

// @inline
function isAt(address: usize, bits: v128): bool {
  return !v128.any_true(v128.xor(v128.load(address), bits));
}

/** The one square with these contents. */
// @inline
function find(hash: u32, low: v128, high: v128, isLeaf: bool): Square {
  let at = homeOf(hash);
  for (; load<Square>(at) != EMPTY; at = after(at)) {
    const known = load<Square>(at);
    if (load<u32>(at, 4) == hash && isAt(known, low) && (!isLeaf || isAt(known + 16, high))) return known;
  }
  if (vacant == vacantEnd) findVacancies();
  const square = vacant;
  vacant += SQUARE_BYTES;
  v128.store(square, low);
  v128.store(square, high, 16);
  store<u64>(at, (u64(hash) << 32) | square);
  return square;
}

/** Multiplying by large odd numbers carries every bit into the high ones. */
// @inline
function mix(a: u64, b: u64): u64 {
  const product = a * 0x9e3779b97f4a7c15 + b;
  return (product ^ (product >> 32)) * 0xd6e8feb86659fd93;
}

// @inline
function hashOf(north: u64, south: u64): u32 {
  return u32(mix(north, south) >> 32) & ~IS_LEAF;
}

// @inline
function joined(quarters: v128, hash: u32): Square {
  return find(hash, quarters, i32x4(UNKNOWN, 0, 0, 0), false);
}

/** The square with four quarters. */
export function join(nw: Square, ne: Square, sw: Square, se: Square): Square {
  if ((nw | ne | sw | se) == EMPTY) return EMPTY;
  return joined(i32x4(nw, ne, sw, se), hashOf(u64(nw) | (u64(ne) << 32), u64(sw) | (u64(se) << 32)));
}

/** The five inner parts of each square in a batch. */
const MOST_JOINS = 5 * LARGEST_BATCH;
const HASHES = memory.data(MOST_JOINS * 4, 64);
const HOMES = memory.data(MOST_JOINS * 4, 64);
const MISSES = memory.data(MOST_JOINS * 4, 64);

/** The square that has a hash, if it is in one of two entries, and otherwise the empty one. */
// @inline
function likelySquare(at: usize, hash: u32): Square {
  const second = select<Square>(load<Square>(at, ENTRY_BYTES), EMPTY, load<u32>(at, ENTRY_BYTES + 4) == hash);
  return select<Square>(load<Square>(at), second, load<u32>(at, 4) == hash);
}

/**
 * Joins each of `count` vectors of quarters, and lists the squares at `to`. Most are found by a guess that takes no branch,
 * and only the rest need a search. `i` counts bytes.
 */
export function joinAll(vectors: usize, count: i32, to: usize): void {
  const end: usize = count * 4;
  const lastPair = tableEnd - 2 * ENTRY_BYTES;
  for (let i: usize = 0; i < end; i += 4) {
    const hash = hashOf(load<u64>(vectors + 4 * i), load<u64>(vectors + 4 * i, 8));
    store<u32>(i, hash, HASHES);
    store<usize>(i, min(homeOf(hash), lastPair), HOMES);
  }
  prefetchAll(HOMES, count);
  for (let i: usize = 0; i < end; i += 4)
    store<Square>(to + i, likelySquare(load<usize>(i, HOMES), load<u32>(i, HASHES)));
  prefetchAll(to, count);
  let misses: usize = 0;
  for (let i: usize = 0; i < end; i += 4) {
    store<usize>(misses, i, MISSES);
    misses += usize(!isAt(load<Square>(to + i), v128.load(vectors + 4 * i))) * 4;
  }
  // The empty square is never a miss, unless another square has the same hash.
  for (let at: usize = 0; at < misses; at += 4) {
    const i = load<usize>(at, MISSES);
    const quarters = v128.load(vectors + 4 * i);
    store<Square>(to + i, v128.any_true(quarters) ? joined(quarters, load<u32>(i, HASHES)) : EMPTY);
  }
}

/** The leaf with eight words. */
export function leaf(low: v128, high: v128): Square {
  if (!v128.any_true(v128.or(low, high))) return EMPTY;
  const a = mix(i64x2.extract_lane(low, 0), rotl<u64>(i64x2.extract_lane(low, 1), 21));
  const b = mix(i64x2.extract_lane(high, 0), rotl<u64>(i64x2.extract_lane(high, 1), 21));
  return find(u32(mix(a, rotl(b, 32)) >> 32) | IS_LEAF, low, high, true);
}
