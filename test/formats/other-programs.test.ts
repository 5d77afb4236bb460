import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { parsePattern } from '../../src/formats/parse-pattern.ts';
import { contentOf, GLIDER, GLIDERS, moved } from './samples.ts';

const read = (input) => contentOf(parsePattern(input));
const row = (y, ...xs) => xs.map((x) => [x, y]);

describe('Life 1.05', () => {
  it.each(['#P-5 -4', '#P -5,-4', '#P-5-4', '#P\t-5\t-4', '#P -5 -4 the glider'])(
    'takes %j as a corner',
    (line) => {
      for (const header of ['#Life 1.05\n', '#Life 1.02\n', '']) {
        expect(read(`${header}${line}\n.*\n..*\n***\n#P7 7\n*`)).toMatchObject({
          cells: [...moved(GLIDER, -5, -4), [7, 7]],
          warnings: [],
        });
      }
    },
  );

  it('places a block that follows rows with no #P of their own', () => {
    expect(read('**\n#P 5 5\n*').cells).toEqual([...row(0, 0, 1), [5, 5]]);
  });

  it('keeps comments that only start like #P or #R', () => {
    expect(read('#Life 1.05\n#P30 gun\n#Rabbits\n*').comments).toEqual(['P30 gun', 'Rabbits']);
  });
});

describe('an old RLE header', () => {
  it.each(['x=3, y=3, h=-1, v=-1', 'x = -3, y = -3', 'x = 3, y = 3, rule = B3/S23, h = 0, v = 7'])(
    'is read as Golly reads it: %s',
    (header) => expect(read(`${header}\nbo$2bo$3o!`)).toMatchObject({ cells: GLIDER, warnings: [] }),
  );

  it('keeps its rule, and with a negative size starts in the corner of its grid', () => {
    expect(read('x=-3, y=-3, h=-1, v=-1, rule=B36/S23:T10,10\nbo$2bo$3o!')).toMatchObject({
      rule: 'B36/S23:T10,10',
      cells: moved(GLIDER, -5, -5),
    });
  });
});

it.each(['b3/s23', 'A B3/S23-like pair of B29s, 12/25, at conwaylife.com', 'Name: Replicator'])(
  'the comment %j is taken for no other rule',
  (comment) => expect(read(`!${comment}\nOOO`).warnings).toEqual([]),
);

describe('a picture', () => {
  it("in David Bell's format has counts", () => {
    expect(read('! Two blinkers\n3O20.3O')).toMatchObject({
      cells: row(0, 0, 1, 2, 23, 24, 25),
      warnings: [],
    });
    expect(read('! Moved\n3k9h@!\n.O\n2.O\n3O')).toMatchObject({ cells: moved(GLIDER, 0, 1), warnings: [] });
  });

  it.each([
    '.x',
    '.@',
    '.#',
    '.+',
    '.0',
    '.1',
    '.A',
    '.■',
    '□■',
    '⬜⬛',
    '·●',
    '-O',
    '_X',
    ',*',
    '.🟩',
    ' X',
  ])('may be drawn with %j', (marks) => {
    const [dead, live] = marks;
    const picture = '.O.\n..O\nOOO'.replace(/[.O]/g, (mark) => (mark === '.' ? dead : live));
    for (const above of ['', '!Name: Glider\n', '# A glider\n']) {
      expect(read(above + picture), above).toMatchObject({ cells: GLIDER, warnings: [] });
    }
  });

  it.each(['Glider\n======\n', 'Glider\n------\n', '########\n# Glider\n########\n', 'xq4_153\n'])(
    'leaves out the heading %j',
    (heading) => {
      expect(read(`${heading}.X.\n..X\nXXX`)).toMatchObject({ cells: GLIDER, warnings: [] });
    },
  );

  it('may have a first row that looks like a comment', () => {
    expect(read('###\n#..\n.#.').cells).toEqual([...row(0, 0, 1, 2), [0, 1], [1, 2]]);
  });

  it('in the remarks below RLE is not the pattern', () => {
    expect(read('3o!\nIt turns into\n.X.\n.X.\n.X.').cells).toEqual(row(0, 0, 1, 2));
  });
});

describe('RLE', () => {
  it.each(['', 'x = 0, y = 0\n', 'x = 6, y = 2\n'])('has live cells marked z after %j', (header) => {
    expect(read(`${header}2o2b2z$2o2b2z!`)).toMatchObject({
      cells: [...row(0, 0, 1, 4, 5), ...row(1, 0, 1, 4, 5)],
      warnings: [],
    });
  });

  it('keeps a first line that has marked cells and no $', () => {
    expect(read('obz\no$o!').cells).toEqual([...row(0, 0, 2, 3), [0, 1]]);
    expect(read('2x2\n2o!').cells).toEqual(row(0, 0, 1));
  });
});

it.each([
  'x = 3, y = 1, rule = B36/S23 # note, x = 5\n3o!',
  'x = 3, y = 1, rule = B36/S23#note\n3o!',
  'x = 3, y = 1, rule = B36 / S23 (HighLife)\n3o!',
  'x = 3, y = 1, rule = HighLife // note\n3o!',
  '#r 23/36 # note\nx = 3, y = 1 # note\n3o!',
  '#Life 1.05\n#Rule 23/36\n***',
  '#Life 1.06\n#R 23/36\n0 0 # note\n1 0\n2 0',
  '#R 23/36\nOOO',
  '[M2]\n#RB36/S23\n$$$$$$$***$\n4 0 1 0 0',
  '#MCell 4.20\n#GAME Rules table\n#GOLLY HighLife\n#RULE 1,0,0\n#L ABaC',
])('finds the rule and the cells of %j', (text) => {
  expect(read(text)).toMatchObject({ rule: 'B36/S23', cells: row(0, 0, 1, 2), warnings: [] });
});

it('reads a macrocell generation with no space before it', () => {
  expect(read('[M2]\n#G12\n*$').generation).toBe(12);
});

it('centers an MCell pattern on its board', () => {
  expect(read('#MCell 4.20\n#BOARD 10x7\n#WRAP 1\n#D Small.\n#L .A$..A$3\n#L A')).toMatchObject({
    rule: 'B3/S23:T10,7',
    cells: moved(GLIDER, -1, -1),
    comments: ['Small.'],
  });
});

describe('gzip', () => {
  const zipped = gzipSync(GLIDERS.rle);

  it('may have any amount of padding, and an empty last member', () => {
    for (const file of [zipped, Buffer.concat([zipped, gzipSync('')])]) {
      for (const length of [0, 1, 3, 4, 9, 10, 30, 4096 - file.length, 10_000]) {
        expect(read(Buffer.concat([file], file.length + length)).cells, `${length}`).toEqual(GLIDER);
      }
    }
  });

  it.each(['\n', '\r\n', '\x1a'])('is refused with the cause when %j follows it', (end) => {
    expect(() => read(Buffer.concat([zipped, Buffer.from(end)]))).toThrow('followed by other bytes');
  });

  it('is refused if padding hides a cut, or a second member is damaged', () => {
    expect(() => read(Buffer.concat([zipped.subarray(0, -7)], 512))).toThrow('damaged');
    expect(() => read(Buffer.concat([zipped, gzipSync('#C More').subarray(1)]))).toThrow('damaged');
  });
});

it.each([
  ['!Two parts\n2O\n5j@!\n2O', 'Line 3: a command that moves'],
  ['.X.\n..O\nOOO', 'Line 2: the rows have several kinds of mark'],
  ['*$*\n.*', 'ten dead cells'],
  ['x = 1, y = 1, rule = B36/S23 or thereabouts\no!', 'words after the rule'],
  ['x = 1, y = 1 (small), rule = B36/S23\no!', 'mentions the rule'],
  ['!b36/s23\nOOO', 'mentions the rule "b36/s23", but sets none, so B3/S23 was used'],
  ['!Like one in B3/S23, but for B2-a/S12.\nOOO', 'mentions the rule "B2-a/S12"'],
  ['#C From census/b36s23/C1\nx = 3, y = 1\n3o!', 'mentions the rule "b36s23"'],
  ['A ship in S23/B36\nOOO', 'mentions the rule "S23/B36"'],
  ['#Life 1.05\n#D The replicator of HighLife\n***', 'mentions the rule "HighLife"'],
  ['x = 1, y = 1, gen = 5\no!', 'a number other than x and y'],
  ['x = 1, y = 1, rule = Life\no!\n@RULE Life\n@TABLE', 'rule table after the cells'],
  ['#Life 1.05\n.O', 'Line 2: O was read as a live cell'],
  ['#Life 1.05\n#I gun 5 5\n*', 'includes another pattern'],
  ['#MCell 4.20\n#DIV #NOISE,act=1\n#L A', 'Line 2: the #DIV line'],
  ['#MCell 4.20\n#L A$\n2A$A', 'Line 3: a line that looks like cells'],
])('%j loads with a warning', (text, warning) => {
  expect(read(text).warnings).toEqual([expect.stringContaining(warning)]);
});

it.each([
  ['Dear Bob,\nsee you soon.\nxoxo\nxxx', 'no pattern'],
  ['Wait\n...?', 'no pattern'],
  ['x = 1, y = 1, rule = Conway--\no!', 'the rule "Conway--" is not supported'],
  ['x = 1, y = 1, rlue = 23/36\no!', 'only x, y and rule are known'],
  ['.X.\n..+\nXXX', 'no pattern'],
  ['.XY.\n..X.\n.XX.', 'no pattern'],
  ['#.+.#\n#...#\n#####', 'only comments'],
  ['.X.\n.X.\nand\n..X\n.XX', 'no pattern'],
  ['#P 0 0\n.X\n#P 9 9\nX.', 'no pattern'],
  ['.O.\n2.O', 'Line 2: "2"'],
  ['!Cut\n2.O\n3', 'Line 3: "3"'],
  ['!Wide\n99999999O', '20,000,000 live cells'],
  ['@RULE Mine\n@ICONS\n.O.\nOOO', 'rule tables'],
  ['#MCell 4.20\n#GAME Vote for Life\n#RULE 46789\n#L A', 'Line 3: MCell\'s game "Vote for Life"'],
  ['#MCell 4.20\n#GAME User DLL\n#L A', 'Line 2: MCell\'s game "User DLL"'],
  ['#MCell 4.20\n#RULE 23/3\n#GAME Cyclic CA\n#L A', 'Line 2: MCell\'s game "Cyclic CA"'],
  ['.O.\nO\tO', 'Line 2: a tab does not belong'],
  ['#MCell 4.20\n#RULE 29/3\n#L A', 'Line 2: the rule "29/3"'],
  ['#MCell 4.20\n#BOARD wide\n#L A', 'should be a size'],
  ['#MCell 4.20\n#L A$\n#D Oops\n#L A?', 'Line 4: "?"'],
  ['#MCell 4.20\n#D Coming soon', 'only comments'],
])('%j is refused with the cause', (text, cause) => {
  expect(() => parsePattern(text)).toThrow(cause);
});
