import type { Grid } from '../../life/rules/grid.ts';

/** What the page calls a kind of grid. The plain ones go by their edges. */
export function nameOfGrid({ surface, isPlain, edges, endless }: Grid): string {
  if (isPlain) return edges;
  const names = {
    P: 'strip',
    T: endless ? 'tube' : 'shifted torus',
    K: 'Klein bottle',
    C: 'cross-surface',
    S: 'sphere',
  };
  return names[surface];
}
