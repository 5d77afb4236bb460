import { parseRule } from '../rules/parse-rule.ts';
import type { Identity } from './identity.ts';
import { hasCodes } from './objects/apgcode.ts';
import { obstacleToSpace } from './parts/space.ts';

const KINDS_WITH_CENSUS: readonly Identity['kind'][] = ['still life', 'oscillator', 'spaceship', 'settles'];

/** The identity of a pattern under a rule and grid, with the reason added if its census is missing. */
export function explainCensus(found: Identity, spelling: string): Identity {
  if (found.objects || !KINDS_WITH_CENSUS.includes(found.kind)) return found;
  return { ...found, whyNoCensus: `There is no census, since ${obstacleTo(found, spelling)}` };
}

function obstacleTo({ population, proven }: Identity, spelling: string): string {
  const { rule, grid } = parseRule(spelling);
  const obstacle = obstacleToSpace(rule, grid, population);
  if (obstacle) return obstacle;
  if (!hasCodes(rule)) return 'the rule treats a shape differently when it is turned or mirrored';
  return proven
    ? 'its objects are too large, or take too long to repeat'
    : 'it was not seen to come apart into objects that repeat';
}
