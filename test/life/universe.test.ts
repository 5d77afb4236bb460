import fc from 'fast-check';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { parsePattern } from '../../src/formats/parse-pattern.ts';
import { WELL_KNOWN } from '../../src/formats/well-known.ts';
import { treeOf } from '../../src/life/cells/as-tree.ts';
import { Pattern } from '../../src/life/cells/pattern.ts';
import { Quadtree } from '../../src/life/cells/quadtree.ts';
import { evolve } from '../../src/life/evolve/evolve.ts';
import { HashStepper } from '../../src/life/evolve/hash-stepper.ts';
import { advanceSampling } from '../../src/life/evolve/slices.ts';
import { Stepper } from '../../src/life/evolve/stepper.ts';
import { TileRun } from '../../src/life/evolve/tile-run.ts';
import { Universe } from '../../src/life/evolve/universe.ts';
import { identify } from '../../src/life/identify/identify.ts';
import { soup } from '../bench/evolve-workloads.ts';
import { anyCellsOn, FAMILIES, GRIDS, referenceStepAny } from '../support/any-rule.ts';
import { check } from '../support/arbitraries.ts';
import { sorted } from '../support/reference.ts';
import { ACORN, cellsOf, GLIDER, patternOf } from './patterns.ts';

const PLANE = GRIDS['the plane']();
const { Generations: _, ...TWO_STATES } = FAMILIES;
const far = fc.oneof(fc.constant(0), fc.integer({ min: -(2 ** 49), max: 2 ** 49 }), fc.constant(2 ** 30 - 9));

const known = (name) => parsePattern(WELL_KNOWN.find((pattern) => pattern.name === name).rle);
const movedTo = (pattern, at) => new Pattern(Quadtree.fromCells(pattern.cellSet, at), pattern);
const after = (pattern, generations, options?) => {
  const universe = new Universe(pattern, options);
  universe.advance(generations);
  return universe;
};
const byTiles = (pattern, generations) => {
  const stepper = new Stepper(pattern);
  stepper.advance(generations);
  return stepper.toPattern();
};

/** A clock that leaps at random, so that trials come early, end anywhere and are won by either kernel. */
function useErraticClock() {
  let [now, state] = [0, 1];
  const real = performance;
  vi.stubGlobal('performance', {
    now: () => (now += ((state = (state * 48_271) % 2_147_483_647) % 100) ** 2 / 2000),
  });
  onTestFinished(() => void vi.stubGlobal('performance', real));
}

describe('both kernels and the automatic choice', () => {
  it.each(Object.keys(TWO_STATES))('agree with the reference under %s rules, anywhere', (family) => {
    const cases = fc.tuple(
      TWO_STATES[family],
      anyCellsOn(PLANE, 2),
      fc.nat(3),
      fc.nat(21),
      fc.record({ x: far, y: far }),
    );
    check(
      fc.property(cases, ([rule, cells, generation, generations, at]) => {
        let expected = cells;
        for (let i = 0; i < generations; i++)
          expected = referenceStepAny(expected, generation + i, rule, PLANE);
        const pattern = movedTo(patternOf(cells, rule.text, { generation }), at);
        for (const algorithm of ['auto', 'tiles', 'hash']) {
          const result = [...evolve(pattern, generations, { algorithm }).cells()];
          expect(result.join(' ')).toBe(sorted(expected.map(([x, y]) => [x + at.x, y + at.y])).join(' '));
        }
      }),
      6,
    );
  });

  it('agree over longer runs in pieces, in a memory so small that the collector runs', () => {
    useErraticClock();
    const pieces = fc.array(fc.nat(70), { minLength: 1, maxLength: 4 });
    check(
      fc.property(
        fc.oneof(...Object.values(TWO_STATES)),
        anyCellsOn(PLANE, 2),
        pieces,
        (rule, cells, counts) => {
          const pattern = patternOf(cells, rule.text);
          const expected = treeOf(
            byTiles(
              pattern,
              counts.reduce((a, b) => a + b),
            ),
          );
          for (const algorithm of ['auto', 'hash']) {
            const universe = new Universe(pattern, { algorithm, memory: 0.6 });
            for (const count of counts) universe.advance(count);
            expect(universe.toTree().sameAs(expected)).toBe(true);
          }
        },
      ),
      25,
    );
  });

  it('agree while the lead changes hands', () => {
    // Time flies while the leader runs, and crawls while its rival does.
    let [now, pace] = [0, 0];
    vi.spyOn(performance, 'now').mockImplementation(() => (now += pace));
    onTestFinished(() => void vi.restoreAllMocks());
    const universe = new Universe(patternOf(ACORN));
    for (const [algorithm, { prototype }] of Object.entries({ tiles: TileRun, hash: HashStepper })) {
      const real = Reflect.get(prototype, 'advanceFor');
      vi.spyOn(prototype, 'advanceFor').mockImplementation(function (...values) {
        pace = algorithm === universe.algorithm ? 5 : 0.01;
        real.apply(this, values);
        pace = 0;
      });
    }
    const leaders = ['tiles'];
    while (universe.generation < 3000) {
      universe.advanceFor(Math.min(11, 3000 - universe.generation), () => true);
      if (universe.algorithm !== leaders.at(-1)) leaders.push(universe.algorithm);
    }
    expect(leaders.slice(0, 4)).toEqual(['tiles', 'hash', 'tiles', 'hash']);
    expect(universe.toTree().sameAs(treeOf(byTiles(patternOf(ACORN), 3000)))).toBe(true);
  });
});

describe('HashLife', () => {
  it('takes the Gosper gun to generation 10^12', () => {
    const gun = known('Gosper glider gun');
    // Every 30 generations add a glider of five cells, and every 4 take the first one a cell further.
    const near = byTiles(gun, 600 + (1e12 % 60));
    const more = 1e12 - near.generation;
    const { x, y, width, height } = near.bounds;
    const result = evolve(gun, 1e12);
    expect(result.population).toBe(near.population + (5 * more) / 30);
    expect(result.bounds).toEqual({ x, y, width: width + more / 4, height: height + more / 4 });
    const home = { x, y, width: 60, height: 60 };
    expect(result.tree.clip(home).sameAs(treeOf(near).clip(home))).toBe(true);
  });

  it('takes a glider to generation 10^15', () => {
    expect([...evolve(patternOf(GLIDER), 1e15).cells()]).toEqual(cellsOf(GLIDER, 2.5e14, 2.5e14));
  });

  it('takes a pulsar to the last generation', () => {
    const last = evolve(known('Pulsar'), Number.MAX_SAFE_INTEGER);
    expect(last.generation).toBe(Number.MAX_SAFE_INTEGER);
    expect([...last.cells()]).toEqual([...byTiles(known('Pulsar'), Number.MAX_SAFE_INTEGER % 3).cells()]);
  });

  it('gives the same cells in a hundredth of the memory that it would like', () => {
    const universe = after(patternOf(ACORN), 5206, { algorithm: 'hash', memory: 0.2 });
    expect(universe.toTree().sameAs(treeOf(byTiles(patternOf(ACORN), 5206)))).toBe(true);
  });

  it('can be stopped inside a step, and loses no work by it', () => {
    const pattern = parsePattern(soup(512));
    const universe = new Universe(pattern, { algorithm: 'hash' });
    const gains = [];
    while (universe.generation < 200) gains.push(universe.advanceFor(200 - universe.generation, () => false));
    expect(gains).toContain(0);
    expect(universe.toTree().sameAs(treeOf(byTiles(pattern, 200)))).toBe(true);
  });

  it('says so if it cannot run a rule or a grid', () => {
    const hash = (rule) => () => evolve(patternOf(GLIDER, rule), 1, { algorithm: 'hash' });
    expect(hash('/2/3')).toThrow('HashLife cannot run /2/3: it is only for rules with two states.');
    expect(hash('B3/S23:T9,9')).toThrow('it is only for the unbounded plane.');
  });

  it.each([
    ['±1,125,899,906,842,624 for coordinates', patternOf(GLIDER), 2 ** 53 - 1, 1024],
    ['9,007,199,254,740,991 live cells', patternOf('O', 'B12345678/S012345678'), 1e9, 1024],
    ['0.25 MB of memory', patternOf('OO.O O..O .OOO', 'B234/S1'), 1e6, 0.25],
  ])(
    'stops at the limit of %s, and keeps the last whole generation',
    (limit, pattern, generations, memory) => {
      const universe = new Universe(pattern, { algorithm: 'hash', memory });
      expect(() => universe.advance(generations)).toThrow(`limit of ${limit}, and stopped at generation`);
      expect(universe.generation).toBeGreaterThan(0);
      expect(universe.toTree().sameAs(after(pattern, universe.generation).toTree())).toBe(true);
    },
  );
});

describe('the automatic choice', () => {
  it('stops an explosive rule at the memory budget', () => {
    expect(() => after(patternOf('OO.O O..O .OOO', 'B234/S1'), 1e6, { memory: 1 })).toThrow(
      'limit of 1 MB of memory',
    );
  });

  it('goes on past the limit of the tile kernel if the pattern is regular', () => {
    // With the clock stopped there is no trial, so the tile kernel meets its limit.
    const now = vi.spyOn(performance, 'now').mockReturnValue(0);
    onTestFinished(() => now.mockRestore());
    expect(evolve(patternOf('O', 'B12345678/S012345678'), 3000).population).toBe(6001 ** 2);
  });

  it('names the limit for coordinates when a trial of HashLife meets it', () => {
    const slices = new Universe(patternOf(GLIDER)).inSlices(5e15, 50);
    // Tiles alone would go on for years, so the slices are counted.
    expect(() => Array.from({ length: 400 }, () => slices.next())).toThrow(
      'limit of ±1,125,899,906,842,624 for coordinates',
    );
  });

  it('starts on tiles with rows that are scattered over all that tiles can hold', () => {
    const pattern = patternOf([...cellsOf(GLIDER), ...cellsOf(GLIDER, 1e9, 1e9)]);
    expect(new Universe(pattern).algorithm).toBe('tiles');
  });

  it.each([60, 66, 200])('follows a glider that starts %i cells from the edge of the tiles', (room) => {
    const start = 2 ** 30 - room;
    expect([...evolve(patternOf(cellsOf(GLIDER, start)), 4000).cells()]).toEqual(
      cellsOf(GLIDER, start + 1000, 1000),
    );
  });

  it('follows a glider past the edge of what tiles can hold', () => {
    const start = 2 ** 30 - 10;
    expect([...evolve(patternOf(cellsOf(GLIDER, start)), 400).cells()]).toEqual(
      cellsOf(GLIDER, start + 100, 100),
    );
  });

  it.each([
    ['B3/S23:T31,17', GLIDER, 4 * 31 * 17],
    ['B3/S23:K20*,21', GLIDER, 4 * 20 * 21 * 2],
    ['/2/3:T64,9', 'OO', 0],
  ])('skips the cycles of a board under %s', (rule, picture, known) => {
    const pattern = patternOf(picture, rule);
    const period = known || 64 * 9 * 5 * 7;
    const settled = byTiles(pattern, period);
    expect([...byTiles(settled, period).cells()]).toEqual([...settled.cells()]);
    expect([...evolve(pattern, 1e15 + 1).cells()]).toEqual([
      ...byTiles(settled, (1e15 + 1) % period).cells(),
    ]);
  });

  it('samples a long jump on the way', () => {
    const samples = [];
    expect([...advanceSampling(new Universe(patternOf(GLIDER)), 1e12, samples)].at(-1)).toBe(1e12);
    expect(samples.length).toBeGreaterThan(5);
    expect(samples.at(-1)).toEqual({ generation: 1e12, population: 5 });
  });
});

describe('identify', () => {
  it('names a glider that is far from home', () => {
    expect(identify(evolve(patternOf(GLIDER), 1e15)).name).toBe('Glider');
  });

  it('knows two gliders a trillion cells apart for a spaceship', () => {
    const { cellSet } = patternOf(GLIDER);
    const pair = new Pattern(Quadtree.fromCells(cellSet).withCells(cellSet, { x: 1e12, y: 0 }, true));
    expect(identify(pair)).toMatchObject({ kind: 'spaceship', period: 4, dx: 1, dy: 1, apgcode: null });
  });

  it('knows a trillion blinkers for an oscillator', () => {
    const levels = Array.from({ length: 20 }, (_, i) => `${i + 4}${` ${i + 1}`.repeat(4)}`);
    const field = parsePattern(['[M2]', '$$$..***$', ...levels].join('\n'));
    expect(identify(field)).toMatchObject({ kind: 'oscillator', period: 2, population: 3 * 4 ** 20 });
  });
});
