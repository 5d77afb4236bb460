import { outcomeIn, outcomesOf, stepOf } from '../../life/rules/step.ts';
import { awakeTiles } from '../storage/sleep.ts';
import { endOf } from '../storage/tiles.ts';
import { isChanging } from '../storage/words.ts';
import type { World } from '../world.ts';

/** Fills `Next`: a cell is occupied next if the rule says so, given whether it is now and its number of neighbors. */
export function applyRule(world: World): void {
  const { Occupied, Neighbors, Next, Tile } = world.components;
  const outcomes = outcomesOf(stepOf(world.rule, world.generation));
  for (const tile of awakeTiles(world)) {
    for (let cell = Tile.firstCell[tile], end = endOf(world, tile); cell < end; cell++) {
      Next[cell] = outcomeIn(outcomes, Occupied[cell], Neighbors[cell]);
    }
    Tile.restless[tile] = Number(isChanging(world, tile));
  }
}
