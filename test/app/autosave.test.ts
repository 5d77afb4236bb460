import { gzipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { Autosave } from '../../src/app/autosave.ts';
import { packSave, unpackLink } from '../../src/app/packed-save.ts';

function memory() {
  const items = new Map();
  return { getItem: (key) => items.get(key) ?? null, setItem: (key, value) => items.set(key, value) };
}

/** Opens or reloads a tab. */
function tab(shared, own = memory(), game) {
  const autosave = new Autosave(game, { shared: () => shared, own: () => own });
  return { autosave, own, found: autosave.read(String) };
}

describe('the autosave', () => {
  it('comes back in a new tab, and each game has its own', () => {
    const shared = memory();
    tab(shared).autosave.write('drawing');
    expect([tab(shared).found, tab(shared, memory(), 'duel').found]).toEqual(['drawing', undefined]);
  });

  it('is not written over by a tab that never saw it, unless that is asked for', () => {
    const shared = memory();
    const [first, second] = [tab(shared), tab(shared)];
    expect([first.autosave.write('first'), second.autosave.write('second')]).toEqual([true, false]);
    expect([tab(shared).found, tab(shared, second.own).found]).toEqual(['first', 'second']);
    second.autosave.write('second', true);
    expect([tab(shared).found, tab(shared, first.own).found]).toEqual(['second', 'first']);
  });

  it('is not written over when it could not be read', () => {
    const shared = memory();
    shared.setItem('lifefield', 'rubbish');
    const autosave = new Autosave(undefined, { shared: () => shared, own: memory });
    expect(() => autosave.read(String)).toThrow(/damaged/);
    expect([autosave.write('new'), shared.getItem('lifefield')]).toEqual([false, 'rubbish']);
  });

  it.each([
    ['QuotaExceededError', /full/],
    ['SecurityError', /blocked/],
  ])('names the cause of a %s', (name, message) => {
    const setItem = () => {
      throw new DOMException('', name);
    };
    expect(() => tab({ ...memory(), setItem }).autosave.write('drawing')).toThrow(message);
  });
});

describe('a link', () => {
  const packed = packSave('some words, and ünïcödé');

  it('unpacks to what was packed', () => {
    expect(packed).toMatch(/^[\w-]+$/);
    expect(unpackLink(packed)).toBe('some words, and ünïcödé');
  });

  it('says that it is damaged wherever it is cut off', () => {
    for (let length = 0; length < packed.length; length++)
      expect(() => unpackLink(packed.slice(0, length))).toThrow(/cut off/);
  });

  it('is refused when it is too long', () => {
    const endless = Buffer.from(gzipSync(new Uint8Array(40_000_000))).toString('base64url');
    expect(() => unpackLink(endless)).toThrow(/too long.*32,000/);
  });
});
