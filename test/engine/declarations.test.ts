// Patterns, painting, records and effects in a game.
import { describe, expect, it } from 'vitest';
import { playAgain } from '../../src/session/commands.ts';
import { Environment, parsePattern, stamp } from '../../src/index.ts';
import { cellsOf, drive, gameOf } from '../support/boards.ts';

describe('patterns in a game', () => {
  const L = parsePattern('o$o$2o!');

  it('turn clockwise, and flip left to right', () => {
    const stamped = (pattern) => {
      const environment = new Environment({ density: 0 });
      stamp(environment.world, pattern, 0, 0);
      return cellsOf(environment);
    };
    const cells = (rle) => Array.from(parsePattern(rle).cells());
    expect(stamped(L.turned(1))).toEqual(cells('3o$o!'));
    expect(stamped(L.turned(-1))).toEqual(cells('2bo$3o!'));
    expect(stamped(L.turned(6))).toEqual(cells('2o$bo$bo!'));
    expect(stamped(L.flipped())).toEqual(cells('bo$bo$2o!'));
  });

  it.each([
    ['dead', '4,3 4,4'],
    ['wrap', '0,0 4,0 4,3 4,4'],
    ['none', '4,3 4,4 4,5 5,5'],
  ])('are stamped across an edge that is %s', (edges, cells) => {
    const environment = new Environment({ width: 5, height: 5, edges, density: 0 });
    stamp(environment.world, L, 4, 3);
    expect(cellsOf(environment).join(' ')).toBe(cells);
  });

  it('can be dealt as a level, which Restart brings back', () => {
    const { environment } = gameOf((game) =>
      game.addCommand({
        name: 'level',
        label: 'Level',
        run: () => game.environment.deal({ pattern: parsePattern('2$3b3o!') }),
      }),
    );
    environment.perform('level');
    environment.act();
    environment.reset();
    expect(cellsOf(environment).join(' ')).toBe('3,2 4,2 5,2');
  });

  it('are still the level after Play again', () => {
    const plugin = {
      name: 'levels',
      board: { width: 9, height: 9, pattern: parsePattern('2o$2o!') },
      setup(game) {
        game.lockBoard();
        game.addCommand({ name: 'next', label: 'Next', run: () => game.environment.deal({ pattern: L }) });
      },
    };
    const environment = new Environment({ plugins: [plugin] });
    const { runner, driver } = drive(environment);
    runner.perform('next');
    driver.step();
    playAgain(runner);
    expect(cellsOf(environment)).toEqual([...L.cells()]);
  });

  it('are painted once for each cell, and a stroke is one undo', () => {
    const { environment, api } = gameOf((game) => {
      const state = game.addResource('state', { cells: 0 });
      game.onPaint(() => state.cells++);
      return state;
    });
    environment.paint([
      [1, 1],
      [2, 1],
      [1, 1],
    ]);
    expect(api.cells).toBe(2);
    const { runner, driver } = drive(environment, { paused: true });
    const stroke = {};
    for (const x of [4, 5, 6]) runner.paint(x, 4, stroke);
    expect(api.cells).toBe(5);
    driver.undo();
    expect(api.cells).toBe(2);
  });
});

it('a record outlasts an undo, a load and a new world, and is in no save', () => {
  const { environment, api: best } = gameOf((game) => {
    const record = game.addRecord('best', { score: 0 });
    game.addCommand({ name: 'win', label: 'Win', run: () => (record.score += 12345) });
    return record;
  });
  const save = environment.save();
  const { runner, driver } = drive(environment, { paused: true });
  runner.perform('win');
  expect(environment.save()).not.toContain('12345');
  driver.undo();
  environment.load(save);
  environment.scratch().perform('win');
  environment.deal({ width: 9 });
  expect(best).toEqual({ score: 12345 });
});

it('an effect waits for a page, and none comes of a scratch copy or a move that fails', () => {
  const played = [];
  const { environment } = gameOf((game) => {
    const beep = game.addEffect((pitch) => played.push(pitch));
    game.addCommand({ name: 'beep', label: 'Beep', run: () => beep(440) });
    game.addCommand({ name: 'fail', label: 'Fail', run: () => (beep(1), game.setSpeed(-1)) });
  });
  environment.perform('beep');
  const { runner } = drive(environment, { paused: true });
  const { effects } = runner.simulation;
  effects.audience = true;
  environment.scratch().perform('beep');
  runner.perform('fail');
  runner.perform('beep');
  for (const effect of effects.waiting) effect.play();
  expect(played).toEqual([440]);
});
