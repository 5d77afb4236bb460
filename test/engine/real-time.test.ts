import { query, removeEntity } from 'bitecs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { playAgain } from '../../src/session/commands.ts';
import { Environment, entityAt, parsePattern, setOccupied, spawn, stamp } from '../../src/index.ts';
import { check } from '../support/arbitraries.ts';
import { drive, gameOf } from '../support/boards.ts';

const tickTimes = (environment, ticks) => Array.from({ length: ticks }, () => environment.tick());

describe('ticks', () => {
  it('run the tick systems, and then a generation when one is due', () => {
    const log = [];
    const { environment } = gameOf((game) => {
      game.setSpeed(5);
      game.addSystem('tick', ({ tick }) => tick % 12 === 0 && log.push(`tick ${tick}`));
      game.addSystem('judge', ({ tick, generation }) => log.push(`generation ${generation} in ${tick}`));
    });
    tickTimes(environment, 25);
    expect(log).toEqual(['tick 12', 'generation 1 in 12', 'tick 24', 'generation 2 in 24']);
  });

  it('go on at speed 0, and the speed is saved and rewound', () => {
    const { environment } = gameOf((game) => {
      game.setSpeed(0);
      game.addSystem('tick', () => {});
      game.addCommand({ name: 'go', label: 'Go', run: () => game.setSpeed(30) });
    });
    const { runner, driver, pass } = drive(environment);
    pass(1000);
    expect([environment.world.tick, environment.generation]).toEqual([60, 0]);
    runner.perform('go');
    const save = environment.save();
    driver.undo();
    tickTimes(environment, 10);
    expect(environment.generation).toBe(0);
    environment.load(save);
    tickTimes(environment, 10);
    expect(environment.generation).toBe(5);
  });

  it('see a tap once, of a key or of the pointer', () => {
    const seen = [];
    const { environment } = gameOf((game) => {
      const key = game.addHeldKey({ name: 'fire', label: 'Fire' });
      game.addSystem('tick', () => seen.push([key.down, game.pointer.down, game.pointer.x]));
    });
    for (const down of [true, false]) environment.hold('fire', down);
    for (const down of [true, false]) environment.point(2.5, 1, down);
    tickTimes(environment, 2);
    expect(seen).toEqual([
      [true, true, 2.5],
      [false, false, 2.5],
    ]);
  });

  it('see no tap that was made while they were stopped, or in the game before', () => {
    const seen = new Set();
    const { environment } = gameOf((game) => game.addSystem('tick', () => seen.add(game.pointer.down)));
    const { driver, runner, pass } = drive(environment, { paused: true });
    for (const goOn of [() => driver.resume(), () => playAgain(runner)]) {
      for (const down of [true, false]) runner.give({ kind: 'button', name: 'primary', down });
      goOn();
      pass(100);
    }
    expect([...seen]).toEqual([false]);
  });

  it('wait on the ready screen', () => {
    const { environment } = gameOf((game) => (game.addSystem('tick', () => {}), game.waitForPlayer()));
    const { driver, pass } = drive(environment);
    pass(500);
    expect(environment.world.tick).toBe(0);
    driver.resume();
    pass(500);
    expect(environment.world.tick).toBe(30);
  });

  it('pause on the last whole state when a system throws', () => {
    const { environment, api } = gameOf((game) => {
      const state = game.addResource('state', { count: 0 });
      game.addSystem('tick', () => {
        if (++state.count === 20) throw new Error('Oops.');
      });
      return state;
    });
    const { driver, pass, notices } = drive(environment);
    pass(1000);
    expect([driver.running, environment.world.tick, api.count]).toEqual([false, 19, 19]);
    expect(notices.map(({ text }) => text)).toEqual([expect.stringMatching(/jam.*Oops/)]);
  });
});

describe('a smooth actor', () => {
  it.each([
    ['wrap', 1.25, 1],
    ['dead', 21.25, 21],
    ['none', 21.25, 21],
  ])('moves by fractions, and past an edge that is %s', (edges, x, cell) => {
    const { environment, api: Ship } = gameOf(
      (game) => {
        const Kind = game.addActor('ship', { smooth: true });
        game.addSystem('reset', (world) => spawn(world, Kind, 18.25, 7.5));
        game.addSystem('tick', (world) => query(world, [Kind]).forEach((ship) => (Kind.x[ship] += 0.5)));
        return Kind;
      },
      { edges },
    );
    tickTimes(environment, 6);
    const [ship] = query(environment.world, [Ship]);
    const { Position } = environment.world.components;
    expect([Ship.x[ship], Ship.y[ship], Position.x[ship], Position.y[ship]]).toEqual([x, 7.5, cell, 8]);
  });
});

describe('bad input names the plugin:', () => {
  it.each([
    ['a place that is NaN', /cannot be at \(NaN/, (game, Ship) => spawn(game.world, Ship, NaN, 1)],
    ['a move to NaN', /cannot be at \(NaN/, (game, Ship) => (Ship.x[spawn(game.world, Ship, 1, 1)] = NaN)],
    ['a negative speed', /speed/, (game) => game.setSpeed(-1)],
    ['a speed that is NaN', /speed/, (game) => game.setSpeed(NaN)],
    ['a stamp of something else', /pattern/i, (game) => stamp(game.world, '3o!', 0, 0)],
  ])('%s', (_, cause, action) => {
    const { environment } = gameOf((game) => {
      const Ship = game.addActor('ship', { smooth: true });
      game.addSystem('tick', () => action(game, Ship));
    });
    const before = environment.save();
    expect(() => environment.tick()).toThrow(cause);
    expect(() => environment.tick()).toThrow(/"jam"/);
    expect(environment.save()).toBe(before);
  });

  it('a sheet with no sprite, or a frame that it lacks', () => {
    const withLook = (look) => () => gameOf((game) => game.addActor('ship', { look }));
    expect(withLook({ sheet: { columns: 2 } })).toThrow(/"jam".*sprite of a sheet/);
    expect(withLook({ sprite: 'a.png', sheet: { columns: 2 }, frames: [2] })).toThrow(/"jam".*from 0 to 1/);
  });

  it('a judge that changes a cell', () => {
    const { environment } = gameOf((game) =>
      game.addSystem('judge', (world) => setOccupied(world, entityAt(world, 0, 0), true)),
    );
    expect(() => environment.act()).toThrow(/"jam".*judge/);
  });
});

describe('whatever the keys and the pointer do', () => {
  const GLIDER = parsePattern('bo$2bo$3o!');
  const TICKS = 90;
  const shooter = {
    name: 'shooter',
    board: { width: 24, height: 16, edges: 'wrap', density: 0.2 },
    setup(game) {
      const { world, pointer } = game;
      const Ship = game.addActor('ship', { smooth: true });
      const Shot = game.addActor('shot', { smooth: true, fields: { dx: Float64Array, age: Uint8Array } });
      const state = game.addResource('state', { ship: 0 });
      const [left, right] = ['left', 'right'].map((name) => game.addHeldKey({ name, label: name }));
      game.addSystem('reset', () => (state.ship = spawn(world, Ship, 3.25, 7.5)));
      game.addSystem('tick', () => {
        Ship.x[state.ship] += 0.3 * (right.down - left.down);
        if (pointer.down) Shot.dx[spawn(world, Shot, Ship.x[state.ship], pointer.y)] = pointer.x / 30;
        // Chance is used in the order of a query, with removals.
        for (const shot of Array.from(query(world, [Shot]))) {
          Shot.x[shot] += Shot.dx[shot] * world.random();
          if (++Shot.age[shot] < 4 + world.random() * 30) continue;
          stamp(world, GLIDER, Math.round(Shot.x[shot]), Math.round(Shot.y[shot]));
          removeEntity(world, shot);
          game.setSpeed(1 + world.random() * 20);
        }
      });
      game.addCommand({ name: 'mark', label: 'Mark', run() {} });
    },
  };
  const anyInput = fc.record({
    left: fc.boolean(),
    right: fc.boolean(),
    x: fc.double({ min: -5, max: 30, noNaN: true }),
    y: fc.double({ min: 0, max: 15, noNaN: true }),
    down: fc.boolean(),
  });
  const anyScript = fc.array(anyInput, { minLength: TICKS / 6, maxLength: TICKS / 6 });

  function scripted(script) {
    const environment = new Environment({ seed: 5, plugins: [shooter] });
    const give = (tick) => {
      const { left, right, x, y, down } = script[Math.floor(tick / 6) % script.length];
      environment.hold('left', left);
      environment.hold('right', right);
      environment.point(x, y, down);
    };
    const runTo = (last) => {
      while (environment.world.tick < last) {
        give(environment.world.tick);
        environment.tick();
      }
      return environment.save();
    };
    return { environment, give, runTo };
  }

  it('the state is the same at 30, 60 and 144 frames a second', () => {
    const property = fc.property(anyScript, (script) => {
      const expected = scripted(script).runTo(TICKS);
      for (const rate of [30, 60, 144]) {
        const { environment, give, runTo } = scripted(script);
        const { pass } = drive(environment);
        while (environment.world.tick < TICKS - 2) {
          give(environment.world.tick);
          pass(1000 / rate, 1000 / rate);
        }
        expect(runTo(TICKS)).toBe(expected);
      }
    });
    check(property, 20);
  });

  it('the state is the same after a save and load in mid-flight, and after an undo', () => {
    const property = fc.property(anyScript, fc.integer({ min: 1, max: TICKS - 1 }), (script, middle) => {
      const expected = scripted(script).runTo(TICKS);
      const [first, second] = [scripted(script), scripted(script)];
      second.environment.load(first.runTo(middle));
      expect(second.runTo(TICKS)).toBe(expected);

      const { driver, runner } = drive(first.environment, { paused: true });
      runner.perform('mark');
      first.runTo(TICKS);
      expect(driver.undo()).toBe(true);
      expect(first.environment.world.tick).toBe(middle);
      expect(first.runTo(TICKS)).toBe(expected);
    });
    check(property, 30);
  });
});
