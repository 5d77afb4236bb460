import { checkCellPlaces } from '../../ecs/direct-writes.ts';
import { asGameAside, aside } from '../../ecs/game-code.ts';
import { settleWorld } from '../../ecs/settle.ts';
import type { World } from '../../ecs/world.ts';
import type { Plugin } from '../../interfaces/plugin.ts';
import { messageOf, refuse } from '../../life/arguments.ts';
import { LimitError } from '../../life/limits.ts';
import { IllegalMove, PluginError } from '../../interfaces/errors.ts';

type Action<Args extends unknown[], Result> = (...args: Args) => Result;
type Guard = <Args extends unknown[], Result>(where: string, action: Action<Args, Result>) => typeof action;

/** Wraps a plugin's function, so that an error in it names the plugin. */
export function guard<Args extends unknown[], Result>(
  plugin: Plugin<unknown>,
  where: string,
  action: Action<Args, Result>,
): typeof action {
  return (...args) => {
    try {
      if (typeof action !== 'function') refuse('code for it', action, 'a function');
      return action(...args);
    } catch (error) {
      if (error instanceof IllegalMove || error instanceof PluginError) throw error;
      const Kind = error instanceof LimitError ? LimitError : PluginError;
      throw new Kind(`The plugin "${plugin.name}" failed in ${where}: ${messageOf(error)}`, { cause: error });
    }
  };
}

/** A guard for each kind of function that a plugin gives. */
export interface Guards {
  /** For a system. Whatever it wrote has its effect before any other code runs. */
  readonly system: Guard;
  /** For a command, a click or the like. These are rare enough for a closer check. */
  readonly move: Guard;
  /** For code that changes nothing but can decide what happens, such as `enabled`. It has the game's `Math`. */
  readonly question: Guard;
  /** For code that only shows the state. It has the page's `Math`. */
  readonly view: Guard;
}

export function guardsFor(plugin: Plugin<unknown>, world: World): Guards {
  const around =
    (run: <Result>(call: () => Result) => Result): Guard =>
    (where, action) =>
      guard(plugin, where, typeof action === 'function' ? (...args) => run(() => action(...args)) : action);
  const changing = (places: 'all' | 'some'): Guard =>
    around((call) => {
      let result;
      try {
        result = call();
      } finally {
        checkCellPlaces(world, places);
      }
      settleWorld(world);
      checkCounts(world);
      return result;
    });
  return {
    system: changing('some'),
    move: changing('all'),
    question: around((call) => asGameAside(world, call)),
    view: around((call) => aside(world, call)),
  };
}

function checkCounts(world: World): void {
  for (const count of ['generation', 'tick'] as const)
    if (!Number.isSafeInteger(world[count]) || world[count] < 0)
      refuse(`world.${count}`, world[count], 'a whole number, 0 or more');
}
