// What users stored in format 2 must open in every later release. Add to these files, and never change them.
// `results.json` was recorded from boards that had never been saved. Its plain boards have the futures that Golly gives.
import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { IDBFactory } from 'fake-indexeddb';
import { openDB } from 'idb';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { readAddress } from '../../src/workbench/address.ts';
import { stateInLink } from '../../src/page/keeping/links.ts';
import { finishWrites } from '../../src/page/keeping/arrivals.ts';
import { loadRecords } from '../../src/page/keeping/records.ts';
import { Shelf } from '../../src/page/keeping/shelf.ts';
import { simulationOf } from '../../src/engine/environment.ts';
import { Environment } from '../../src/index.ts';
import { check, notesOf } from '../games/learn-play.ts';
import { cellsOf } from '../support/boards.ts';
import { BOARDS, see } from './format-2-play.ts';

const fixture = (name) => readFileSync(`test/fixtures/saves/2/${name}`, 'utf8').trim();
const RESULTS = JSON.parse(fixture('results.json'));

/** A browser's localStorage after some play. Like the real one, it lists only its items. */
function storedItems() {
  const items = JSON.parse(fixture('local-storage.json'));
  return Object.setPrototypeOf(items, {
    getItem: (key) => items[key] ?? null,
    removeItem: (key) => delete items[key],
  });
}

const environmentFor = (name) => new Environment({ seed: 99, plugins: BOARDS[name].plugins });

function fromSave(name, save) {
  const environment = environmentFor(name);
  environment.load(save);
  return environment;
}

async function fromLink(name, link) {
  const simulation = simulationOf(environmentFor(name));
  simulation.restore(await stateInLink(simulation, readAddress(new URL(link, 'file:///'))));
  return simulation.environment;
}

/** Nothing of the stored save was dropped, and the board looks as it did. */
function expectWhole(environment, name) {
  const { plugins, about, board, start } = JSON.parse(fixture(`${name}.json`));
  expect(JSON.parse(environment.save())).toMatchObject({ plugins, about, board, start });
  expect(see(environment)).toMatchObject(RESULTS[name].opened);
}

afterEach(() => vi.unstubAllGlobals());

describe.each(Object.keys(RESULTS))('%s', (name) => {
  it('opens whole from its save, and has the future and the start that it had', () => {
    const environment = fromSave(name, fixture(`${name}.json`));
    expectWhole(environment, name);
    expect(BOARDS[name].playOn(environment)).toMatchObject(RESULTS[name].future);
    environment.reset();
    expect(see(environment)).toMatchObject(RESULTS[name].restarted);
  });

  it('opens whole from its link', async () =>
    expectWhole(await fromLink(name, fixture(`${name}.link`)), name));
});

it('a board keeps the name, author and comments of its file', () => {
  expect(simulationOf(fromSave('generations', fixture('generations.json'))).provenance.about).toEqual({
    name: 'Little war',
    author: 'Ada Lovelace',
    comments: ['Made for the tests, with “quotes”.'],
  });
});

describe('a save from version 3 of a plugin, which had deleted a field', () => {
  function openWith(version) {
    const plugin = {
      name: 'orchard',
      version,
      migrate: ({ resources }, from) => void (resources.basket.from = from),
      setup: (game) => game.addResource('basket', { fruit: { apples: 9, pears: 1, plums: 5 } }),
    };
    const environment = new Environment({ plugins: [plugin] });
    environment.load(fixture('plugin-version.json'));
    return { ...environment.get(plugin), speed: simulationOf(environment).speed };
  }
  const opened = { fruit: { apples: 2, plums: 5 }, speed: Infinity };

  it('gains a new field, but not the deleted one', () => expect(openWith(3)).toEqual(opened));
  it('is migrated by a later version', () => expect(openWith(4)).toEqual({ ...opened, from: 3 }));
  it('is refused by an earlier one', () => expect(() => openWith(2)).toThrow('from version 3'));
});

describe('a #p= link', () => {
  it('opens a teacher’s puzzle, which passes only an answer that makes its picture', async () => {
    const environment = await fromLink('lesson', fixture('puzzle.link'));
    expect(cellsOf(environment).join(' ')).toBe('5,5 6,5');
    environment.perform('hint');
    expect(notesOf(environment)).toMatch(/^Two more\n.*generation 6\. You have 2 edits.*Make a corner\.$/s);
    expect(check(environment, [[5, 4]]).result).toBeNull();
    environment.reset();
    expect(check(environment, [[6, 6]]).result).toBe('You solved it!');
  });

  it('opens a board to make a puzzle from', async () => {
    const environment = await fromLink('lesson', fixture('puzzle-board.link'));
    expect(environment).toMatchObject({ width: 8, height: 6, edges: 'wrap', rule: 'B36/S23' });
    expect(cellsOf(environment).join(' ')).toBe('3,3 4,3 5,3');
  });
});

it.each([
  ['catcher', { best: { score: 4 } }],
  ['duel', { played: { games: 1 } }],
  ['gardener', { 'fewest moves': { 'levels/1-shade.txt': 15 }, preview: { on: true } }],
  ['lesson', { lessons: { 'rescue.txt': { stars: 2 }, 'stop.txt': { stars: 3, best: 3 } } }],
])('the records of %s come back from localStorage', (name, expected) => {
  vi.stubGlobal('localStorage', storedItems());
  const simulation = simulationOf(environmentFor(name));
  loadRecords(new Shelf(), simulation);
  expect(Object.fromEntries(JSON.parse(simulation.records.write()))).toMatchObject(expected);
});

it.each([
  ['gardener', 'level-1', '✓ 15/15'],
  ['lesson', 'lesson-6', '★★☆'],
])('a record of %s still belongs to its %s', (name, command, badge) => {
  vi.stubGlobal('localStorage', storedItems());
  const simulation = simulationOf(environmentFor(name));
  loadRecords(new Shelf(), simulation);
  expect(simulation.registry.commands.find((each) => each.name === command).badge()).toBe(badge);
});

it('the shelf lists and opens all that a browser had stored, with a closing tab’s last write', async () => {
  vi.stubGlobal('indexedDB', new IDBFactory());
  vi.stubGlobal('localStorage', storedItems());
  const { name, version, stores } = JSON.parse(fixture('indexed-db.json'));
  const database = await openDB(name, version, {
    upgrade(empty) {
      for (const [title, { keyPath, indexes, rows }] of Object.entries(stores)) {
        const store = empty.createObjectStore(title, { keyPath });
        for (const index of Object.entries(indexes)) store.createIndex(...index);
        for (const [key, row] of Object.entries(rows)) void store.put(row, keyPath ? undefined : key);
      }
    },
  });
  database.close();

  const shelf = new Shelf();
  await finishWrites(shelf);
  const entries = await shelf.list();
  expect(entries).toMatchObject([
    { game: 'snowball', name: 'Snowball', generation: 55 },
    { game: 'learn', name: 'Rescue', generation: 0 },
    { game: null, name: 'Little war', generation: 6 },
    { game: null, name: 'Board of 14 × 10', generation: 11 },
  ]);
  for (const [i, board] of ['snowball', 'lesson', 'generations', 'klein-bottle'].entries())
    expectWhole(fromSave(board, (await shelf.read(entries[i].id)).save), board);
});
