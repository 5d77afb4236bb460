// Hensel's letters. Each names one shape of neighbors, in all its rotations and reflections.
import { countBits } from '../cells/cell-set.ts';
import { BLOCKS, MOORE } from './rule.ts';

/** A block for each letter, by count. Those for 5, 6 and 7 are the inverses of those for 3, 2 and 1. */
const SHAPES: readonly Record<string, number>[] = [
  {},
  { c: 0b100_000_000, e: 0b010_000_000 },
  {
    a: 0b110_000_000,
    c: 0b101_000_000,
    e: 0b010_100_000,
    i: 0b000_101_000,
    k: 0b001_100_000,
    n: 0b001_000_100,
  },
  {
    a: 0b110_100_000,
    c: 0b101_000_100,
    e: 0b010_101_000,
    i: 0b111_000_000,
    j: 0b011_100_000,
    k: 0b010_001_100,
    n: 0b101_100_000,
    q: 0b011_000_100,
    r: 0b100_101_000,
    y: 0b100_001_100,
  },
  {
    a: 0b111_100_000,
    c: 0b101_000_101,
    e: 0b010_101_010,
    i: 0b101_101_000,
    j: 0b010_101_100,
    k: 0b110_001_100,
    n: 0b111_000_100,
    q: 0b011_001_100,
    r: 0b110_101_000,
    t: 0b100_101_100,
    w: 0b011_100_100,
    y: 0b101_001_100,
    z: 0b001_101_100,
  },
];

/** The letters that a count of neighbors can have, in order. */
export function lettersFor(count: number): string {
  return Object.keys(SHAPES[Math.min(count, 8 - count)]).join('');
}

/** A block in all eight of its orientations. */
export function orientationsOf(block: number): number[] {
  const rearranged = (from: number, order: readonly number[]): number =>
    order.reduce((bits, place, i) => bits | (((from >> place) & 1) << i), 0);
  const turns = [block];
  while (turns.length < 4) turns.push(rearranged(turns[turns.length - 1], [6, 3, 0, 7, 4, 1, 8, 5, 2]));
  return turns.flatMap((turned) => [turned, rearranged(turned, [2, 1, 0, 5, 4, 3, 8, 7, 6])]);
}

const LETTERS = Array<string>(BLOCKS).fill('');
for (const [letter, shape] of SHAPES.flatMap(Object.entries<number>)) {
  for (const block of orientationsOf(shape)) {
    LETTERS[block] = letter;
    if (countBits(block) < 4) LETTERS[block ^ MOORE] = letter;
  }
}

/** The letter for the shape of a block's neighbors. With none or eight, there is no letter. */
export function letterOf(block: number): string {
  return LETTERS[block & MOORE];
}
