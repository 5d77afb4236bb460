import { afterEach, describe, expect, it, vi } from 'vitest';
import {
  countNeighbors,
  entityAt,
  Environment,
  EnvironmentDriver,
  evolve,
  formatPattern,
  identify,
  parsePattern,
  spawn,
} from '../../src/index.ts';
import { drive } from '../support/boards.ts';

const blinker = parsePattern('3o!');
const small = () => new Environment(5);
const sizeOf = ({ width, height }) => `${width} × ${height}`;
const after = (action) => {
  const environment = small();
  action(environment);
  return environment;
};
const withSetup = (setup) => new Environment({ plugins: [{ name: 'mine', setup }] });

afterEach(() => vi.restoreAllMocks());

describe('an argument that the first release ignored is still ignored, with one warning that says what was meant', () => {
  const plugin = { name: 'mine', setup() {} };
  it.each([
    [() => sizeOf(new Environment(blinker)), '20 × 20', 'Environment.fromPattern(pattern)'],
    [() => sizeOf(new Environment({ size: 50 })), '20 × 20', '{ width: 50, height: 50 }'],
    [() => sizeOf(new Environment(30, 40)), '30 × 30', '{ width: 30, height: 40 }'],
    [() => new Environment(30, { edges: 'wrap' }).edges, 'dead', 'in one object'],
    [
      () => sizeOf(new Environment({ widht: 3, hight: 3 })),
      '20 × 20',
      '"widht", "hight". It takes an object with any of width',
    ],
    [() => sizeOf(new Environment([plugin])), '20 × 20', '{ plugins: [plugin] }'],
    [() => sizeOf(new Environment(plugin)), '20 × 20', '{ plugins: [plugin] }'],
    [
      () => sizeOf(new Environment({ plugins: [{ ...plugin, board: { size: 9 } }] })),
      '20 × 20',
      'plugin "mine" ignores "size"',
    ],
    [() => sizeOf(after((each) => each.deal(50))), '5 × 5', '{ width: 50, height: 50 }'],
    [() => sizeOf(after((each) => each.deal(30, 40))), '5 × 5', '{ width: 30, height: 40 }'],
    [() => sizeOf(after((each) => each.deal(blinker))), '5 × 5', 'fromPattern'],
    [() => Environment.fromPattern(blinker, 50).edges, 'none', '{ width: 50, height: 50 }'],
    [() => after((each) => each.act(10)).generation, 1, 'in a loop'],
    [() => after((each) => drive(each).driver.step(10)).generation, 1, 'in a loop'],
    [() => drive(small(), { speed: 10 }).driver.simulationPeriod, 200, 'set simulationPeriod'],
    [() => identify(parsePattern('b2o$2o$bo!'), 100).kind, 'settles', '{ max: 100 }'],
    [() => evolve(blinker, 1, 'B/S').population, 3, "the pattern's own rule"],
    [() => withSetup((game) => game.addActor('a', { sprite: 'a.png' })).generation, 0, 'fields, look'],
    [() => withSetup((game) => game.onClick(() => {}, true)).generation, 0, 'choice'],
  ])('%s', (call, result, advice) => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    expect([call(), call()]).toEqual([result, result]);
    expect(warn.mock.calls).toEqual([[expect.stringContaining(advice)]]);
  });

  it('good arguments get none', () => {
    const warn = vi.spyOn(console, 'warn');
    new Environment().deal({ width: 4, seed: undefined });
    Environment.fromPattern(blinker, { plugins: [plugin], edges: 'wrap' }).act();
    identify(blinker, { max: 4 });
    drive(new Environment({}), { paused: true }).driver.step();
    expect(warn).not.toHaveBeenCalled();
  });
});

describe('an error names the argument and what would work', () => {
  it.each([
    [() => evolve('3o!', 4), /pattern for evolve cannot be "3o!".*parsePattern/],
    [() => evolve(small(), 4), /cannot be an Environment.*toPattern/],
    [() => evolve(blinker, '4'), /Cannot advance "4" generations: give a whole number/],
    [() => evolve(blinker), /undefined generations/],
    [() => identify('3o!'), /pattern for identify.*parsePattern/],
    [() => identify(blinker, null), /options for identify cannot be null.*max/],
    [() => identify(blinker, { max: '9' }), /"9" generations/],
    [() => formatPattern(null), /pattern for formatPattern cannot be null/],
    [() => Environment.fromPattern('3o!'), /pattern for fromPattern.*parsePattern/],
    [() => new Environment(null), /options for new Environment cannot be null.*width/],
    [() => new Environment({ plugins: { name: 'a', setup() {} } }), /plugins.*an array/],
    [() => small().deal(null), /options for deal cannot be null/],
    [() => small().load(null), /save cannot be null.*save\(\) returned, or its bytes/],
    [() => small().load(JSON.parse(small().save())), /save cannot be an Object/],
    [() => small().load(Promise.resolve('')), /save cannot be a Promise/],
    [() => small().cellAt('1', 2), /\("1", 2\) is not a cell/],
    [() => small().get('duel'), /plugin for get cannot be "duel"/],
    [() => small().runSimulation(null), /options for runSimulation/],
    [() => EnvironmentDriver.main(20), /environment cannot be 20.*an Environment/],
    [() => new EnvironmentDriver(), /environment cannot be undefined/],
    [() => entityAt(small(), 1, 1), /world for entityAt cannot be an Environment.*environment\.world/],
    [() => countNeighbors(), /world for countNeighbors/],
    [() => spawn(small().world, 'ship', 1, 1), /kind for spawn cannot be "ship".*addActor/],
    [() => withSetup((game) => game.addCellComponent('age')), /"mine".*type of "age".*Uint8Array/],
    [() => withSetup((game) => game.addCommand('jump')), /"mine".*a name and a label/],
    [
      () => withSetup((game) => game.addHeldKey({ name: 'a', keys: 'w' })),
      /"mine".*keys cannot be "w".*an array/,
    ],
    [() => withSetup((game) => game.addSystem('after')).act(), /"mine".*"after".*a function/],
  ])('%s', (call, message) => expect(call).toThrow(message));
});

it('a save loads from bytes of any kind', () => {
  const text = new Environment({ width: 7, seed: 3 }).save();
  const bytes = new TextEncoder().encode(text);
  const inPool = Buffer.from(`..${text}..`).subarray(2, -2);
  for (const input of [bytes, bytes.buffer, inPool, Buffer.from(`\uFEFF${text}`, 'utf16le')])
    expect(after((each) => each.load(input)).save()).toBe(text);
});

it('a pattern that was spread into a new object still runs', () => {
  // oxlint-disable-next-line typescript/no-misused-spread
  expect(evolve({ ...blinker, rule: 'B/S' }, 1).population).toBe(0);
});
