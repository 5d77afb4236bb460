import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { inFile } from '../../src/formats/messages.ts';
import { parsePattern } from '../../src/formats/parse-pattern.ts';
import { readPattern } from '../../src/formats/read-pattern.ts';
import { contentOf, GLIDER, GLIDERS, moved } from './samples.ts';

const read = (input) => contentOf(parsePattern(input));
const cellsOf = (input) => read(input).cells;

const UNTIDY = {
  'a byte-order mark': (text) => Buffer.from(`\ufeff${text}`),
  'a byte-order mark in a string': (text) => `\ufeff${text}`,
  'UTF-16LE': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'UTF-16BE': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  CR: (text) => text.replaceAll('\n', '\r'),
  'no last line break': (text) => text.trimEnd(),
  'blank lines around it': (text) => `\n \n${text}\n\n`,
  'trailing blanks': (text) => text.replaceAll('\n', ' \t\n'),
  'no-break spaces': (text) => text.replaceAll(' ', '\u00a0'),
  'a Ctrl+Z at the end': (text) => `${text}\x1a`,
  'indentation by spaces': (text) => text.replace(/^/gm, '    '),
  'indentation by tabs': (text) => text.replace(/^/gm, '\t'),
  'a title': (text) => `My best find so far!\n\n${text}`,
  'a title in bold': (text) => `**Bob**\n${text}`,
  'forum tags': (text) => `Look:\n[code]\n${text}[/code]\nNice, no?`,
  'inline forum tags': (text) => `Look: [CODE]${text.trimEnd()}[/CODE] Nice, no?`,
  'a Markdown fence': (text) => `With \`O\` for live:\n\`\`\`life\n${text}\`\`\`\nThanks, bob`,
  'a fence after another': (text) => `~~~sh\nlifefield run -\n~~~\n~~~\n${text}~~~\n`,
  'pre tags': (text) => `<pre><code>${text}</code></pre>`,
  'quoting in a mail': (text) => `Bob wrote:\n${text.replace(/^/gm, '> ')}`,
  'quoting twice': (text) => text.replace(/^/gm, '> > '),
  'a quoted fence': (text) => `${`\`\`\`\n${text}\`\`\``.replace(/^/gm, '>')}\n\nThanks!`,
  gzip: (text) => gzipSync(text),
  'gzip padded with zeros': (text) => Buffer.concat([gzipSync(text)], 512),
  'gzip in two members': (text) => Buffer.concat([gzipSync(text.slice(0, 5)), gzipSync(text.slice(5))]),
  'an ArrayBuffer': (text) => new TextEncoder().encode(text).buffer,
};

describe.each(Object.entries(GLIDERS))('%s', (_, text) => {
  it('is told by its content', () => {
    expect(read(text)).toMatchObject({ cells: GLIDER, rule: 'B3/S23', generation: 0, warnings: [] });
  });

  it('reads the same however it was saved or pasted', () => {
    for (const [how, change] of Object.entries(UNTIDY)) expect(read(change(text)), how).toEqual(read(text));
  });

  it('is refused with the cause as UTF-16 with no mark, or as UTF-32', () => {
    const utf32 = Buffer.from(Uint32Array.from(`\ufeff${text}`, (letter) => letter.codePointAt(0)).buffer);
    for (const bytes of [Buffer.from(text, 'utf16le'), Buffer.from(text, 'utf16le').swap16(), utf32])
      expect(() => read(bytes)).toThrow(
        'UTF-16 with no byte-order mark, or UTF-32. Save the pattern as UTF-8.',
      );
  });

  it('reads the same in either letter case', () => {
    for (const changed of [text.toUpperCase(), text.toLowerCase()]) {
      expect(read(changed)).toMatchObject({ cells: GLIDER, warnings: [] });
    }
  });
});

describe('RLE', () => {
  it.each([
    [
      'o3$o!',
      [
        [0, 0],
        [0, 3],
      ],
    ],
    [
      '4o!',
      [
        [0, 0],
        [1, 0],
        [2, 0],
        [3, 0],
      ],
    ],
    ['o!', [[0, 0]]],
    ['2$3bo2!', [[3, 2]]],
    [
      'x = 13, y = 1\no1\n1 bo!',
      [
        [0, 0],
        [12, 0],
      ],
    ],
    ['x = 0, y = 0\n!', []],
    ['.A$2.A$3A!', GLIDER],
    ['b\no$bbo$ooo!', GLIDER],
    ['x = 1, y = 1\nbo$2bo$3o! 5o$5o, says the author', GLIDER],
    ['x = 3, y = 3\nbx$2by$3o!', GLIDER],
    ['x = 3, y = 3\nbo$\n#C 9o!\n2bo$3o!', GLIDER],
    ['#P 5 5\n#R 7 7\nx = 3, y = 3\nbo$2bo$3o!', GLIDER],
    ['*****\n1970\nx = 3, y = 3\nbo$2bo$3o!', GLIDER],
    ['1970\nbo$2bo$3o!', GLIDER],
    ['Try `bo$2bo$3o!` some day.', GLIDER],
    ['Unlike `3o!`, this moves:\n```\nx = 3, y = 3\nbo$2bo$3o!\n```', GLIDER],
    ['#C Paste it between [code] tags.\nbo$2bo$3o!', GLIDER],
  ])('reads the cells of %j', (text, cells) => {
    expect(read(text)).toMatchObject({ cells, warnings: [] });
  });

  it.each([
    'x=3,y=1,rule=B36/S23\n3o!',
    'x = 3, y = 1, rule = B36 / S23,\n3o!',
    'x = 3, y = 1, rule = High Life 3o!',
    'x = 3 y = 1 rule = 23/36\n3o!',
    'rule = B36/S23, y = 1, x = 3\n3o!',
    'x = 3, y = 1,\nrule = B36/S23\n\n3o!',
    'Code: Select all x = 3, y = 1, rule = B36/S23\n3o!',
    '#r 23/36\nx = 3, y = 1\n3o!',
    '#r 23/36\nx = 3, y = 1, rule = HighLife\n3o!',
  ])('finds the rule in %j', (text) => {
    expect(read(text)).toMatchObject({
      rule: 'B36/S23',
      cells: [
        [0, 0],
        [1, 0],
        [2, 0],
      ],
      warnings: [],
    });
  });

  it('takes its position and generation from #CXRLE', () => {
    const pattern = read('#CXRLE Pos=-7,9 Gen=100\nx = 3, y = 3\nbo$2bo$3o!');
    expect(pattern).toMatchObject({ cells: moved(GLIDER, -7, 9), generation: 100, comments: [] });
  });

  it('reads LifeHistory as Life, where the odd states are live', () => {
    const pattern = read('x = 6, y = 1, rule = LifeHistory\n.ABCDE!');
    expect(pattern).toMatchObject({
      rule: 'B3/S23',
      cells: [
        [1, 0],
        [3, 0],
        [5, 0],
      ],
      warnings: [],
    });
  });

  it('keeps the name, author and comments, also in an old encoding', () => {
    const text =
      '#N Dot\n#O Zoë\n#C One\nand a half\n#c   two\n#D three\n# four\n#Created today\nx = 1, y = 1\no!';
    for (const encoding of ['utf8', 'latin1']) {
      expect(read(Buffer.from(text, encoding))).toMatchObject({
        name: 'Dot',
        author: 'Zoë',
        comments: ['One', 'and a half', '  two', 'three', 'four', 'Created today'],
      });
    }
  });

  it('shows control characters as escapes', () => {
    expect(read('#N a\x1b[2J\n#C \0\x9b\u202e\no!')).toMatchObject({
      name: 'a\\x1b[2J',
      comments: ['\\x00\\x9b\\u202e'],
    });
  });

  it('reads a long line of the longest one-digit runs', () => {
    expect(parsePattern(`31b${'9o'.repeat(3000)}!`)).toMatchObject({
      population: 27_000,
      bounds: { x: 31, width: 27_000 },
    });
  });

  it('holds cells far apart in little memory', () => {
    const pattern = parsePattern('bo$2bo$3o999998$1000001bo$1000002bo$1000000b3o!');
    expect([...pattern.cells()]).toEqual([...GLIDER, ...moved(GLIDER, 1e6, 1e6)]);
    expect(pattern.cellSet.words.byteLength).toBeLessThan(200);
  });
});

describe('a grid', () => {
  it.each([
    ['10,8', 'x = 3, y = 3', -1, -1],
    ['10,8', 'x = 4, y = 2', -2, -1],
    ['11,9', 'x = 4, y = 2', -2, -1],
    ['10,8', 'x = 7, y = 7', -3, -3],
    ['10,8', 'x = 0, y = 0', -5, -4],
    ['11,9', 'x = 20, y = 3', -5, -4],
    ['10,8', '#CXRLE Pos=2,1\nx = 3, y = 3', 2, 1],
  ])('of %s places %j as Golly does', (size, header, x, y) => {
    expect(cellsOf(`${header}, rule = B3/S23:T${size}\nbo$2bo$3o!`)).toEqual(moved(GLIDER, x, y));
  });

  it('drops the cells outside it, and counts them', () => {
    expect(read('x = 5, y = 2, rule = B3/S23:T2,1\n5o$o!')).toMatchObject({
      cells: [
        [-1, 0],
        [0, 0],
      ],
      warnings: ['4 cells were outside the 2 × 1 grid, and dropped.'],
    });
  });

  it('stays when another rule is asked for, unless that names its own', () => {
    const text = 'x = 3, y = 3, rule = B2-a/S12:T10,8\nbo$2bo$3o!';
    const centered = moved(GLIDER, -1, -1);
    expect(contentOf(readPattern(text, { override: 'HighLife' }))).toMatchObject({
      rule: 'B36/S23:T10,8',
      cells: centered,
    });
    expect(readPattern(text, { override: 'Life:P5,5' }).rule).toBe('B3/S23:P5,5');
    expect(contentOf(readPattern(text, { override: 'Life:T0,0' }))).toMatchObject({
      rule: 'B3/S23',
      cells: GLIDER,
    });
    for (const format of ['header-less RLE', 'plaintext', 'apgcode']) {
      expect([...readPattern(GLIDERS[format], { override: 'Life:P3,3' }).cells()]).toEqual(centered);
    }
  });
});

describe('the other formats', () => {
  it.each([
    [
      '!Two\nO\n\n!not a row\n\nO',
      [
        [0, 0],
        [0, 3],
      ],
    ],
    ['!Low\n\n.O', [[1, 1]]],
    ['!Spaces\n O\n  O\nOOO', GLIDER],
    [
      'Two dots\n*\n\n*',
      [
        [0, 0],
        [0, 2],
      ],
    ],
    ['xq4_153\n.O\n..O\nOOO', GLIDER],
    [
      '#Life 1.05\n#P -2 -1\n*\n\n.\n.*',
      [
        [-2, -1],
        [-1, 1],
      ],
    ],
    ['#P 4 5\n.*', [[5, 5]]],
    [
      '#Life 1.06\n-3 7\n10 -2\n-3 7',
      [
        [10, -2],
        [-3, 7],
      ],
    ],
    ['#Life 1.06', []],
    ['[M2]\n*$', [[-4, -3]]],
    [
      'xs4_33',
      [
        [0, 0],
        [1, 0],
        [0, 1],
        [1, 1],
      ],
    ],
    [
      'xp2_1w1x1y01yz1zzg',
      [
        [0, 0],
        [3, 0],
        [7, 0],
        [12, 0],
        [52, 0],
        [0, 14],
      ],
    ],
  ])('reads the cells of %j', (text, cells) => {
    expect(read(text)).toMatchObject({ cells, warnings: [] });
  });

  it('keeps rules, generations and names', () => {
    expect(read('!Name: Dot\n!Author: Me\n!Small.\nO')).toMatchObject({
      name: 'Dot',
      author: 'Me',
      comments: ['Small.'],
    });
    expect(read('#Life 1.05\n#D Small.\n#R 23/36\n#P\n*')).toMatchObject({
      rule: 'B36/S23',
      comments: ['Small.'],
    });
    expect(read('[M2]\n#R B36/S23\n#G 5\n*$')).toMatchObject({ rule: 'B36/S23', generation: 5 });
    expect(read('xq4_153/b36s23').rule).toBe('B36/S23');
  });

  it('finds one cell in the middle of a macrocell square 2^200 wide', () => {
    const chain = Array.from({ length: 196 }, (_, i) => `${i + 4} ${i + 1} 0 0 0`);
    expect(cellsOf(['[M2]', '$..*$', ...chain, '200 0 0 0 197'].join('\n'))).toEqual([[2, 2]]);
  });
});

describe('a doubtful file', () => {
  it.each([
    ['x = 3, y = 3\nbo$2bo$3o\n', 'Line 2: the pattern has no closing "!", so the file may be cut short.'],
    ['x = 1, y = 1\no!\n\nx = 2, y = 1\n2o!', 'more than one pattern'],
    ['[code]3o![/code] or [code]4o![/code]', 'more than one pattern'],
    ['#r 23/36\nx = 1, y = 1, rule = Life\no!', 'more than one rule'],
    ['#C Hello\n#CXRLE Pos=1,1\nx = 1, y = 1\no!', 'Golly ignores'],
    ['x = 2, y = 1, rule = LifeHistory\nAF!', 'Line 2: walls'],
    ['x = 1, y = 1, rule = Life, gen = 5\no!', 'field after its rule'],
    ['!Rule: B36/S23\nOOO', 'mentions the rule "B36/S23"'],
    ['.O.\n ..O\n OOO', 'both dots and spaces'],
    ['#Life 1.05\n.O', 'Golly takes only *'],
    ['1 2\n3 4', 'no "#Life 1.06" line'],
    ['[M2]\n*$\n.*$', 'cut short'],
    ['[M2]\n#R Life', 'cut short'],
    ['xq4_153\nxs4_33', 'Line 2: the text after the apgcode'],
  ])('%j loads with a warning', (text, warning) => {
    expect(read(text).warnings).toEqual([expect.stringContaining(warning)]);
  });
});

describe('a text with two patterns', () => {
  const firsts = ['2o$2o!', '#N Block\n2o$\n2o! A remark', 'Look at this\n2A$2A!', 'x = 2, y = 2\n2o$2o!'];

  it.each(['rle', 'Life 1.05', 'Life 1.06', 'macrocell', 'MCell'])(
    'gives the first with a warning, when it is RLE and the second is %s',
    (format) => {
      for (const first of firsts) {
        expect(read(`${first}\n\n${GLIDERS[format]}`), first).toEqual({
          ...read(first),
          warnings: ['The file holds more than one pattern, and only the first was read.'],
        });
      }
    },
  );

  it.each(['bob!', '2x2 box!', '3o', '#C 2o$2o!', 'Begin with 2o$2o!', '***'])(
    'is not seen in the title %j',
    (title) => {
      expect(read(`${title}\nx = 3, y = 3\nbo$2bo$3o!`)).toMatchObject({ cells: GLIDER, warnings: [] });
    },
  );
});

describe('a bad file', () => {
  it.each([
    [' \r\n', 'The file is empty.'],
    ['#N Glider\n#C Coming soon', 'only comments'],
    ['#Life 1.05\n#D Coming soon', 'only comments'],
    ['x = 3, y = 3\n', 'no cells'],
    ['<!DOCTYPE html>\n<p>3o!</p>', 'web page'],
    ['Dear Bob,\nboo!\n\n***\n\nYours, O', 'Line 1: there is no pattern here: "Dear Bob,"'],
    ['Bob!', 'no pattern'],
    ['Numbers\n1 2\n', 'no pattern'],
    ['#C\nx = 3, y = 1, rule = W30\n3o!', /^Line 2: .*Wolfram rules are not supported/],
    ['x = 3, y = 1, rule = /2/3\n.AC!', 'the state 3, but the rule has only 3 states'],
    ['x = 3, y = 1, rule =\n3o!', 'is empty'],
    ['x = 3, y = 1, rul = B36/S23\n3o!', 'the field "rul"'],
    ['x = three, y = 1\n3o!', 'should be a size'],
    ['#CXRLE Pos=1.5,2\n3o!', 'position cannot be read'],
    ['#CXRLE Gen=-1\n3o!', 'not a whole number'],
    ['x = 3, y = 1\n.AB!', 'state "B"'],
    ['x = 3, y = 3\nbo$\n2b?o!', 'Line 3: "?" does not belong'],
    ['Hi\n[code]\nx = 3, y = 3\nbo$\n2b?o![/code]', 'Line 5: "?"'],
    ['bo$2bq$\n3o!', 'Line 1: "q"'],
    ['x = 3, y = 3\nbo$2b#o$\n3o!', 'Line 2: "#"'],
    ['x = 3, y = 3\nbo$2bo$3o\nsorry!', 'Line 3: "s"'],
    ['x = 30, y = 3\nbo$2bo$3o\nsorry', 'looks like text'],
    ['x = 3, y = 1\no0bo!', 'length 0'],
    ['.0.\n..O\nOOO', 'Line 1: "0"'],
    ['!Hashes\n##.\nOOO', 'Line 2: "#"'],
    ['.O.\n..O\nOOO\nOoh, a glider', 'Line 4: "h"'],
    ['#Life 1.06\n1 2\n3', 'Line 3: "3" should be an x and a y'],
    ['#Life 1.05\n#P 1\n*', 'corner of a block'],
    ['#Life 1.06\n1 2\n#Life 1.06\n3 4', 'second pattern'],
    ['[M2]\n*$\n4 1 0 0 2', 'Line 3: square 2 is used before'],
    ['[M2]\n*$\n5 1 0 0 0', 'wrong size'],
    ['[M2]\n*********$', 'at most 8 cells'],
    ['[M2]\n1 0 1 2 0', 'the state 2, but the rule has only 2 states'],
    ['xs6_69', 'holds 4 cells'],
    ['xp2_7y', 'cut short'],
    ['yl144_1_16_afb5f3db', 'holds no cells'],
  ])('%j is refused with the cause', (text, cause) => {
    expect(() => parsePattern(text)).toThrow(cause);
  });

  it.each([
    ['\x89PNG\r\n\x1a\n\0\0\0\rIHDR', 'PNG image'],
    ['\xff\xd8\xff\xe0\0\x10JFIF', 'JPEG image'],
    ['PK\x03\x04\nx = 1, y = 1\no!', 'zip archive'],
    ['\x7fELF\x02\0\0\0\nOOO\n', 'binary file'],
  ])('of bytes is named for what it is (%#)', (bytes, cause) => {
    expect(() => parsePattern(Buffer.from(bytes, 'latin1'))).toThrow(cause);
  });

  it('is refused when its gzip is cut short or has a byte changed', () => {
    const zipped = gzipSync(GLIDERS.rle, { level: 0 });
    for (let length = 2; length < zipped.length; length++) {
      expect(() => parsePattern(zipped.subarray(0, length)), `${length} bytes`).toThrow(
        'gzip data is damaged',
      );
    }
    zipped[zipped.indexOf('3o!')] = '4'.charCodeAt(0);
    expect(() => parsePattern(zipped)).toThrow('gzip data is damaged');
  });

  it('can have its name put in front of the message', () => {
    expect(inFile('a.rle', 'Line 2: the rule is bad.')).toBe('a.rle, line 2: the rule is bad.');
    expect(inFile('a\n.rle', 'The file is empty.')).toBe('a\\x0a.rle: the file is empty.');
    expect(inFile('a.rle', 'UTF-32 is rare.')).toBe('a.rle: UTF-32 is rare.');
  });
});

it('a file with a UTF-8 mark and a byte that is not UTF-8 keeps its first line', () => {
  const bytes = Buffer.concat([Buffer.from('\ufeff#N Zoë\n#C caf'), Buffer.from('\xe9\n3o!', 'latin1')]);
  expect(parsePattern(bytes)).toMatchObject({ name: 'Zoë', comments: ['caf\ufffd'], population: 3 });
});

it('Windows-1252 keeps its curly quotes and dashes', () => {
  expect(parsePattern(Buffer.from('#N \x93Zo\xeb\x94 \x96 1\n3o!', 'latin1')).name).toBe('“Zoë” – 1');
});
