// How each board in `test/fixtures/saves/2/` is looked at and played on. `results.json` there holds what was seen.
import { query } from 'bitecs';
import { wireWorld } from '../../examples/7-wireworld/wireworld.ts';
import { simulationOf } from '../../src/engine/environment.ts';
import { evolve, formatPattern } from '../../src/index.ts';
import catcher from '../../src/games/catcher/index.ts';
import duel from '../../src/games/duel/index.ts';
import gardener from '../../src/games/gardener/index.ts';
import learn from '../../src/games/learn/index.ts';
import snowball from '../../src/games/snowball/index.ts';
import { commandsFor } from '../games/gardener-solutions.ts';
import { check } from '../games/learn-play.ts';
import { actTimes } from '../support/boards.ts';

/** A state, read from the live board and not through a save. */
export function see(environment) {
  const { world, speed, resources: store } = simulationOf(environment);
  const pattern = environment.toPattern();
  const { generation, population, bounds, rule } = pattern;
  const life = { generation, population, bounds, rule };
  if (pattern.tree) return life;
  const cells = formatPattern(pattern).replace(/^[#x].*\n/gm, '');
  if (Object.keys(store.values).length === 0) return { ...life, cells };

  const { x, y } = world.components.Position;
  const actors = [...world.declared.values()]
    .filter(({ cells }) => cells === 'none')
    .flatMap(({ name: kind, component, fields }) =>
      Array.from(query(world, [component]), (id) => {
        // Rounded, since the last digit of `Math.hypot` may differ from one JavaScript engine to another.
        const values = Array.from(fields, ([field, column]) => ` ${field}=${Number(column[id].toFixed(6))}`);
        return `${kind} ${id} at ${x[id]},${y[id]}${values.join('')}`;
      }).sort(),
    );
  const game = { tick: world.tick, speed: String(speed), result: environment.result };
  return { ...life, cells, ...game, actors, resources: structuredClone(store.values) };
}

/** Runs right and then down, with the pointer pressed for a part of each second. The released games have keys for a stick. */
function steer(environment, ticks) {
  const [stick] = simulationOf(environment).registry.sticks;
  for (let i = 0; i < ticks; i++) {
    const { tick } = environment.world;
    const ways = { Right: tick % 200 < 25, Down: tick % 200 > 180 };
    if (stick) environment.steer(stick.name, Number(ways.Right), Number(ways.Down));
    else for (const [way, down] of Object.entries(ways)) environment.hold(way, down);
    environment.point(52, 52.5, tick % 60 > 50);
    environment.tick();
  }
  return environment;
}

const generations = (count) => (environment) => see(actTimes(environment, count));
const ticks = (count) => (environment) => see(steer(environment, count));

/** Each board's plugins, and moves that go on from it and return what is then seen. */
export const BOARDS = {
  generations: { plugins: [], playOn: generations(25) },
  b0: { plugins: [], playOn: generations(9) },
  'klein-bottle': { plugins: [], playOn: generations(45) },
  'own-rule': { plugins: [wireWorld], playOn: generations(13) },
  quadtree: {
    plugins: [],
    playOn(environment) {
      const { generation, population, bounds } = evolve(environment.toPattern(), 1001);
      return { generation, population, bounds };
    },
  },
  snowball: { plugins: [snowball], playOn: ticks(240) },
  catcher: { plugins: [catcher], playOn: ticks(300) },
  duel: {
    plugins: [duel],
    playOn(environment) {
      environment.perform('confirm');
      environment.playBot();
      return see(environment);
    },
  },
  gardener: {
    plugins: [gardener],
    playOn(environment) {
      for (const name of commandsFor('rrrRrUdrrr')) environment.perform(name);
      return see(environment);
    },
  },
  lesson: { plugins: [learn], playOn: (environment) => see(check(environment, [[4, 3]])) },
};
