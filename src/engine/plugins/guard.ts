import { refuse } from '../../life/arguments.ts';
import { LimitError } from '../../life/limits.ts';
import { IllegalMove, messageOf, PluginError } from '../errors.ts';
import type { Plugin } from './plugin.ts';

/** Wraps a plugin's function, so that an error in it names the plugin. */
export function guard<Args extends unknown[], Result>(
  plugin: Plugin<unknown>,
  where: string,
  action: (...args: Args) => Result,
): (...args: Args) => Result {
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
