import { countsIn, livesOn, type Rule } from './rule.ts';

/** What the next generation holds for a cell. `unlucky` is a count in a gap between the rule's survival counts. */
export type Fate = 'content' | 'lonely' | 'crowded' | 'unlucky' | 'birth' | 'empty';

export function fateOf(rule: Rule, occupied: boolean, neighbors: number): Fate {
  if (livesOn(rule, occupied, neighbors)) return occupied ? 'content' : 'birth';
  if (!occupied) return 'empty';
  if (rule.survival === 0) return 'unlucky';
  if (rule.survival >> neighbors === 0) return 'crowded';
  return (rule.survival & ((1 << neighbors) - 1)) === 0 ? 'lonely' : 'unlucky';
}

/** A cell's fate and its reason: "1 neighbor: dies of loneliness". */
export function explainFate(rule: Rule, occupied: boolean, neighbors: number): string {
  const births = countsIn(rule.birth).join(' or ');
  const outcomes: Record<Fate, string> = {
    content: 'survives',
    lonely: 'dies of loneliness',
    crowded: 'dies of overcrowding',
    unlucky: `dies, as the rule has no survival on ${neighbors}`,
    birth: 'a creature is born',
    empty: births ? `stays empty, as a birth needs ${births}` : 'stays empty, as the rule has no births',
  };
  return `${neighbors} ${neighbors === 1 ? 'neighbor' : 'neighbors'}: ${outcomes[fateOf(rule, occupied, neighbors)]}`;
}
