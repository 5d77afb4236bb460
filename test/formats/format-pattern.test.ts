import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { formatPattern, formatWarning } from '../../src/formats/format-pattern.ts';
import { parsePattern } from '../../src/formats/parse-pattern.ts';
import { CellSet } from '../../src/life/cells/cell-set.ts';
import { Pattern } from '../../src/life/cells/pattern.ts';
import { check } from '../support/arbitraries.ts';
import { anyPattern } from './any-pattern.ts';
import { contentOf, GLIDER, moved } from './samples.ts';

const glider = (details, x = 0, y = 0) => new Pattern(CellSet.from(moved(GLIDER, x, y)), details);
const roundTrip = (pattern, format) => contentOf(parsePattern(formatPattern(pattern, format)));

describe('writing', () => {
  const described = glider(
    { rule: 'B36/S23', generation: 4, name: 'Glider', author: 'Guy', comments: ['Hi'] },
    -7,
    9,
  );

  it.each([
    ['rle', '#CXRLE Pos=-7,9 Gen=4\n#N Glider\n#O Guy\n#C Hi\nx = 3, y = 3, rule = B36/S23\nbo$2bo$3o!\n'],
    ['cells', '!Name: Glider\n!Author: Guy\n!Hi\n.O.\n..O\nOOO\n'],
    ['life106', '#Life 1.06\n-6 9\n-5 10\n-7 11\n-6 11\n-5 11\n'],
  ])('gives the usual form of %s', (format, text) => {
    expect(formatPattern(described, format)).toBe(text);
  });

  it('gives plain RLE by default, also for no cells', () => {
    expect(formatPattern(glider())).toBe('x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n');
    expect(formatPattern(new Pattern(new CellSet()))).toBe('x = 0, y = 0, rule = B3/S23\n!\n');
  });

  it('breaks RLE at 70 characters, between runs', () => {
    const lines = formatPattern(parsePattern(`${'100o100b'.repeat(9)}!`)).split('\n');
    expect(lines.slice(1)).toEqual([`${'100o100b'.repeat(8)}100o!`, '']);
    const longer = formatPattern(parsePattern(`${'100o100b'.repeat(10)}!`)).split('\n');
    expect(longer.slice(1)).toEqual([`${'100o100b'.repeat(8)}100o`, '100b100o!', '']);
  });

  it('draws cells a million apart without filling the box', () => {
    const far = parsePattern('o1000000$1000000bo!');
    expect(roundTrip(far, 'cells').cells).toEqual([
      [0, 0],
      [1e6, 1e6],
    ]);
  });

  it('warns when the format cannot hold the rule or the grid', () => {
    expect(formatWarning(described, 'cells')).toContain('cannot hold the rule B36/S23');
    expect(formatWarning(glider({ rule: 'B3/S23:T9,9' }), 'life106')).toContain('rule and grid B3/S23:T9,9');
    expect(formatWarning(described, 'rle')).toBeNull();
    expect(formatWarning(glider(), 'cells')).toBeNull();
  });

  it.each(['cells', 'life106'])(
    'refuses %s where it would lose cells, and names what would not',
    (format) => {
      const brain = (cells) => parsePattern(`x = 2, y = 1, rule = /2/3\n${cells}!`);
      expect(() => formatPattern(brain('AB'), format)).toThrow('states above 1. Choose rle or mc.');
      expect(roundTrip(brain('2A'), format).cells).toHaveLength(2);
      expect(formatWarning(brain('2A'), format)).toContain('cannot hold the rule /2/3');
    },
  );

  it('refuses a format that it does not know', () => {
    expect(() => formatPattern(described, 'toString')).toThrow('Choose rle, cells, life106 or mc');
  });
});

describe('writing and then reading', () => {
  it('gives everything back from RLE', () => {
    check(
      fc.property(anyPattern, (pattern) => {
        expect(roundTrip(pattern, 'rle')).toEqual(contentOf(pattern));
      }),
      300,
    );
  });

  it('gives a soup back from RLE, however its lines are broken', () => {
    const row = fc.array(fc.boolean(), { minLength: 1500, maxLength: 2500, size: 'max' });
    check(
      fc.property(fc.array(row, { maxLength: 3 }), fc.integer({ min: -40, max: 40 }), (rows, left) => {
        const cells = rows.flatMap((alive, y) => alive.flatMap((live, x) => (live ? [[left + x, y]] : [])));
        const [header, body] = formatPattern(new Pattern(CellSet.from(cells))).split('B3/S23\n');
        const oneLine = body.replaceAll('\n', '');
        for (const lines of [body, oneLine, oneLine.replace(/.{7}/g, '$&\n')]) {
          expect([...parsePattern(`${header}B3/S23\n${lines}`).cells()].join(' ')).toBe(cells.join(' '));
        }
      }),
      20,
    );
  });

  it('gives the shape and the notes back from plaintext', () => {
    check(
      fc.property(anyPattern, (pattern) => {
        const { x, y } = pattern.bounds ?? { x: 0, y: 0 };
        const cells = moved([...pattern.cells()], -x, -y);
        expect(roundTrip(pattern, 'cells')).toEqual({
          ...contentOf(pattern),
          cells,
          rule: 'B3/S23',
          generation: 0,
        });
      }),
    );
  });

  it('gives the cells back in place from Life 1.06', () => {
    check(
      fc.property(anyPattern, (pattern) => {
        expect(roundTrip(pattern, 'life106').cells).toEqual([...pattern.cells()]);
      }),
    );
  });

  it('never lets a name or a comment out of its line', () => {
    const pieces = [
      '\n',
      '\r',
      '\u2028',
      '\x85',
      '\v',
      '\x1b',
      '\0',
      ' ',
      'OOO',
      '9o!',
      'x = 1, y = 1, rule = B2/S',
      '#r 1/1',
      '[code]',
      '```',
      '#Life 1.06',
      '[M2]',
      'o'.repeat(25_000),
    ];
    const hostile = fc.array(fc.constantFrom(...pieces)).map((chosen) => chosen.join(''));
    check(
      fc.property(
        hostile,
        hostile,
        hostile,
        fc.constantFrom('rle', 'cells'),
        (name, author, comment, format) => {
          const text = formatPattern(glider({ name, author, comments: [comment] }), format);
          expect(text.replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
          expect(Math.max(...text.split('\n').map((line) => line.length))).toBeLessThan(20_000);
          expect(contentOf(parsePattern(text))).toMatchObject({ cells: GLIDER, rule: 'B3/S23' });
        },
      ),
      300,
    );
  });
});
