import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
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
  const move = () => shelf.writeOnce('old', () => write('old'));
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
