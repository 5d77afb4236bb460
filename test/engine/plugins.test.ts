import { query } from 'bitecs';
import { describe, expect, it } from 'vitest';
import { simulationOf } from '../../src/engine/environment.ts';
import { timeCommands } from '../../src/workbench/speed/commands.ts';
import { engineCommands } from '../../src/session/commands.ts';
import {
  cellsInOrder,
  entityAt,
  Environment,
  IllegalMove,
  setNext,
  setOccupied,
  spawn,
} from '../../src/index.ts';
import { actTimes, board, cellsOf, drive, GLIDER, withCells } from '../support/boards.ts';
import { herd } from '../support/herd.ts';

const plugin = (setup, name = 'test') => ({ name, setup });
const start = (...plugins) => new Environment({ width: 5, height: 5, seed: 1, plugins });

const oldAge = {
  name: 'old-age',
  setup(game) {
    const Age = game.addCellComponent('age', Uint16Array);
    game.addSystem('after', (world) => {
      const { Occupied } = world.components;
      for (const cell of query(world, [Occupied])) {
        Age[cell] = Occupied[cell] ? Age[cell] + 1 : 0;
        if (Age[cell] > 10) setOccupied(world, cell, false);
      }
    });
  },
};

describe('systems', () => {
  it.each(['dead', 'wrap', 'none'])('old-age kills a sleeping block, with %s edges', (edges) => {
    const environment = board('OO OO', { width: 40, height: 30, edges, plugins: [oldAge] });
    expect(actTimes(environment, 10).population).toBe(4);
    expect(query(environment.world, [environment.world.components.Awake])).toHaveLength(0);
    expect(actTimes(environment, 1).population).toBe(0);
  });

  it('run by phase, and then in the order of the plugins', () => {
    const log = [];
    const logger = (name) =>
      plugin((game) => {
        for (const phase of ['after', 'resolve', 'before', 'reset']) {
          game.addSystem(phase, (world) => log.push(`${phase} ${name}${world.generation}`));
        }
      }, name);
    start(logger('a'), logger('b')).act();
    expect(log.join()).toBe('reset a0,reset b0,before a0,before b0,resolve a0,resolve b0,after a1,after b1');
  });

  it('a vetoed death happens once the veto ends', () => {
    const shield = plugin((game) =>
      game.addSystem(
        'resolve',
        (world) => world.generation < 3 && setNext(world, entityAt(world, 0, 0), true),
      ),
    );
    const environment = board('O.. ... ...', { plugins: [shield] });
    expect([actTimes(environment, 3).population, actTimes(environment, 1).population]).toEqual([1, 0]);
  });

  it('setNext reaches a sleeping tile, and the rule takes over from there', () => {
    const sow = plugin((game) =>
      game.addSystem('resolve', (world) => {
        if (world.generation === 3)
          for (const x of [30, 31, 32]) setNext(world, entityAt(world, x, 16), true);
      }),
    );
    const environment = actTimes(withCells([], { width: 64, height: 64, plugins: [sow] }), 5);
    expect(cellsOf(environment).map(String)).toEqual(['31,15', '31,16', '31,17']);
  });

  it('setOccupied and setNext each refuse the other’s phase', () => {
    const using = (phase, set) =>
      start(plugin((game) => game.addSystem(phase, (world) => set(world, entityAt(world, 0, 0), true))));
    expect(() => using('resolve', setOccupied).act()).toThrow(/"test".*Use setNext/);
    expect(() => using('after', setNext).act()).toThrow(/"test".*Use setOccupied/);
  });

  it('one that throws pauses on the last whole state, and names its plugin', () => {
    const faulty = plugin((game) => {
      game.addSystem('after', (world) => {
        if (world.generation === 3) throw new Error('out of cheese');
      });
    }, 'faulty');
    const { driver, pass, notices } = drive(start(herd, faulty));
    pass(2000);
    expect(notices.map(({ text }) => text)).toEqual([
      expect.stringMatching(/"faulty".*"after".*out of cheese/),
    ]);
    expect([driver.running, driver.environment.save()]).toEqual([
      false,
      actTimes(start(herd, faulty), 2).save(),
    ]);
  });
});

describe('cell components on an unbounded board', () => {
  const marks = plugin((game) => game.addCellComponent('mark', Uint8Array));

  it('keep their tile while a value is nonzero, and let it go after', () => {
    const environment = withCells([], { edges: 'none', plugins: [marks] });
    const [Mark, { world }] = [environment.get(marks), environment];
    Mark[entityAt(world, 500, -500)] = 7;
    actTimes(environment, 3);
    expect([query(world, [Mark]).length, Mark[entityAt(world, 500, -500)]]).toEqual([256, 7]);
    Mark[entityAt(world, 500, -500)] = 0;
    environment.act();
    expect(query(world, [Mark])).toHaveLength(0);
  });

  it('come back clean from the pool', () => {
    const environment = withCells(GLIDER, { edges: 'none', plugins: [marks] });
    const [Mark, { world }] = [environment.get(marks), environment];
    const before = simulationOf(environment).snapshot();
    Mark[entityAt(world, 500, -500)] = 7;
    simulationOf(environment).restore(before);
    actTimes(environment, 200);
    expect(cellsInOrder(world).filter((cell) => Mark[cell] !== 0)).toEqual([]);
  });
});

describe('start-up refuses', () => {
  const binding = (name, key) =>
    plugin((game) => game.addCommand({ name, label: name, keys: [key], run() {} }), name);

  it.each([
    ['two plugins with one name', [oldAge, { ...oldAge }], /"old-age" and "old-age" both use the name/],
    [
      'two plugins with one key',
      [binding('jump', 'j'), binding('jog', 'J')],
      /"jump" and "jog" both use the key "J"/,
    ],
    ['two components with one name', [oldAge, { ...oldAge, name: 'twin' }], /"old-age" and "twin".*"age"/],
    [
      'an unknown phase',
      [plugin((game) => game.addSystem('during', () => {}))],
      /"test".*"during".*reset, before, resolve or after/,
    ],
    [
      'a resource that JSON would lose',
      [plugin((game) => game.addResource('seen', { ids: new Set() }))],
      /"test" put a Set in the resource "seen"/,
    ],
    [
      'a field that bitecs reserves',
      [plugin((game) => game.addActor('a', { fields: { data: Uint8Array } }))],
      /"test".*"data"/,
    ],
    ['a key that no press is called', [binding('jump', 'KeyW')], /"jump".*"KeyW".*one character/],
    [
      'one key twice in a plugin',
      [plugin((game) => ['a', 'b'].forEach((name) => game.addHeldKey({ name, label: name, keys: ['w'] })))],
      /"test" uses the key "W" twice/,
    ],
    [
      'an actor spawned in setup',
      [plugin((game) => spawn(game.world, game.addActor('a'), 0, 0))],
      /"test".*"reset" system/,
    ],
    [
      'a value written in setup',
      [plugin((game) => (game.addCellComponent('c', Uint8Array)[entityAt(game.world, 0, 0)] = 1))],
      /"reset" system/,
    ],
    [
      'a bot with no turns',
      [plugin((game) => game.addBot({ isTurn: () => true, *think() {} }))],
      /"test".*takeTurns/,
    ],
    ['what is not a plugin', [undefined], /a name and a setup/],
  ])('%s', (_, plugins, message) => {
    expect(() => start(...plugins)).toThrow(message);
  });
});

describe('actors', () => {
  const crowd = plugin((game) => game.addActor('extra'));

  it('stop at 4,096', () => {
    const environment = start(crowd);
    const add = () => spawn(environment.world, environment.get(crowd), 0, 0);
    expect(Array.from({ length: 4096 }, add).at(-1)).toBe(4096);
    expect(add).toThrow(/4,096 actors/);
  });

  it('get a new id, with their fields at zero', () => {
    const environment = actTimes(start(herd), 5);
    for (const command of ['breed', 'cull', 'breed']) environment.perform(command);
    expect(
      environment
        .get(herd)()
        .sheep.map(([id, , , wool]) => `${id}: ${wool}`),
    ).toEqual(['2: 0', '3: 0']);
  });
});

describe('a turn-based game', () => {
  /** Players take turns adding to a total, and whoever brings it to 10 wins. The bot always adds 1. */
  const race = plugin((game) => {
    const state = game.addResource('state', { total: 0, step: 1 });
    const add = (step) => {
      state.total += step;
      if (state.total > 10) throw new IllegalMove('That is past 10.');
      game.environment.act();
      if (state.total === 10) game.end('Ten');
    };
    game.takeTurns();
    game.addCommand({ name: 'more', label: 'More', choice: true, run: () => (state.step += 4) });
    game.addCommand({ name: 'add', label: 'Add', run: () => add(state.step) });
    game.addBot({
      isTurn: () => game.world.generation % 2 === 1,
      *think() {
        yield;
        return () => add(1);
      },
    });
    return { state, double: game.derive(() => ({ total: state.total * 2 })) };
  });

  it('has no Play, Step or speed', () => {
    const { driver, runner, pass } = drive(start(race));
    driver.resume();
    driver.step();
    pass(1000);
    expect([driver.running, driver.environment.generation]).toEqual([false, 0]);
    expect([...engineCommands(runner), ...timeCommands(runner)].map(({ name }) => name)).toEqual([
      'restart',
      'new',
      'undo',
      'redo',
    ]);
  });

  it('takes back a choice, its move and the bot’s answer as one', () => {
    const { driver, runner, pass } = drive(start(race));
    const { environment } = driver;
    const play = (name) => runner.perform(name);
    play('add');
    expect(play('add')).toBe(false);
    pass(600);
    play('more');
    play('add');
    pass(600);
    const after = (action) => (driver[action](), { ...environment.get(race).state });
    expect([after('undo'), after('redo')]).toEqual([
      { total: 2, step: 1 },
      { total: 8, step: 5 },
    ]);
  });

  it('the bot moves however often the player tries to', () => {
    const { driver, runner, pass } = drive(start(race));
    for (let i = 0; i < 3; i++) {
      runner.perform('add');
      pass(200);
    }
    expect(driver.environment.get(race).state.total).toBe(2);
  });

  it('an illegal move changes nothing', () => {
    const environment = start(race);
    for (let i = 0; i < 3; i++) environment.perform('more');
    const before = environment.save();
    expect(() => environment.perform('add')).toThrow(new IllegalMove('That is past 10.'));
    expect(environment.save()).toBe(before);
  });

  it('ends, refuses further moves, and replays the same deal on Restart', () => {
    const environment = start(race);
    for (const name of ['more', 'more', 'add']) environment.perform(name);
    expect([environment.playBot(), environment.result]).toEqual([true, 'Ten']);
    expect(() => environment.perform('more')).toThrow(/game is over/);
    environment.reset();
    expect(environment.save()).toBe(start(race).save());
    environment.deal();
    expect(cellsOf(environment)).not.toEqual(cellsOf(start(race)));
  });

  it('tries a move on a scratch copy, which is reused', () => {
    const environment = start(race);
    const scratch = environment.scratch();
    scratch.perform('add');
    expect([scratch.get(race).state.total, environment.get(race).state.total]).toEqual([1, 0]);
    expect(environment.scratch()).toBe(scratch);
    expect(scratch.save()).toBe(environment.save());
  });

  it('works a derived value out once for each state', () => {
    const environment = start(race);
    const { double } = environment.get(race);
    expect(double()).toBe(double());
    environment.perform('add');
    expect(double().total).toBe(2);
  });
});

it('a held key counts while it is down, and a tap counts once', () => {
  const seen = [];
  const environment = start(
    plugin((game) => {
      const key = game.addHeldKey({ name: 'go', label: 'Go' });
      game.addSystem('before', () => seen.push(key.down));
    }),
  );
  environment.hold('go', true);
  actTimes(environment, 2).hold('go', false);
  actTimes(environment, 1).hold('go', true);
  environment.hold('go', false);
  actTimes(environment, 2);
  expect(seen).toEqual([true, true, false, true, false]);
});

it('a setting outlasts a deal, even of another size, and a resource does not', () => {
  const environment = start(herd);
  for (const command of ['stir', 'cull']) environment.perform(command);
  environment.deal({ width: 30 });
  expect(environment.get(herd)()).toMatchObject({ mood: { calm: false }, flock: { log: [] } });
});

it('a setting outlasts a restart to what was drawn', () => {
  const environment = withCells(GLIDER, { plugins: [herd] });
  actTimes(environment, 1).perform('stir');
  environment.reset();
  expect([environment.generation, environment.get(herd)().mood]).toEqual([0, { calm: false }]);
});

it('moves that leave the cells alone are still one undo each', () => {
  const { driver, runner } = drive(
    start(
      plugin((game) => game.takeTurns()),
      herd,
    ),
  );
  for (let i = 0; i < 3; i++) runner.perform('breed');
  driver.undo();
  expect(driver.environment.get(herd)().sheep).toHaveLength(3);
});

it('a system that spoils a resource pauses on the last whole state, from which the player can go on', () => {
  const spoiler = plugin((game) => {
    const state = game.addResource('state', { rate: 0 });
    game.addSystem('after', (world) => (state.rate = 1 / (3 - world.generation)));
  });
  const { driver, pass, notices } = drive(start(spoiler));
  pass(2000);
  expect(notices[0].text).toMatch(/"test" put Infinity in the resource "state"/);
  expect([driver.environment.generation, driver.stepBack(), driver.environment.generation]).toEqual([
    2,
    true,
    1,
  ]);
});

it('a declaration after setup is refused', () => {
  const late = plugin((game) => game.addSystem('after', () => game.lockBoard()));
  expect(() => start(late).act()).toThrow(/game\.lockBoard can only be called during setup/);
});

describe.each([
  ['first', (marker, mover) => [marker, mover]],
  ['last', (marker, mover) => [mover, marker]],
])('two plugins hear clicks, and the one with choice is %s', (_, order) => {
  const counter = (name, row, options) =>
    plugin((game) => {
      const state = game.addResource(name, { clicks: 0 });
      game.onClick(
        (cell) => (state.clicks += Number(game.world.components.Position.y[cell] === row)),
        options,
      );
      return state;
    }, name);
  const [marker, mover] = [counter('marker', 0, { choice: true }), counter('mover', 1)];

  it('a choice joins the next move, and each move has its own undo', () => {
    const { driver, runner } = drive(start(...order(marker, mover)));
    for (const row of [1, 1, 0, 0, 1]) runner.click(0, row);
    const undo = () => (
      driver.undo(),
      [marker, mover].map((each) => driver.environment.get(each).clicks).join()
    );
    expect([undo(), undo(), undo()]).toEqual(['0,2', '0,1', '0,0']);
  });
});
