// Programs written against release c54417d, and what users stored with it, against today's package.
// The fixtures, results included, were made with that commit. They never change.
import { spawn } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { format } from 'node:util';
import { Environment, spawn as spawnActor } from 'lifefield';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { readAddress } from '../../src/workbench/address.ts';
import { unpackLink, unpackSave } from '../../src/page/keeping/packed-save.ts';
import { actTimes } from '../support/boards.ts';
import {
  describeInBrowser,
  downloaded,
  expect as expectPage,
  fromMenu,
  NO_WEBGL,
} from '../support/browser.ts';
import { serve } from '../support/site.ts';
import { typeErrors } from '../support/type-check.ts';
import { PLAY_ON, watch } from './play.ts';

const FOLDER = 'test/fixtures/releases/c54417d';
const GAMES = ['catcher', 'duel', 'gardener'];
const RESULTS = JSON.parse(readFileSync(`${FOLDER}/results.json`, 'utf8'));

const released = async (name) =>
  (await import(`../fixtures/releases/c54417d/games/${name}/index.ts`)).default;
const sample = (name) => import(`../fixtures/releases/c54417d/samples/${name}.ts`);
const sampleText = (name) => readFileSync(`${FOLDER}/samples/${name}.ts`, 'utf8');
const stored = (game, kind) => readFileSync(`test/fixtures/saves/1/${game}-mid-play.${kind}`, 'utf8').trim();

afterEach(() => vi.restoreAllMocks());

it('its games and samples type-check', () => {
  const files = readdirSync(FOLDER, { recursive: true, encoding: 'utf8' }).filter((path) =>
    /^(games|samples).*\.ts$/.test(path),
  );
  expect(files).toHaveLength(22);
  expect(
    typeErrors(
      'c54417d',
      files.map((path) => `${FOLDER}/${path}`),
    ),
  ).toBe('');
});

describe.each(GAMES)('its %s', (name) => {
  it.each([1, 2])('plays to the same results from seed %i, with no warning', async (seed) => {
    const warn = vi.spyOn(console, 'warn');
    const game = watch(await released(name), { seed });
    if (name === 'duel' && seed === 2) game.environment.perform('hard');
    expect(PLAY_ON[name](game)).toEqual(RESULTS.games[name][seed - 1]);
    expect(warn).not.toHaveBeenCalled();
  });

  it.each([
    ['save', () => stored(name, 'json')],
    ['link', () => unpackLink(readAddress(new URL(stored(name, 'link'), 'file:///')).link)],
    ['autosave', () => unpackSave(JSON.parse(stored(name, 'autosave'))[`lifefield:${name}`])],
  ])('goes on from a %s, with the future that it had', async (_, read) => {
    const game = watch(await released(name));
    game.environment.load(read());
    expect([game.see(), ...PLAY_ON[name](game)]).toEqual(RESULTS.midPlay[name]);
  });
});

describe('its samples', () => {
  it.each(Object.entries(RESULTS.printed))('%s prints the same', async (name, expected) => {
    const printed = [];
    vi.spyOn(console, 'log').mockImplementation((...values) => printed.push(format(...values)));
    await sample(name);
    expect(printed).toEqual(expected);
  });

  it('old-age plays and looks the same', async () => {
    const { environment, see } = watch((await sample('old-age')).default);
    expect(RESULTS.oldAge.map(() => (actTimes(environment, 9), see()))).toEqual(RESULTS.oldAge);
  });

  it('bombs are actors with a fuse, which a save keeps', async () => {
    const plugin = { name: 'bombs', setup: (await sample('bombs')).addBombs };
    const [saved, loaded] = [0, 1].map(() => new Environment({ plugins: [plugin] }));
    const bomb = spawnActor(saved.world, saved.get(plugin), 3, 4);
    saved.get(plugin).fuse[bomb] = 5;
    loaded.load(saved.save());
    expect([loaded.get(plugin).fuse[bomb], loaded.world.components.Position.y[bomb]]).toEqual([5, 4]);
  });

  it('the whole program runs in a terminal', async () => {
    const child = spawn(process.execPath, ['--input-type=module', '-e', sampleText('whole-program')]);
    let output = '';
    child.stdout.on('data', (chunk) => (output += chunk));
    await expect
      .poll(() => output, { timeout: 20_000 })
      .toContain('Generation 2 ')
      .finally(() => child.kill());
  });
});

describeInBrowser(
  'in a page',
  (visit) => {
    it('its embedding sample shows a paused board at its speed', async () => {
      const content = sampleText('embedding').replace("'lifefield'", "'../../dist/browser/browser.js'");
      const page = await visit('test/fixtures/host-page.html', {
        after: (each) => each.addScriptTag({ type: 'module', content }),
      });
      await expectPage(page.getByTestId('speed')).toHaveText('10');
      await expectPage(page.getByTestId('generation')).toHaveText('0');
    });

    it.each(GAMES)('today’s %s opens its link and its autosave', async (name) => {
      const { cells, generation, resources } = JSON.parse(stored(name, 'json')).board;
      const before = (page) => page.addInitScript(`Object.assign(localStorage, ${stored(name, 'autosave')})`);
      for (const { address, ...options } of [
        { address: stored(name, 'link') },
        { address: `?game=${name}`, before },
      ]) {
        const page = await visit(`dist/site/${address}`, options);
        const save = await downloaded(page, () => fromMenu(page, 'Download a save'));
        expect(JSON.parse(String(save)).board).toMatchObject({ cells, generation, resources });
      }
    });
  },
  { ...NO_WEBGL, site: () => serve('.') },
);
