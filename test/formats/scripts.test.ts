import { describe, expect, it } from 'vitest';
import { formatPattern } from '../../src/formats/format-pattern.ts';
import { parsePattern } from '../../src/formats/parse-pattern.ts';
import { contentOf, GLIDER, GLIDERS, moved } from './samples.ts';

const read = (input) => contentOf(parsePattern(input));
const BLOCK = read('2o$2o!').cells;
const BOTH = [...BLOCK, ...moved(GLIDER, 20, 10)];

describe('a viewer script', () => {
  it.each([
    '2o$2o!\n[[ RLE g bo$2bo$3o! ]]\n[[ PASTE g 20 10 ]]',
    '2o$2o! [[ ZOOM 4 PASTE bo$2bo$3o! 20 10 GPS 5 ]]',
    '#C [[ RLE g bo$2b\n#C o$3o! 25 4\n#C PASTE g -5 6 ]]\nx = 2, y = 2\n2o$2o!',
    '2o$2o!\n[[ PASTET 0 PASTEMODE OR PASTE .A$2.A$3A 20 10 PASTE 2o! ]]',
    'x = 0, y = 0\n!\n[[ PASTE bo$2bo$3o! 20 10 PASTE 2o$2o! 0 0 ]]',
  ])('pastes its cells in %j', (text) => {
    expect(read(text)).toMatchObject({ cells: BOTH, warnings: [] });
  });

  it.each([
    '[[ AUTOSTART THEME 6 ]]',
    '[[ LABEL 0 0 4 "PASTE o! 9 9" ]]',
    '[[ RLE unused 3o! ]]',
    'PASTE o! 9 9',
  ])('changes nothing with %j', (script) => {
    expect(read(`2o$2o!\n${script}`)).toMatchObject({ cells: BLOCK, warnings: [] });
  });

  it.each([
    ['PASTET 30 PASTE 3o! 9 9', 'PASTET'],
    ['PASTET 0 30 PASTE 3o! 9 9', 'PASTET'],
    ['PASTET EVERY 30 PASTE 3o! 9 9', 'PASTET'],
    ['PASTEMODE XOR PASTE 3o! 9 9', 'PASTEMODE'],
    ['PASTE 3o! 9 9 RCW', 'PASTE'],
    ['RLE g 3o! 0 0 FLIPX PASTE g 9 9', 'PASTE'],
    ['RLE g 3o! PASTE g[4] 9 9', 'PASTE'],
    ['PASTE unknown 9 9', 'PASTE'],
    ['PASTE 3o! 9', 'PASTE'],
    ['PASTE 2A$ 2C! 9 9', 'PASTE'],
    ['XOFFSET 3 PASTE 3o! 9 9', 'PASTE'],
    ['RANDOMIZE', 'RANDOMIZE'],
    ['KILLGLIDERS', 'KILLGLIDERS'],
  ])('is skipped with a warning for %j', (script, command) => {
    expect(read(`2o$2o!\n[[ ${script} ]]`)).toMatchObject({
      cells: BLOCK,
      warnings: [expect.stringContaining(`script's ${command} was skipped`)],
    });
  });

  it.each(['#CXRLE Pos=3,3\no!', 'x = 1, y = 1, rule = Life:T40,40\no!', 'O'])(
    'pastes nothing where the place is in doubt, as in %j',
    (text) => {
      expect(parsePattern(`${text}\n#C [[ PASTE 3o! 9 9 ]]`)).toMatchObject({
        population: 1,
        warnings: [expect.stringContaining('PASTE was skipped')],
      });
    },
  );

  it('of a second pattern is not run on the first', () => {
    expect(read('x = 2, y = 2\n2o$2o!\nx = 1, y = 1\no!\n[[ PASTE 3o! 9 9 ]]').cells).toEqual(BLOCK);
  });

  it('does not paste again once the pattern has been written', () => {
    const pattern = parsePattern(
      '#N Two [[ PASTE o! ]]\n#C [[ ZOOM 4 ]]\n#C [[ PASTE\n#C bo$2bo$3o! 20 10 ]]\n2o$2o!',
    );
    expect(read(formatPattern(pattern))).toMatchObject({
      cells: BOTH,
      name: 'Two',
      comments: ['[[ ZOOM 4 ]]'],
    });
  });

  it('stops pasting before it has read more than the largest file', () => {
    const { warnings } = parsePattern(`o!\n[[ RLE wide ${'b'.repeat(1e6)}o! ${'PASTE wide '.repeat(1e4)}]]`);
    expect(warnings).toEqual([expect.stringContaining('PASTE was skipped')]);
  });
});

describe('a script for Golly', () => {
  const LUA = '-- Builds a fleet.\nlocal g = golly()\nlocal ship = g.parse([[\nbo$2bo$3o!\n]])\n';

  it.each([
    LUA,
    `${LUA}g.note("<pre>3o!</pre>")`,
    `Try this:\n[code]${LUA}[/code]`,
    '--[[\nx = 3, y = 1\n3o!\n]]\nlocal g = golly()',
    '# Builds a fleet.\nfrom glife import *\nship = pattern("""\n.*.\n..*\n***\n""")',
    'import golly as g\nx = 3\ng.putcells(g.parse("3o!"), x, 0)',
    'ship = """\nx = 3, y = 1\n3o!\n"""',
    'g.putcells(g.parse("bo$2bo$3o!"))',
    "use strict;\nmy $ship = g_parse('\n3o!');",
  ])('is refused: %j', (text) => {
    expect(() => parsePattern(text)).toThrow('This is a script');
  });

  it.each([
    `I ran\n[code]${LUA}[/code]\nand got\n[code]${GLIDERS.rle}[/code]`,
    `${GLIDERS.rle}I found it with\n${LUA}`,
    `Use g.parse("3o!") or import golly, for a\nlocal maximum, with\nperiod = lcm(2, 4)\n${GLIDERS.rle}`,
  ])('does not hide the pattern of the post %j', (text) => {
    expect(read(text)).toMatchObject({ cells: GLIDER, warnings: [] });
  });
});
