// What takes the place of `applyRule` for the rules that do more than count neighbors.
import { alternates, stepOf } from '../../life/rules/step.ts';
import { awakeTiles } from '../storage/sleep.ts';
import { blocksIn } from '../storage/surroundings.ts';
import { endOf } from '../storage/tiles.ts';
import { isChanging, nextFromStates } from '../storage/words.ts';
import type { World } from '../world.ts';

/** Whether the rule is like Life: it has two states, and the number of neighbors is all that it goes by. */
export function onlyCounts(world: World): boolean {
  const { rule } = world;
  return !world.ownRule && rule.states === 2 && stepOf(rule, 0).byCount && !alternates(rule);
}

/** Fills `Next`, and `NextState` if there is one. */
export function applyOtherRule(world: World): void {
  const { Tile, State } = world.components;
  // A B0 rule runs as two rules in turn, and a tile that one leaves alone may still be changed by the other.
  const neverRests = alternates(world.rule);
  for (const tile of awakeTiles(world)) {
    const { draws } = world;
    if (world.ownRule) world.ownRule(world, tile);
    else lookUpBlocks(world, tile);
    if (State) nextFromStates(world, tile);
    // Where a plugin's rule went by chance, it may decide otherwise next time.
    const mayChange = world.draws !== draws || (neverRests && Tile.population[tile] > 0);
    Tile.restless[tile] = Number(mayChange || isChanging(world, tile));
  }
}

/** A cell is occupied next if the rule's table says so for its block. */
function lookUpBlocks(world: World, tile: number): void {
  const { Next, Tile, State, NextState } = world.components;
  const { table } = stepOf(world.rule, world.generation);
  const blocks = blocksIn(world, tile);
  const [first, end] = [Tile.firstCell[tile], endOf(world, tile)];
  for (let cell = first; cell < end; cell++) Next[cell] = table[blocks[cell - first]];
  if (!State || !NextState) return;

  const after = agingOf(world.rule.states);
  for (let cell = first; cell < end; cell++) NextState[cell] = after[2 * State[cell] + Next[cell]];
}

let aging = new Uint8Array(0);

/**
 * Two entries for each state: the next state if the rule's table says that the cell is not occupied next, and if it says
 * that it is. A dying cell, in state 2 or more, gets older either way.
 */
function agingOf(states: number): Uint8Array {
  if (aging.length === 2 * states) return aging;
  const next = (state: number, livesOn: boolean): number =>
    state <= 1 && livesOn ? 1 : state && (state + 1) % states;
  return (aging = Uint8Array.from({ length: 2 * states }, (_, i) => next(i >> 1, i % 2 === 1)));
}
