// The `game` that a plugin's `setup` is given. Each method checks a declaration, and writes it in the registry.
import { asGameAside } from '../../ecs/game-code.ts';
import type { Control, Game } from '../../interfaces/plugin.ts';
import { checkOptions, refuse } from '../../life/arguments.ts';
import { checkKey } from '../input/keys.ts';
import { checkImage, imageOf } from '../../data/image.ts';
import { lookDeclarations } from './game-looks.ts';
import { stateDeclarations } from './game-state.ts';
import { guard } from './guard.ts';
import { setOwnRule } from './own-rule.ts';
import type { Setup } from './setup.ts';

export function createGame(setup: Setup): Game {
  const { simulation, stage, plugin, guards, claim } = setup;
  const { world, registry, play } = stage;

  function claimControl<T extends Control>(control: T): T & { keys: string[] } {
    if (typeof control?.name !== 'string') refuse('control', control, 'an object with a name and a label');
    if (!Array.isArray(control.keys ?? [])) refuse('keys', control.keys, 'an array, as in ["W"]');
    const keys = [...new Set(control.keys?.map(checkKey))];
    claim(`command name "${control.name}"`);
    for (const key of keys) claim(`key "${key}"`);
    return { ...control, keys };
  }

  return {
    world,
    environment: simulation.environment,

    addSystem(phase, system) {
      if (!Object.hasOwn(registry.systems, phase))
        refuse('phase', phase, 'reset, before, resolve or after, or else tick or judge');
      registry.systems[phase].push(guards.system(`a "${phase}" system`, system));
    },
    setRule: (automaton) => setOwnRule(setup, automaton),
    ...stateDeclarations(setup),

    addCommand(command) {
      const control = claimControl(command);
      const where = `the command "${command.name}"`;
      const guarded = <Value>(read?: () => Value): typeof read => read && guards.question(where, read);
      const label = guards.view(where, () => command.label);
      registry.commands.push({
        ...control,
        get label() {
          return label();
        },
        run: guards.move(where, command.run),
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
        handle: guards.move('a click', handler),
        choice: Boolean(options.choice),
      });
    },
    onPaint: (handler) => registry.paintHandlers.push(guards.system('onPaint', handler)),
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
        // Thinking may be dropped and begun again, so the chance that it draws is used up only when its move is made.
        const generator = world.generator.clone();
        const thoughts = asGameAside(world, () => bot.think(), generator);
        const next = guard(plugin, 'its bot', () => {
          const step = asGameAside(world, () => thoughts.next(), generator);
          if (!step.done) return step;
          const move = guards.move('its bot', step.value);
          const value = (): void => {
            world.generator = generator.clone();
            move();
          };
          return { done: true as const, value };
        });
        return { next };
      };
      registry.bots.push({
        delay: Number.isFinite(bot.delay) ? bot.delay : undefined,
        isTurn: guards.question('its bot', () => bot.isTurn()),
        think: guard(plugin, 'its bot', think),
      });
    },
    setLink(link) {
      claim('link');
      registry.link = {
        write: guards.question('its link', () => {
          const data = link.write();
          checkImage(imageOf({ link: data }), () => plugin.name);
          return data;
        }),
        open: guards.move('opening a link', (data) => link.open(data)),
      };
    },

    ...lookDeclarations(setup),

    waitForPlayer: () => (registry.waits = true),
    takeTurns: () => (registry.turnBased = true),
    setSpeed: guard(plugin, 'setSpeed', (speed) => {
      if (!(speed >= 0) || speed === null) refuse('speed', speed, 'a number from 0 up');
      // The registry is frozen once every `setup` has run.
      play[Object.isFrozen(registry) ? 'speed' : 'firstSpeed'] = Number(speed);
    }),
    lockBoard: () => (registry.locked = true),
    end: guard(plugin, 'game.end', (result) => {
      if (typeof result !== 'string') refuse('result', result, 'text for the end screen, such as "You win!"');
      play.result ??= result;
    }),
  };
}
