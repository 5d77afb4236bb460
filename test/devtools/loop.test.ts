// The parts of the working loop that need no page.
import { describe, expect, it } from 'vitest';
import { actorsNode, dataNode, selectedNode } from '../../src/devtools/inspector/nodes.ts';
import { pick } from '../../src/devtools/inspector/picking.ts';
import { carryIn, carryOut } from '../../src/devtools/loop/carry.ts';
import { Exactness } from '../../src/devtools/loop/exactness.ts';
import { runOf } from '../../src/devtools/loop/runs.ts';
import { TimeTravel } from '../../src/devtools/loop/time-travel.ts';
import { randomStep } from '../../src/devtools/random-input.ts';
import { simulationOf } from '../../src/engine/environment.ts';
import { Environment, IllegalMove, parsePattern, spawn } from '../../src/index.ts';
import { seededGenerator } from '../../src/life/numbers/random.ts';
import { finish } from '../../src/replay/read.ts';
import { drive, gameOf } from '../support/boards.ts';
import { loaded, open, tickTimes, walker } from '../support/replays.ts';

/** One version of a game's code. */
function hopper({ speed = 1, from = 0, goal = Infinity, hops = Infinity, name = 'state', board } = {}) {
  const setup = (game) => {
    const state = game.addResource(name, { x: 0, hops: 0 });
    const key = game.addHeldKey({ name: 'go', label: 'Go' });
    function hop() {
      if (++state.hops > hops) throw new IllegalMove('No more hops.');
    }
    game.addCommand({ name: 'hop', label: 'Hop', run: hop });
    game.addSystem('reset', () => (state.x = from));
    game.addSystem('tick', () => {
      if (key.down) state.x += speed;
      if (state.x >= goal) game.end('There.');
    });
    return state;
  };
  const plugin = { name: 'hopper', board: { width: 8, height: 8, density: 0, ...board }, setup };
  const environment = new Environment({ plugins: [plugin] });
  const { runner, pass, notices } = drive(environment, { paused: true });
  const simulation = simulationOf(environment);
  const travel = new TimeTravel({ runner, simulation, setAside() {}, messages: { attempt: (run) => run() } });
  runner.isInspected = true;
  return { environment, simulation, runner, pass, notices, travel, state: environment.get(plugin) };
}

function withNewCode({ simulation }, options) {
  const next = hopper(options);
  carryIn(next.simulation, JSON.parse(JSON.stringify(carryOut(simulation, simulation.snapshot()))));
  return next;
}

function walk(game, ticks) {
  game.environment.hold('go', true);
  tickTimes(game.environment, ticks).hold('go', false);
  return game;
}

function playInput(game) {
  game.runner.isInspected = false;
  game.travel.playInput();
  game.pass(11_000, 100);
  expect([game.runner.pilot, game.runner.running]).toEqual([undefined, false]);
  return game;
}

describe('new code', () => {
  it('goes on from the same state, and has a true replay from there', () => {
    const game = walk(withNewCode(walk(hopper(), 10), { speed: 2, from: 100 }), 5);
    expect(game.state.x).toBe(20);
    expect(loaded(game.environment.saveReplay(), game.simulation.plugins).save()).toBe(
      game.environment.save(),
    );
  });

  it('deals again a game that nobody has played', () => {
    expect(withNewCode(hopper(), { from: 7 }).state.x).toBe(7);
  });

  it('says why a state does not fit', () => {
    expect(() => withNewCode(walk(hopper(), 1), { name: 'other' })).toThrow(
      'holds "state", which this version',
    );
  });

  it('restarts on the new level, where that is a pattern', () => {
    const [old, changed] = ['2o$2o!', '2o$obo$bo!'].map((rle) => ({ board: { pattern: parsePattern(rle) } }));
    const { environment } = withNewCode(walk(hopper(old), 3), changed);
    expect(environment.population).toBe(4);
    environment.reset();
    expect(environment.population).toBe(5);
  });
});

describe('Replay input', () => {
  it('plays all since the deal, across several saves, with the new reset systems', () => {
    const second = walk(withNewCode(walk(hopper(), 10), { speed: 2 }), 5);
    const game = playInput(withNewCode(second, { speed: 3, from: 100 }));
    expect(game.state.x).toBe(145);
    expect(game.travel.place).toEqual({ at: 15, length: 15 });
    expect(playInput(walk(game, 1)).state.x).toBe(148);
  });

  it('stops where the game now ends, and keeps the rest for the next version', () => {
    const game = playInput(withNewCode(walk(hopper(), 10), { goal: 4 }));
    expect(game.environment.result).toBe('There.');
    expect(game.notices.at(-1).text).toBe('Your input now stops after 4 of its 10 steps. The game is over.');
    expect(playInput(withNewCode(game, { speed: 2 })).state.x).toBe(20);
  });

  it('stops at a move that is now refused, and going on from there drops the rest', () => {
    const first = walk(hopper(), 3);
    first.environment.perform('hop');
    const game = playInput(withNewCode(walk(first, 3), { hops: 0 }));
    expect(game.notices.at(-1).text).toContain('after 3 of its 7 steps. No more hops.');
    expect(runOf(walk(game, 1).simulation.snapshot())).toMatchObject({ at: 4, length: 4 });
  });

  it('shows only the last ten seconds of a long run', () => {
    expect(playInput(withNewCode(walk(hopper(), 3000), { speed: 2 })).state.x).toBe(6000);
  });
});

describe('the Timeline', () => {
  it('steps one tick either way, and past its end', () => {
    const { travel, state, environment } = walk(hopper(), 10);
    const after = (way) => (travel.step(way), [state.x, environment.world.tick]);
    expect([-1, -1, 1, 1, 1].map(after).join(' ')).toBe('9,9 8,8 9,9 10,10 10,11');
  });

  it.each([
    ['Play', ({ runner, pass }) => (runner.resume(), pass(100))],
    ['a move', ({ runner }) => runner.perform('hop')],
    ['closing the inspector', ({ runner, pass }) => ((runner.isInspected = false), pass(10))],
  ])('goes on from the moment shown, at %s', (_, goOn) => {
    const game = walk(hopper(), 10);
    game.travel.seek(4);
    goOn(game);
    expect([game.state.x, game.runner.pilot]).toEqual([4, undefined]);
    expect(playInput(walk(game, 1)).state.x).toBe(5);
  });
});

describe('the watch on exactness', () => {
  /** Gives a game each input, and then checks what has been played. */
  function watched(environment) {
    const exactness = new Exactness(simulationOf(environment));
    exactness.note();
    return (...inputs) => {
      for (const input of inputs) {
        try {
          input(environment);
        } catch (error) {
          if (!(error instanceof IllegalMove)) throw error;
        }
        exactness.note('edit');
      }
      const check = exactness.nextCheck();
      return check ? finish(check) : 'unchecked';
    };
  }
  const tick = (environment) => environment.tick();
  const MODULES = import.meta.glob(
    ['../../src/games/*/index.ts', '../../examples/[2347]*/*.ts', '../../template/src/game.ts'],
    { eager: true },
  );

  it.each(Object.entries(MODULES))('finds nothing in %s, with Restart and going back', (_, module) => {
    const plugin = Object.values(module).find((each) => typeof each.setup === 'function');
    const environment = new Environment({ plugins: [plugin], seed: 1 });
    const [play, generator, simulation] = [
      watched(environment),
      seededGenerator(2),
      simulationOf(environment),
    ];
    const dice = (count) => (generator.next() >>> 0) % count;
    const found = [];
    for (let step = 0; step < 40; step++) {
      const before = simulation.snapshot();
      found.push(play(...randomStep(environment, dice, true).map(({ give }) => give)));
      if (step % 7 === 0) play(() => simulation.restore(before));
    }
    expect(found.filter((each) => each !== 'unchecked' && each !== undefined)).toEqual([]);
    expect(found).toContain(undefined);
  });

  it('finds nothing after a record or the state is changed from outside', () => {
    const setup = (game) => {
      const api = walker.setup(game);
      game.addStatus('Best', () => api.best.jumps + game.pointer.x);
      return api;
    };
    const { environment, best, state } = open({ ...walker, setup });
    const jump = [(each) => each.hold('jump', true), tick, (each) => each.hold('jump', false), tick];
    const play = watched(environment);
    expect(
      play(
        ...jump,
        () => (best.jumps = 50),
        (each) => each.point(3, 3),
        ...jump,
      ),
    ).toBeUndefined();
    expect(play(tick, () => (state.jumps = 70), ...jump)).toBeUndefined();
  });

  let shared = 0;
  it.each([
    [
      'in a closure',
      (own) => ++own.count,
      'At tick 3, with a save from tick 2, resources.state.n is 3 when played on, and 1 after',
    ],
    [
      'that the twin shares',
      () => ++shared,
      'At tick 3, with a save from tick 2, resources.state.n is 3 when played on, and 4 after',
    ],
  ])('names the tick and the path of a counter %s', (_, count, words) => {
    const { environment } = gameOf((game) => {
      const [state, own] = [game.addResource('state', { n: 0 }), { count: 0 }];
      game.addSystem('tick', () => (state.n = count(own)));
    });
    expect(watched(tickTimes(environment, 2))(tick)).toContain(words);
  });

  it('finds a counter that only a status shows', () => {
    const { environment } = gameOf((game) => {
      let count = 0;
      game.addSystem('tick', () => count++);
      game.addStatus('Count', () => count);
    });
    expect(watched(tickTimes(environment, 2))(tick)).toContain(
      'status.Count is 2 when played on, and 0 after',
    );
  });
});

describe("the inspector's values", () => {
  const { environment, api } = gameOf((game) => {
    const Ant = game.addActor('ant', { smooth: true, fields: { hp: Uint8Array, mass: Float32Array } });
    game.addCellComponent('mud', Int8Array);
    game.addSystem('reset', () => [3.2, 3.4].forEach((x) => spawn(game.world, Ant, x, 3)));
    return game.addResource('state', { n: 1, on: true, name: 'Ada', target: null, list: [1] });
  });
  const simulation = simulationOf(environment);
  const leaves = (node) =>
    'value' in node ? [node] : node.children(0, 99).flatMap(([, child]) => leaves(child));
  const leafAt = (path) =>
    [dataNode({ state: api }, '', false), actorsNode(simulation), selectedNode(simulation, { x: 0, y: 0 })]
      .flatMap(leaves)
      .find((leaf) => leaf.path.startsWith(path));

  it.each([
    ['state.n', '-2.5', -2.5],
    ['state.on', 'false', false],
    ['state.name', '12', '12'],
    ['state.target', '7', 7],
    ['state.list.0', '1e3', 1000],
    ['ant.hp[2]', '255', 255],
    ['mud', '-128', -128],
    ['Occupied', '1', 1],
  ])('%s takes %j', (path, text, value) => {
    leafAt(path).prepare(text)();
    expect(leafAt(path).value).toBe(value);
  });

  it.each([
    ['state.n', '', 'must be a number'],
    ['state.n', 'Infinity', 'must be a number'],
    ['state.on', '1', 'true or false'],
    ['ant.hp[1]', '256', 'a whole number from 0 to 255'],
    ['ant.hp[1]', '1.5', 'a whole number from 0 to 255'],
    ['ant.mass[1]', '1e60', 'Float32Array'],
    ['ant.x[1]', '1e12', 'the limit for its coordinates'],
    ['Occupied', '2', 'a whole number from 0 to 1'],
  ])('%s refuses %j', (path, text, words) => expect(() => leafAt(path).prepare(text)).toThrow(words));

  it('clicks in one place select the nearest actor, the next, and then the cell', () => {
    let selection;
    const click = () => (selection = pick(simulation.world, { x: 3.4, y: 3 }, 0.75, selection));
    expect([1, 2, 3, 4].map(click)).toEqual([{ actor: 2 }, { actor: 1 }, { x: 3, y: 3 }, { actor: 2 }]);
  });
});
