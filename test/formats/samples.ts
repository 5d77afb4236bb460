export { GLIDER } from '../support/boards.ts';

/** One glider at the origin in each format. */
export const GLIDERS = {
  rle: '#N Glider\n#C It glides.\nx = 3, y = 3, rule = B3/S23\nbo$2bo$\n3o!\n',
  'header-less RLE': 'bo$2bo$\n3o!\n',
  plaintext: '!Name: Glider\n!It glides.\n.O.\n..O\nOOO\n',
  'plaintext without comments': '.*\n..*\n***\n',
  'Life 1.05': '#Life 1.05\n#D Name: Glider\n#N\n#P 1 0\n*\n.*\n#P 0 2\n***\n',
  'Life 1.06': '#Life 1.06\n0 2\n1 0\n2 1\n1 2\n2 2\n',
  macrocell: '[M2] (golly 3.3)\n#R B3/S23\n$$$$$$$.*$\n..*$***$\n4 0 1 0 2\n',
  "David Bell's format": '! "glider"\n.O\n2.O\n3O\n',
  'a picture in X': '.X.\n..X\nXXX\n',
  MCell: '#MCell 4.20\n#GAME Life\n#RULE 23/3\n#D It glides.\n#L .A$..A$\n#L 3A\n',
  apgcode: 'xq4_456\n',
};

export const moved = (cells, dx, dy) => cells.map(([x, y]) => [x + dx, y + dy]);

/** All that a pattern holds, as plain data. */
export function contentOf(pattern) {
  const { rule, generation, name, author, comments, warnings } = pattern;
  return { cells: [...pattern.cells()], rule, generation, name, author, comments, warnings };
}
