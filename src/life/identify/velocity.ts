// A quick look at a small spaceship, so that the camera can follow it. `identify` does not use this.
import type { Point } from '../cells/cell-set.ts';
import type { Stepper } from '../evolve/stepper.ts';
import { moveBetween } from './watch.ts';

/** These keep the search to a few milliseconds. */
const LONGEST_PERIOD = 128;
export const LARGEST_SHIP = 1000;

/** How many cells a small spaceship moves in a generation. Anything else has no velocity. */
export function velocityOf(stepper: Stepper): Point | undefined {
  const cells = stepper.toPattern().cellSet;
  const { population } = cells;
  if (population === 0 || population > LARGEST_SHIP) return undefined;
  for (let period = 1; period <= LONGEST_PERIOD && stepper.population < 4 * LARGEST_SHIP; period++) {
    stepper.advance(1);
    const move = stepper.population === population && moveBetween(cells, stepper.toPattern().cellSet);
    if (move) return move.dx || move.dy ? { x: move.dx / period, y: move.dy / period } : undefined;
  }
  return undefined;
}
