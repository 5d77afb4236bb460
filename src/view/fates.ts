import { findAcrossEdges } from '../ecs/cells.ts';
import { statesIn } from '../ecs/states.ts';
import { AROUND } from '../ecs/storage/tiles.ts';
import type { World } from '../ecs/world.ts';
import { fateOf, type Fate, type Prospect } from '../life/rules/fate.ts';
import { outcomeIn, outcomesOf, stepOf } from '../life/rules/step.ts';

/** What the rule has in store for a cell that is not dying. Its neighbors must have been counted. */
export function fateOfCell(world: World, cell: number): Fate | undefined {
  return statesIn(world)[cell] > 1
    ? undefined
    : fateOf(stepOf(world.rule, world.generation), prospectOf(world, cell));
}

/** What the rule sees of a cell, and whether it makes that cell occupied next. */
export function prospectOf(world: World, cell: number): Prospect {
  const { Occupied, Neighbors, Position } = world.components;
  const step = stepOf(world.rule, world.generation);
  const at = (dx: number, dy: number): number =>
    Occupied[findAcrossEdges(world, Position.x[cell] + dx, Position.y[cell] + dy) ?? 0];
  const next = step.byCount
    ? outcomeIn(outcomesOf(step), Occupied[cell], Neighbors[cell])
    : step.table[AROUND.reduce((block, { dx, dy }) => 2 * block + at(dx, dy), 0)];
  return { occupied: Occupied[cell] === 1, neighbors: Neighbors[cell], livesOn: next === 1 };
}
