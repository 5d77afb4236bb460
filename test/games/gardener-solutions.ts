/** One solution to each level. `u`, `d`, `l` and `r` walk, their capitals plant or pull, and `.` waits. */
export const SOLUTIONS = [
  'rUrrrrUrrrruUdr',
  'rrUrULrrrRrUdrrr',
  'ddlllllDuullll',
  'urrrrrrrULdU.rrrr',
  'UuuuurrUrUdddrrrRdRlll..........',
  'rrRullllll...Drruuul...',
];

const WAYS = { u: 'up', d: 'down', l: 'left', r: 'right' };

/** The names of the commands that some moves stand for. */
export function commandsFor(moves) {
  return moves.split('').map((move) => {
    if (move === '.') return 'wait';
    return move in WAYS ? `walk-${WAYS[move]}` : `tend-${WAYS[move.toLowerCase()]}`;
  });
}
