// A game may write straight to `Occupied`, as the sketch does, and to `Next` in `resolve`. No call says that it has, so
// the engine keeps a copy of each column as it last knew it, and compares the two.
import { setState, tileOf } from './cells.ts';
import type { IdRange } from './storage/id-set.ts';
import { layPlaces, TILE_CELLS, tileRows } from './storage/tiles.ts';
import { endOfCells, firstUnequalWord, wordsIn } from './storage/words.ts';
import type { World } from './world.ts';

/** Called before a game or a program is given the columns. Until then, no comparing is needed. */
export function expose(world: World): void {
  if (!world.exposed) copyCells(world, world.components.Neighbors, world.known.neighbors);
  world.exposed = true;
}

/** Gives each such write the effect of `setOccupied` or `setNext`. Throws where those would. */
export function takeUpWrites(world: World): void {
  if (!world.exposed) return;
  const { Occupied, Next, NextState = Next, Awake } = world.components;
  const takeUp = (cell: number): void => {
    const state = Occupied[cell] ? 1 : 0;
    Occupied[cell] = world.known.occupied[cell];
    setState(world, cell, state);
  };
  const cells = [world.firstCell, endOfCells(world)] as const;
  // An actor's id is refused there. So are the lowest ids, which stand for the cells of a missing tile.
  const others = [0, Math.min(Math.max(TILE_CELLS, world.actors.end), world.firstCell)] as const;
  for (const ids of [others, cells]) forEachWritten(ids, Occupied, world.known.occupied, takeUp);
  if (world.phase !== 'resolve') return;
  forEachWritten(cells, Next, world.known.next, (cell) => {
    const tile = tileOf(world, cell);
    NextState[cell] = world.known.next[cell] = Next[cell] = Next[cell] ? 1 : 0;
    world.entities.put(tile, Awake, true);
  });
}

/** Puts back any counts that a game wrote over. The rule would go by those, though only in tiles that are awake. */
export function resetCounts(world: World): void {
  if (world.exposed) copyCells(world, world.known.neighbors, world.components.Neighbors);
}

/** Called before `resolve`, when `Next` holds what the rule proposes. */
export function noteNext(world: World): void {
  copyCells(world, world.components.Next, world.known.next);
}

/** Outside `resolve`, no change is proposed: `Next` is the same as `Occupied`, whatever was written to it. */
export function resetNext(world: World): void {
  if (!world.exposed) return;
  const { Next, State, NextState } = world.components;
  copyCells(world, world.known.occupied, Next);
  if (State && NextState) copyCells(world, State, NextState);
  // A `resolve` system has dealt another board.
  if (world.phase === 'resolve') noteNext(world);
}

/** Undoes the writes to `Occupied` that have not been taken up. */
export function discardWrites(world: World): void {
  if (world.exposed) copyCells(world, world.known.occupied, world.components.Occupied);
}

/**
 * Throws if a cell's `Position` has been written to, and puts it back. To be quick it can look at just one cell in each
 * tile, which is enough to catch a loop over `query(world, [Position])`.
 */
export function checkCellPlaces(world: World, which: 'all' | 'some'): void {
  const { Position, Tile } = world.components;
  const { x, y } = Position;
  const isInPlace = (tile: number): boolean => {
    const columns = which === 'all' ? Tile.width[tile] : 1;
    const rows = which === 'all' ? Tile.height[tile] : 1;
    for (let dy = 0, cell = Tile.firstCell[tile]; dy < rows; dy++) {
      for (let dx = 0; dx < columns; dx++, cell++)
        if (x[cell] !== Tile.x[tile] + dx || y[cell] !== Tile.y[tile] + dy) return false;
    }
    return true;
  };
  if (tileRows(world).every((row) => row.every(isInPlace))) return;
  for (const tile of tileRows(world).flat()) layPlaces(world, tile);
  throw new Error("A cell's Position cannot change. To move only actors, query for their kind.");
}

function forEachWritten(
  [from, to]: IdRange,
  column: Uint8Array,
  known: Uint8Array,
  visit: (cell: number) => void,
): void {
  const now = wordsIn(column, from, to);
  const then = wordsIn(known, from, to);
  for (let at = firstUnequalWord(now, then, 0); at < now.length; at = firstUnequalWord(now, then, at + 1)) {
    for (let cell = from + at * 4; cell < from + at * 4 + 4; cell++)
      if (column[cell] !== known[cell]) visit(cell);
  }
}

function copyCells(world: World, from: Uint8Array, to: Uint8Array): void {
  to.set(from.subarray(0, endOfCells(world)));
}
