import { gzipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { packSave, unpackLink } from '../../src/app/packed-save.ts';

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
