import { expect, it } from 'vitest';
import { entityAt, explainCell } from '../../src/index.ts';
import { board } from '../support/boards.ts';

const explained = ({ world }) => explainCell(world, entityAt(world, 1, 1));

it.each([
  ['B3/S23', 'O.. .O. ...', '1 neighbor: dies of loneliness'],
  ['B3/S23', 'OO. .O. ...', '2 neighbors: survives'],
  ['B3/S23', 'OOO OO. ...', '4 neighbors: dies of overcrowding'],
  ['B3/S23', 'OOO ... ...', '3 neighbors: a creature is born'],
  ['B36/S23', '... ... ...', '0 neighbors: stays empty, as a birth needs 3 or 6'],
  ['B36/S125', '... .O. ...', '0 neighbors: dies of loneliness'],
  ['B36/S125', 'OOO OO. ...', '4 neighbors: dies, as the rule has no survival on 4'],
  ['B36/S125', 'OOO .O. OOO', '6 neighbors: dies of overcrowding'],
  ['B2/S', 'OO. .O. ...', '2 neighbors: dies, as the rule has no survival on 2'],
  ['B2-a/S12', 'OO. ... ...', '2 neighbors, but not in a shape that gives a birth'],
  ['B2-a/S12', 'O.O ... ...', '2 neighbors: a creature is born'],
  ['tlife', '... OOO ...', '2 neighbors, but not in a shape that lets it survive'],
  ['B2/S34H', 'O.O ... O.O', '2 neighbors: a creature is born'],
  ['B2/S13V', 'OOO .O. O.O', '1 neighbor: survives'],
  ['B03/S23', '... ... ...', '0 neighbors: stays empty, as a birth needs 1 or 2 or 4 or 5 or 6 or 7 or 8'],
])('under %s, the middle of %s has "%s"', (rule, picture, words) => {
  expect(explained(board(picture, { rule }))).toBe(words);
});

it('says how long a dying creature has left, and does not count it', () => {
  const environment = board('OO. ... ...', { rule: 'Star Wars' });
  environment.setCell(2, 2, 2);
  expect(explained(environment)).toBe('2 neighbors: a creature is born');
  environment.setCell(1, 1, 2);
  expect(explained(environment)).toBe('Dying, and no longer a neighbor: gone in 2 generations');
});
