import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { LimitError } from '../../src/life/limits.ts';
import { parseRule } from '../../src/life/rules/parse-rule.ts';
import { formatRule } from '../../src/life/rules/rule.ts';
import { anyRule, check } from '../support/arbitraries.ts';

function canonical(text) {
  const { rule, grid } = parseRule(text);
  return formatRule(rule, grid);
}

describe('a Life-like rule', () => {
  it('becomes masks of neighbor counts', () => {
    expect(parseRule('B36/S08:P30,20')).toEqual({
      rule: { birth: 0b1001000, survival: 0b100000001 },
      grid: { edges: 'dead', width: 30, height: 20 },
    });
  });

  it.each(
    Object.entries({
      'B3/S23': [
        'b3/s23',
        'B3S23',
        'S23/B3',
        'S23B3',
        'B3/23',
        '23/3',
        '23/B3',
        'S23/3',
        '3/S23',
        'B33/S322',
        ' B3 / S23 ',
        'B3 S23',
        '23/3/2',
        'Life',
        'CONWAY',
        "Conway's Life",
        'Conway’s Life',
        'LifeHistory',
        'B3/S23:T0,0',
      ],
      'B2/S': ['B2/', 'B2', '/2', 'Seeds'],
      'B/S23': ['S23', '23/'],
      'B/S': ['B/S', '/'],
      'B36/S23': ['highlife', 'High Life', 'B36/S23History'],
      'B3678/S34678': ['Day & Night', 'Day and Night'],
      'B3/S012345678': ['Life without Death'],
      'B3/S12345': ['Maze'],
      'B36/S125': ['2x2', '125/36'],
      'B368/S245': ['Morley', 'Move'],
      'B35678/S5678': ['Diamoeba'],
      'B1357/S1357': ['Replicator'],
      'B3/S23:T30,20': ['b3/s23:t30,20', 'Life:T30, 20', 'LifeHistory:T30,20'],
      'B3/S23:P30,30': ['23/3:P30'],
    }),
  )('%s is read in each of its spellings', (rule, spellings) => {
    expect(spellings.map(canonical)).toEqual(spellings.map(() => rule));
  });

  it('is read back from its canonical spelling', () => {
    check(fc.property(anyRule, (rule) => canonical(rule) === rule));
  });
});

describe('a rule that cannot be run', () => {
  it.each(
    Object.entries({
      'B0 rules': ['B0/S8', '23/03', 'b0123478s01234678'],
      'isotropic non-totalistic rules': [
        'B2-a/S12',
        'B3_S23-a4ei6',
        'b2ak3s23',
        '12/2-a',
        'tlife',
        'Just Friends',
      ],
      'Generations rules': [
        '345/2/4',
        '/2/3',
        'B2/S345/C4',
        'g4b2s345',
        '34/2/4H',
        "Brian's Brain",
        'StarWars',
      ],
      'hexagonal rules': ['B2/S34H', '34/2h', 'B2o/S2m34H'],
      'von Neumann rules': ['B2/S23V'],
      'MAP rules': [`MAP${'Ab+/'.repeat(21)}AA==`],
      'Wolfram rules': ['W30'],
      'Larger than Life rules': ['R5,C0,M1,S34..58,B34..45,NM'],
      'Klein bottles': ['B3/S23:K40*,20'],
      'cross-surfaces': ['B3/S23:C20,20'],
      spheres: ['B3/S23:S20'],
      'shifted tori': ['B3/S23:T30+7,20', 'B3/S23:T30,20-1'],
      'infinite in one direction': ['B3/S23:T0,7', 'B3/S23:P5,0'],
    }),
  )('is refused by name: %s', (family, rules) => {
    for (const rule of rules) expect(() => parseRule(rule), rule).toThrow(`${family} are not supported`);
  });

  it.each([
    ['B3/S29', 'The rule "B3/S29" has a 9, but a cell has at most 8 neighbors.'],
    ['23', 'which counts are for birth'],
    ['', 'is empty'],
    ['WireWorld', 'not supported: no rule has that name'],
    ['constructor', 'no rule has that name'],
    ['B3/B3', 'cannot be read'],
    ['B3_S23', 'cannot be read'],
    ['B3/S23 4', 'cannot be read'],
    ['B3/S23:T30x20', 'Write :P30,20'],
    ['B3/S23:', 'grid that cannot be read'],
    ['B3\x1b[2J', '"B3\\x1b[2J"'],
    ['3'.repeat(1000), 'too long'],
  ])('says what is wrong (%#)', (rule, message) => {
    expect(() => parseRule(rule)).toThrow(RangeError);
    expect(() => parseRule(rule)).toThrow(message);
  });

  it('names the limit when its grid is too large', () => {
    expect(() => parseRule('B3/S23:T3000000000,5')).toThrow(LimitError);
  });
});
