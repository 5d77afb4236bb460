// A quick look at a small spaceship, so that the camera can follow it. The page's first screen loads this, so it does
// not use watch.ts, which would bring the tile kernel with it.
import type { Point } from '../cells/cell-set.ts';
import type { Stepper } from '../evolve/stepper.ts';

/** These keep the search to a few milliseconds. */
const LONGEST_PERIOD = 128;
export const LARGEST_SHIP = 1000;

/** How many cells a small spaceship moves in a generation. Anything else has no velocity. */
export function velocityOf(stepper: Stepper): Point | undefined {
  const cells = stepper.toPattern().cellSet;
  const { bounds: from, population } = cells;
  if (!from || population > LARGEST_SHIP) return undefined;
  for (let period = 1; period <= LONGEST_PERIOD && stepper.population < 4 * LARGEST_SHIP; period++) {
    stepper.advance(1);
    const later = stepper.population === population ? stepper.toPattern().cellSet : undefined;
    if (!later?.bounds) continue;
    const [dx, dy] = [later.bounds.x - from.x, later.bounds.y - from.y];
    if (cells.translate(dx, dy).sameAs(later))
      return dx || dy ? { x: dx / period, y: dy / period } : undefined;
  }
  return undefined;
}
