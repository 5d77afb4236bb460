import { formatCount, LimitError, MAX_COORDINATE } from '../limits.ts';
import { quote } from '../quote.ts';
import { ruleNamed } from './rule-names.ts';
import type { Grid, Rule } from './rule.ts';

/** Longer than any real rule, and short enough that no pattern below can be slow. */
const LONGEST_RULE = 400;

/** Birth and survival counts in either order, or just one of them. With no letters, survival comes first. */
const LIFE_LIKE = [
  /^b(?<birth>\d*)(?:(?:\/s?|s)(?<survival>\d*))?$/,
  /^s(?<survival>\d*)(?:(?:\/b?|b)(?<birth>\d*))?$/,
  /^(?<survival>\d*)\/b?(?<birth>\d*)$/,
  /^(?<birth>\d*)\/s(?<survival>\d*)$/,
];

/** Families that are recognized but cannot be run. The first match names the rule. */
const OTHER_FAMILIES: [family: string, spelling: RegExp][] = [
  ['MAP rules', /^map[a-z\d+/]{6,}=*$/],
  ['one-dimensional Wolfram rules', /^w\d+$/],
  ['Larger than Life rules', /^r\d+,c\d+,/],
  ['Generations rules', /^[bs]?(\d[\da-z-]*)?\/[bs]?(\d[\da-z-]*)?\/[cg]?\d+[hv]?$|^[cg]\d+\/?[bs][\d/s]/],
  ['hexagonal rules', /^(?=.*\d)[bs\d/][bs\d/omp-]*h$/],
  ['von Neumann rules', /^(?=.*\d)[bs\d/]+v$/],
  [
    'isotropic non-totalistic rules',
    /^(?=.*[bs/_])(?=.*\d-?[ac-z])([bs\d/_]|(?<=[\dac-z-])[aceijknqrtwyz-])+$/,
  ],
];

const OTHER_GRIDS: [kind: string, spelling: RegExp][] = [
  ['Klein bottles', /^k\d/],
  ['cross-surfaces', /^c\d/],
  ['spheres', /^s\d/],
  ['shifted tori', /^t\d+(,\d+)?[+-]\d/],
];

/** Reads a rule and its grid, if it has one. Throws a RangeError that says what is wrong with it. */
export function parseRule(text: string): { rule: Rule; grid: Grid | null } {
  return { rule: parseCounts(text), grid: parseGrid(text) };
}

/** Whether a rule is like LifeHistory, whose files mark cells with extra states that the rule ignores. */
export function hasHistoryStates(text: string): boolean {
  return split(text).counts.endsWith('history');
}

/** Reads only the grid of a rule, so it also works on rules that cannot be run. */
export function parseGrid(text: string): Grid | null {
  const { suffix } = split(text);
  if (suffix === undefined) return null;
  const match = /^([pt])(\d+)(?:,(\d+))?$/.exec(suffix);
  if (!match) {
    const other = OTHER_GRIDS.find(([, spelling]) => spelling.test(suffix));
    if (other) throw unsupportedGrid(text, other[0]);
    throw badRule(text, 'has a grid that cannot be read. Write :P30,20 for a plane or :T30,20 for a torus');
  }
  const [width, height] = [Number(match[2]), Number(match[3] ?? match[2])];
  if (width === 0 && height === 0) return null;
  if (width === 0 || height === 0) throw unsupportedGrid(text, 'grids that are infinite in one direction');
  if (Math.max(width, height) > 2 * MAX_COORDINATE) {
    const limit = formatCount(2 * MAX_COORDINATE);
    throw new LimitError(
      `The grid of ${quote(text.trim())} is too large: the limit is ${limit} cells a side.`,
    );
  }
  return { edges: match[1] === 't' ? 'wrap' : 'dead', width, height };
}

function parseCounts(text: string): Rule {
  const written = split(text).counts.replace(/(?<=.)history$/, '');
  if (written === '') throw badRule(text, 'is empty. Write one such as B3/S23');
  // A Generations rule with only two states is Life-like.
  const counts = (ruleNamed(written)?.toLowerCase() ?? written).replace(/^([^/]*\/[^/]*)\/[cg]?2$/, '$1');

  const sides = LIFE_LIKE.map((spelling) => spelling.exec(counts)?.groups).find(Boolean);
  if (!sides) throw whyNotLifeLike(text, counts);
  if (counts.includes('9')) throw badRule(text, 'has a 9, but a cell has at most 8 neighbors');
  const rule = { birth: maskOf(sides.birth), survival: maskOf(sides.survival) };
  if (rule.birth & 1) throw unsupportedFamily(text, 'B0 rules');
  return rule;
}

/** A rule's two halves in lower case. A space between digits stays, since `S2 3` may be a rule and a stray number. */
function split(text: string): { counts: string; suffix: string | undefined } {
  if (text.length > LONGEST_RULE) throw badRule(text, 'is too long to be a rule such as B3/S23');
  const tidy = text
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(/(?<!\d) | (?!\d)/g, '');
  const colon = tidy.indexOf(':');
  if (colon < 0) return { counts: tidy, suffix: undefined };
  return { counts: tidy.slice(0, colon), suffix: tidy.slice(colon + 1) };
}

function maskOf(digits = ''): number {
  return digits.split('').reduce((mask, digit) => mask | (1 << Number(digit)), 0);
}

function whyNotLifeLike(text: string, counts: string): RangeError {
  const other = OTHER_FAMILIES.find(([, spelling]) => spelling.test(counts));
  if (other) return unsupportedFamily(text, other[0]);
  if (/^\d+$/.test(counts)) {
    return badRule(text, 'does not say which counts are for birth and which for survival, as B3/S23 does');
  }
  if (/[a-z]{3}/.test(counts)) {
    return badRule(text, 'is not supported: no rule has that name. Try B3/S23 or a name such as HighLife');
  }
  return badRule(text, 'cannot be read. Write the counts for birth and for survival, as in B3/S23');
}

function unsupportedFamily(text: string, family: string): RangeError {
  return badRule(text, `cannot be run: ${family} are not supported, only Life-like ones such as B3/S23`);
}

function unsupportedGrid(text: string, kind: string): RangeError {
  return badRule(text, `cannot be run: ${kind} are not supported, only grids such as :P30,20 and :T30,20`);
}

function badRule(text: string, problem: string): RangeError {
  return new RangeError(`The rule ${quote(text.trim())} ${problem}.`);
}
