import { expect } from 'vitest';
import { Environment, IllegalMove } from '../../src/index.ts';

/**
 * A game on an empty board, with what its `setup` returned. `move` runs a function as a command of the game's, and
 * gives it that. `refuse` does so and then refuses the move. `loaded` gives the same game, fresh from its save.
 */
export function playing(setup, options = {}, extras = {}) {
  let next;
  const plugin = {
    name: 'jam',
    ...extras,
    setup(game) {
      const api = setup(game);
      game.addCommand({ name: 'move', label: 'Move', run: (world) => next(api, world, game) });
      return api;
    },
  };
  function open(save) {
    const environment = new Environment({ seed: 1, density: 0, plugins: [plugin], ...options });
    if (save) environment.load(save);
    function move(action) {
      let result;
      next = (...args) => void (result = action(...args));
      environment.perform('move');
      return result;
    }
    function refuse(action = () => {}) {
      const refused = (...args) => {
        action(...args);
        throw new IllegalMove('No.');
      };
      expect(() => move(refused)).toThrow(IllegalMove);
    }
    const loaded = (text = environment.save()) => open(text);
    return { environment, plugin, api: environment.get(plugin), move, refuse, loaded };
  }
  return open();
}
