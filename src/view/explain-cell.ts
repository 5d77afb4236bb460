import { tileOf } from '../ecs/cells.ts';
import { checkWorld } from '../ecs/checks.ts';
import { statesIn } from '../ecs/states.ts';
import { countTile } from '../ecs/storage/counting.ts';
import type { World } from '../ecs/world.ts';
import { explainDying, explainFate } from '../life/rules/fate-in-words.ts';
import { stepOf } from '../life/rules/step.ts';
import { prospectOf } from './fates.ts';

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
