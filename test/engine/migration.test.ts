import { readFileSync } from 'node:fs';
import { describe, expect, it, vi } from 'vitest';
import { entityAt, Environment, spawn } from '../../src/index.ts';
import { actTimes } from '../support/boards.ts';
import { herd } from '../support/herd.ts';

const withPlugin = (plugin) => new Environment({ width: 4, height: 4, seed: 1, plugins: [plugin] });
const holding = (initial) => ({ name: 'game', setup: (game) => game.addResource('state', initial) });

function loaded(plugin, text) {
  const environment = withPlugin(plugin);
  environment.load(text);
  return environment;
}

describe('a field that a saved resource lacks', () => {
  it('gets its initial value, at any depth', () => {
    const old = withPlugin(holding({ score: 0, ship: { fuel: 1 } }));
    const text = old.save();
    const next = holding({ score: 9, lives: 3, ship: { fuel: 9, shield: [1] } });
    expect(loaded(next, text).get(next)).toEqual({ score: 0, lives: 3, ship: { fuel: 1, shield: [1] } });
  });

  it('stays away if the game deleted it', () => {
    const plugin = holding({ target: 5, left: { a: 1, b: 1 } });
    const environment = withPlugin(plugin);
    environment.get(plugin).target = undefined;
    delete environment.get(plugin).left.a;
    const text = environment.save();
    expect(loaded(plugin, text).get(plugin)).toEqual({ left: { b: 1 } });
    expect(loaded(plugin, text).save()).toBe(text);
  });

  it('gets it in a save of format 1 too', () => {
    const setup = (game) => {
      const { addResource } = game;
      let flock;
      game.addResource = (name, initial) => (flock = addResource(name, { ...initial, wolves: 2 }));
      herd.setup(game);
      return flock;
    };
    const next = { name: 'herd', setup };
    const text = readFileSync('test/fixtures/saves/1/herd.json', 'utf8');
    expect(loaded(next, text).get(next)).toEqual({ leader: 3, log: [1], wolves: 2 });
  });
});

describe('a plugin with a version', () => {
  const declare = (names) => (game) => ({
    state: game.addResource(names[0], { points: 0 }),
    Mark: game.addCellComponent(names[1], Uint8Array),
    Kind: game.addActor(names[2], { fields: { fuel: Uint8Array } }),
  });
  const first = { name: 'game', setup: declare(['score', 'mark', 'ship']) };
  const third = {
    name: 'game',
    version: 3,
    setup: declare(['tally', 'paint', 'boat']),
    migrate: vi.fn(({ resources, components, actors }) => ({
      resources: { tally: { points: resources.score.points * 10 } },
      components: { paint: components.mark },
      actors: actors.map((actor) => ({ ...actor, kinds: { boat: actor.kinds.ship } })),
    })),
  };

  /** A save whose start has 1 point, and whose board has 2. */
  function oldSave() {
    const environment = withPlugin(first);
    const { state, Mark, Kind } = environment.get(first);
    Kind.fuel[spawn(environment.world, Kind, 1, 2)] = 7;
    Mark[entityAt(environment.world, 3, 3)] = 5;
    environment.setCell(0, 0, true);
    state.points = 1;
    actTimes(environment, 1);
    state.points = 2;
    return environment.save();
  }

  it('migrates the board and its start, once', () => {
    const environment = loaded(third, oldSave());
    const { state, Mark, Kind } = environment.get(third);
    expect([state.points, Mark[entityAt(environment.world, 3, 3)], Kind.fuel[1]]).toEqual([20, 5, 7]);
    environment.load(environment.save());
    environment.reset();
    expect(state.points).toBe(10);
    expect(third.migrate.mock.calls.map(([, from]) => from)).toEqual([1, 1]);
  });

  it('may change what it is given, and return nothing', () => {
    const next = { ...first, version: 2, migrate: ({ resources }) => void (resources.score.points += 5) };
    expect(loaded(next, oldSave()).get(next).state.points).toBe(7);
  });

  it.each([
    [
      'a later save',
      first,
      () => withPlugin(third).save(),
      /version 3 of the plugin "game", and this is version 1/,
    ],
    [
      'an error',
      { ...third, migrate: ({ resources }) => resources.no.such },
      oldSave,
      /"game" failed in migrating.*version 1/,
    ],
    [
      'a bad result',
      { ...third, migrate: (saved) => ({ ...saved, actors: 3 }) },
      oldSave,
      /"game".*"actors"/,
    ],
    [
      'a Map',
      { ...first, version: 2, migrate: ({ resources }) => void (resources.score.all = new Map()) },
      oldSave,
      /"game" put a Map/,
    ],
    ['what it left behind', { ...third, migrate: undefined }, oldSave, /"mark".*does not declare/],
  ])('refuses %s, and changes nothing', (_, plugin, save, message) => {
    const environment = withPlugin(plugin);
    const before = environment.save();
    expect(() => environment.load(save())).toThrow(message);
    expect(environment.save()).toBe(before);
  });
});
