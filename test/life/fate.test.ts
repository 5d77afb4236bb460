import { expect, it } from 'vitest';
import { explainFate } from '../../src/life/rules/fate.ts';
import { parseRule } from '../../src/life/rules/parse-rule.ts';

it.each([
  ['B3/S23', true, 1, '1 neighbor: dies of loneliness'],
  ['B3/S23', true, 2, '2 neighbors: survives'],
  ['B3/S23', true, 4, '4 neighbors: dies of overcrowding'],
  ['B3/S23', false, 3, '3 neighbors: a creature is born'],
  ['B36/S23', false, 0, '0 neighbors: stays empty, as a birth needs 3 or 6'],
  ['B36/S125', true, 0, '0 neighbors: dies of loneliness'],
  ['B36/S125', true, 4, '4 neighbors: dies, as the rule has no survival on 4'],
  ['B36/S125', true, 6, '6 neighbors: dies of overcrowding'],
  ['B2/S', true, 2, '2 neighbors: dies, as the rule has no survival on 2'],
])('under %s, occupied %s with %i: "%s"', (rule, occupied, neighbors, words) => {
  expect(explainFate(parseRule(rule).rule, occupied, neighbors)).toBe(words);
});
