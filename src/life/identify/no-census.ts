import { formatCount } from '../limits.ts';
import { parseRule } from '../rules/parse-rule.ts';
import type { Identity } from './identity.ts';
import { hasCodes } from './objects/apgcode.ts';
import { MOST_CELLS } from './parts/space.ts';

const KINDS_WITH_CENSUS: readonly Identity['kind'][] = ['still life', 'oscillator', 'spaceship', 'settles'];

/** The identity of a pattern under a rule and grid, with the reason added if its census is missing. */
export function explainCensus(found: Identity, spelling: string): Identity {
  if (found.objects || !KINDS_WITH_CENSUS.includes(found.kind)) return found;
  return { ...found, whyNoCensus: `There is no census, since ${obstacleTo(found, spelling)}` };
}

function obstacleTo({ population, proven }: Identity, spelling: string): string {
  const { rule, grid } = parseRule(spelling);
  if (rule.states > 2) return 'the rule has more than two states';
  if (rule.table[0] === '1') return 'the rule has B0';
  if (!hasCodes(rule)) return 'the rule treats a shape differently when it is turned or mirrored';
  if (grid && !grid.isPlain) return 'the grid is twisted, shifted, a sphere or endless';
  if (population > MOST_CELLS) return `the limit for one is ${formatCount(MOST_CELLS)} cells`;
  return proven
    ? 'its objects are too large, or take too long to repeat'
    : 'it was not seen to come apart into objects that repeat';
}
