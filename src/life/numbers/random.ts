import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

/** A source of random 32-bit numbers whose state can be kept. */
export interface Generator {
  next(): number;
  getState(): readonly number[];
  clone(): Generator;
}

export function seededGenerator(seed: number): Generator {
  const generator = xoroshiro128plus(seed);
  // Nearby seeds begin with nearly the same numbers. A jump takes them far apart.
  generator.jump();
  return generator;
}

export function resumedGenerator(state: readonly number[]): Generator {
  return xoroshiro128plusFromState(state);
}
