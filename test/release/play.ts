// Plays a game through the public API alone, so that any release can be given the same moves.
import { cellsInOrder, Environment, formatPattern, IllegalMove } from 'lifefield';
import { commandsFor, SOLUTIONS } from '../fixtures/releases/c54417d/gardener-solutions.ts';

const WATCHED = 'addStatus styleCreatures addLayer addCommand addHeldKey addSystem onClick takeTurns'.split(
  ' ',
);

/** An environment for a game, with functions that say what it declared and all that a player would see of it. */
export function watch(plugin, options = {}) {
  const shown = new WeakMap();
  const spy = (game, name, list) => {
    const declare = game[name];
    game[name] = (...args) => (list.push(args), declare(...args));
  };
  const { setup } = plugin;
  // Games look themselves up with `environment.get`, so the spy has to be on the plugin itself.
  plugin.setup = (game) => {
    const declared = Object.fromEntries(WATCHED.map((name) => [name, []]));
    for (const [name, list] of Object.entries(declared)) spy(game, name, list);
    const [{ addActor }, kinds] = [game, []];
    game.addActor = (...args) => kinds[kinds.push(addActor(...args)) - 1];
    shown.set(game.world, { ...declared, kinds });
    return setup(game);
  };
  const environment = new Environment({ seed: 1, ...options, plugins: [plugin] });

  function see() {
    const { world, generation, result } = environment;
    const { addStatus, styleCreatures, addLayer } = shown.get(world);
    const looksAt = (cell) => [...addLayer, ...(world.components.Occupied[cell] ? styleCreatures : [])];
    const looks = {};
    cellsInOrder(world).forEach((cell, place) => {
      for (const look of looksAt(cell).map((args) => args.at(-1)(cell))) {
        const name = look?.label ?? look?.tint;
        if (name !== undefined) looks[name] = `${looks[name] ?? 'at'} ${place}`;
      }
    });
    const status = addStatus.map(([label, value]) => `${label}: ${value()}`).join('; ');
    return { generation, result, status, looks, cells: formatPattern(environment.toPattern()) };
  }
  return { plugin, environment, see, declared: () => shown.get(environment.world) };
}

/** Does a move, and returns why it was refused if it was. */
export function refusal(move) {
  try {
    move();
    return null;
  } catch (error) {
    if (error instanceof IllegalMove) return error.message;
    throw error;
  }
}

/** For each game, moves that go on from any position. Each returns what was seen along the way. */
export const PLAY_ON = {
  catcher({ environment, see }) {
    const seen = [];
    while (environment.result === null) {
      const { generation } = environment;
      ['Left', 'Up', 'Right', 'Down'].forEach((key, i) =>
        environment.hold(key, generation % (7 + 4 * i) < 5),
      );
      environment.act();
      if (environment.generation % 75 === 0) seen.push(see());
    }
    return seen;
  },

  duel({ environment, see }) {
    const seen = [];
    for (let turn = 0; turn < 5 && environment.result === null; turn++) {
      const refusals = [0, 1, 2].map((i) => refusal(() => environment.click((turn * 5 + i) % 18, turn + 2)));
      if (refusal(() => environment.perform('confirm'))) {
        refusal(() => environment.perform('unmark'));
        environment.perform('pass');
      }
      environment.playBot();
      seen.push({ ...see(), refusals });
    }
    return seen;
  },

  gardener({ environment, see }) {
    const refusals = commandsFor('rUrrdL.uuRll').map((name) => refusal(() => environment.perform(name)));
    const wandered = { ...see(), refusals };
    const solved = SOLUTIONS.map((solution, level) => {
      environment.perform(`level-${level + 1}`);
      for (const name of commandsFor(solution)) environment.perform(name);
      return see();
    });
    return [wandered, ...solved];
  },
};
