import 'fake-indexeddb/auto';
import { forceCloseDatabase, IDBFactory } from 'fake-indexeddb';
import { beforeEach, expect, it, vi } from 'vitest';
import { Shelf } from '../../src/page/keeping/shelf.ts';

let time = 0;
/** A write of some text, whose revision is that text too. */
const write = (save, replaces = [], id = 'board') => ({
  entry: { id, game: null, name: 'Board', time: ++time, revision: save, print: save },
  save,
  replaces,
});
const savesOn = async (shelf) =>
  Promise.all((await shelf.list()).map(async ({ id }) => (await shelf.read(id)).save));

beforeEach(() => void vi.stubGlobal('indexedDB', new IDBFactory()));

it('work on an entry replaces it and keeps its name, and the newest is first', async () => {
  const shelf = new Shelf();
  await shelf.write(write('first'));
  await shelf.write(write('other', [], 'second board'));
  await shelf.rename('board', 'Mine');
  await Promise.all([
    shelf.write(write('second', ['first'])),
    shelf.write(write('third', ['first', 'second'])),
  ]);
  expect(await savesOn(shelf)).toEqual(['third', 'other']);
  expect((await shelf.list())[0].name).toBe('Mine');
});

it('two tabs that change one entry fork it, and each goes on with its own', async () => {
  const [one, two] = [new Shelf(), new Shelf()];
  await one.write(write('common'));
  await one.write(write('one', ['common']));
  await two.write(write('two', ['common']));
  await one.write(write('one again', ['one']));
  await two.write(write('two again', ['two']));
  expect(await savesOn(one)).toEqual(['two again', 'one again']);
});

it('equal states make one entry, which a change to the second does not replace', async () => {
  const shelf = new Shelf();
  await shelf.write(write('link'));
  const again = write('link', [], 'again');
  await shelf.write({ ...again, entry: { ...again.entry, revision: 'link again' } });
  expect(await savesOn(shelf)).toEqual(['link']);
  await shelf.write(write('changed', ['link again'], 'again'));
  expect(await savesOn(shelf)).toEqual(['changed', 'link']);
});

it('a deleted entry comes back in its place, and an old autosave does not come back by itself', async () => {
  const shelf = new Shelf();
  const move = () => shelf.once('old', () => shelf.write(write('old')));
  await move();
  await shelf.write(write('new', [], 'second board'));
  const removed = await shelf.remove('board');
  await move();
  expect(await savesOn(shelf)).toEqual(['new']);
  await shelf.write(removed);
  expect(await savesOn(shelf)).toEqual(['new', 'old']);
});

it.each([
  ['QuotaExceededError', /full/],
  ['SecurityError', /blocked/],
])('names the cause of a %s', async (name, message) => {
  vi.spyOn(indexedDB, 'open').mockImplementation(() => {
    throw new DOMException('', name);
  });
  await expect(new Shelf().write(write('drawing'))).rejects.toThrow(message);
});

it('a write that a pause cuts short holds nobody up, and is made after the pause', async () => {
  const [shelf, ofNextPage] = [new Shelf(), new Shelf()];
  await shelf.list();
  const put = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementationOnce(function (...entry) {
    const request = this.put(...entry);
    queueMicrotask(() => shelf.pause());
    return request;
  });
  const writing = shelf.write(write('first'));
  await vi.waitFor(() => expect(put).toHaveBeenCalled());
  expect(await savesOn(ofNextPage)).toEqual([]);
  shelf.resume();
  await writing;
  expect(await savesOn(ofNextPage)).toEqual(['first']);
});

it('a deleted entry comes back with its name, even if another has come to hold the same board', async () => {
  const shelf = new Shelf();
  await shelf.write(write('same', [], 'one'));
  await shelf.write(write('other', [], 'two'));
  const same = write('same', ['other'], 'two');
  await shelf.write({ ...same, entry: { ...same.entry, revision: 'later' } });
  await shelf.rename('one', 'Mine');
  const before = await shelf.list();
  expect(before).toHaveLength(2);
  await shelf.write(await shelf.remove('one'));
  expect(await shelf.list()).toEqual(before);
});

it('a delete that is undone twice brings back one entry', async () => {
  const shelf = new Shelf();
  await shelf.write(write('drawing'));
  const removed = await shelf.remove('board');
  await Promise.all([shelf.write(removed), shelf.write(removed)]);
  expect(await savesOn(shelf)).toEqual(['drawing']);
});

it('a write is made although the database fails to open once', async () => {
  // Asking for an older version than the database has is a failure that arrives later, as a browser's does.
  await new Promise((resolve) => (indexedDB.open('newer', 2).onsuccess = resolve));
  const failing = indexedDB.open('newer', 1);
  vi.spyOn(indexedDB, 'open').mockReturnValueOnce(failing);
  const shelf = new Shelf();
  await shelf.write(write('drawing'));
  expect(await savesOn(shelf)).toEqual(['drawing']);
});

it('a write is made although the browser has closed the database', async () => {
  const open = vi.spyOn(indexedDB, 'open');
  const shelf = new Shelf();
  await shelf.write(write('first'));
  forceCloseDatabase(open.mock.results[0].value.result);
  await Promise.all([
    shelf.write(write('second', ['first'])),
    shelf.write(write('third', ['first', 'second'])),
  ]);
  expect(await savesOn(shelf)).toEqual(['third']);
});

it('a name that only describes a board follows it, and any other stays', async () => {
  const shelf = new Shelf();
  const called = (name, { entry, ...rest }) => shelf.write({ ...rest, entry: { ...entry, name } });
  const names = async () => (await shelf.list()).map(({ name }) => name);
  await called('Board of 20 × 20', write('a'));
  await called('Unbounded board', write('b', ['a']));
  expect(await names()).toEqual(['Unbounded board']);
  await called('As an older version renamed it', write('c', ['b']));
  await called('Board of 9 × 9', write('d', ['c']));
  expect(await names()).toEqual(['As an older version renamed it']);
  await shelf.rename('board', 'Board of 1 × 1');
  await called('Board of 9 × 9', write('e', ['d']));
  expect(await names()).toEqual(['Board of 1 × 1']);
});

it('an emptied board takes away its own entry, and not one that another tab has changed', async () => {
  const shelf = new Shelf();
  await shelf.write(write('common'));
  await shelf.write(write('theirs', ['common']));
  await shelf.write({ ...write('empty', ['common']), isEmpty: true });
  expect(await savesOn(shelf)).toEqual(['theirs']);
  await shelf.write({ ...write('empty', ['theirs']), isEmpty: true });
  expect(await savesOn(shelf)).toEqual([]);
});

it('an entry takes the place of an older one in its slot, and of no other', async () => {
  const shelf = new Shelf();
  const attempt = (save, more, replaces = []) => {
    const { entry, ...rest } = write(save, replaces, save);
    return shelf.write({ ...rest, entry: { ...entry, game: 'learn', slot: 'a', ...more } });
  };
  await attempt('renamed');
  await shelf.rename('renamed', 'Mine');
  await attempt('first');
  await attempt('first, reopened', { slot: undefined }, ['first']);
  await attempt('other lesson', { slot: 'b' });
  await attempt('other game', { game: 'duel' });
  await attempt('puzzle', { slot: '' });
  await attempt('second puzzle', { slot: '' });
  const others = ['second puzzle', 'puzzle', 'other game', 'other lesson'];
  await attempt('file', { named: true });
  expect(await savesOn(shelf)).toEqual(['file', ...others, 'first, reopened', 'renamed']);
  await attempt('second');
  await attempt('from a closed tab', { time: 0 });
  expect(await savesOn(shelf)).toEqual(['second', 'file', ...others, 'renamed', 'from a closed tab']);
});
