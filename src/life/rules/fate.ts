import type { Step } from './step.ts';

/** What the next generation holds for a cell. `unlucky` is a death that neither too few nor too many neighbors explain. */
export type Fate = 'content' | 'lonely' | 'crowded' | 'unlucky' | 'birth' | 'empty';

/** All that decides the fate of a cell that is alive or empty. */
export interface Prospect {
  readonly occupied: boolean;
  readonly neighbors: number;
  /** Whether the rule has it alive next. */
  readonly livesOn: boolean;
}

export function fateOf({ survival }: Step, { occupied, neighbors, livesOn }: Prospect): Fate {
  if (livesOn) return occupied ? 'content' : 'birth';
  if (!occupied) return 'empty';
  if (survival === 0) return 'unlucky';
  if (survival >> neighbors === 0) return 'crowded';
  return (survival & ((2 << neighbors) - 1)) === 0 ? 'lonely' : 'unlucky';
}
