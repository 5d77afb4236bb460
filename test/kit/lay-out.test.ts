import fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { layOut } from '../../src/index.ts';
import { anyEdges, field, RUNS } from './field.ts';

const MARKS = ['#', '@', '🌲', '❄️', 'e\u0301'];
const BOARD = '...... '.repeat(4);

function placed(text, options, marks = MARKS) {
  const calls = [];
  const entries = marks.map((mark) => [mark, (...place) => calls.push([mark, ...place])]);
  layOut(field(BOARD, options).world, text, Object.fromEntries(entries));
  return calls;
}

it('reads back any level, however it is indented and its lines end', () => {
  const row = fc.array(fc.constantFrom('.', ...MARKS), { minLength: 1, maxLength: 6 });
  const space = fc.constantFrom('', '    ', '\t');
  const readsBack = (rows, edges, indent, trail, newline, before, after) => {
    const lines = [...before, ...rows.map((marks) => indent + marks.join('') + trail), ...after];
    const all = rows.flatMap((marks, y) => marks.map((mark, x) => [mark, x, y]));
    expect(placed(lines.join(newline), { edges })).toEqual(all.filter(([mark]) => mark !== '.'));
  };
  const [rows, blanks] = [fc.array(row, { maxLength: 4 }), fc.array(space, { maxLength: 2 })];
  const newline = fc.constantFrom('\n', '\r\n');
  fc.assert(fc.property(rows, anyEdges, space, space, newline, blanks, blanks, readsBack), {
    ...RUNS,
    numRuns: 50,
  });
});

it('counts a blank line within a level, and lets "." have a function', () => {
  expect(placed('.\n\n#', {}, ['.', '#'])).toEqual([
    ['.', 0, 0],
    ['#', 0, 2],
  ]);
});

it('names the line and column of an unknown mark, and places nothing', () => {
  const wall = vi.fn();
  const level = `
    ####
    .🌲x.`;
  expect(() => layOut(field(BOARD).world, level, { '#': wall, '🌲': wall })).toThrow(
    'The level, line 2, column 3: "x" is not a mark. Use one of [".","#","🌲"].',
  );
  expect(wall).not.toHaveBeenCalled();
  expect(() => placed('# #')).toThrow('line 1, column 2: " " is not a mark');
});

it('refuses a mark that is off the board, unless the board has no end', () => {
  for (const edges of ['dead', 'wrap'])
    expect(() => placed('......#', { edges })).toThrow('column 7: "#" is off the board, which is 6 × 4.');
  expect(placed('......#', { edges: 'none' })).toEqual([['#', 6, 0]]);
});

it('refuses bad arguments', () => {
  const { world } = field(BOARD);
  expect(() => layOut('#', {})).toThrow('The world for layOut cannot be "#"');
  expect(() => layOut(world, ['#'], {})).toThrow('The level for layOut cannot be an Array: it must be text.');
  expect(() => layOut(world, '#')).toThrow('The marks for layOut cannot be undefined');
  expect(() => layOut(world, '#', { '##'() {} })).toThrow('cannot be "##": it must be one character');
  expect(() => layOut(world, '#', { '#': 1 })).toThrow('The code for the mark "#" cannot be 1');
});
