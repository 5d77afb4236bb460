import { expect, it } from 'vitest';
import { parsePattern } from '../../src/formats/parse-pattern.ts';
import { findWellKnown, WELL_KNOWN } from '../../src/formats/well-known.ts';

/** As LifeWiki gives them. */
const POPULATIONS = {
  block: 4,
  beehive: 6,
  loaf: 7,
  boat: 5,
  tub: 4,
  ship: 6,
  pond: 8,
  'eater-1': 7,
  blinker: 3,
  toad: 6,
  beacon: 6,
  clock: 6,
  pulsar: 48,
  'koks-galaxy': 28,
  'figure-eight': 12,
  tumbler: 16,
  pentadecathlon: 12,
  'queen-bee-shuttle': 20,
  'twin-bees-shuttle': 28,
  glider: 5,
  'lightweight-spaceship': 9,
  'middleweight-spaceship': 11,
  'heavyweight-spaceship': 13,
  loafer: 20,
  copperhead: 28,
  weekender: 36,
  'sir-robin': 282,
  'gosper-glider-gun': 36,
  'simkin-glider-gun': 36,
  'r-pentomino': 5,
  acorn: 7,
  'die-hard': 7,
  rabbits: 9,
  'pi-heptomino': 7,
  'b-heptomino': 7,
  thunderbird: 6,
  'puffer-1': 44,
  'puffer-2': 22,
  'space-rake': 65,
  max: 187,
  'block-laying-switch-engine': 43,
  '10-cell-infinite-growth': 10,
  'breeder-1': 4060,
};

it('each well-known pattern has its population, name and discoverer', () => {
  expect(WELL_KNOWN.map(({ id }) => id)).toEqual(Object.keys(POPULATIONS));
  for (const { id, name, discoverer, rle } of WELL_KNOWN) {
    const expected = { population: POPULATIONS[id], name, author: discoverer ?? undefined, warnings: [] };
    expect(parsePattern(rle)).toMatchObject(expected);
  }
});

it('a well-known pattern is found however its name is typed', () => {
  for (const name of ['koks-galaxy', "Kok's Galaxy", 'KOK’S GALAXY', ' koksgalaxy']) {
    expect(findWellKnown(name).id).toBe('koks-galaxy');
  }
  for (const pattern of WELL_KNOWN) expect(findWellKnown(pattern.id)).toBe(pattern);
  expect(findWellKnown('galaxy')).toBeUndefined();
});
