import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { History } from '../../src/engine/state/history.ts';
import { resolveOptions } from '../../src/engine/state/options.ts';
import { reshape } from '../../src/engine/state/placement.ts';
import { Environment } from '../../src/index.ts';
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

/** Does an action that moves forward, and says what kind of change it was. */
function apply(driver, [name, ...args]) {
  const { environment } = driver;
  if (name === 'step') driver.step();
  if (name === 'perform') driver.perform(args[0]);
  if (name === 'edit')
    driver.change('edit', () => environment.setCell(...args, !environment.cellAt(...args).occupied));
  if (name === 'reset' || name === 'deal') driver.change('deal', () => environment[name]());
  if (name === 'reshape') {
    driver.change('board', () =>
      environment.restore(reshape(environment.snapshot(), resolveOptions(args[0], environment.settings))),
    );
  }
  return name === 'step' ? 'generation' : ['perform', 'edit'].includes(name) ? 'edit' : 'board';
}

const REWINDS = ['undo', 'redo', 'stepBack'];

describe('whatever is done', () => {
  it('each earlier state comes back exactly', () => {
    check(
      fc.property(
        anyEdges,
        fc.nat(),
        fc.array(action, { minLength: 15, maxLength: 30 }),
        (edges, seed, actions) => {
          const { driver, notices } = drive(
            new Environment({ width: 9, height: 7, edges, seed, plugins: [herd] }),
          );
          // The model: a line of states, where we stand on it, and where each rewind came from.
          let line = [{ state: stateOf(driver.environment) }];
          let [at, returns] = [0, []];
          for (const [name, ...args] of actions) {
            if (!REWINDS.includes(name)) {
              const kind = apply(driver, [name, ...args]);
              [line, returns] = [[...line.slice(0, ++at), { kind, state: stateOf(driver.environment) }], []];
              continue;
            }
            const last = line
              .slice(0, at + 1)
              .findLastIndex(({ kind }) => kind && kind !== (name === 'undo' ? 'generation' : 'edit'));
            const possible =
              name === 'redo'
                ? returns.length > 0
                : last > 0 && (name === 'undo' || line[last].kind === 'generation');
            expect(driver[name]()).toBe(possible);
            if (possible && name === 'redo') at = returns.pop();
            else if (possible) [returns, at] = [[...returns, at], last - 1];
            expect(stateOf(driver.environment)).toEqual(line[at].state);
          }
          expect(notices.filter(({ error }) => error)).toEqual([]);
        },
      ),
      40,
    );
  });

  it('a saved then loaded environment has the same future, restarts included', () => {
    const actions = fc.array(
      action.filter(([name]) => !REWINDS.includes(name)),
      { minLength: 4, maxLength: 10 },
    );
    check(
      fc.property(anyEdges, fc.nat(), actions, actions, (edges, seed, past, future) => {
        const original = drive(new Environment({ width: 9, height: 7, edges, seed, plugins: [herd] })).driver;
        for (const each of past) apply(original, each);
        const loaded = drive(new Environment({ plugins: [herd] })).driver;
        loaded.environment.load(original.environment.save());
        for (const each of [['step'], ...future, ['reset'], ['step']]) {
          for (const driver of [original, loaded]) apply(driver, each);
          expect(stateOf(loaded.environment)).toEqual(stateOf(original.environment));
        }
      }),
      30,
    );
  });
});

describe('the budget', () => {
  it('reaches back 1,000 generations on a 256 × 256 board', () => {
    const { driver } = drive(new Environment({ width: 256, height: 256, seed: 1, edges: 'wrap' }));
    const start = cellsOf(driver.environment);
    for (let i = 0; i < 1000; i++) driver.step();
    while (driver.stepBack());
    expect([driver.environment.generation, cellsOf(driver.environment)]).toEqual([0, start]);
  });

  it('drops the oldest generations, and keeps the undo of what was drawn before them', () => {
    const history = new History(50_000);
    const environment = withCells(GLIDER, { edges: 'wrap' });
    const first = environment.snapshot();
    history.record('edit', first);
    for (let i = 0; i < 200; i++) {
      history.record('generation', environment.snapshot());
      environment.act();
      expect(history.bytes).toBeLessThanOrEqual(50_000);
    }
    const generations = [];
    while (history.canStepBack) generations.push(history.stepBack(environment.snapshot()).generation);
    expect(generations.length).toBeGreaterThan(20);
    expect(generations).toEqual(generations.map((_, i) => 199 - i));
    expect(history.undo(environment.snapshot())).toBe(first);
  });

  it('holds for edits too, and frees what a new change makes unreachable', () => {
    const history = new History(50_000);
    const environment = new Environment(20);
    for (let i = 0; i < 200; i++) history.record('edit', actTimes(environment, 1).snapshot());
    expect(history.bytes).toBeLessThanOrEqual(50_000);
    while (history.undo(environment.snapshot()));
    history.record('edit', environment.snapshot());
    expect(history.bytes).toBeLessThan(2500);
  });
});

it('a stroke is one undo, even while generations pass', () => {
  const { driver } = drive(new Environment({ density: 0 }));
  const stroke = {};
  for (const x of [1, 2, 3]) {
    driver.change('edit', () => driver.environment.setCell(x, 1, true), stroke);
    driver.step();
  }
  expect([driver.undo(), driver.environment.generation, driver.undo()]).toEqual([true, 0, false]);
});

it('a change of rule carries over to the start', () => {
  const environment = actTimes(withCells(GLIDER), 4);
  environment.restore(
    reshape(environment.snapshot(), resolveOptions({ rule: 'B36/S23', width: 30 }, environment.settings)),
  );
  environment.reset();
  expect([environment.rule, cellsOf(environment)]).toEqual(['B36/S23', GLIDER.map(([x, y]) => [x + 5, y])]);
});

it('going back and forth takes no more memory', () => {
  const { driver } = drive(new Environment({ width: 256, height: 256, seed: 1 }));
  for (let i = 0; i < 20; i++) driver.step();
  const { bytes } = driver.history;
  while (driver.stepBack());
  expect(driver.history.bytes).toBeLessThan(bytes * 1.2);
  while (driver.redo());
  expect(driver.history.bytes).toBe(bytes);
});

it('a step back that takes an edit with it says so', () => {
  const { driver, notices } = drive(new Environment(20));
  driver.step();
  driver.step();
  driver.change('edit', () => driver.environment.setCell(0, 0, true));
  driver.stepBack();
  driver.stepBack();
  expect(notices.map(({ text }) => text)).toEqual([expect.stringMatching(/Redo brings it back/)]);
});
