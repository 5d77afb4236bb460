import { expect, it } from 'vitest';
import { spread, target } from './measure.ts';

it.each([-3718, 0, NaN, Infinity, undefined])('a figure of %s fails, whatever its target', (figure) => {
  expect(() => target('bytes a cell', figure, { atMost: 300 })).toThrow(/bytes a cell.*cannot be true/);
  expect(() => spread('bytes a cell', [250, figure, 245])).toThrow(/cannot be true/);
});

it('two impossible figures do not make a possible ratio', () => {
  expect(() => spread('bytes a cell', [-3718, -3700])).toThrow(/-3718/);
  expect(spread('bytes a cell', [200, 250])).toBe(1.25);
});
