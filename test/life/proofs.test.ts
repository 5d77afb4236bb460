import fc from 'fast-check';
import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { parsePattern } from '../../src/formats/parse-pattern.ts';
import { findWellKnown } from '../../src/formats/well-known.ts';
import { evolve } from '../../src/life/evolve/evolve.ts';
import { identify } from '../../src/life/identify/identify.ts';
import { check } from '../support/arbitraries.ts';
import { BLOCK, cellsOf, GLIDER, patternOf } from './patterns.ts';
import { aimedGliders, faultIn, soup } from './verdicts.ts';

const SAWTOOTH = '/usr/share/golly/Patterns/Life/Miscellaneous/sawtooth6b.rle';

const known = (name) => parsePattern(findWellKnown(name).rle);
const gliderAt = (far) => patternOf([...cellsOf(GLIDER), ...cellsOf(BLOCK, far, far)]);

/** The share of some patterns that get a proven verdict, each of which must hold. */
function shareProven(patterns, options) {
  const results = patterns.map((pattern) => ({ pattern, found: identify(pattern, options) }));
  expect(results.map(({ pattern, found }) => faultIn(pattern, found)).filter(Boolean)).toEqual([]);
  return results.filter(({ found }) => found.proven).length / patterns.length;
}

describe('settling', () => {
  it('is not claimed while a glider is on its way to a far block', () => {
    const found = identify(gliderAt(6000));
    expect(found).toMatchObject({ kind: 'unknown', proven: false, objects: null });
    expect(found.description).toContain('has not settled');
    expect(identify(gliderAt(6000), { max: 30_000 })).toMatchObject({ kind: 'dies', proven: true });
  });

  it('is found to the generation after a very long run', () => {
    const found = identify(gliderAt(6e8), { max: 1e10 });
    expect(found).toMatchObject({ kind: 'dies', proven: true });
    expect(faultIn(gliderAt(6e8), found)).toBeNull();
  });

  it('is not dated to the present when it lies in the past', () => {
    expect(identify(evolve(known('R-pentomino'), 147_267))).toMatchObject({
      kind: 'settles',
      proven: true,
      generation: null,
      description: 'Has already settled, with 116 cells',
    });
  });

  it('comes for Lidka at generation 29,055', () => {
    const lidka = parsePattern('bo$obo$bo8$8bo$6bobo$5b2obo2$4b3o!');
    expect(identify(lidka, { max: 40_000 })).toMatchObject({
      kind: 'settles',
      generation: 29_055,
      proven: true,
    });
  });

  it('is proven of soups, and still holds a billion generations on', () => {
    expect(shareProven(Array.from({ length: 40 }, (_, seed) => soup(seed)))).toBeGreaterThan(0.95);
  });

  it('is proven of aimed gliders only when it holds', () => {
    expect(shareProven(aimedGliders([14]))).toBe(1);
    const misses = shareProven(aimedGliders([1e5]), { max: 300 });
    expect(misses).toBeGreaterThan(0.1);
    expect(misses).toBeLessThan(0.5);
  });

  it.each(['B3/S23:P20,20', 'B3/S23:T20,18', 'B3/S23:K20*,18', 'B36/S23:T24,24', 'B3/S23/3'])(
    'is proven under %s',
    (rule) => {
      expect(shareProven(Array.from({ length: 8 }, (_, seed) => soup(seed, rule)))).toBe(1);
    },
  );
});

describe('growth', () => {
  it.each([
    ['Gosper glider gun', 'gun', 30, 0, 0],
    ['Simkin glider gun', 'gun', 120, 0, 0],
    ['Space rake', 'rake', 20, 10, 0],
    ['Puffer 1', 'puffer', 128, 0, -64],
    ['Puffer 2', 'puffer', 140, 0, -70],
    ['10-cell infinite growth', 'puffer', 288, -24, -24],
  ])('of the %s is that of a %s of period %d', (name, role, period, dx, dy) => {
    const found = identify(known(name));
    expect(found).toMatchObject({ kind: 'grows', proven: true, role, machine: { period, dx, dy } });
    expect(found.description).toContain(`A ${role} of period ${period} that`);
    expect(faultIn(known(name), found)).toBeNull();
  });

  it('says what a gun fires, and keeps the cycle of the population apart from that of the engine', () => {
    expect(identify(known('Simkin glider gun')).description).toContain('that fires gliders');
    expect(identify(known('Block-laying switch engine'))).toMatchObject({
      period: 144,
      growth: 16,
      machine: { period: 288, output: [{ name: 'Block', count: 8 }] },
    });
  });

  it.each(['Gosper glider gun', 'Space rake', 'Puffer 1'])(
    'of the %s is not proven if it or its output will hit something',
    (name) => {
      const cells = [...known(name).cells()];
      const later = [...evolve(known(name), 8000).cells()].filter(([x, y]) => Math.hypot(x, y) > 1500);
      // A puffer's debris lies where its engine has been, so a block on any of these cells is in the way.
      check(
        fc.property(fc.constantFrom(...later), ([x, y]) => {
          const found = identify(patternOf([...cells, ...cellsOf(BLOCK, x, y)]), { max: 1000 });
          expect(found).toMatchObject({ proven: false, role: null });
          expect(found.description).toMatch(/^Seems/);
        }),
        3,
      );
      expect(identify(patternOf([...cells, ...cellsOf(BLOCK, -5000, 900)]), { max: 1000 }).proven).toBe(true);
    },
  );

  it.skipIf(!existsSync(SAWTOOTH))('of a sawtooth is not proven', () => {
    const found = identify(parsePattern(readFileSync(SAWTOOTH)));
    expect(found).toMatchObject({ proven: false, role: null });
    expect(found.description).toMatch(/^(Seems|Unknown)/);
  });

  it('is not proven of two guns whose streams will cross', () => {
    const gun = [...known('Gosper glider gun').cells()];
    const guns = patternOf([...gun, ...gun.map(([x, y]) => [3000 - x, y])]);
    expect(identify(guns, { max: 1000 })).toMatchObject({ kind: 'grows', proven: false });
  });
});
