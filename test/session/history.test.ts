import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { simulationOf } from '../../src/engine/environment.ts';
import { History } from '../../src/session/history.ts';
import { resolveOptions } from '../../src/engine/state/options.ts';
import { Environment } from '../../src/index.ts';
import { reshape } from '../../src/workbench/settings/reshape.ts';
import { anyEdges, check } from '../support/arbitraries.ts';
import { actTimes, cellsOf, drive, GLIDER, withCells } from '../support/boards.ts';
import { herd } from '../support/herd.ts';

function stateOf(environment) {
  const { width, height, edges, rule, generation, population, seed, world } = environment;
  const random = world.generator.getState();
  return {
    width,
    height,
    edges,
    rule,
    generation,
    population,
    seed,
    random,
    cells: cellsOf(environment),
    herd: environment.get(herd)(),
  };
}

const side = fc.integer({ min: 4, max: 20 });
const action = fc.oneof(
  { weight: 4, arbitrary: fc.constantFrom(['step'], ['undo'], ['redo'], ['stepBack'], ['step'], ['undo']) },
  { weight: 2, arbitrary: fc.tuple(fc.constant('perform'), fc.constantFrom('breed', 'cull', 'stir')) },
  fc.tuple(fc.constant('edit'), fc.nat(3), fc.nat(3)),
  fc.constantFrom(['reset'], ['deal']),
  fc.tuple(
    fc.constant('reshape'),
    fc.record({ width: side, height: side, edges: anyEdges, rule: fc.constantFrom('B3/S23', 'B36/S23') }),
  ),
);

function apply({ driver, runner }, [name, ...args]) {
  const { environment } = driver;
  const { simulation } = runner;
  if (name === 'perform') runner.perform(args[0]);
  else if (name === 'edit')
    runner.change('edit', () => environment.setCell(...args, !environment.cellAt(...args).occupied));
  else if (name === 'reset' || name === 'deal') runner.change('deal', () => environment[name]());
  else if (name === 'reshape') {
    const reshaped = reshape(simulation.snapshot(), resolveOptions(args[0], simulation.settings));
    runner.change('board', () => simulation.restore(reshaped));
  } else return driver[name]();
}

const isRewind = ([name]) => ['undo', 'redo', 'stepBack'].includes(name);
const forward = fc.array(
  action.filter((each) => !isRewind(each)),
  { minLength: 4, maxLength: 10 },
);
const mixed = fc.array(action, { minLength: 15, maxLength: 30 });
const anyGame = fc.record({ edges: anyEdges, seed: fc.nat() });
const play = (options) => drive(new Environment({ width: 9, height: 7, plugins: [herd], ...options }));

describe('whatever was done before', () => {
  it('undo visits what was on screen before each change, latest first, and redo retraces it', () => {
    check(
      fc.property(anyGame, mixed, forward, (options, past, actions) => {
        const run = play(options);
        const now = () => stateOf(run.driver.environment);
        for (const each of past) apply(run, each);
        const onScreen = [];
        for (const each of actions) {
          if (each[0] !== 'step') onScreen.push(now());
          apply(run, each);
        }
        const left = [];
        for (const expected of onScreen.toReversed()) {
          left.push(now());
          expect([run.driver.undo(), now()]).toEqual([true, expected]);
        }
        for (const expected of left.toReversed())
          expect([run.driver.redo(), now()]).toEqual([true, expected]);
        expect(run.notices.filter(({ error }) => error)).toEqual([]);
      }),
      25,
    );
  });

  it('step back takes back a step exactly, and any rewind leads to a state that was seen', () => {
    check(
      fc.property(anyGame, mixed, (options, actions) => {
        const run = play(options);
        const now = () => JSON.stringify(stateOf(run.driver.environment));
        const seen = [now()];
        for (const each of actions) {
          const before = now();
          const went = apply(run, each);
          const after = now();
          if (isRewind(each)) expect(went ? seen : [before]).toContain(after);
          if (each[0] === 'step') {
            expect([run.driver.stepBack(), now()]).toEqual([true, before]);
            expect([run.driver.redo(), now()]).toEqual([true, after]);
          }
          seen.push(after);
        }
      }),
      25,
    );
  });

  it('a saved then loaded environment has the same future, restarts included', () => {
    check(
      fc.property(anyGame, forward, forward, (options, past, future) => {
        const [original, loaded] = [play(options), play({ width: 20 })];
        for (const each of past) apply(original, each);
        loaded.driver.environment.load(original.driver.environment.save());
        for (const each of [['step'], ...future, ['reset'], ['step']]) {
          for (const run of [original, loaded]) apply(run, each);
          expect(stateOf(loaded.driver.environment)).toEqual(stateOf(original.driver.environment));
        }
      }),
      30,
    );
  });
});

// Each action is numbered from 1, and each rewind leads to the state after the action with that number, or is refused.
it.each([
  ['step step', 'undo stepBack stepBack stepBack', 'refused 1 0 refused'],
  ['step edit step step', 'undo redo redo', '1 4 refused'],
  ['step step edit edit', 'stepBack redo undo', '1 4 3'],
  ['step deal edit', 'stepBack undo undo stepBack', 'refused 2 1 0'],
  ['step deal step', 'stepBack stepBack', '2 refused'],
  ['edit edit', 'undo edit redo', '1 3 refused'],
])('after %s, %s leads to %s', (actions, rewinds, expected) => {
  const run = play({ seed: 1 });
  const states = [run.driver.environment.save()];
  const landings = `${actions} ${rewinds}`.split(' ').map((name, i) => {
    if (apply(run, [name, i, 0]) === false) return 'refused';
    if (!isRewind([name])) states.push(run.driver.environment.save());
    return states.indexOf(run.driver.environment.save());
  });
  expect(landings.slice(actions.split(' ').length).join(' ')).toBe(expected);
});

/** Goes one way through a bare history, and returns the state that it leads to. */
function go(history, way, environment) {
  const target = history.target(way);
  if (target) history.go(way, simulationOf(environment).snapshot());
  return target;
}

describe('the budget', () => {
  it('reaches back 1,000 generations on a 256 × 256 board', () => {
    const { driver, runner } = drive(new Environment({ width: 256, height: 256, seed: 1, edges: 'wrap' }));
    const start = cellsOf(driver.environment);
    for (let i = 0; i < 1000; i++) driver.step();
    const all = Array.from({ length: 1000 }, (_, generation) => generation);
    expect(all.map((generation) => runner.history.target(generation)?.generation)).toEqual(all);
    runner.rewind(1);
    while (driver.stepBack());
    expect([driver.environment.generation, cellsOf(driver.environment)]).toEqual([0, start]);
  });

  it('drops the oldest generations, and keeps the undo of what was drawn before them', () => {
    const history = new History(50_000);
    const environment = withCells(GLIDER, { edges: 'wrap' });
    const first = simulationOf(environment).snapshot();
    history.record('edit', first);
    for (let i = 0; i < 200; i++) {
      history.record('generation', simulationOf(environment).snapshot());
      environment.act();
      expect(history.bytes).toBeLessThanOrEqual(50_000);
    }
    const generations = [];
    while (history.target('stepBack')) generations.push(go(history, 'stepBack', environment).generation);
    expect(generations.length).toBeGreaterThan(20);
    expect(generations).toEqual(generations.map((_, i) => 199 - i));
    expect(go(history, 'undo', environment)).toBe(first);
  });

  it('holds for edits too, and frees what a new change makes unreachable', () => {
    const history = new History(50_000);
    const environment = new Environment(20);
    for (let i = 0; i < 200; i++) history.record('edit', simulationOf(actTimes(environment, 1)).snapshot());
    expect(history.bytes).toBeLessThanOrEqual(50_000);
    while (go(history, 'undo', environment));
    history.record('edit', simulationOf(environment).snapshot());
    expect(history.bytes).toBeLessThan(2500);
  });
});

it('a stroke is one undo, even while generations pass', () => {
  const { driver, runner } = drive(new Environment({ density: 0 }));
  const stroke = {};
  for (const x of [1, 2, 3]) {
    runner.change('edit', () => driver.environment.setCell(x, 1, true), stroke);
    driver.step();
  }
  expect([driver.undo(), driver.environment.generation, driver.undo()]).toEqual([true, 0, false]);
});

it('a change of rule carries over to the start', () => {
  const environment = actTimes(withCells(GLIDER), 4);
  simulationOf(environment).restore(
    reshape(
      simulationOf(environment).snapshot(),
      resolveOptions({ rule: 'B36/S23', width: 30 }, simulationOf(environment).settings),
    ),
  );
  environment.reset();
  expect([environment.rule, cellsOf(environment)]).toEqual(['B36/S23', GLIDER.map(([x, y]) => [x + 5, y])]);
});

it('going back and forth takes no more memory', () => {
  const { driver, runner } = drive(new Environment({ width: 256, height: 256, seed: 1 }));
  for (let i = 0; i < 20; i++) driver.step();
  const { bytes } = runner.history;
  while (driver.stepBack());
  expect(runner.history.bytes).toBeLessThan(bytes * 1.2);
  while (driver.redo());
  expect(runner.history.bytes).toBe(bytes);
});

it('a step back that takes an edit with it says so', () => {
  const { driver, runner, notices } = drive(new Environment(20));
  driver.step();
  driver.step();
  runner.change('edit', () => driver.environment.setCell(0, 0, true));
  driver.stepBack();
  driver.stepBack();
  expect(notices.map(({ text }) => text)).toEqual([expect.stringMatching(/Redo brings it back/)]);
});
