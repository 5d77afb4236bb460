// The `game` that a plugin's `setup` is given. Each method checks a declaration, and writes it in the registry.
import { addComponent, query } from 'bitecs';
import type { Column } from '../../ecs/components.ts';
import { createPlaces, settleActors, type Places } from '../../ecs/smooth.ts';
import { FIRST_TILE } from '../../ecs/storage/ids.ts';
import { checkOptions, refuse } from '../../life/arguments.ts';
import { checkKey } from '../controls/keys.ts';
import type { Simulation } from '../state/simulation.ts';
import { mapValues } from '../state/snapshot.ts';
import type { Stage } from '../state/stage.ts';
import { guard } from './guard.ts';
import { guardLook, lookDeclarations } from './game-looks.ts';
import { setOwnRule } from './own-rule.ts';
import type { Control, Game, Plugin } from './plugin.ts';
import { checkResource } from './resources.ts';

/** What one plugin's declarations are made with, for one world. */
export interface Setup {
  readonly simulation: Simulation;
  readonly stage: Stage;
  readonly plugin: Plugin<unknown>;
  /** Throws if a name or a key is taken already. */
  readonly claim: (what: string) => void;
}

export function createGame(setup: Setup): Game {
  const { simulation, stage, plugin, claim } = setup;
  const { world, registry, play } = stage;

  /** Guards code that may move actors, whose `Position` then follows before any other code sees it. */
  function guardMove<Args extends unknown[]>(
    where: string,
    action: (...args: Args) => void,
  ): (...args: Args) => void {
    const guarded = guard(plugin, where, action);
    const settle = guard(plugin, where, settleActors);
    return (...args) => {
      guarded(...args);
      settle(world);
    };
  }

  function checkData(kind: string, name: string, initial: object): void {
    claim(`${kind} name "${name}"`);
    if (typeof initial !== 'object' || initial === null) refuse(`${kind} "${name}"`, initial, 'an object');
    checkResource(plugin.name, name, initial);
  }

  function claimControl<T extends Control>(control: T): T & { keys: string[] } {
    if (typeof control?.name !== 'string') refuse('control', control, 'an object with a name and a label');
    if (!Array.isArray(control.keys ?? [])) refuse('keys', control.keys, 'an array, as in ["W"]');
    const keys = [...new Set(control.keys?.map(checkKey))];
    claim(`command name "${control.name}"`);
    for (const key of keys) claim(`key "${key}"`);
    return { ...control, keys };
  }

  function addResource<T extends object>(name: string, initial: T, outlastsDeal: boolean): T {
    checkData('resource', name, initial);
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
      if (!Object.hasOwn(registry.systems, phase))
        refuse('phase', phase, 'reset, before, resolve or after, or else tick or judge');
      registry.systems[phase].push(guardMove(`a "${phase}" system`, system));
    },
    setRule: (automaton) => setOwnRule(setup, automaton),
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
      checkOptions(`addActor("${name}")`, options, ['fields', 'look', 'smooth']);
      const clash = options.smooth && ['x', 'y'].find((field) => Object.hasOwn(options.fields ?? {}, field));
      if (clash) refuse('field name', clash, 'another, since a smooth actor has that field already');
      const types = { ...options.fields, ...(options.smooth && { x: Float64Array, y: Float64Array }) };
      const fields = mapValues(Object.entries<new (length: number) => Column>(types), (type, field) => {
        if (field === 'data' || field === 'component')
          refuse('field name', field, 'a name that bitecs does not reserve');
        return createColumn(field, type, FIRST_TILE);
      });
      world.actorColumns.push(...fields.values());
      const component = Object.fromEntries(fields) as never;
      const places: Places | undefined = options.smooth ? component : undefined;
      if (places) world.smoothKinds.set(places, createPlaces());
      const { look } = options;
      const lookOf = guardLook(setup, `the look of "${name}"`, (actor) =>
        typeof look === 'function' ? look(actor, component) : look,
      );
      // A look that never changes is checked now, and its sprite is loaded before play.
      if (typeof look !== 'function') lookOf(0);
      registry.actorKinds.set(name, { component, fields, places, look: lookOf });
      return component;
    },
    addResource: (name, initial) => addResource(name, initial, false),
    addSetting: (name, initial) => addResource(name, initial, true),
    addRecord(name, initial) {
      checkData('record', name, initial);
      return simulation.records.declare(plugin.name, name, initial);
    },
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
      const guarded = <Value>(read?: () => Value): typeof read => read && guard(plugin, where, read);
      const label = guard(plugin, where, () => command.label);
      registry.commands.push({
        ...control,
        get label() {
          return label();
        },
        run: guardMove(where, command.run),
        shown: guarded(command.shown),
        enabled: guarded(command.enabled),
        pressed: guarded(command.pressed),
        badge: guarded(command.badge),
        ask: guarded(command.ask),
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
        handle: guardMove('a click', handler),
        choice: Boolean(options.choice),
      });
    },
    onPaint: (handler) => registry.paintHandlers.push(guardMove('onPaint', handler)),
    pointer: {
      get x() {
        return play.pointer.x;
      },
      get y() {
        return play.pointer.y;
      },
      get down() {
        return play.pointer.down;
      },
    },
    addBot(bot) {
      const think = (): Iterator<void, () => void> => {
        const thoughts = bot.think();
        const next = guard(plugin, 'its bot', () => {
          const step = thoughts.next();
          return step.done ? { done: true as const, value: guardMove('its bot', step.value) } : step;
        });
        return { next };
      };
      registry.bots.push({
        delay: Number.isFinite(bot.delay) ? bot.delay : undefined,
        isTurn: guard(plugin, 'its bot', () => bot.isTurn()),
        think: guard(plugin, 'its bot', think),
      });
    },
    setLink(link) {
      claim('link');
      registry.link = {
        write: guard(plugin, 'its link', () => {
          const data = link.write();
          checkResource(plugin.name, 'link', [data ?? null]);
          return data;
        }),
        open: guardMove('opening a link', (data) => link.open(data)),
      };
    },

    ...lookDeclarations(setup),

    waitForPlayer: () => (registry.waits = true),
    takeTurns: () => (registry.turnBased = true),
    setSpeed: guard(plugin, 'setSpeed', (speed) => {
      if (!(speed >= 0) || speed === null) refuse('speed', speed, 'a number from 0 up');
      // The registry is frozen once every `setup` has run.
      if (Object.isFrozen(registry)) play.speed = Number(speed);
      else registry.speed = Number(speed);
    }),
    lockBoard: () => (registry.locked = true),
    end: (result) => (play.result ??= result),
  };
}

function createColumn<T extends Column>(name: string, type: new (length: number) => T, length: number): T {
  if (typeof type !== 'function')
    refuse(`type of "${name}"`, type, 'a kind of typed array, such as Uint8Array');
  return new type(length);
}
