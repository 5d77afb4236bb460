import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parsePattern } from '../../src/formats/parse-pattern.ts';
import { WELL_KNOWN } from '../../src/formats/well-known.ts';
import { Pattern } from '../../src/life/cells/pattern.ts';
import { Quadtree } from '../../src/life/cells/quadtree.ts';
import { evolve } from '../../src/life/evolve/evolve.ts';
import { identify, identifyWithProgress } from '../../src/life/identify/identify.ts';
import { check } from '../support/arbitraries.ts';
import { BLINKER, BLOCK, cellsOf, GLIDER, patternOf } from './patterns.ts';

function known(name) {
  return parsePattern(WELL_KNOWN.find((entry) => entry.name.toLowerCase() === name.toLowerCase()).rle);
}

const PERIODIC = [
  ...['Block', 'Beehive', 'Loaf', 'Boat', 'Tub', 'Ship', 'Pond', 'Eater 1'].map((name) => [
    name,
    'still life',
    1,
    0,
    0,
  ]),
  ...['Blinker', 'Toad', 'Beacon', 'Clock'].map((name) => [name, 'oscillator', 2, 0, 0]),
  ['Pulsar', 'oscillator', 3, 0, 0],
  ["Kok's galaxy", 'oscillator', 8, 0, 0],
  ['Figure eight', 'oscillator', 8, 0, 0],
  ['Tumbler', 'oscillator', 14, 0, 0],
  ['Pentadecathlon', 'oscillator', 15, 0, 0],
  ['Queen bee shuttle', 'oscillator', 30, 0, 0],
  ['Twin bees shuttle', 'oscillator', 46, 0, 0],
  ['Glider', 'spaceship', 4, 1, 1],
  ['Lightweight spaceship', 'spaceship', 4, -2, 0],
  ['Middleweight spaceship', 'spaceship', 4, -2, 0],
  ['Heavyweight spaceship', 'spaceship', 4, -2, 0],
  ['Loafer', 'spaceship', 7, -1, 0],
  ['Copperhead', 'spaceship', 10, 0, -1],
  ['Weekender', 'spaceship', 7, 0, -2],
  ['Sir Robin', 'spaceship', 6, -1, -2],
];

describe('a pattern that repeats', () => {
  it.each(PERIODIC)('%s is a known %s with period %d', (name, kind, period, dx, dy) => {
    expect(identify(known(name))).toMatchObject({ name, kind, period, dx, dy });
  });

  it.each([
    ['Barge', '.O.. O.O. .O.O ..O.'],
    ['Aircraft carrier', 'OO.. O..O ..OO'],
    ['Snake', 'OO.O O.OO'],
    ['Long boat', 'OO.. O.O. .O.O ..O.'],
    ['Long barge', '.O... O.O.. .O.O. ..O.O ...O.'],
    ['Long ship', 'OO.. O.O. .O.O ..OO'],
    ['Mango', '.OO.. O..O. .O..O ..OO.'],
  ])('%s has its name', (name, picture) => {
    expect(identify(patternOf(picture)).name).toBe(name);
  });

  it.each([
    ['Block', 'xs4_33'],
    ['Beehive', 'xs6_696'],
    ['Loaf', 'xs7_2596'],
    ['Blinker', 'xp2_7'],
    ['Toad', 'xp2_7e'],
    ['Glider', 'xq4_153'],
    ['Lightweight spaceship', 'xq4_6frc'],
    ['Pentadecathlon', 'xp15_4r4z4r4'],
  ])('%s has the apgcode %s', (name, apgcode) => {
    expect(identify(known(name)).apgcode).toBe(apgcode);
  });

  it('knows both forms of the queen bee shuttle', () => {
    const apgcode = 'xp30_w33z8kqrqk8zzzx33';
    expect(identify(parsePattern(apgcode))).toMatchObject({ apgcode, name: 'Queen bee shuttle' });
  });

  it('has one apgcode in every phase, place and orientation', () => {
    const offset = fc.integer({ min: -1000, max: 1000 });
    check(
      fc.property(
        fc.constantFrom(...PERIODIC),
        fc.nat(50),
        offset,
        offset,
        fc.nat(7),
        ([name], phase, dx, dy, turn) => {
          const cells = [...evolve(known(name), phase).cells()]
            .map(([x, y]) => (turn & 4 ? [y, x] : [x, y]))
            .map(([x, y]) => [(turn & 1 ? -x : x) + dx, (turn & 2 ? -y : y) + dy]);
          expect(identify(patternOf(cells)).name).toBe(name);
        },
      ),
    );
  });

  it.each([
    [2, 'xs8_33w33'],
    [4, 'xs8_33z66'],
    [20, 'xs8_33yg33'],
    [39, 'xs8_33yz33'],
    [40, 'xs8_33yz033'],
    [85, 'xs8_33yzyzy333'],
    [1e9, null],
  ])('writes a gap of %d columns as %s', (gap, apgcode) => {
    const found = identify(patternOf([...cellsOf(BLOCK), ...cellsOf(BLOCK, 2 + gap)]));
    expect(found).toMatchObject({ kind: 'still life', apgcode });
  });

  it('is described in plain words', () => {
    const words = (name) => identify(known(name)).description;
    expect(words('Glider')).toBe(
      'Glider: a spaceship that moves 1 right and 1 down every 4 generations (c/4 diagonal)',
    );
    expect(words('Lightweight spaceship')).toContain('moves 2 left every 4 generations (c/2 orthogonal)');
    expect(words('Weekender')).toContain('moves 2 up every 7 generations (2c/7 orthogonal)');
    expect(words('Sir Robin')).toContain('(2,1)c/6 oblique');
    expect(words('Pulsar')).toBe('Pulsar: an oscillator that repeats every 3 generations');
    expect(words('Block')).toBe('Block: a still life of 4 cells');
  });

  it('has a code but no name under another rule', () => {
    expect(identify(patternOf(GLIDER, 'B36/S23'))).toMatchObject({ apgcode: 'xq4_153', name: null });
    expect(identify(patternOf('O..O .OO.', 'B2/S')).description).toBe(
      'A spaceship that moves 1 down every generation (c orthogonal)',
    );
  });
});

describe('a pattern that does not repeat', () => {
  it('can be empty', () => {
    expect(identify(patternOf([]))).toMatchObject({
      kind: 'empty',
      population: 0,
      period: null,
      apgcode: null,
    });
  });

  it('can die', () => {
    expect(identify(known('Die hard'))).toMatchObject({
      kind: 'dies',
      generation: 130,
      description: 'Dies at generation 130',
    });
    expect(identify(evolve(known('Die hard'), 100)).generation).toBe(130);
  });

  it.each([
    ['R-pentomino', 1103, 116],
    ['Acorn', 5206, 633],
    ['Rabbits', 17331, 1744],
  ])('%s settles at generation %d with %d cells', (name, generation, population) => {
    const found = identify(known(name));
    expect(found).toMatchObject({ kind: 'settles', generation, population, apgcode: null, growth: null });
    expect(found.description).toContain(`Settles at generation ${generation} with`);
  });

  it('is not taken for the still life that it turns into', () => {
    expect(identify(patternOf('OO O.'))).toMatchObject({
      kind: 'settles',
      generation: 1,
      population: 4,
      name: null,
    });
  });

  it('is not a spaceship when its parts move apart', () => {
    expect(identify(patternOf([...cellsOf(BLOCK, -9, -9), ...cellsOf(GLIDER)]), { max: 500 }).kind).toBe(
      'settles',
    );
  });

  it('can grow steadily', () => {
    const found = identify(known('Gosper glider gun'));
    expect(found).toMatchObject({ kind: 'grows', growth: 5, period: 30 });
    expect(found.description).toContain('Grows by 5 cells every 30 generations');
  });

  it('is unknown while it is still chaotic', () => {
    for (let max = 1; max < 1100; max += 37) {
      expect(identify(known('R-pentomino'), { max })).toMatchObject({ kind: 'unknown', generation: max });
    }
  });

  it.each([known('Max'), known('Breeder 1'), parsePattern('xs4_33/b2s')])(
    'only seems to grow quadratically, and is let go early: %#',
    (pattern) => {
      let watched = 0;
      const found = identifyWithProgress(pattern, 20_000, (done) => (watched = done));
      expect(found).toMatchObject({ kind: 'grows', proven: false, role: null, growth: null });
      expect(found.description).toContain('Seems to grow quadratically');
      expect(watched).toBeLessThan(5000);
    },
  );

  it('is followed past the edge of what rows of cells can hold', () => {
    expect(identify(patternOf(cellsOf(GLIDER, 2 ** 30 - 4, 0).concat(cellsOf(BLOCK))))).toMatchObject({
      kind: 'settles',
      proven: true,
    });
  });

  it('is unknown when it runs into a limit', () => {
    const [glider, block] = [GLIDER, BLOCK].map((picture) => patternOf(picture).cellSet);
    const tree = Quadtree.fromCells(block).withCells(glider, { x: 2 ** 50 - 4, y: 0 }, true);
    const found = identify(new Pattern(tree));
    expect(found).toMatchObject({ kind: 'unknown', proven: false });
    expect(found.description).toContain('too large to follow further');
  });

  it.each([0, -5, 2.5, NaN])('refuses to look %d generations ahead', (max) => {
    expect(() => identify(patternOf(BLOCK), { max })).toThrow(`Cannot look ${max} generations ahead`);
  });
});

describe('a pattern on a grid', () => {
  it('is a glider on a torus, also when it lies across the edges', () => {
    for (let generation = 0; generation < 48; generation += 3) {
      const found = identify(evolve(patternOf(GLIDER, 'B3/S23:T12,10'), generation));
      expect(found).toMatchObject({ kind: 'spaceship', name: 'Glider', period: 4, dx: 1, dy: 1 });
    }
  });

  it('is not a spaceship when it is going to hit a dead edge', () => {
    const found = identify(patternOf(GLIDER, 'B3/S23:P20,20'));
    expect(found).toMatchObject({ kind: 'settles', population: 4, apgcode: null });
    expect(found.description).toContain('with no edges it would be a spaceship (Glider)');
  });

  it('keeps its name where the edges make no difference', () => {
    expect(identify(patternOf(BLINKER, 'B3/S23:P20,20')).name).toBe('Blinker');
  });

  it('has no apgcode when it holds only thanks to the grid', () => {
    const stripes = patternOf(cellsOf('OOOO .... OOOO', -2, -2), 'B3/S23:T4,4');
    expect(identify(stripes)).toMatchObject({ kind: 'still life', apgcode: null, name: null });
  });
});
