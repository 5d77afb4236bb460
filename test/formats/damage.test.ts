import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { PatternError } from '../../src/formats/messages.ts';
import { parsePattern } from '../../src/formats/parse-pattern.ts';
import { LimitError } from '../../src/life/limits.ts';
import { check } from '../support/arbitraries.ts';
import { GLIDERS } from './samples.ts';

const TEXTS = [
  ...Object.values(GLIDERS),
  '#CXRLE Pos=-2,1 Gen=7\nx = 6, y = 2, rule = LifeHistory:T9,8\n.ABCDE$6A!\n',
  'Look:\n[code]x = 3, y = 1, rule = B36/S23\n3o![/code]\n',
  '#C [[ RLE g 3o! 1 1 ]]\n2o$2o!\n[[ PASTE g 5 5 ]]\n',
];
const FILES = [
  ...TEXTS.map((text) => Buffer.from(text)),
  gzipSync(TEXTS[0]),
  Buffer.from(`\ufeff${TEXTS[0]}`, 'utf16le'),
];

/** Reads a file, and fails unless that gives a pattern or an error of our own on one short, printable line. */
function patternOrNull(input) {
  try {
    return parsePattern(input);
  } catch (error) {
    if (!(error instanceof PatternError || error instanceof LimitError)) throw error;
    expect(error.message).toMatch(/^\P{Cc}{10,400}$/u);
    return null;
  }
}

it('a mutated file gives a pattern or a clear error', () => {
  const insertion = fc.oneof(
    fc.uint8Array({ maxLength: 2 }),
    fc
      .constantFrom(...'$ ! # - = , : . * \n 0 9 99999 99999999999 o x y ` [code]'.split(' '))
      .map((text) => Buffer.from(text)),
  );
  const edits = fc.array(fc.tuple(fc.nat(200), fc.nat(3), insertion), { minLength: 1, maxLength: 4 });
  check(
    fc.property(fc.constantFrom(...FILES), edits, (file, changes) => {
      for (const [place, removed, inserted] of changes) {
        const at = place % (file.length + 1);
        file = Buffer.concat([file.subarray(0, at), inserted, file.subarray(at + removed)]);
      }
      patternOrNull(file);
    }),
    5000,
  );
});

it('a file cut at any byte gives a pattern or a clear error', () => {
  for (const file of FILES) {
    for (let length = 0; length < file.length; length++) patternOrNull(file.subarray(0, length));
  }
});

it('RLE cut anywhere before its ! is never read without a word', () => {
  for (const text of [GLIDERS.rle, GLIDERS['header-less RLE']]) {
    for (let length = 0; length <= text.lastIndexOf('!'); length++) {
      expect(patternOrNull(text.slice(0, length))?.warnings, text.slice(0, length)).not.toEqual([]);
    }
  }
});

it('a long run of any one thing does not stall the reader', () => {
  const starts = [
    '',
    'x = 1, y = 1, rule = ',
    '#C ',
    '#CXRLE ',
    '#Life 1.05\n',
    '[M2]\n',
    'xs4_',
    '!\n',
    '#MCell\n#BOARD 9x9\n#L ',
    'o! [[ PASTE ',
  ];
  for (const start of starts) {
    for (const piece of [' ', '\n', '1', 'b', '.', '`', '[code]', '<pre ', ' x', 'rule=', '> ', '[[ ', 'X']) {
      patternOrNull(`${start}${piece.repeat(200_000)}?`);
    }
  }
});
