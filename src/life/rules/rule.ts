/** A Life-like rule. Bit n of each mask is set when n neighbors cause a birth, or let a creature survive. */
export interface Rule {
  readonly birth: number;
  readonly survival: number;
}

/** A bounded board, as a rule's `:P` or `:T` suffix gives it. */
export interface Grid {
  readonly edges: 'dead' | 'wrap';
  readonly width: number;
  readonly height: number;
}

/** Conway's rule, B3/S23. */
export const LIFE: Rule = { birth: 1 << 3, survival: (1 << 2) | (1 << 3) };

/** Whether a cell is occupied in the next generation. */
export function livesOn(rule: Rule, occupied: boolean, neighbors: number): boolean {
  return (((occupied ? rule.survival : rule.birth) >> neighbors) & 1) === 1;
}

/** The neighbor counts in one of a rule's masks, ascending. */
export function countsIn(mask: number): number[] {
  return [0, 1, 2, 3, 4, 5, 6, 7, 8].filter((count) => (mask >> count) & 1);
}

/** The canonical spelling, such as `B3/S23` or `B3/S23:T30,20`. */
export function formatRule(rule: Rule, grid: Grid | null = null): string {
  const suffix = grid ? `:${grid.edges === 'wrap' ? 'T' : 'P'}${grid.width},${grid.height}` : '';
  return `B${countsIn(rule.birth).join('')}/S${countsIn(rule.survival).join('')}${suffix}`;
}

/** The top-left cell of a grid in a pattern's coordinates, where the origin is at the center. */
export function gridCorner({ width, height }: Pick<Grid, 'width' | 'height'>): { x: number; y: number } {
  return { x: 0 - Math.floor(width / 2), y: 0 - Math.floor(height / 2) };
}
