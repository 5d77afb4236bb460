import fc from 'fast-check';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { evolve } from '../../src/life/evolve/evolve.ts';
import { LimitError } from '../../src/life/limits.ts';
import { canFastForward, Stepper } from '../../src/life/evolve/stepper.ts';
import { check } from '../support/arbitraries.ts';
import { ACORN, BLOCK, cellsOf, GLIDER, patternOf } from './patterns.ts';

afterEach(() => vi.unstubAllGlobals());

describe('a stepper', () => {
  it('reaches the same cells in any slices, whether or not they are read on the way', () => {
    const rules = fc.constantFrom('B3/S23', 'B3/S23:T57,31', 'B3/S23:P90,61', 'B37/S23', 'B2/S:T2,40');
    const slices = fc.array(fc.tuple(fc.oneof(fc.nat(3), fc.nat(200)), fc.boolean()), { maxLength: 20 });
    check(
      fc.property(rules, slices, (rule, plan) => {
        const pattern = patternOf(ACORN, rule);
        const stepper = new Stepper(pattern);
        let total = 0;
        for (const [generations, read] of plan) {
          stepper.advance(generations);
          total += generations;
          if (read) expect(stepper.population).toBe(stepper.toPattern().population);
        }
        expect(stepper.generation).toBe(total);
        expect(stepper.toPattern().cellSet.words.join()).toBe(evolve(pattern, total).cellSet.words.join());
      }),
    );
  });

  it('shares nothing with another', () => {
    const [acorn, seeds] = [new Stepper(patternOf(ACORN)), new Stepper(patternOf('OO', 'B2/S:T9,9'))];
    for (let i = 0; i < 19; i++) {
      acorn.advance(274);
      seeds.advance(1);
    }
    expect(acorn.population).toBe(633);
  });

  it('reuses the tiles that a glider leaves behind', () => {
    const stepper = new Stepper(patternOf(GLIDER));
    stepper.advance(400_000);
    expect(stepper.toPattern().bounds).toEqual({ x: 100_000, y: 100_000, width: 3, height: 3 });
    expect(stepper.tiles).toBeLessThan(50);
  });
});

describe('limits', () => {
  const EDGE = 2 ** 30;

  it('lets a pattern live right up to the last coordinate', () => {
    const corners = [...cellsOf(BLOCK, -EDGE, -EDGE), ...cellsOf(BLOCK, EDGE - 1, EDGE - 1)];
    expect([...evolve(patternOf(corners), 101).cells()]).toEqual(corners);
  });

  it.each([
    [1, 'x'],
    [1, 'y'],
    [-1, 'x'],
    [-1, 'y'],
  ])('stops a glider that heads %d along %s past the last coordinate', (sign, axis) => {
    const cells = cellsOf(GLIDER, EDGE - 102).map(([x, y]) => (axis === 'x' ? [sign * x, y] : [y, sign * x]));
    const stepper = new Stepper(patternOf(cells));
    expect(() => stepper.advance(1000)).toThrow(
      new LimitError(
        'The pattern outgrew the limit of ±1,073,741,824 for coordinates, and stopped at generation 402.',
      ),
    );
    expect(() => stepper.toPattern()).toThrow(LimitError);
    expect(() => stepper.advance(1)).toThrow(LimitError);
  });

  it('stops a pattern with too many live cells', () => {
    // One cell becomes a square of side 2n + 1, which first has more than 20 million cells at n = 2,236.
    const stepper = new Stepper(patternOf('O', 'B12345678/S012345678'));
    expect(() => stepper.advance(1e6)).toThrow(
      /limit of 20,000,000 live cells, and stopped at generation 2,\d{3}\./,
    );
    expect(stepper.generation).toBeGreaterThanOrEqual(2236);
  });

  it('stops when the memory cannot grow', () => {
    class SmallMemory extends WebAssembly.Memory {
      constructor(limits) {
        super({ ...limits, maximum: 4 });
      }
    }
    vi.stubGlobal('WebAssembly', Object.create(WebAssembly, { Memory: { value: SmallMemory } }));
    expect(() => evolve(patternOf('OO', 'B12/S'), 1e6)).toThrow(
      /limit of 1024 MB of memory, and stopped at generation \d+\./,
    );
  });
});

describe('WebAssembly SIMD', () => {
  it('is there under Node', () => {
    expect(canFastForward()).toBe(true);
  });

  class RefusingModule {
    constructor() {
      throw new Error('invalid value type v128');
    }
  }

  it.each([
    ['no WebAssembly', undefined],
    ['WebAssembly without SIMD', { Module: RefusingModule }],
  ])('is named in the error where there is %s', async (_, webAssembly) => {
    vi.resetModules();
    vi.stubGlobal('WebAssembly', webAssembly);
    const fresh = await import('../../src/life/evolve/stepper.ts');
    expect(fresh.canFastForward()).toBe(false);
    expect(() => new fresh.Stepper(patternOf(BLOCK))).toThrow(/needs WebAssembly SIMD/);
  });
});
