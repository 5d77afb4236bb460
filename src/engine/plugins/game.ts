// The `game` that a plugin's `setup` is given. Each method checks a declaration, and writes it in the registry.
import { asGameAside } from '../../ecs/game-code.ts';
import type { Game } from '../../interfaces/plugin.ts';
import { refuse } from '../../life/arguments.ts';
import { checkImage, imageOf } from '../../data/image.ts';
import { inputDeclarations } from './game-input.ts';
import { lookDeclarations } from './game-looks.ts';
import { stateDeclarations } from './game-state.ts';
import { guard } from './guard.ts';
import { setOwnRule } from './own-rule.ts';
import type { Setup } from './setup.ts';

export function createGame(setup: Setup): Game {
  const { simulation, stage, plugin, guards, claim } = setup;
  const { world, registry, play } = stage;

  return {
    world,
    environment: simulation.environment,

    addSystem(phase, system) {
      if (!Object.hasOwn(registry.systems, phase))
        refuse('phase', phase, 'reset, before, resolve or after, or else tick or judge');
      const where = `${phase === 'after' ? 'an' : 'a'} "${phase}" system`;
      registry.systems[phase].push(guards.system(where, system));
    },
    setRule: (automaton) => setOwnRule(setup, automaton),
    ...stateDeclarations(setup),

    ...inputDeclarations(setup),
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
