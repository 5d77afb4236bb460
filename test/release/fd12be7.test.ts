// Programs written against release fd12be7, against today's package.
// The fixtures, results included, were made with that commit. They never change.
import { readdirSync, readFileSync } from 'node:fs';
import { format } from 'node:util';
import { Environment } from 'lifefield';
import { afterEach, expect, it, vi } from 'vitest';
import { shooter } from '../../examples/3-shooter/shooter.ts';
import { bee } from '../../template/src/game.ts';
import { BOARDS, see } from '../engine/format-2-play.ts';
import { typeErrors } from '../support/type-check.ts';
import { PLAYS, released } from './fd12be7-play.ts';

const FOLDER = 'test/fixtures/releases/fd12be7';
const RESULTS = JSON.parse(readFileSync(`${FOLDER}/results.json`, 'utf8'));
const stored = (name) => readFileSync(`test/fixtures/saves/2/${name}.json`, 'utf8');

afterEach(() => vi.restoreAllMocks());

it('its games and samples type-check', () => {
  const files = readdirSync(FOLDER, { recursive: true, encoding: 'utf8' })
    .filter((path) => /^(games|examples|samples).*\.ts$/.test(path))
    .map((path) => `${FOLDER}/${path}`);
  expect(files).toHaveLength(60);
  expect(typeErrors('fd12be7', files)).toBe('');
});

it.each(Object.keys(PLAYS))('%s plays to the same results, with no warning', async (name) => {
  const warn = vi.spyOn(console, 'warn');
  expect(await PLAYS[name]()).toEqual(RESULTS.played[name]);
  expect(warn).not.toHaveBeenCalled();
});

it.each(['snowball', 'catcher', 'duel', 'gardener'])(
  'its %s goes on from a save, with the future that it had',
  async (name) => {
    const { opened, future } = JSON.parse(stored('results'))[name];
    const environment = new Environment({ plugins: [(await released(`games/${name}/index`)).default] });
    environment.load(stored(name));
    expect(see(environment)).toMatchObject(opened);
    expect(BOARDS[name].playOn(environment)).toMatchObject(future);
  },
);

it.each(Object.entries(RESULTS.printed))('the sample %s prints the same', async (name, expected) => {
  const printed = [];
  vi.spyOn(console, 'log').mockImplementation((...values) => printed.push(format(...values)));
  await released(`samples/${name}`);
  expect(printed).toEqual(expected);
});

it('its sample of a migration brings a score up to date', async () => {
  const { mine } = await released('samples/migrating');
  const older = { name: 'mine', setup: (game) => game.addResource('state', { score: 4 }) };
  const environment = new Environment({ plugins: [mine] });
  environment.load(new Environment({ plugins: [older] }).save());
  expect(JSON.parse(environment.save()).board.resources).toEqual({ state: { points: 40 } });
});

it.each([
  ['shooter', 'shooter', shooter],
  ['starter', 'bee', bee],
])('a save of its %s opens in the one of today, and plays on', async (file, name, today) => {
  const old = new Environment({ seed: 1, plugins: [(await released(`examples/${file}`))[name]] });
  old.hold('Right', true);
  old.point(40, 30, true);
  for (let i = 0; i < 45; i++) old.tick();
  const environment = new Environment({ plugins: [today] });
  environment.load(old.save());
  expect(see(environment)).toEqual(see(old));
  const [x, y] = environment.get(today).place();
  environment.steer('fly', 0, 1);
  for (let i = 0; i < 10; i++) environment.tick();
  expect(environment.get(today).place()).toEqual([x, expect.closeTo(y + 1.5)]);
});
