/** The cells that a picture has an O for, with its top-left at (x, y). Rows are parted by slashes. */
export function at(x, y, picture) {
  return picture
    .split('/')
    .flatMap((row, dy) => Array.from(row).flatMap((mark, dx) => (mark === 'O' ? [[x + dx, y + dy]] : [])));
}

const isOn = ({ width, height }, [x, y]) => x >= 0 && y >= 0 && x < width && y < height;
const has = (environment, cell) => isOn(environment, cell) && environment.cellAt(...cell).occupied;
const around = (x, y) => at(x - 1, y - 1, 'OOO/O.O/OOO');

/** The two lessons that are dealt at random have their answers worked out here, with no help from the engine. */
export const neighborsOfCrown = (environment) => around(2, 2).filter((cell) => has(environment, cell));
export const nextGeneration = (environment) =>
  at(0, 0, 'OOOOO/'.repeat(5)).filter((cell) => {
    const count = around(...cell).filter((near) => has(environment, near)).length;
    return count === 3 || (count === 2 && has(environment, cell));
  });

/** For each lesson: its right answers, a near miss, and what is said of that. */
export const ANSWERS = [
  {
    right: [neighborsOfCrown],
    miss: (board) => neighborsOfCrown(board).slice(1),
    why: 'You missed one that touches',
  },
  {
    right: [
      [
        [6, 0],
        [5, 4],
        [3, 6],
      ],
    ],
    miss: [
      [6, 0],
      [5, 4],
      [4, 5],
    ],
    why: 'You marked one with 2 neighbors: survives.\nYou missed one with 1 neighbor: dies of loneliness.',
  },
  {
    right: [
      [
        [2, 2],
        [4, 5],
        [4, 6],
      ],
    ],
    miss: [
      [2, 2],
      [4, 5],
    ],
    why: 'You missed one with 5 neighbors: dies of overcrowding.',
  },
  {
    right: [
      [
        [2, 2],
        [4, 4],
        [4, 6],
      ],
    ],
    miss: [
      [2, 2],
      [4, 4],
      [4, 6],
      [3, 4],
    ],
    why: 'You marked one with 2 neighbors: stays empty, as a birth needs 3.',
  },
  { right: [nextGeneration], miss: (board) => [...nextGeneration(board), [0, 0]], why: 'stays empty' },
  { right: [[[2, 2]], [[4, 3]]], miss: [[3, 2]], why: '5 neighbors: dies of overcrowding.' },
  {
    right: [at(1, 1, 'OO/OO'), at(4, 3, '.O./O.O/.O.')],
    miss: at(2, 2, 'OO/O.'),
    why: '3 neighbors: a creature is born.',
  },
  {
    right: [at(1, 1, 'OO./O.O/.O.'), at(3, 4, '.O./O.O/.OO')],
    miss: at(2, 2, 'OO/OO'),
    why: 'it has 4 creatures and not 5',
  },
  {
    right: [at(1, 1, '.OO./O..O/.OO.'), at(2, 4, 'OO.O/O.OO')],
    miss: at(2, 2, 'OOO/OOO'),
    why: '5 neighbors: dies of overcrowding.',
  },
  {
    right: [at(4, 4, 'OOO'), at(5, 5, '.OOO/OOO.'), at(5, 5, 'OOO/.O.')],
    miss: at(5, 5, 'OO/O.'),
    why: 'It holds still.',
  },
  {
    right: [at(4, 4, 'OOO/O../.O.'), at(4, 5, '.O..O/O..../O...O/OOOO.')],
    miss: at(5, 5, '..O/OOO'),
    why: 'It stays in one place.',
  },
  {
    right: [at(6, 6, 'OO/O.'), at(6, 6, 'OOO'), at(7, 6, 'O/O/O')],
    miss: at(7, 7, 'OO'),
    why: 'What you added dies before anything reaches it.',
  },
  {
    right: [at(5, 5, 'O..O/OOO.'), at(6, 6, '.OO/OO./.O.')],
    miss: at(5, 7, 'OOOOO'),
    why: 'It lasted 6 generations, and needs 20.',
  },
];
