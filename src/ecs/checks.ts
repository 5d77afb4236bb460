// Errors for the arguments of the functions that plugins call.
import { describeValue, refuse } from '../life/arguments.ts';
import { isOnBoard } from './storage/tiles.ts';
import type { World } from './world.ts';

export function checkWorld(call: string, world: World): void {
  if (world?.components === undefined)
    refuse(`world for ${call}`, world, 'game.world or environment.world', TypeError);
}

export function checkWhole(x: number, y: number): void {
  if (Number.isInteger(x) && Number.isInteger(y)) return;
  throw new RangeError(
    `(${describeValue(x)}, ${describeValue(y)}) is not a cell: coordinates are whole numbers.`,
  );
}

/** Throws unless a cell can exist at (x, y). */
export function checkOnBoard(world: World, x: number, y: number): void {
  checkWhole(x, y);
  if (isOnBoard(world, x, y)) return;
  const { grid } = world;
  const { x: left, y: top, width, height } = grid.area;
  const extent =
    grid.edges === 'none'
      ? 'ends at ±2^30'
      : `runs from (${left}, ${top}) to (${left + width - 1}, ${top + height - 1})`;
  throw new RangeError(`(${x}, ${y}) is off the board, which ${extent}.`);
}

export function checkState(world: World, state: number): void {
  const { states } = world.rule;
  if (!Number.isInteger(state) || state < 0 || state >= states)
    refuse('state', state, `a whole number from 0 to ${states - 1}`);
}
