import { describe, expect, it } from 'vitest';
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
const after = (action) => {
  const environment = small();
  action(environment);
  return environment;
};
const withSetup = (setup) => new Environment({ plugins: [{ name: 'mine', setup }] });

describe('an argument that a call does not take is an error that says what was meant', () => {
  const plugin = { name: 'mine', setup() {} };
  it.each([
    [() => new Environment(blinker), /a Pattern.*Environment\.fromPattern\(pattern\)/],
    [() => new Environment({ size: 50 }), /"size".*\{ width: 50, height: 30 \}/],
    [() => new Environment(30, 40), /second argument.*\{ width: 50, height: 30 \}/],
    [() => new Environment(30, { edges: 'wrap' }), /second argument.*one object/],
    [() => new Environment({ widht: 3, hight: 3 }), /"widht", "hight".*any of width/],
    [() => new Environment([plugin]), /an Array.*plugins/],
    [() => new Environment(plugin), /"name", "setup".*plugins/],
    [() => new Environment({ plugins: [{ ...plugin, board: { size: 9 } }] }), /"mine" does not take "size"/],
    [
      () => new Environment({ plugins: [{ ...plugin, version: '1.0' }] }),
      /version.*"mine".*"1.0".*whole number/,
    ],
    [() => small().deal(50), /take 50.*\{ width: 50/],
    [() => small().deal(blinker), /fromPattern/],
    [() => Environment.fromPattern(blinker, 50), /take 50.*\{ width: 50/],
    [() => Environment.fromPattern(blinker, { pattern: blinker }), /a second pattern/],
    [() => small().setCell(1, 1), /third argument: true, false or a state/],
    [() => small().act(10), /act does not take 10.*in a loop/],
    [() => small().reset({ seed: 4 }), /"seed".*use deal/],
    [() => parsePattern('o!', { rule: 'B2/S' }), /"rule".*The text itself/],
    [() => small().tick(10), /in a loop/],
    [() => drive(small()).driver.step(10), /in a loop/],
    [() => drive(small(), { speed: 10 }), /"speed".*set simulationPeriod/],
    [() => identify(parsePattern('b2o$2o$bo!'), 100), /\{ max: 100 \}/],
    [() => evolve(blinker, 1, 'B/S'), /the pattern's own rule/],
    // oxlint-disable-next-line typescript/no-misused-spread
    [() => evolve({ ...blinker, rule: 'B/S' }, 1), /pattern for evolve cannot be an Object/],
    [() => withSetup((game) => game.addActor('a', { sprite: 'a.png' })), /"sprite".*fields, look/],
    [() => withSetup((game) => game.onClick(() => {}, true)), /take true.*choice/],
  ])('%s', (call, message) => expect(call).toThrow(message));

  it('but a step can be a listener, and options can come from a class', () => {
    expect(after((each) => each.act(new Event('click'))).generation).toBe(1);
    expect(['o!', '2o!'].map(parsePattern)[1].population).toBe(2);
    class Narrow {
      width = 3;
    }
    expect(new Environment(new Narrow()).width).toBe(3);
  });
});

describe('an error names the argument and what would work', () => {
  it.each([
    [() => evolve('3o!', 4), /pattern for evolve cannot be "3o!".*parsePattern/],
    [() => evolve(small(), 4), /cannot be an Environment.*toPattern/],
    [() => evolve(blinker, '4'), /Cannot advance "4" generations: give a whole number/],
    [() => evolve(blinker), /undefined generations/],
    [() => identify('3o!'), /pattern for identify.*parsePattern/],
    [() => identify(blinker, null), /identify does not take null.*max/],
    [() => identify(blinker, { max: '9' }), /"9" generations/],
    [() => formatPattern(null), /pattern for formatPattern cannot be null/],
    [() => Environment.fromPattern('3o!'), /pattern for fromPattern.*parsePattern/],
    [() => new Environment(null), /new Environment does not take null.*width/],
    [() => new Environment({ plugins: { name: 'a', setup() {} } }), /plugins.*an array/],
    [() => small().deal(null), /deal does not take null/],
    [() => small().load(null), /save cannot be null.*save\(\) returned, or its bytes/],
    [() => small().load(JSON.parse(small().save())), /save cannot be an Object/],
    [() => small().load(Promise.resolve('')), /save cannot be a Promise/],
    [() => small().cellAt('1', 2), /\("1", 2\) is not a cell/],
    [() => small().get('duel'), /plugin for get cannot be "duel"/],
    [() => small().runSimulation(null), /runSimulation does not take null/],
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
