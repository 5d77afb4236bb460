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

describe('a rule', () => {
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
        'B3_S23',
        'B3/S23:',
        'B3aceijknqry/S23',
        'LifeSuper',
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
      'B3678/S34678': ['Day & Night', 'Day and Night', 'Day_&_Night', 'day-and-night'],
      'B34/S34': ['3-4 Life'],
      '2367/3457/5': ['Banners'],
      'B3/S012345678': ['Life without Death'],
      'B3/S12345': ['Maze'],
      'B36/S125': ['2x2', '125/36'],
      'B368/S245': ['Morley', 'Move'],
      'B35678/S5678': ['Diamoeba'],
      'B1357/S1357': ['Replicator'],
      'B3/S23:T30,20': ['b3/s23:t30,20', 'Life:T30, 20', 'LifeHistory:T30,20'],
      'B3/S23:P30,30': ['23/3:P30'],
      'B37/S23': ['DryLife'],
      'B03/S23': ['23/03'],
      'B2-a/S12': ['12/2-a', 'b2ceikns12', 'Just Friends', 'B2-a/S12History', 'B2-a/S12Super'],
      'B3/S2-i34q': ['tlife', 'B3_S2aceKn34q'],
      'B2/S34H': ['34/2h'],
      'B2/S23V': ['23/2v'],
      '345/2/4': ['B2/S345/C4', 'g4b2s345', 'Star Wars'],
      '/2/3': ["Brian's Brain", 'B2/S/C3'],
      '34/2/256H': ['B2/S34/C256H'],
      'B3/S23:T0,7': ['Life:t0,7'],
      'B3/S23:T30+7,20': ['Life:T30+37,20'],
      'B3/S23:K40,20*': ['Life:K40,20'],
      'B3/S23:K40*+1,20': ['Life:K40*+5,20'],
      'B3/S23:C20,20': ['Life:C20'],
      'B3/S23:S20': ['Life:s20'],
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
      'Wolfram rules': ['W30'],
      'Larger than Life rules': ['R5,C0,M1,S34..58,B34..45,NM'],
    }),
  )('is refused by name: %s', (family, rules) => {
    for (const rule of rules) expect(() => parseRule(rule), rule).toThrow(`${family} are not supported`);
  });

  it.each([
    ['B3/S29', 'The rule "B3/S29" has a 9, but a cell has at most 8 neighbors.'],
    ['23', 'which counts are for birth'],
    ['', 'is empty'],
    ['WireWorld', 'not supported: no rule has that name'],
    ['Conway--', 'no rule has that name'],
    ['Conway--History', 'no rule has that name'],
    ['-Life', 'no rule has that name'],
    ["Life'", 'no rule has that name'],
    ['constructor', 'no rule has that name'],
    ['B3/B3', 'cannot be read'],
    ['B3/S23 4', 'cannot be read'],
    ['B3/S23:T30x20', 'Write one such as :P30,20'],
    ['B3/S23:Q20', 'grid that cannot be read'],
    ['B3/S23:K0*,20', 'only a plane or a torus with no shift can have a side of 0'],
    ['B3/S23:T20*,20', 'a * marks the one twisted side of a Klein bottle'],
    ['B3/S23:S20,30', 'a sphere is as high as it is wide'],
    ['B3/S23:T20+1,20+1', 'a shift goes on one side'],
    ['B2o/S2m34H', 'letters for shapes are not supported with H or V'],
    ['2/3/257', 'from 2 to 256 states'],
    ['2/03/4', 'B0 needs a rule of two states'],
    ['2/3/4History', 'History and Super need a rule of two states'],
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
