// Only a world whose rule has more than two states has a `State`. `Occupied` then says where that is 1.
import type { Rule } from '../life/rules/rule.ts';
import { wordsOf } from './storage/words.ts';
import type { World } from './world.ts';

/** Sets the rule, and adds `State` if the rule needs it. Nothing removes `State`: going back to two states takes a new world. */
export function useRule(world: World, rule: Rule): void {
  const { components } = world;
  world.rule = rule;
  if (rule.states === 2 || components.State) return;
  const [State, NextState] = [0, 1].map(() => new Uint8Array(components.Occupied.length));
  Object.assign(components, { State, NextState });
  world.words = wordsOf(components, world.known.occupied);
  world.entities.addToCells(State);
}

/** Each cell's state, with 0 for empty. With only two states, that is `Occupied` itself. */
export function statesIn({ components }: World): Uint8Array {
  return components.State ?? components.Occupied;
}
