import { gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { formatPattern } from '../../src/formats/format-pattern.ts';
import { parsePattern } from '../../src/formats/parse-pattern.ts';
import { LimitError, MAX_FILE_BYTES } from '../../src/life/limits.ts';

/** A macrocell file that starts from `leaf`, and makes each level's quarters from the square before. */
function macrocell(leaf, levels, quarters) {
  const nodes = Array.from(
    { length: levels - 3 },
    (_, i) => `${i + 4} ${quarters.replaceAll('n', `${i + 1}`)}`,
  );
  return ['[M2]', leaf, ...nodes].join('\n');
}

it.each([
  ['a huge run', '2000000000o!', '20,000,000 live cells'],
  ['a run that overflows 32 bits', '4294967299o!', '20,000,000 live cells'],
  ['a run past exact numbers', '9007199254740993bo!', 'run is too long'],
  ['many large runs', '1000000o$'.repeat(1000), '20,000,000 live cells'],
  ['a cell too far right', `${2 ** 50 + 1}bo!`, 'coordinates'],
  [
    'a cell past 32 bits with more states',
    'x = 1, y = 1, rule = /2/3\n2147483648.2147483648.A!',
    'coordinates',
  ],
  ['a cell too far down', `${2 ** 50 + 1}$o!`, 'coordinates'],
  ['a position too far out', `#CXRLE Pos=${2 ** 50 + 1},0\no!`, 'coordinates'],
  ['a listed cell too far out', `#Life 1.06\n0 -${2 ** 50 + 1}`, 'coordinates'],
  ['a generation past exact numbers', '#CXRLE Gen=9007199254740993\no!', 'generation is too large'],
  ['a macrocell file of 4^57 cells', macrocell('*$', 60, 'n n n n'), '9,007,199,254,740,991 live cells'],
  ['a macrocell file with a far corner', macrocell('*$', 60, 'n 0 0 0'), 'coordinates'],
  ['a macrocell file just too wide', macrocell('*$', 52, 'n 0 0 0'), 'coordinates'],
])('refuses %s, naming the limit', (_, text, limit) => {
  expect(() => parsePattern(text)).toThrow(LimitError);
  expect(() => parsePattern(text)).toThrow(limit);
});

it('reads patterns right at the limits', () => {
  expect(parsePattern('20000000o!').population).toBe(20_000_000);
  expect(parsePattern(macrocell('*$', 51, 'n 0 0 0')).bounds.x).toBe(-(2 ** 50));
  expect(parsePattern('2147483648b2147483648bo!').bounds.x).toBe(2 ** 32);
  for (const edge of [2 ** 30, 2 ** 50]) {
    const widest = parsePattern(`#Life 1.06\n-${edge} -${edge}\n${edge} ${edge}`);
    expect([...parsePattern(formatPattern(widest)).cells()]).toEqual([
      [-edge, -edge],
      [edge, edge],
    ]);
  }
});

it('refuses a file over 64 MB, zipped or not', () => {
  expect(() => parsePattern(new Uint8Array(MAX_FILE_BYTES + 1))).toThrow('the limit is 64 MB');
  const tenGigabytes = Buffer.concat(Array(10_000).fill(gzipSync(Buffer.alloc(2 ** 20, 'b'))));
  expect(() => parsePattern(tenGigabytes)).toThrow('too large once unzipped: the limit is 64 MB');
});

it('keeps the cells but not all of endless comments', () => {
  const pattern = parsePattern(`#C Short\n#C ${'long '.repeat(200_000)}\n#C More\n3o!`);
  expect(pattern).toMatchObject({
    population: 3,
    comments: ['Short'],
    warnings: [expect.stringContaining('left out')],
  });
});

it('counts each CRLF of a long file as one line break', () => {
  for (const first of ['O', 'OO']) {
    expect(parsePattern(`${first}${'\r\n'.repeat(100_000)}O`).bounds.height).toBe(100_001);
  }
});

it('refuses to write a file too large to read back', () => {
  expect(() => formatPattern(parsePattern('o1000000000$o!'), 'cells')).toThrow('too large to write as cells');
  expect(() => formatPattern(parsePattern('o1000000000bo!'), 'cells')).toThrow('too large to write as cells');
  expect(() => formatPattern(parsePattern('20000000o!'), 'life106')).toThrow('too large to write as life106');
});
