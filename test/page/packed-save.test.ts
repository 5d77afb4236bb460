import { readdirSync, readFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Environment } from '../../src/index.ts';
import { LONGEST_LINK } from '../../src/life/limits.ts';
import { packSave, unpackLink, unpackSave } from '../../src/page/keeping/packed-save.ts';
import { readAddress } from '../../src/workbench/address.ts';
import { check } from '../support/arbitraries.ts';

describe('a link', () => {
  const packed = packSave('some words, and ünïcödé');

  it('unpacks to what was packed', () => {
    expect(packed).toMatch(/^[\w-]+$/);
    expect(unpackLink(packed)).toBe('some words, and ünïcödé');
  });

  it('is packed whole if it fits, and is given up early if it cannot', () => {
    const save = new Environment({ width: 700, height: 700, seed: 1 }).save();
    const whole = packSave(save);
    expect(unpackSave(whole) === save).toBe(true);
    expect(packSave(save, whole.length) === whole).toBe(true);
    expect(packSave(save, 1000).length).toBeGreaterThan(1000);
    expect(packSave(save, 1000).length).toBeLessThan(whole.length / 2);
  });

  it('says that it is damaged wherever it is cut off', () => {
    for (let length = 0; length < packed.length; length++)
      expect(() => unpackLink(packed.slice(0, length))).toThrow(/cut off/);
  });

  it('is refused when it is too long', () => {
    const endless = gzipSync(new Uint8Array(40_000_000)).toString('base64url');
    expect(() => unpackLink(endless)).toThrow(/too long.*32,000/);
  });
});

describe('a link that came by mail or chat', () => {
  const BREAKS = [
    '\n',
    '\r\n',
    ' ',
    '\n  ',
    '%20',
    '%0A',
    '%0d%0a',
    '%0D%0A',
    '\n> ',
    '\n> > ',
    '%0A%3E%20',
    '=\r\n',
    '\u00a0',
    '\u200b',
    '\u00ad',
  ];
  const ENDINGS = [
    ...`.,;:)]>!?'"*_-/”’»…。`.split(''),
    '...',
    ').',
    '?!',
    '**',
    '__',
    '_.',
    ' --',
    '%2E',
    '%2C',
    '%29',
    '%3E',
    '%21',
    '%3F',
    '%22',
    '%27',
    '%5F',
    '%',
  ];
  const FOLDER = 'test/fixtures/saves/1';
  const released = readdirSync(FOLDER)
    .filter((name) => name.endsWith('.link'))
    .map((name) => readFileSync(`${FOLDER}/${name}`, 'utf8').trim().split('#s=')[1]);

  const wrapped = (packed, width, gap) => packed.match(new RegExp(`.{1,${width}}`, 'g')).join(gap);

  /** Opens it by way of an address, which drops some characters and encodes others. */
  function opened(packed, prefix = '#s=') {
    const { link, data } = readAddress(new URL(prefix + packed, 'file:///'));
    return unpackLink(link ?? data);
  }

  it.each(['#s=', '#p='])(
    'opens after %s however it is wrapped, and whatever punctuation follows',
    (prefix) => {
      const damage = [
        fc.integer({ min: 1, max: 78 }),
        fc.constantFrom(...BREAKS),
        fc.constantFrom('', ...ENDINGS),
      ];
      check(
        fc.property(fc.json(), ...damage, (text, width, gap, ending) => {
          expect(opened(wrapped(packSave(text), width, gap) + ending, prefix)).toBe(text);
        }),
        300,
      );
    },
  );

  it('opens when it is from the first release, whether it is whole, wrapped or followed', () => {
    expect(released).toHaveLength(4);
    for (const packed of released) {
      const save = String(gunzipSync(Buffer.from(packed, 'base64url')));
      const encoded = packed.replaceAll('-', '%2D').replaceAll('_', '%5f');
      const wraps = BREAKS.map((gap) => wrapped(packed, 72, gap));
      for (const received of [packed, encoded, ...wraps, ...ENDINGS.map((ending) => packed + ending)])
        expect(opened(received), received).toBe(save);
    }
  });

  it('ends in a letter, which no program takes for punctuation', () => {
    check(
      fc.property(fc.json(), (text) => {
        expect(packSave(text)).toMatch(/[A-Za-z]$/);
      }),
      300,
    );
  });

  it('is refused when it is cut short as well, or has lost a line', () => {
    const [packed] = released;
    for (let length = 0; length < packed.length; length++) {
      const cut = packed.slice(0, length).replace(/.{72}/g, '$&%0A') + ENDINGS[length % ENDINGS.length];
      expect(() => opened(cut)).toThrow(/^It is damaged or cut off\.$/);
    }
    expect(() => opened(`${packed.slice(0, 72)} ${packed.slice(144)}`)).toThrow(/damaged or cut off/);
  });

  it('is not made too long by what was added', () => {
    const text = Array.from({ length: 8000 }, (_, i) => (i * i) % 99_991).join();
    const received = wrapped(packSave(text), 12, '%0D%0A%3E%20');
    expect(received.length).toBeGreaterThan(LONGEST_LINK);
    expect(opened(received)).toBe(text);
  });
});
