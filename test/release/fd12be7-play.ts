// How the programs of release fd12be7 are played. `results.json` beside them holds what that release made of it.
import { createHash } from 'node:crypto';
import { query } from 'bitecs';
import { spawn } from 'lifefield';
import { commandsFor, SOLUTIONS } from '../fixtures/releases/c54417d/gardener-solutions.ts';
import { ANSWERS } from '../fixtures/releases/fd12be7/learn-answers.ts';
import { refusal, watch } from './play.ts';

const MODULES = import.meta.glob('../fixtures/releases/fd12be7/**/*.ts');
export const released = (path) => MODULES[`../fixtures/releases/fd12be7/${path}.ts`]();
const game = async (name) => (await released(`games/${name}/index`)).default;
const exported = async (path, name) => (await released(path))[name];
const digest = (value) => createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 12);

/** What a player sees, with the long parts as digests. Actors are placed to a millionth of a cell. */
function summary({ environment, see, declared }) {
  const { cells, looks, ...words } = see();
  const { world, population } = environment;
  const actors = declared().kinds.map((Kind) => {
    const { x, y } = Kind.x ? Kind : world.components.Position;
    return Array.from(query(world, [Kind]), (id) => `${id} ${x[id].toFixed(6)} ${y[id].toFixed(6)}`).sort();
  });
  return { ...words, population, cells: digest(cells), looks: digest(looks), actors: digest(actors) };
}

/** Uses every control that a game has, by a sequence that follows from the seed alone. */
function atRandom(plugin, seed, { steps = 240, ...options } = {}) {
  const watched = watch(plugin, { seed, ...options });
  const { environment, declared } = watched;
  let state = seed;
  const below = (count) => (state = (state * 48271) % 2147483647) % count;
  const pick = (list) => list[below(list.length)];
  const refusals = [];
  const seen = [];
  for (let step = 1; step <= steps; step++) {
    if (environment.result !== null) environment.deal();
    const { addCommand, addHeldKey, addSystem, onClick, takeTurns } = declared();
    const [x, y] = [below(environment.width), below(environment.height)];
    const moves = addCommand.filter(([{ aside }]) => !aside);
    environment.point(x + 0.25, y - 0.25, below(2) === 0);
    if (addHeldKey.length > 0) environment.hold(pick(addHeldKey)[0].name, below(2) === 0);
    if (onClick.length > 0) refusals.push(refusal(() => environment.click(x, y)));
    if (moves.length > 0) refusals.push(refusal(() => environment.perform(pick(moves)[0].name)));
    environment.playBot();
    if (addSystem.some(([phase]) => phase === 'tick')) for (let i = 0; i < 12; i++) environment.tick();
    else if (takeTurns.length === 0) environment.act();
    if (step % (steps / 4) === 0) seen.push({ ...summary(watched), refusals: digest(refusals) });
  }
  return seen;
}

const twice = (load, options) => async () => {
  const plugin = await load();
  return [1, 2].map((seed) => atRandom({ ...plugin }, seed, options));
};

/** The samples that are parts of a game, put together as one. */
async function parts() {
  const [{ addBombs }, { removeHits }, { addGreeting }, { addRings }, { addSting }] = await Promise.all(
    ['bombs', 'remove-hits', 'greeting', 'rings', 'sting'].map((name) => released(`samples/${name}`)),
  );
  return {
    name: 'parts',
    setup(game) {
      const [Bomb, Target, ring] = [addBombs(game), game.addActor('target'), addRings(game)];
      addGreeting(game);
      addSting(game);
      game.addSystem('tick', (world) => {
        const [x, y] = [0, 1].map(() => Math.floor(world.random() * 6));
        spawn(world, world.tick % 2 ? Bomb : Target, x, y);
        removeHits(world, Bomb, Target);
        ring(x, y);
      });
    },
  };
}

/** Each gives what was seen along the way. */
export const PLAYS = {
  catcher: twice(() => game('catcher')),
  snowball: twice(() => game('snowball')),
  async duel() {
    const duel = await game('duel');
    return [1, 2].map((seed) => {
      const watched = watch(duel, { seed });
      const { environment } = watched;
      environment.perform(seed === 1 ? 'easy' : 'hard');
      return Array.from({ length: 6 }, (_, turn) => {
        const refused = [0, 1, 2].map((i) => refusal(() => environment.click((turn * 5 + i) % 18, turn + 2)));
        if (refusal(() => environment.perform('confirm')))
          for (const name of ['unmark', 'pass']) refusal(() => environment.perform(name));
        environment.playBot();
        return { ...summary(watched), refused };
      });
    });
  },
  async gardener() {
    const watched = watch(await game('gardener'));
    return SOLUTIONS.map((solution, level) => {
      for (const name of [`level-${level + 1}`, ...commandsFor(solution)]) watched.environment.perform(name);
      return summary(watched);
    });
  },
  async learn() {
    const watched = watch(await game('learn'));
    const { environment } = watched;
    return ANSWERS.flatMap(({ right, miss }, lesson) =>
      [miss, right[0]].map((answer) => {
        environment.perform(`lesson-${lesson + 1}`);
        for (const cell of typeof answer === 'function' ? answer(environment) : answer)
          environment.click(...cell);
        environment.perform('check');
        const { state } = environment.get(watched.plugin).attempt;
        while (state.shown < state.verdict.at) environment.act();
        return summary(watched);
      }),
    );
  },
  shooter: twice(() => exported('examples/shooter', 'shooter')),
  starter: twice(() => exported('examples/starter', 'bee')),
  puzzle: twice(() => exported('examples/puzzle', 'puzzle')),
  wireworld: twice(() => exported('examples/wireworld', 'wireWorld'), { steps: 28 }),
  'old age': twice(() => exported('examples/old-age', 'oldAge'), { steps: 60 }),
  'old age, unbounded': twice(() => exported('samples/old-age', 'default'), { steps: 60, edges: 'none' }),
  chaser: twice(() => exported('samples/chaser', 'chaser'), { steps: 40 }),
  parts: twice(parts, { steps: 20 }),
};
