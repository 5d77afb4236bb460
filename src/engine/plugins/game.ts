// The `game` that a plugin's `setup` is given. Each method checks a declaration, and writes it in the registry.
import { addComponent, query } from 'bitecs';
import type { Column } from '../../ecs/components.ts';
import { FIRST_TILE } from '../../ecs/storage/ids.ts';
import { checkOptions, refuse } from '../../life/arguments.ts';
import { checkKey } from '../controls/keys.ts';
import type { Simulation } from '../state/simulation.ts';
import { mapValues } from '../state/snapshot.ts';
import type { Stage } from '../state/stage.ts';
import { guard } from './guard.ts';
import type { Control, Game, Plugin } from './plugin.ts';
import { checkResource } from './resources.ts';

interface Setup {
  readonly simulation: Simulation;
  readonly stage: Stage;
  readonly plugin: Plugin<unknown>;
  /** Throws if a name or a key is taken already. */
  readonly claim: (what: string) => void;
}

export function createGame({ simulation, stage, plugin, claim }: Setup): Game {
  const { world, registry, play } = stage;

  function claimControl<T extends Control>(control: T): T & { keys: string[] } {
    if (typeof control?.name !== 'string') refuse('control', control, 'an object with a name and a label');
    if (!Array.isArray(control.keys ?? [])) refuse('keys', control.keys, 'an array, as in ["W"]');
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
    registry.resources.set(name, { plugin: plugin.name, value, initial: json, outlastsDeal });
    return value;
  }

  return {
    world,
    environment: simulation.environment,

    addSystem(phase, system) {
      if (!Object.hasOwn(registry.systems, phase)) refuse('phase', phase, 'reset, before, resolve or after');
      registry.systems[phase].push(guard(plugin, `a "${phase}" system`, system));
    },
    addCellComponent(name, type) {
      claim(`cell component name "${name}"`);
      const { Occupied } = world.components;
      const column = createColumn(name, type, Occupied.length);
      registry.cellComponents.set(name, column);
      world.cellColumns.push(column);
      for (const cell of query(world, [Occupied])) addComponent(world, cell, column);
      return column;
    },
    addActor(name, options = {}) {
      claim(`actor name "${name}"`);
      checkOptions(`addActor("${name}")`, options, ['fields', 'look']);
      const fields = mapValues(Object.entries(options.fields ?? {}), (type, field) => {
        if (field === 'data' || field === 'component')
          refuse('field name', field, 'a name that bitecs does not reserve');
        return createColumn(field, type, FIRST_TILE);
      });
      world.actorColumns.push(...fields.values());
      const component = Object.fromEntries(fields) as never;
      const { look } = options;
      const lookOf =
        typeof look === 'function'
          ? guard(plugin, `the look of "${name}"`, (actor: number) => look(actor, component))
          : () => look;
      registry.actorKinds.set(name, { component, fields, look: lookOf });
      return component;
    },
    addResource: (name, initial) => addResource(name, initial, false),
    addSetting: (name, initial) => addResource(name, initial, true),
    derive<T>(compute: () => T) {
      let kept: { revision: number; value: T } | undefined;
      return () => {
        if (simulation.inPlugin) return compute();
        if (kept?.revision !== simulation.revision)
          kept = { value: compute(), revision: simulation.revision };
        return kept.value;
      };
    },

    addCommand(command) {
      const control = claimControl(command);
      const where = `the command "${command.name}"`;
      registry.commands.push({
        ...control,
        run: guard(plugin, where, command.run),
        enabled: command.enabled && guard(plugin, where, command.enabled),
        pressed: command.pressed && guard(plugin, where, command.pressed),
      });
    },
    addHeldKey(control) {
      const key = claimControl(control);
      registry.heldKeys.push(key);
      return {
        get down() {
          return play.isDown(key.name);
        },
      };
    },
    onClick(handler, options = {}) {
      checkOptions('onClick', options, ['choice']);
      registry.clickHandlers.push({
        handle: guard(plugin, 'a click', handler),
        choice: Boolean(options.choice),
      });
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
      registry.bots.push({
        isTurn: guard(plugin, 'its bot', () => bot.isTurn()),
        think: guard(plugin, 'its bot', think),
      });
    },

    styleCreatures: (look) => registry.creatureLooks.push(guard(plugin, 'styleCreatures', look)),
    addLayer(depth, look) {
      if (!Object.hasOwn(registry.layers, depth)) refuse('depth', depth, 'under or over');
      registry.layers[depth].push(guard(plugin, 'a layer', look));
    },
    addStatus: (label, value) =>
      registry.statusLines.push({ label, value: guard(plugin, `the status "${label}"`, value) }),
    addHelp: (...paragraphs) => registry.help.push(...paragraphs),
    onScene: (hook) => registry.sceneHooks.push(guard(plugin, 'onScene', hook)),

    takeTurns: () => (registry.turnBased = true),
    setSpeed: (speed) => (registry.speed = speed > 0 ? speed : refuse('speed', speed, 'above 0')),
    lockBoard: () => (registry.locked = true),
    end: (result) => (play.result ??= result),
  };
}

function createColumn<T extends Column>(name: string, type: new (length: number) => T, length: number): T {
  if (typeof type !== 'function')
    refuse(`type of "${name}"`, type, 'a kind of typed array, such as Uint8Array');
  return new type(length);
}
