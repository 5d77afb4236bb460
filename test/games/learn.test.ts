import { Environment } from 'lifefield';
import { describe, expect, it } from 'vitest';
import { simulationOf } from '../../src/engine/environment.ts';
import learn, { LESSONS } from '../../src/games/learn/index.ts';
import { parseLesson } from '../../src/games/learn/lesson.ts';
import { cellsOf, drive } from '../support/boards.ts';
import { ANSWERS, at, neighborsOfCrown, nextGeneration } from './learn-answers.ts';
import { check, notesOf } from './learn-play.ts';

function openLesson(number, environment = new Environment({ seed: 1, plugins: [learn] })) {
  environment.perform(`lesson-${number}`);
  return environment;
}

const recordOf = (environment, number) => environment.get(learn).course.results[LESSONS[number - 1].name];

it('every lesson but the ending has its answers here', () => {
  expect(ANSWERS).toHaveLength(LESSONS.length - 1);
});

describe.each(ANSWERS.map((answers, i) => ({ ...answers, number: i + 1 })))(
  'lesson $number',
  ({ number, right, miss, why }) => {
    it.each(right.map((answer, i) => [i + 1, answer]))('passes right answer %i', (_, answer) => {
      expect(check(openLesson(number), answer).result).toMatch(/^★/);
    });

    it('fails a near miss, and says why', () => {
      const environment = check(openLesson(number), miss);
      expect(environment.result).toBeNull();
      expect(notesOf(environment)).toContain(why);
    });

    it('is not passed by doing nothing', () => {
      const environment = check(openLesson(number), []);
      expect([environment.result, environment.get(learn).attempt.miss()?.passed]).toEqual([null, false]);
    });
  },
);

it.each([
  [1, neighborsOfCrown],
  [5, nextGeneration],
])('lesson %i deals another board each time, and each has something to mark', (number, answer) => {
  const environment = openLesson(number);
  const boards = new Set();
  for (let round = 0; round < 300; round++) {
    environment.deal();
    boards.add(String(cellsOf(environment)));
    expect(answer(environment)).not.toEqual([]);
    expect(check(environment, answer).result).toMatch(/^★★★/);
  }
  expect(boards.size).toBeGreaterThan(100);
});

it('no word is used before the lesson that shows it', () => {
  const lessons = LESSONS.map(parseLesson);
  const firstUse = (word) =>
    lessons.findIndex(({ title, text, hints, praise }) =>
      JSON.stringify([title, text, hints, praise]).toLowerCase().includes(word),
    );
  const shownBy = {
    neighbor: 'are neighbors',
    generation: 'each step is a generation',
    lonel: 'dies of loneliness',
    overcrowd: 'dies too, of overcrowding',
    birth: 'That is a birth',
    edit: 'An edit adds',
    egg: 'an egg is about to be born',
    'still life': 'is a still life',
    oscillator: 'is called an oscillator',
    glider: 'the smallest is the glider',
  };
  for (const [word, words] of Object.entries(shownBy)) expect(LESSONS[firstUse(word)].text).toContain(words);
});

it('a miss stops just before it goes wrong, and Try again or a click brings the answer back', () => {
  for (const goOn of [(board) => board.perform('check'), (board) => board.click(0, 0)]) {
    const environment = check(openLesson(10), at(5, 5, 'O../.O./..O'));
    expect(cellsOf(environment)).toEqual([[6, 6]]);
    expect(notesOf(environment)).toContain(
      'It dies out. Look at the framed cell.\n0 neighbors: dies of loneliness.',
    );
    goOn(environment);
    expect([environment.population, environment.get(learn).attempt.miss()]).toEqual([3, undefined]);
  }
});

it('edits are limited and can be taken back, and a single one moves', () => {
  const four = openLesson(7);
  for (const cell of at(1, 1, 'OOOO')) four.click(...cell);
  expect(() => four.click(5, 5)).toThrow('You have only 4 edits');
  expect(() => four.click(0, 0)).toThrow('Gray cells');
  four.click(1, 1);
  four.click(5, 5);
  expect(four.population).toBe(4);
  const one = openLesson(6);
  expect(() => one.click(3, 3)).toThrow('has to stay');
  expect(
    check(one, [
      [0, 0],
      [2, 2],
    ]).population,
  ).toBeGreaterThan(0);
  expect(one.result).toBe('★★★ Saved!');
});

it('hints come one at a time and cost a star, as does a miss in marking, and the best result is kept', () => {
  const environment = openLesson(2);
  expect(notesOf(environment)).not.toContain('Hint');
  environment.perform('hint');
  expect(notesOf(environment)).toContain('Hint 1 of 2: Count');
  environment.perform('hint');
  expect(notesOf(environment)).toMatch(/^(?![^]*Hint 1)[^]*Hint 2 of 2: Three/);
  expect(() => environment.perform('hint')).toThrow('cannot be used now');
  check(check(environment, []), ANSWERS[1].right[0]);
  expect(environment.result).toMatch(/^★☆☆ .* use no hint and be right at the first check\.$/);
  check(openLesson(2, environment), ANSWERS[1].right[0]);
  check(check(openLesson(2, environment), []), ANSWERS[1].right[0]);
  expect(recordOf(environment, 2).stars).toBe(3);
});

describe.each([
  ['Undo', ({ driver }) => driver.undo()],
  ['Undo, Redo and Undo', ({ runner }) => ['undo', 'redo', 'undo'].map((way) => runner.rewind(way))],
  ['Restart', ({ environment }) => environment.reset()],
  ['New game', ({ environment }) => environment.deal()],
  ['a visit to another lesson', ({ environment }) => openLesson(2, openLesson(7, environment))],
  ['an earlier save', ({ environment, save }) => environment.load(save)],
])('%s', (_, goBack) => {
  it.each([
    ['hint', 'use no hint'],
    ['check', 'be right at the first check'],
  ])('does not give back the star for a %s, and playing again does', (slip, tip) => {
    const environment = openLesson(2);
    const [save, { runner, driver }] = [environment.save(), drive(environment, { paused: true })];
    runner.perform(slip);
    goBack({ environment, runner, driver, save });
    const solve = () => check(environment, ANSWERS[1].right[0]).result;
    expect(solve()).toMatch(new RegExp(`^★★☆ .* press Play again and ${tip}\\.$`));
    expect(recordOf(environment, 2).stars).toBe(2);
    environment.deal();
    expect(solve()).toMatch(/^★★★/);
  });
});

it('a star stays lost if the win is taken back too, and no other lesson loses one', () => {
  const environment = openLesson(6);
  const save = environment.save();
  environment.perform('hint');
  check(environment, [[4, 3]]).load(save);
  expect(check(environment, [[4, 3]]).result).toMatch(/^★★☆/);
  environment.reset();
  expect(check(environment, [[4, 3]]).result).toMatch(/^★★☆/);
  expect(check(openLesson(2, environment), ANSWERS[1].right[0]).result).toMatch(/^★★★/);
});

it('a hint that was taken back changes nothing in a save but the words of the result', () => {
  const [plain, hinted] = [openLesson(6), openLesson(6)];
  hinted.perform('hint');
  hinted.load(plain.save());
  const [a, b] = [plain, hinted].map((each) => JSON.parse(check(each, [[4, 3]]).save()).board);
  expect({ ...b, result: a.result }).toEqual(a);
});

it('a drag in a lesson changes nothing, and leaves Undo and Redo as they were', () => {
  const environment = openLesson(7);
  const { runner } = drive(environment, { paused: true });
  runner.click(1, 1);
  runner.rewind('undo');
  runner.paint(2, 2, {});
  expect([environment.population, runner.history.target('undo')]).toEqual([0, undefined]);
  runner.rewind('redo');
  expect(cellsOf(environment)).toEqual([[1, 1]]);
});

it('the best result is the fewest edits for stopping, and the most generations for lasting', () => {
  const environment = check(openLesson(12), at(6, 6, 'OO/OO'));
  expect([environment.result, recordOf(environment, 12)]).toEqual([
    '★★☆ The glider is stopped. For three stars, make only 3 edits.',
    { stars: 2, best: 4 },
  ]);
  check(openLesson(12, environment), at(6, 6, 'OO/O.'));
  for (const answer of ANSWERS[12].right) check(openLesson(13, environment), answer);
  expect([recordOf(environment, 12), recordOf(environment, 13)]).toEqual([
    { stars: 3, best: 3 },
    { stars: 3, best: 145 },
  ]);
});

it('the lessons follow one another, and end with an ending that counts the stars and runs by itself', () => {
  const environment = openLesson(1);
  const { runner, pass } = drive(environment, { paused: true });
  for (const { right } of ANSWERS) {
    check(environment, right[0]);
    runner.perform('next');
  }
  expect(notesOf(environment)).toContain('You have solved all 13 lessons, and earned 39 of 39 stars.');
  pass(1000);
  expect(environment.generation).toBe(3);
});

it('the clock shows a run, and a save or an undo in the middle of it loses nothing', () => {
  const environment = openLesson(11);
  const { runner, driver, pass } = drive(environment, { paused: true });
  for (const cell of ANSWERS[10].right[0]) runner.click(...cell);
  const drawn = cellsOf(environment);
  runner.perform('check');
  pass(1000);
  const other = openLesson(1);
  other.load(environment.save());
  driver.undo();
  expect([cellsOf(environment), simulationOf(environment).speed]).toEqual([drawn, 0]);
  drive(other).pass(5000);
  expect([other.result.slice(0, 3), other.generation]).toEqual(['★★★', 12]);
});

it.each([
  ['title: A\ntext: B\n\n...', 'line 3: the goal is missing'],
  ['title: A\ncolor: red\n\n...', 'line 2: write one of title'],
  ['title: A\ntext: B\ngoal: fly\n\n...', 'line 3: a goal is one of'],
  ['title: A\ntext: B\ngoal: survives\n\n...', 'line 3: this goal needs one @'],
  ['title: A\ntext: B\ngoal: dies\nedits: few\n\n...', 'line 4: "edits" takes a number'],
  ['title: A\ntext: B\ngoal: dies', 'line 4: the map is missing'],
  ['title: A\ntext: B\ngoal: dies\n\n...\n.x.', 'line 6: "x" is not a mark'],
  ['title: A\ntext: B\ngoal: dies\n\n...\n..', 'line 6: this row has 2 cells'],
])('a mistake in %j is reported at %s', (text, message) => {
  expect(() => parseLesson({ name: 'mine.txt', text })).toThrow(`mine.txt, ${message}`);
});
