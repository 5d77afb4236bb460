import { checkPattern, type Pattern } from '../life/cells/pattern.ts';
import { entityAt, setState } from './cells.ts';
import { checkWhole, checkWorld } from './checks.ts';
import type { World } from './world.ts';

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
