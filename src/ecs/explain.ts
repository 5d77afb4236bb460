import { explainFate } from '../life/rules/fate.ts';
import { checkCell } from './cells.ts';
import { countNeighbors } from './systems/count-neighbors.ts';
import type { World } from './world.ts';

/** What the rule has in store for a cell and why, in the lens's words: "1 neighbor: dies of loneliness". */
export function explainCell(world: World, cell: number): string {
  checkCell('explainCell', world, cell);
  countNeighbors(world);
  const { Occupied, Neighbors } = world.components;
  return explainFate(world.rule, Occupied[cell] === 1, Neighbors[cell]);
}
