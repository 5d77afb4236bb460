// The other rules and grids in all that surrounds a generation.
import { describe, expect, it } from 'vitest';
import { Environment, evolve, formatPattern, identify, parsePattern } from '../../src/index.ts';
import { actTimes, drive } from '../support/boards.ts';

const RULES = ['345/2/4:K20*,12', '2/13/200H:S14', 'B2-a/S12:T18+3,12', 'B013568/S01:C16,12', '/2/3:T0,9'];
const text = (environment) => formatPattern(environment.toPattern());

describe.each(RULES)('a board of %s', (rule) => {
  const dealt = () => actTimes(new Environment({ rule, seed: 4, density: 0.25 }), 5);

  it('goes on the same from its save and from its RLE', () => {
    const [environment, loaded] = [dealt(), new Environment(3)];
    loaded.load(environment.save());
    const copies = [loaded, Environment.fromPattern(parsePattern(text(environment)))];
    const expected = text(actTimes(environment, 3));
    expect(environment.population).toBeGreaterThan(0);
    expect(copies.map((copy) => text(actTimes(copy, 3)))).toEqual([expected, expected]);
  });

  it('steps back', () => {
    const environment = dealt();
    const { driver } = drive(environment, { paused: true });
    const before = text(environment);
    for (const action of ['step', 'step', 'stepBack', 'stepBack']) driver[action]();
    expect(text(environment)).toBe(before);
  });
});

it.each([
  ['tlife', '3o$bo!', { kind: 'spaceship', period: 5 }],
  ["Brian's Brain", '2A$2B!', { kind: 'spaceship', period: 1 }],
  ['B3/S23:K8*,8', 'bo$2bo$3o!', { kind: 'oscillator', period: 64 }],
  ['AntiLife', '3o!', { kind: 'oscillator', period: 2 }],
])('identifies under %s', (rule, cells, identity) => {
  expect(identify(parsePattern(`x = 3, y = 3, rule = ${rule}\n${cells}`))).toMatchObject(identity);
});

it('turns a pattern with its states', () => {
  const ship = parsePattern('x = 2, y = 2, rule = /2/3\n2A$2B!');
  expect(evolve(ship.turned(1), 10).bounds).toEqual({ x: 10, y: 0, width: 2, height: 2 });
});

it('warns of walls under History and Super', () => {
  for (const rule of ['B36/S23History', 'B36/S23Super']) {
    const pattern = parsePattern(`x = 6, y = 1, rule = ${rule}\nABCDEF!`);
    expect([pattern.rule, pattern.population, pattern.warnings]).toEqual([
      'B36/S23',
      3,
      [expect.stringContaining('wall')],
    ]);
  }
});
