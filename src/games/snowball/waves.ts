import { parsePattern, type Pattern } from 'lifefield';

/** A pattern that is aimed at the cabin, with the top-left of its box measured from there. */
interface Attacker {
  readonly pattern: Pattern;
  readonly x: number;
  readonly y: number;
}

interface Wave {
  /** What its banner says. */
  readonly name: string;
  /** Generations a second. */
  readonly speed: number;
  /** Seconds from one attacker to the next. */
  readonly gap: number;
  readonly attackers: readonly Attacker[];
}

const attacker = (rle: string, x: number, y: number): Attacker => ({ pattern: parsePattern(rle), x, y });

const glider = attacker('bo$2bo$3o!', -21, -21);
const light = attacker('bo2bo$o$o3bo$4o!', 33, -2);
const middle = attacker('3bo$bo3bo$o$o4bo$5o!', 32, -3);
const puffer = attacker('b3o11b3o$o2bo10bo2bo$3bo4b3o6bo$3bo4bo2bo5bo$2bo4bo8bo!', -9, 32);
export const gun = attacker(
  '24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!',
  -45,
  -31,
);

export const WAVES: readonly Wave[] = [
  { name: 'Gliders', speed: 7, gap: 3.5, attackers: [glider, glider, glider, glider, glider] },
  { name: 'Spaceships', speed: 8, gap: 3, attackers: [light, light, glider, middle, light, middle] },
  { name: 'The gun', speed: 10, gap: 2.5, attackers: [gun, light, glider, middle, glider, light] },
  { name: 'Puffers', speed: 11, gap: 2.5, attackers: [puffer, glider, middle, glider, light, puffer, light] },
  {
    name: 'All of them',
    speed: 12,
    gap: 2,
    attackers: [gun, middle, puffer, light, glider, light, middle, gun],
  },
];

/** The same attack from another side: some quarter turns clockwise around the cabin. */
export function turned({ pattern, x, y }: Attacker, turns: number): Attacker {
  if (turns === 0) return { pattern, x, y };
  return turned({ pattern: pattern.turned(1), x: 1 - y - (pattern.bounds?.height ?? 0), y: x }, turns - 1);
}
