/** The population at one generation. */
export interface Sample {
  readonly generation: number;
  readonly population: number;
}

/** How many generations apart to sample a run, so that a short one misses none and a long one stays fast. */
export function sampleSpacing(generations: number): number {
  return Math.ceil(generations / 1500);
}
