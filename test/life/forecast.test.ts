import { describe, expect, it } from 'vitest';
import { Forecast } from '../../src/life/evolve/forecast.ts';
import { Universe } from '../../src/life/evolve/universe.ts';
import { GLIDER, patternOf } from './patterns.ts';

const SEED = 'OO.O O..O .OOO';

/** What is last foreseen in the first 600 generations of a run. */
function foreseen(pattern, generations, options = {}) {
  const universe = new Universe(pattern, { algorithm: 'tiles', ...options });
  const forecast = new Forecast(universe, generations);
  const sentences = Array.from({ length: 30 }, () => {
    universe.advance(20);
    return forecast.look();
  });
  return sentences.findLast(Boolean);
}

describe('the forecast', () => {
  it('names the limit that Seeds is on course for, which it meets near generation 7,000', () => {
    expect(foreseen(patternOf(SEED, 'B2/S'), 1e6)).toMatch(
      /^At this rate the pattern will outgrow the limit of 20,000,000 live cells near generation [67],\d00\.$/,
    );
  });

  it('names the memory if that ends sooner', () => {
    expect(foreseen(patternOf(SEED, 'B2/S'), 1e6, { memory: 8 })).toContain('8 MB of memory');
  });

  it.each([
    ['the run ends first', patternOf(SEED, 'B2/S'), 2000, 'tiles'],
    ['a grid will stop the growth', patternOf(SEED, 'B2/S:T3000,3000'), 1e6, 'tiles'],
    ['the pattern does not grow', patternOf(GLIDER), 1e9, 'tiles'],
    ['HashLife has the pattern', patternOf('O', 'B12345678/S012345678'), 1e6, 'hash'],
  ])('says nothing if %s', (_, pattern, generations, algorithm) => {
    expect(foreseen(pattern, generations, { algorithm })).toBeUndefined();
  });
});
