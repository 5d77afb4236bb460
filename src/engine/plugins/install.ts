import { settleWorld } from '../../ecs/settle.ts';
import { packColumn } from '../../ecs/storage/packing.ts';
import type { World } from '../../ecs/world.ts';
import type { Game, Plugin } from '../../interfaces/plugin.ts';
import { refuse } from '../../life/arguments.ts';
import type { Pattern } from '../../life/cells/pattern.ts';
import { PluginError } from '../../interfaces/errors.ts';
import { checkBoardOptions, defaultSettings, resolveOptions, type BoardSettings } from '../state/options.ts';
import type { Stage } from '../state/stage.ts';
import { guard, guardsFor } from './guard.ts';
import { freezeRegistry, type Registry } from './registry.ts';
import type { Owner, Setup } from './setup.ts';

let createGame: (setup: Setup) => Game;

/** See `support.ts`. */
export function supplyGame(create: typeof createGame): void {
  createGame = create;
}

/** A copy of a list of plugins. Throws if it is anything else. */
export function checkPluginList(plugins: readonly Plugin<unknown>[]): readonly Plugin<unknown>[] {
  if (!Array.isArray(plugins)) refuse('plugins', plugins, 'an array, as in [plugin]', TypeError);
  if (!plugins.every(isPlugin))
    throw new PluginError('A plugin must be an object with a name and a setup function.');
  for (const { name, version = 1 } of plugins)
    if (!Number.isSafeInteger(version) || version < 1)
      refuse(`version of the plugin "${name}"`, version, 'a whole number from 1 up');
  return [...plugins];
}

function isPlugin(plugin: Plugin<unknown>): boolean {
  return typeof plugin?.name === 'string' && typeof plugin.setup === 'function';
}

/** The board that some plugins are made for. Where they differ, the later one wins. */
export function boardOf(plugins: readonly Plugin<unknown>[]): BoardSettings {
  return plugins.reduce((settings, { name, board }) => {
    checkBoardOptions(`The board of the plugin "${name}"`, board ?? {});
    return resolveOptions(board ?? {}, settings);
  }, defaultSettings());
}

/** The level that some plugins lay out at each deal, if any. */
export function patternOf(plugins: readonly Plugin<unknown>[]): Pattern | undefined {
  return plugins.findLast(({ board }) => board?.pattern)?.board?.pattern;
}

/** What a plugin's `setup` returned. */
export function apiOf<Api>({ apis }: Registry, plugin: Plugin<Api>): Api {
  if (apis.has(plugin)) return apis.get(plugin) as Api;
  if (!isPlugin(plugin)) refuse('plugin for get', plugin, 'the object that is in "plugins"', TypeError);
  throw new Error(`This environment does not have the plugin "${plugin.name}".`);
}

/** Runs each plugin's `setup` on a new world, in order. */
export function install(simulation: Owner, stage: Stage): void {
  const { plugins } = simulation;
  const { world, registry } = stage;
  const owners = new Map<string, number>();
  world.observers.inSetup = true;
  plugins.forEach((plugin, index) => {
    const claim = (what: string): void => {
      const owner = owners.get(what);
      if (owner === index) throw new PluginError(`The plugin "${plugin.name}" uses the ${what} twice.`);
      if (owner !== undefined)
        throw new PluginError(
          `The plugins "${plugins[owner].name}" and "${plugin.name}" both use the ${what}.`,
        );
      owners.set(what, index);
    };
    claim(`name "${plugin.name}"`);
    const game = createGame({ simulation, stage, plugin, guards: guardsFor(plugin, world), claim });
    guard(plugin, 'its setup', () => {
      const bots = registry.bots.length;
      registry.apis.set(plugin, plugin.setup(game));
      settleWorld(world);
      if (!isBlank(world))
        throw new Error('What setup puts on the board is not kept. Put it there in a "reset" system.');
      if (registry.bots.length > bots && !registry.turnBased)
        throw new Error('A bot needs game.takeTurns().');
      if (registry.turnBased && registry.systems.tick.length > 0)
        throw new Error('A game that takes turns has no ticks.');
    })();
    closeDeclarations(game);
  });
  world.observers.inSetup = false;
  freezeRegistry(registry);
}

function isBlank(world: World): boolean {
  const isMarked = [...world.cellColumns.values()].some(
    (column) => packColumn(world, column).values.length > 0,
  );
  return world.population === 0 && world.actors.ranges().length === 0 && !isMarked;
}

/** A later declaration would be missing from the page, and lost by the next undo or load. */
function closeDeclarations(game: Game): void {
  for (const [name, member] of Object.entries(game)) {
    if (typeof member !== 'function' || name === 'end' || name === 'setSpeed') continue;
    Reflect.set(game, name, () => {
      throw new Error(`game.${name} can only be called during setup.`);
    });
  }
}
