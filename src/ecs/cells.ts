// How systems find cells and change them.
import { describeValue } from '../life/arguments.ts';
import { checkPattern, type Pattern } from '../life/cells/pattern.ts';
import { checkState, checkWhole, checkWorld } from './checks.ts';
import { NO_TILE } from './storage/ids.ts';
import { KeptList } from './storage/kept-list.ts';
import { wakeAround } from './storage/sleep.ts';
import { claimTile, surround } from './storage/tile-pool.ts';
import { AROUND, cellIn, tileAt, tileRows } from './storage/tiles.ts';
import type { World } from './world.ts';

/** The cell at (x, y) if it has an entity now. It neither wraps nor takes a tile from the pool. */
export function findCell(world: World, x: number, y: number): number | undefined {
  const tile = tileAt(world, x, y);
  return tile === NO_TILE ? undefined : cellIn(world, tile, x, y);
}

/**
 * The cell at (x, y). Coordinates wrap on a wrapping board, and past a dead edge there is no cell.
 * An unbounded board makes the cell if it has to.
 */
export function entityAt(world: World, x: number, y: number): number | undefined {
  checkWorld('entityAt', world);
  checkWhole(x, y);
  const place = world.grid.endless ? world.grid.cellAt(x, y) : undefined;
  return place
    ? cellIn(world, claimTile(world, place.x, place.y), place.x, place.y)
    : findAcrossEdges(world, x, y);
}

/**
 * The cells that the rule counts as neighbors of a cell or an actor, in reading order. Some are missing at a dead edge,
 * and far from life on an unbounded board.
 */
export function neighborsOf(world: World, entity: number): number[] {
  checkWorld('neighborsOf', world);
  const { x, y } = world.components.Position;
  const neighbors: number[] = [];
  for (let i = 0; i < AROUND.length; i++) {
    // The neighborhood has a bit for each of the nine places, with the top-left one highest.
    const counts = world.rule.neighborhood & (256 >> i);
    const neighbor = counts
      ? findAcrossEdges(world, x[entity] + AROUND[i].dx, y[entity] + AROUND[i].dy)
      : undefined;
    if (neighbor !== undefined) neighbors.push(neighbor);
  }
  return neighbors;
}

/** Every cell in reading order. A query lists them tile by tile. */
export function cellsInOrder(world: World): readonly number[] {
  checkWorld('cellsInOrder', world);
  return (world.order.cells ??= new KeptList(() => readCells(world))).lend();
}

function readCells(world: World): number[] {
  const { width, height, firstCell } = world.components.Tile;
  const cells: number[] = [];
  for (const row of tileRows(world)) {
    for (let y = 0; y < height[row[0]]; y++) {
      for (const tile of row) {
        for (let x = 0; x < width[tile]; x++) cells.push(firstCell[tile] + y * width[tile] + x);
      }
    }
  }
  return cells;
}

/** Puts a creature on a cell or removes it, now. In a `resolve` system, use `setNext`. */
export function setOccupied(world: World, cell: number, occupied: boolean): void {
  checkWorld('setOccupied', world);
  setState(world, cell, occupied ? 1 : 0);
}

/** Sets a cell to one of the rule's states, now. 0 is empty, and 1 is occupied. */
export function setState(world: World, cell: number, state: number): void {
  checkState(world, state);
  if (world.phase === 'judge')
    throw new Error('A "judge" system cannot change a cell. Use an "after" system for that.');
  if (world.phase === 'resolve')
    throw new Error('Occupied cannot change in a "resolve" system. Use setNext there, or write to Next.');
  const { Occupied, Next, State = Occupied, NextState = Next, Tile } = world.components;
  const tile = tileOf(world, cell);
  // This takes the place of anything that was written there directly.
  Occupied[cell] = world.known.occupied[cell];
  if (State[cell] === state) return;
  const change = Math.sign(state) - Math.sign(State[cell]);
  if (state > 0 && world.grid.endless) surround(world, tile);
  State[cell] = NextState[cell] = state;
  Occupied[cell] = Next[cell] = world.known.occupied[cell] = Number(state === 1);
  Tile.population[tile] += change;
  world.population += change;
  world.revision++;
  wakeAround(world, tile);
}

/** Overrules what the rule proposed for a cell. Only for `resolve` systems. */
export function setNext(world: World, cell: number, occupied: boolean): void {
  checkWorld('setNext', world);
  if (world.phase !== 'resolve')
    throw new Error('setNext can only be used in a "resolve" system. Use setOccupied here.');
  tileOf(world, cell);
  world.components.Next[cell] = occupied ? 1 : 0;
}

/** As `findCell`, but it follows joined edges. */
export function findAcrossEdges(world: World, x: number, y: number): number | undefined {
  if (world.grid.contains(x, y)) return findCell(world, x, y);
  const place = world.grid.cellAt(x, y);
  return place && findCell(world, place.x, place.y);
}

/** Throws unless an entity is a cell. */
export function tileOf(world: World, cell: number): number {
  const { x, y } = world.components.Position;
  const tile = tileAt(world, x[cell], y[cell]);
  if (tile === NO_TILE || cellIn(world, tile, x[cell], y[cell]) !== cell) {
    throw new RangeError(
      `The entity ${describeValue(cell)} is not a cell. Find cells with entityAt or a query.`,
    );
  }
  return tile;
}

/** Adds a pattern's creatures, with the top-left of its box at (x, y). It wraps, or is cut at a dead edge. */
export function stamp(world: World, pattern: Pattern, x: number, y: number): void {
  checkWorld('stamp', world);
  checkPattern('stamp', pattern);
  checkWhole(x, y);
  const { x: left = 0, y: top = 0 } = pattern.bounds ?? {};
  pattern.cellSet.below(world.rule.states).forEach((cellX, cellY, state) => {
    const cell = entityAt(world, x + cellX - left, y + cellY - top);
    if (cell !== undefined) setState(world, cell, state);
  });
}
