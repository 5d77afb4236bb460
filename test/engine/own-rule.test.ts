import { expect, it } from 'vitest';
import { wireWorld } from '../../examples/7-wireworld/wireworld.ts';
import { Environment, evolve, identify } from '../../src/index.ts';
import { actTimes, cellsOf, drive, GLIDER, withCells } from '../support/boards.ts';

const [HEAD, TAIL, WIRE] = [1, 2, 3];
const ruled = (automaton) => [{ name: 'jam', setup: (game) => game.setRule(automaton) }];

function life(state, around) {
  const count = around.reduce((sum, each) => sum + each);
  return Number(count === 3 || (count === 2 && state === 1));
}

/** The generations, of the next 40, at which an electron is at a cell. */
function arrivals(environment, x, y) {
  const generations = Array.from({ length: 40 }, (_, i) => i + 1);
  return generations.filter(() => actTimes(environment, 1).cellAt(x, y).state === HEAD);
}

it('WireWorld’s clock sends an electron every ten generations, and the diode lets them through', () => {
  expect(arrivals(new Environment({ plugins: [wireWorld] }), 20, 3)).toEqual([17, 27, 37]);
});

it('the diode stops an electron that comes the other way', () => {
  const environment = new Environment({ plugins: [wireWorld] });
  for (const x of [2, 3]) environment.setCell(x, 2, WIRE);
  environment.setCell(19, 3, HEAD);
  environment.setCell(20, 3, TAIL);
  expect(actTimes(environment, 5).cellAt(14, 3).state).toBe(HEAD);
  expect(arrivals(environment, 9, 3)).toEqual([]);
});

it.each(['B3/S23:P9,7', 'B3/S23:T20,7', 'B3/S23:K18*,7', 'B3/S23:S40', 'B3/S23:T0,7', 'B3/S23'])(
  'Life as a function gives the cells of %s',
  (rule) => {
    const options = { rule, ...(rule === 'B3/S23' && { edges: 'none' }) };
    const [own, usual] = [ruled({ states: 2, next: life }), []].map((plugins) =>
      cellsOf(actTimes(withCells(GLIDER, { ...options, plugins }), 90)),
    );
    expect(own).toEqual(usual);
    expect(own.length).toBeGreaterThan(0);
  },
);

it('is not called where nothing has changed', () => {
  let calls = 0;
  // With this many states, no answer is remembered.
  const plugins = ruled({ states: 20, next: (state, around) => (calls++, life(state, around)) });
  const environment = actTimes(withCells(GLIDER, { width: 256, height: 256, plugins }), 3);
  calls = 0;
  environment.act();
  expect(calls).toBeGreaterThan(0);
  expect(calls).toBeLessThanOrEqual(9 * 256);
});

it('is not asked again about a block that it has answered', () => {
  let calls = 0;
  const plugins = ruled({ states: 2, next: (state, around) => (calls++, life(state, around)) });
  const environment = actTimes(withCells(GLIDER, { width: 64, height: 64, plugins }), 4);
  const first = calls;
  expect([first > 0, actTimes(environment, 40).population, calls]).toEqual([true, 5, first]);
});

it.each([2, 3, 4, 5, 8, 19, 20, 256])(
  'with %i states, gives what asking about every cell in turn would',
  (states) => {
    const [width, height] = [75, 61];
    // Every neighbor has its own weight, and a rare block goes by chance.
    const decide = (state, around, random) => {
      const mixed = around.reduce((sum, each) => (sum * 31 + each + 7) % 1009, state);
      return mixed % 97 === 0 ? Math.floor(random() * states) : mixed % states;
    };
    const drawn = new Map();
    const next = (state, around) =>
      decide(state, around, () => {
        const [key, number] = [String([state, ...around]), Math.random()];
        drawn.set(key, [...(drawn.get(key) ?? []), number]);
        return number;
      });
    const environment = new Environment({ width, height, seed: states, plugins: ruled({ states, next }) });
    const places = Array.from({ length: width * height }, (_, i) => [i % width, Math.floor(i / width)]);
    // The rule is asked tile by tile.
    places.sort(([x, y], [u, v]) => (y >> 4) - (v >> 4) || (x >> 4) - (u >> 4));
    const read = () => new Map(places.map(([x, y]) => [y * 100 + x, environment.cellAt(x, y).state]));
    for (let generation = 0, before = read(); generation < 8; generation++) {
      const after = (environment.act(), read());
      const expected = places.map(([x, y]) => {
        const around = [-101, -100, -99, -1, 1, 99, 100, 101].map(
          (step) => before.get(y * 100 + x + step) ?? 0,
        );
        const state = before.get(y * 100 + x);
        return decide(state, around, () => drawn.get(String([state, ...around])).shift());
      });
      expect([...after.values()]).toEqual(expected);
      before = after;
    }
  },
);

it('has its states saved and stepped back', () => {
  const environment = new Environment({ plugins: [wireWorld] });
  const { driver } = drive(environment, { paused: true });
  const states = (each) => [...each.toPattern().cells()];
  const first = states(environment);
  driver.step();
  const copy = new Environment({ plugins: [wireWorld] });
  copy.load(environment.save());
  expect(states(copy)).toEqual(states(environment));
  expect(states(copy)).not.toEqual(first);
  driver.stepBack();
  expect(states(environment)).toEqual(first);
});

it.each([3, -1, 0.5, undefined, '1'])('a state of %j is the plugin’s error, and changes nothing', (bad) => {
  const plugins = ruled({ states: 3, next: (state) => (state === 1 ? bad : 0) });
  const environment = withCells([[1, 1]], { plugins });
  expect(() => environment.act()).toThrow(
    /jam.*for state 1, but the states are the whole numbers from 0 to 2/s,
  );
  expect([environment.generation, cellsOf(environment)]).toEqual([0, [[1, 1]]]);
});

it('may make life from nothing only within edges', () => {
  const plugins = ruled({ states: 2, next: (state) => 1 - state });
  expect(() => new Environment({ edges: 'none', plugins })).toThrow(/jam.*life from nothing/s);
  const environment = withCells([], { width: 40, height: 40, plugins });
  expect([1, 1, 1].map(() => actTimes(environment, 1).population)).toEqual([1600, 0, 1600]);
});

it.each([
  [{ states: 1, next: life }, 'from 2 to 256'],
  [{ states: 2 }, 'a function'],
  [{ states: [{}, {}], next: life }, 'name of a state'],
])('refuses %j', (automaton, message) => {
  expect(() => new Environment({ plugins: ruled(automaton) })).toThrow(message);
});

it.each(['seeds', 'Life', 'day & night', 'B3-S23', '2x2', 'WireWorld', 'my game'])(
  'the name "%s" is never taken for a rule, and its own pattern opens',
  (name) => {
    const plugins = [
      { name, setup: (game) => game.setRule({ states: 3, next: (state) => (state + state) % 3 }) },
    ];
    const environment = actTimes(withCells(GLIDER, { plugins }), 1);
    const pattern = environment.toPattern();
    for (const run of [
      () => evolve(pattern, 1),
      () => identify(pattern),
      () => Environment.fromPattern(pattern),
    ])
      expect(run).toThrow(/rule/);
    expect(() => Environment.fromPattern(pattern, { plugins: [{ name, setup() {} }] })).toThrow(/rule/);

    environment.deal({ pattern, rule: environment.rule });
    const opened = [
      environment,
      Environment.fromPattern(pattern, { plugins }),
      new Environment({ plugins, pattern }),
    ];
    for (const each of opened) expect([...each.toPattern().cells()]).toEqual([...pattern.cells()]);
  },
);
