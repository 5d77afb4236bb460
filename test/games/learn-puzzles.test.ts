import { Environment, IllegalMove } from 'lifefield';
import { describe, expect, it } from 'vitest';
import { simulationOf } from '../../src/engine/environment.ts';
import learn from '../../src/games/learn/index.ts';
import { cellsOf, drive } from '../support/boards.ts';
import { at } from './learn-answers.ts';
import { check, notesOf } from './learn-play.ts';

const linkOf = (environment) => simulationOf(environment).registry.link.write();

function opened(data) {
  const environment = new Environment({ seed: 1, plugins: [learn] });
  environment.openLink(JSON.parse(JSON.stringify(data)));
  return environment;
}

function drawn(cells, answers) {
  const environment = new Environment({ seed: 1, plugins: [learn] });
  environment.perform('puzzle');
  for (const cell of cells) environment.click(...cell);
  environment.perform('set-goal', { title: 'Mine', ...answers });
  return environment;
}

const BLOCK = at(5, 5, 'OO/OO');
const BLINKER = at(4, 5, 'OOO');

describe.each([
  {
    goal: 'dies',
    board: BLINKER,
    teacher: [[5, 5]],
    pupil: [[4, 5]],
    miss: [[0, 0]],
    why: 'would still have 3 creatures',
  },
  {
    goal: 'still',
    board: BLINKER,
    teacher: [[4, 4]],
    pupil: [[7, 5]],
    miss: [[0, 0]],
    why: 'does not hold still',
  },
  {
    goal: 'period',
    board: at(4, 5, 'OO'),
    teacher: [[6, 5]],
    pupil: [[3, 5]],
    miss: [[4, 4]],
    why: 'It holds still',
  },
  {
    goal: 'travels',
    board: at(4, 4, '..O/OOO'),
    teacher: [[5, 3]],
    pupil: [[4, 3]],
    miss: [[0, 0]],
    why: 'stays in one place',
  },
  {
    goal: 'count',
    n: 6,
    board: BLINKER,
    teacher: [[4, 4]],
    pupil: [[7, 5]],
    miss: [[0, 0]],
    why: 'has 6 creatures. The last would have',
  },
  {
    goal: 'picture',
    board: at(5, 5, 'OO'),
    teacher: [[5, 6]],
    pupil: [[6, 6]],
    miss: [[5, 4]],
    why: '3 neighbors: survives',
  },
])('a puzzle whose goal is $goal', ({ goal, n = 2, board, teacher, pupil, miss, why }) => {
  const make = (solution = teacher) => linkOf(check(drawn(board, { goal, n, by: 6 }), solution));

  it('has a link only once it is solved, and that is the same whatever the solution was', () => {
    expect(() => linkOf(drawn(board, { goal, n, by: 6 }))).toThrow('solve the puzzle once');
    expect(make()).toEqual(make(pupil));
    expect(cellsOf(opened(make()))).toEqual(cellsOf(drawn(board, { goal, n, by: 6 })));
  });

  it('passes another solution, and fails a miss or no answer', () => {
    expect(check(opened(make()), pupil).result).toBe('You solved it!');
    expect(notesOf(check(opened(make()), miss))).toContain(why);
    expect(check(opened(make()), []).result).toBeNull();
  });
});

it('a goal has to be reached in time', () => {
  const diagonal = at(3, 3, 'O..../.O.../..O../...O./....O');
  expect(check(drawn(diagonal, { goal: 'dies', by: 1 }), [[5, 5]]).result).toMatch(/^Your puzzle works/);
  expect(check(drawn(diagonal, { goal: 'dies', by: 1 }), [[3, 3]]).result).toBeNull();
  expect(check(drawn(diagonal, { goal: 'dies', by: 2 }), [[3, 3]]).result).toMatch(/^Your puzzle works/);
});

it('two blinkers that change places on a wrapping board do not travel', () => {
  const rows = ['............', '........O...', '.OOO....O...', '........O...', '............'];
  const puzzle = { format: 1, title: 'A', hint: '', edits: 1, edges: 'wrap', rule: 'B3/S23', rows };
  const environment = check(opened({ ...puzzle, goal: { kind: 'travels', by: 4 } }), []);
  expect(notesOf(environment)).toContain('It stays in one place');
});

it.each([
  [{ title: ' ' }, 'needs a title'],
  [{ goal: 'still' }, 'reaches that goal with no edits'],
  [{ by: 'soon' }, 'The generation must be a whole number from 1 to 200'],
  [{ goal: 'period', n: 1 }, 'The period must be a whole number from 2 to 30'],
  [{ edits: 0 }, 'number of edits must be'],
])('the form refuses %j', (answers, message) => {
  expect(() => drawn(BLOCK, answers)).toThrow(message);
});

it('a picture is refused if it is empty, or needs no edit', () => {
  expect(() => check(drawn(BLINKER, { goal: 'picture' }), [[5, 5]])).toThrow('there would be no picture');
  expect(() => check(drawn(BLOCK, { goal: 'picture' }), [])).toThrow('no edits');
});

it('a drag draws across creatures, a tap adds or removes one, and each is one undo', () => {
  const environment = opened({ board: 'x = 0, y = 0\n!' });
  const { runner } = drive(environment, { paused: true });
  function press(...cells) {
    const stroke = {};
    for (const cell of cells) runner.paint(...cell, stroke);
    if (cells.length === 1) runner.click(...cells[0], stroke);
    return cellsOf(environment);
  }
  const steps = [[], press([5, 5]), press(...BLINKER), press([6, 5]), press([6, 5])];
  expect(steps).toEqual([[], [[5, 5]], BLINKER, at(4, 5, 'OO'), BLINKER]);
  for (const step of steps.toReversed()) {
    expect(cellsOf(environment)).toEqual(step);
    runner.rewind('undo');
  }
});

it('after one puzzle, a teacher can begin an empty one', () => {
  const environment = check(drawn(BLINKER, { hint: 'Cut it.' }), [[5, 5]]);
  environment.perform('puzzle');
  expect(environment.population).toBe(0);
  environment.paint(at(1, 1, 'OOO'));
  environment.perform('set-goal', { title: 'Second' });
  expect(linkOf(check(environment, [[2, 1]]))).toMatchObject({ title: 'Second', hint: '' });
});

it('a pupil’s attempts have a slot for each puzzle, and its maker’s have none', () => {
  const slotOf = (environment) => simulationOf(environment).registry.notes[0]().slot;
  const made = [BLINKER, at(5, 5, 'OOO')].map((board) => check(drawn(board, {}), [board[1]]));
  expect([...made, opened({ board: 'x = 0, y = 0\n!' })].map(slotOf)).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
  const [first, second] = made.map(linkOf);
  expect(slotOf(check(opened(first), [[5, 5]]))).toBe(slotOf(opened(first)));
  expect(slotOf(opened(second))).not.toBe(slotOf(opened(first)));
});

it('a teacher can go back to the board, and the form remembers', () => {
  const environment = drawn(BLINKER, { goal: 'still', hint: 'Bend it.', edits: 2 });
  environment.click(0, 0);
  environment.perform('change-puzzle');
  expect(cellsOf(environment)).toEqual(BLINKER);
  environment.perform('set-goal');
  expect(linkOf(check(environment, [[4, 4]]))).toMatchObject({
    title: 'Mine',
    hint: 'Bend it.',
    edits: 2,
    goal: { kind: 'still' },
  });
});

it.each([
  ['#CXRLE Pos=-5,-3\nx = 2, y = 1, rule = B36/S23:T10,6\n2o!', [10, 6, 'wrap', 'B36/S23', at(0, 0, 'OO')]],
  ['#CXRLE Pos=900,-700\nx = 2, y = 1\n2o!', [12, 12, 'dead', 'B3/S23', at(5, 5, 'OO')]],
  ['x = 2, y = 1, rule = B3/S23:P500,500\n2o!', [12, 12, 'dead', 'B3/S23', at(5, 5, 'OO')]],
])('a puzzle can begin from the board %j', (board, expected) => {
  const environment = opened({ board });
  const { width, height, edges, rule } = environment;
  expect([width, height, edges, rule, cellsOf(environment)]).toEqual(expected);
});

describe('a link', () => {
  const good = {
    format: 1,
    title: 'A',
    hint: '',
    goal: { kind: 'dies', by: 5 },
    edits: 1,
    edges: 'dead',
    rule: 'B3/S23',
    rows: ['....', '.OO.', '.OO.', '....'],
  };

  it.each([
    [null, 'damaged'],
    [{ ...good, format: 2 }, 'newer version'],
    [{ ...good, rows: ['..', '.'] }, 'damaged'],
    [{ ...good, rows: [] }, 'damaged'],
    [{ ...good, title: { html: 1 } }, 'damaged'],
    [{ ...good, edges: 'none' }, 'damaged'],
    [{ ...good, rule: 'B9' }, 'at most 8'],
    [{ ...good, rule: 'B3/S23:T2000,2000' }, 'sets the width'],
    [{ ...good, goal: { kind: 'constructor', by: 5 } }, 'damaged'],
    [{ ...good, goal: { kind: 'picture', by: 5, picture: 'O' } }, 'damaged'],
    [{ ...good, goal: { kind: 'dies', by: 1e9 } }, 'from 1 to 200'],
    [{ ...good, hint: 'x'.repeat(301) }, 'at most 300'],
    [{ ...good, rows: Array(25).fill('.') }, 'at most 24 × 24'],
    [{ board: 'o40bo!' }, 'at most 24 × 24'],
  ])('that holds %j is refused, and changes nothing', (data, message) => {
    const environment = opened(good);
    const before = environment.save();
    expect(() => environment.openLink(data)).toThrow(IllegalMove);
    expect(() => environment.openLink(data)).toThrow(message);
    expect(environment.save()).toBe(before);
  });
});
