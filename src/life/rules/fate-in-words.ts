import { fateOf, type Fate, type Prospect } from './fate.ts';
import { countsIn } from './rule.ts';
import type { Step } from './step.ts';

/** A cell's fate and its reason: "1 neighbor: dies of loneliness". */
export function explainFate(step: Step, prospect: Prospect): string {
  const { occupied, neighbors, livesOn } = prospect;
  const count = `${neighbors} ${neighbors === 1 ? 'neighbor' : 'neighbors'}`;
  if (!livesOn && ((occupied ? step.survival : step.birth) >> neighbors) & 1)
    return `${count}, but not in a shape that ${occupied ? 'lets it survive' : 'gives a birth'}`;
  const births = countsIn(step.birth).join(' or ');
  const outcomes: Record<Fate, string> = {
    content: 'survives',
    lonely: 'dies of loneliness',
    crowded: 'dies of overcrowding',
    unlucky: `dies, as the rule has no survival on ${neighbors}`,
    birth: 'a creature is born',
    empty: births ? `stays empty, as a birth needs ${births}` : 'stays empty, as the rule has no births',
  };
  return `${count}: ${outcomes[fateOf(step, prospect)]}`;
}

/** The fate of a creature that is dying, which its neighbors have no say in. */
export function explainDying(state: number, states: number): string {
  const left = states - state;
  return `Dying, and no longer a neighbor: gone in ${left} ${left === 1 ? 'generation' : 'generations'}`;
}
