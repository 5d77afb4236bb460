// The seeded choices of a soak run, and how long it lasts.
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

export const MINUTES = Number(process.env.SOAK_MINUTES ?? 10);
export const SEED = Number(process.env.SOAK_SEED ?? 1);

const generator = xoroshiro128plus(SEED);
// The first numbers from a small seed are far from random.
generator.jump();

export const below = (count) => (generator.next() >>> 0) % count;
export const oneOf = (choices) => choices[below(choices.length)];

/** Returns a function that gives the choices in random order, and each of them once before any comes again. */
export function deckOf(choices) {
  const left = [];
  return () => {
    if (left.length === 0) left.push(...choices);
    return left.splice(below(left.length), 1)[0];
  };
}
