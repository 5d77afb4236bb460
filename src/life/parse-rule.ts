import type { Grid, Rule } from './rule.ts';

/** Reads a rule and its grid, if it has one. Throws a RangeError that says what is wrong with it. */
export function parseRule(text: string): { rule: Rule; grid: Grid | null } {
  const match = /^B([1-8]*)\/S([0-8]*)(?::([PT])(\d+),(\d+))?$/i.exec(text.trim());
  if (!match) throw new RangeError(`The rule "${text}" is not a Life-like rule such as B3/S23.`);
  const mask = (digits: string): number =>
    digits.split('').reduce((all, digit) => all | (1 << Number(digit)), 0);
  const edges = match[3]?.toUpperCase() === 'T' ? 'wrap' : 'dead';
  return {
    rule: { birth: mask(match[1]), survival: mask(match[2]) },
    grid: match[3] ? { edges, width: Number(match[4]), height: Number(match[5]) } : null,
  };
}
