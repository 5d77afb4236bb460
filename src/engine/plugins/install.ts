import { addComponent, query } from 'bitecs';
import type { Column } from '../../ecs/components.ts';
import { FIRST_TILE } from '../../ecs/storage/ids.ts';
import type { World } from '../../ecs/world.ts';
import { LimitError } from '../../life/limits.ts';
import type { Declarations, HeldKey } from './registry.ts';
import type { Environment } from '../environment.ts';
import { IllegalMove, messageOf, PluginError } from '../errors.ts';
import { checkKey } from '../controls/keys.ts';
import { refuse } from '../state/options.ts';
import type { Control, FieldTypes, Game, Plugin } from './plugin.ts';
import { checkResource } from './resources.ts';

/** Runs each plugin's `setup` on the environment's new world, in order. */
export function install(environment: Environment): void {
  const { plugins, world, declarations } = environment;
  const owners = new Map<string, number>();
  plugins.forEach((plugin, index) => {
    if (typeof plugin?.name !== 'string' || typeof plugin.setup !== 'function') {
      throw new PluginError('A plugin must be an object with a name and a setup function.');
    }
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
    const game = createGame(environment, plugin, claim);
    guard(plugin, 'its setup', () => {
      const bots = declarations.bots.length;
      declarations.apis.set(plugin, plugin.setup(game));
      if (!isBlank(world))
        throw new Error('What setup puts on the board is not kept. Put it there in a "reset" system.');
      if (declarations.bots.length > bots && !declarations.turnBased)
        throw new Error('A bot needs game.takeTurns().');
    })();
    closeDeclarations(game);
  });
}

function isBlank(world: World): boolean {
  const { Actor, Occupied } = world.components;
  const isMarked = (column: Column): boolean => query(world, [Occupied]).some((cell) => column[cell] !== 0);
  return world.population === 0 && query(world, [Actor]).length === 0 && !world.cellColumns.some(isMarked);
}

/** A later declaration would be missing from the page, and lost by the next undo or load. */
function closeDeclarations(game: Game): void {
  for (const [name, member] of Object.entries(game)) {
    if (typeof member !== 'function' || name === 'end') continue;
    Reflect.set(game, name, () => {
      throw new Error(`game.${name} can only be called during setup.`);
    });
  }
}

/** Wraps a plugin's function, so that an error in it names the plugin. */
function guard<Args extends unknown[], Result>(
  plugin: Plugin<unknown>,
  where: string,
  action: (...args: Args) => Result,
): (...args: Args) => Result {
  return (...args) => {
    try {
      return action(...args);
    } catch (error) {
      if (error instanceof IllegalMove || error instanceof PluginError) throw error;
      const Kind = error instanceof LimitError ? LimitError : PluginError;
      throw new Kind(`The plugin "${plugin.name}" failed in ${where}: ${messageOf(error)}`, { cause: error });
    }
  };
}

function createGame(environment: Environment, plugin: Plugin<unknown>, claim: (what: string) => void): Game {
  const { world, declarations: declared } = environment;

  function claimControl<T extends Control>(control: T): T & { keys: string[] } {
    const keys = [...new Set(control.keys?.map(checkKey))];
    claim(`command name "${control.name}"`);
    for (const key of keys) claim(`key "${key}"`);
    return { ...control, keys };
  }

  function addResource<T extends object>(name: string, initial: T, outlastsDeal: boolean): T {
    claim(`resource name "${name}"`);
    if (typeof initial !== 'object' || initial === null) refuse(`resource "${name}"`, initial, 'an object');
    checkResource(plugin.name, name, initial);
    const json = JSON.stringify(initial);
    // A copy, so that two worlds never share the object.
    const value: T = JSON.parse(json);
    declared.resources.set(name, { plugin: plugin.name, value, initial: json, outlastsDeal });
    return value;
  }

  return {
    world,
    environment,

    addSystem(phase, system) {
      if (!Object.hasOwn(declared.systems, phase)) refuse('phase', phase, 'reset, before, resolve or after');
      declared.systems[phase].push(guard(plugin, `a "${phase}" system`, system));
    },
    addCellComponent(name, type) {
      claim(`cell component name "${name}"`);
      return addCellColumn(world, declared, name, new type(world.components.Occupied.length));
    },
    addActor(name, { fields, look } = {}) {
      claim(`actor name "${name}"`);
      const component = createActorColumns(world, fields ?? {});
      const lookOf =
        typeof look === 'function'
          ? guard(plugin, `the look of "${name}"`, (actor: number) => look(actor, component as never))
          : () => look;
      declared.actorKinds.set(name, { component, look: lookOf });
      return component as never;
    },
    addResource: (name, initial) => addResource(name, initial, false),
    addSetting: (name, initial) => addResource(name, initial, true),
    derive<T>(compute: () => T) {
      let kept: { revision: number; value: T } | undefined;
      return () => {
        if (environment.changing) return compute();
        if (kept?.revision !== environment.revision)
          kept = { value: compute(), revision: environment.revision };
        return kept.value;
      };
    },

    addCommand(command) {
      const where = `the command "${command.name}"`;
      declared.commands.push({
        ...claimControl(command),
        run: guard(plugin, where, command.run),
        enabled: command.enabled && guard(plugin, where, command.enabled),
        pressed: command.pressed && guard(plugin, where, command.pressed),
      });
    },
    addHeldKey(control) {
      const key: HeldKey = { ...claimControl(control), held: false, tapped: false };
      declared.heldKeys.push(key);
      return {
        get down() {
          return key.held || key.tapped;
        },
      };
    },
    onClick(handler, { choice = false } = {}) {
      declared.clickHandlers.push(guard(plugin, 'a click', handler));
      declared.clickIsChoice = choice;
    },
    addBot(bot) {
      const think = (): Iterator<void, () => void> => {
        const thoughts = bot.think();
        const next = guard(plugin, 'its bot', () => {
          const step = thoughts.next();
          return step.done ? { done: true as const, value: guard(plugin, 'its bot', step.value) } : step;
        });
        return { next };
      };
      declared.bots.push({
        isTurn: guard(plugin, 'its bot', () => bot.isTurn()),
        think: guard(plugin, 'its bot', think),
      });
    },

    styleCreatures: (look) => declared.creatureLooks.push(guard(plugin, 'styleCreatures', look)),
    addLayer(depth, look) {
      if (!Object.hasOwn(declared.layers, depth)) refuse('depth', depth, 'under or over');
      declared.layers[depth].push(guard(plugin, 'a layer', look));
    },
    addStatus: (label, value) =>
      declared.statusLines.push({ label, value: guard(plugin, `the status "${label}"`, value) }),
    addHelp: (...paragraphs) => declared.help.push(...paragraphs),
    onScene: (hook) => declared.sceneHooks.push(guard(plugin, 'onScene', hook)),

    takeTurns: () => (declared.turnBased = true),
    setSpeed: (speed) => (declared.speed = speed > 0 ? speed : refuse('speed', speed, 'above 0')),
    lockBoard: () => (declared.locked = true),
    end: (result) => (declared.result ??= result),
  };
}

function addCellColumn<T extends Column>(world: World, declared: Declarations, name: string, column: T): T {
  declared.cellComponents.set(name, column);
  world.cellColumns.push(column);
  for (const cell of query(world, [world.components.Occupied])) addComponent(world, cell, column);
  return column;
}

function createActorColumns(world: World, fields: FieldTypes): Record<string, Column> {
  const component: Record<string, Column> = {};
  for (const [field, type] of Object.entries(fields)) {
    if (field === 'data' || field === 'component')
      refuse('field name', field, 'a name that bitecs does not reserve');
    component[field] = new type(FIRST_TILE);
    world.actorColumns.push(component[field]);
  }
  return component;
}
