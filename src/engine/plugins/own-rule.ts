// `game.setRule`: an automaton of a plugin's own, in place of the board's rule.
import { useRule } from '../../ecs/states.ts';
import { remembering } from '../../ecs/storage/answers.ts';
import type { Automaton } from '../../interfaces/plugin.ts';
import { describeValue, refuse } from '../../life/arguments.ts';
import { MAX_STATES } from '../../life/rules/rule.ts';
import { guardLook } from './game-looks.ts';
import { guard } from './guard.ts';
import { ownRuleOf } from './rule-name.ts';
import type { Setup } from './setup.ts';

export function setOwnRule(setup: Setup, automaton: Automaton): void {
  const { plugin, claim } = setup;
  const { world, registry } = setup.stage;
  claim('rule');
  const { states } = automaton ?? {};
  const count = Array.isArray(states) ? states.length : states;
  if (typeof count !== 'number' || !Number.isInteger(count) || count < 2 || count > MAX_STATES)
    refuse('states', count, `a number from 2 to ${MAX_STATES}, or a list of that many`);
  if (typeof automaton.next !== 'function') refuse('next of a rule', automaton.next, 'a function');

  const next = guard(plugin, 'its rule', (state: number, around: readonly number[]) => {
    const result = automaton.next(state, around);
    if (Number.isInteger(result) && result >= 0 && result < count) return result;
    throw new RangeError(
      `It returned ${describeValue(result)} for state ${state}, but the states are the whole numbers from 0 to ${count - 1}.`,
    );
  });
  if (world.grid.endless && next(0, Array<number>(8).fill(0)) !== 0)
    throw new Error(
      'Its rule makes life from nothing, which would fill a board that has no end. Give the board edges.',
    );

  for (const { name, look } of typeof states === 'number' ? [] : states) {
    if (typeof name !== 'string') refuse('name of a state', name, 'text, as in { name: "Wire" }');
    registry.states.push({ name, look: guardLook(setup, `the look of "${name}"`, () => look)(0) });
  }
  world.ownRule = remembering(next);
  useRule(world, ownRuleOf(plugin, count));
}
