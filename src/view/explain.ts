import { findAcrossEdges, tileOf } from '../ecs/cells.ts';
import { checkWorld } from '../ecs/checks.ts';
import { statesIn } from '../ecs/states.ts';
import { countTile } from '../ecs/storage/counting.ts';
import { outcomeIn, outcomesOf } from '../ecs/storage/outcomes.ts';
import { AROUND } from '../ecs/storage/tiles.ts';
import type { World } from '../ecs/world.ts';
import { explainDying, explainFate, fateOf, type Fate, type Prospect } from '../life/rules/fate.ts';
import { stepOf } from '../life/rules/step.ts';

/** What the rule has in store for a cell and why, in the lens's words: "1 neighbor: dies of loneliness". */
export function explainCell(world: World, cell: number): string {
  checkWorld('explainCell', world);
  const tile = tileOf(world, cell);
  if (world.ownRule) throw new Error("explainCell cannot tell the reasons of a plugin's own rule.");
  if (world.components.Tile.stale[tile]) countTile(world, tile);
  const state = statesIn(world)[cell];
  if (state > 1) return explainDying(state, world.rule.states);
  return explainFate(stepOf(world.rule, world.generation), prospectOf(world, cell));
}

/** What the rule has in store for a cell that is not dying. Its neighbors must have been counted. */
export function fateOfCell(world: World, cell: number): Fate | undefined {
  return statesIn(world)[cell] > 1
    ? undefined
    : fateOf(stepOf(world.rule, world.generation), prospectOf(world, cell));
}

/** What the rule sees of a cell, and whether it makes that cell occupied next. */
function prospectOf(world: World, cell: number): Prospect {
  const { Occupied, Neighbors, Position } = world.components;
  const step = stepOf(world.rule, world.generation);
  const at = (dx: number, dy: number): number =>
    Occupied[findAcrossEdges(world, Position.x[cell] + dx, Position.y[cell] + dy) ?? 0];
  const next = step.byCount
    ? outcomeIn(outcomesOf(step), Occupied[cell], Neighbors[cell])
    : step.table[AROUND.reduce((block, { dx, dy }) => 2 * block + at(dx, dy), 0)];
  return { occupied: Occupied[cell] === 1, neighbors: Neighbors[cell], livesOn: next === 1 };
}
