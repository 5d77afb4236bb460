import { reading, RuleProblem } from './bad-rule.ts';
import type { Grid } from './grid.ts';
import { readCounts } from './read-counts.ts';
import { readGrid } from './read-grid.ts';
import { readMap } from './read-map.ts';
import { ruleNamed } from './rule-names.ts';
import { LIFE, MAX_STATES, type Rule } from './rule.ts';

/** Longer than any real rule, and short enough that no regular expression can be slow. */
const LONGEST_RULE = 400;

/** After a rule of two states, these say that its files mark cells with more, which the rule ignores. */
const MARKING = /(?<=.)(?:history|super)$/i;

/** Patterns keep their rule as text, so the same few are read again and again. A kernel's circuit is kept with its Rule. */
const known = new Map<string, Rule>();
const MOST_KNOWN = 100;

/** Reads a rule and its grid, if it has one. Throws a RangeError that says what is wrong with it. */
export function parseRule(text: string): { rule: Rule; grid: Grid | null } {
  const [own] = split(text);
  const rule = known.get(own) ?? reading(text, () => readRule(own));
  if (known.size > MOST_KNOWN) known.clear();
  known.set(own, rule);
  return { rule, grid: parseGrid(text) };
}

/** Reads only the grid of a rule, so it also works on rules that cannot be run. */
export function parseGrid(text: string): Grid | null {
  return reading(text, () => readGrid(split(text)[1].toUpperCase()));
}

/** Whether a rule is like LifeHistory, in whose files the odd states are alive and the even ones are not. */
export function hasHistoryStates(text: string): boolean {
  return MARKING.test(split(text)[0]);
}

/** A rule and its grid. A space between digits stays, since `S2 3` may be a rule and a stray number. */
function split(text: string): [rule: string, grid: string] {
  return reading(text, () => {
    if (text.length > LONGEST_RULE) throw new RuleProblem('is too long to be a rule such as B3/S23');
    const [rule, ...grid] = text
      .replace(/\s+/g, ' ')
      .replace(/(?<!\d) | (?!\d)/g, '')
      .split(':');
    return [rule, grid.join(':')];
  });
}

function readRule(text: string): Rule {
  const written = text.replace(MARKING, '');
  if (written === '') throw new RuleProblem('is empty. Write one such as B3/S23');
  const spelling = ruleNamed(written) ?? written;
  const rule = readMap(spelling) ?? readCounts(spelling.toLowerCase());
  if (!rule) throw new RuleProblem(whyUnread(spelling.toLowerCase()));
  if (rule.states < 2 || rule.states > MAX_STATES)
    throw new RuleProblem(`cannot be run: a rule has from 2 to ${MAX_STATES} states`);
  if (rule.states > 2 && rule.table[0] === '1')
    throw new RuleProblem('cannot be run: B0 needs a rule of two states');
  if (rule.states > 2 && written !== text)
    throw new RuleProblem('cannot be run: History and Super need a rule of two states');
  return rule.spelling === LIFE.spelling ? LIFE : rule;
}

function whyUnread(text: string): string {
  if (/^w\d+$/.test(text)) return 'cannot be run: one-dimensional Wolfram rules are not supported';
  if (/^r\d+,c\d+,/.test(text)) return 'cannot be run: Larger than Life rules are not supported';
  if (/^\d+$/.test(text))
    return 'does not say which counts are for birth and which for survival, as B3/S23 does';
  if (/[a-z]{3}/.test(text))
    return 'is not supported: no rule has that name, and rule tables cannot be run. Try B3/S23 or a name such as HighLife';
  return 'cannot be read. Write the counts for birth and for survival, as in B3/S23';
}
