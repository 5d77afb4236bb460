// A vast board under the runner, with a stand-in for the worker that answers on this thread.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { simulationOf } from '../../src/engine/environment.ts';
import { resolveOptions } from '../../src/engine/state/options.ts';
import { onEntities } from '../../src/engine/state/placement.ts';
import { anySizeSnapshot } from '../../src/workbench/speed/vast.ts';
import { Environment, evolve, formatPattern, parsePattern } from '../../src/index.ts';
import { treeOf } from '../../src/life/cells/as-tree.ts';
import { isTree } from '../../src/life/cells/cells.ts';
import { reshape } from '../../src/workbench/settings/reshape.ts';
import { byWorker } from '../../src/workbench/speed/by-worker.ts';
import { drive } from '../support/boards.ts';

const GUN = parsePattern(
  '24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!',
);
/** Just long enough to be vast. */
const STREAM = evolve(GUN, 6000);
const cells = (pattern) => [...pattern.cells()];

function open(pattern) {
  const environment = new Environment(1);
  const simulation = simulationOf(environment);
  simulation.begin(anySizeSnapshot(pattern, {}, simulation.settings));
  expect(simulation.board.hasEntities).toBe(pattern === GUN);
  let held;
  const advance = async (generations, start) => (held = evolve(start ?? held, Math.min(generations, 4096)));
  const driven = drive(environment, { paused: true });
  driven.runner.clockwork.faster = [byWorker(simulation, advance)];
  async function frames(count) {
    for (let i = 0; i < count; i++) await Promise.resolve(driven.pass(10)).then(() => {});
  }
  return { ...driven, environment, simulation, frames };
}

it('a growing board leaves the entities, and stepping back returns to them', async () => {
  const { driver, runner, simulation, environment, frames } = open(GUN);
  driver.simulationPeriod = 0;
  driver.resume();
  await frames(8);
  driver.pause();
  expect([simulation.board.cells.population, simulation.world.pool.used.size]).toEqual([
    environment.population,
    0,
  ]);
  const { generation } = environment;
  await frames(3);
  expect(cells(environment.toPattern())).toEqual(cells(evolve(GUN, generation)));
  runner.rewind(0);
  expect([simulation.board.hasEntities, environment.population]).toEqual([true, 36]);
});

it('no edit is lost to an answer that was on its way, in any order of edits, steps and frames', async () => {
  const actions = fc.array(fc.constantFrom('edit', 'step', 'frame', 'frame', 'play', 'pause'), {
    maxLength: 14,
  });
  const property = fc.asyncProperty(actions, async (list) => {
    const { driver, runner, simulation, environment, frames } = open(STREAM);
    driver.simulationPeriod = 10;
    const blocks = [];
    for (const action of list) {
      const x = -1000 - 10 * blocks.length;
      const block = [0, 1, 2, 3].map((i) => [x + (i & 1), -500 + (i >> 1)]);
      if (action === 'edit')
        runner.change('edit', () => block.forEach((cell) => simulation.setCell(...cell, 1)));
      if (action === 'edit') blocks.push(block);
      if (action === 'step') runner.step(true);
      if (action === 'frame') await frames(1);
      if (action === 'play') driver.resume();
      if (action === 'pause') driver.pause();
    }
    const expected = [...blocks.flat(), ...cells(evolve(STREAM, environment.generation - STREAM.generation))];
    expect(new Set(cells(environment.toPattern()).map(String))).toEqual(new Set(expected.map(String)));
  });
  await fc.assert(property, { seed: 1970, numRuns: 25 });
});

it('is saved as macrocell with its start, however far out it is', () => {
  const far = evolve(GUN, 1e12);
  const { environment } = open(far);
  const copy = new Environment(1);
  copy.load(environment.save());
  expect(environment.save().length).toBeLessThan(100_000);
  expect(formatPattern(copy.toPattern(), 'mc')).toBe(formatPattern(environment.toPattern(), 'mc'));
  expect([copy.generation, copy.population]).toEqual([1e12, far.population]);
  copy.setCell(-(2 ** 40), 2 ** 40, true);
  expect([copy.cellAt(-(2 ** 40), 2 ** 40).occupied, copy.population]).toEqual([true, far.population + 1]);
  expect(() => copy.setCell(2 ** 51, 0, true)).toThrow(/limit for coordinates/);
  expect(() => copy.act()).toThrow(/too large.*4,194,304/);
});

it('gives a program entities, at once and from then on', async () => {
  const stepped = open(STREAM);
  stepped.driver.step();
  expect(stepped.environment.generation).toBe(6001);

  const { environment, driver, frames } = open(STREAM);
  const { world } = environment;
  driver.resume();
  await frames(50);
  const occupied = world.components.Occupied.reduce((sum, each) => sum + each);
  expect([occupied, world.generation]).toEqual([evolve(STREAM, 2).population, 6002]);
});

it('stays vast under another rule, and keeps what is in view when it is given edges', () => {
  const { simulation } = open(STREAM);
  const under = (options, view?) =>
    reshape(simulation.snapshot(), resolveOptions(options, simulation.settings), view);
  expect(under({ rule: 'HighLife' }).cells).toBe(simulation.board.cells);
  const small = under({ width: 60, height: 40, edges: 'dead' }, { x: 0, y: 0, width: 40, height: 12 });
  expect(isTree(small.cells)).toBe(false);
  expect(small.cells.population).toBeGreaterThanOrEqual(36);
});

it.each([
  [{ rule: '23/3/3' }, { x: -7000, y: -20 }],
  [{ rule: 'B3/S23:T0,40' }, { x: -7000, y: 15 }],
  [
    { width: 200, height: 100, edges: 'dead' },
    { x: 82, y: 45 },
  ],
])('under %j, its cells go where they would from entities', (options, corner) => {
  const { simulation } = open(STREAM);
  const cells = treeOf(parsePattern(`#CXRLE Pos=-7000,-20\n${formatPattern(GUN)}`));
  const [vast, settings] = [
    { ...simulation.snapshot(), cells },
    resolveOptions(options, simulation.settings),
  ];
  for (const state of [vast, onEntities(vast)])
    expect(reshape(state, settings).cells.bounds).toEqual({ ...corner, width: 36, height: 9 });
});

it('brings cells that are too far out for entities to the middle of a bounded board', () => {
  const { simulation } = open(evolve(parsePattern('bo$2bo$3o!'), 1e12));
  const settings = resolveOptions({ width: 21, height: 11, edges: 'dead' }, simulation.settings);
  expect(reshape(simulation.snapshot(), settings).cells.bounds).toEqual({ x: 9, y: 4, width: 3, height: 3 });
});
