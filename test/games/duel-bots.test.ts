import { describe, expect, it } from 'vitest';
import { BUDGET, easyBot, hardBot } from '../../src/games/duel/bots.ts';
import duel from '../../src/games/duel/index.ts';
import { drive } from '../support/boards.ts';
import { deal, makeMove, picture, position, stateOf, think } from './duel-boards.ts';

describe('the bots', () => {
  it.each([1, 2])('easy makes the best single kill (seed %i)', (seed) => {
    const environment = deal(seed);
    const start = environment.save();
    const leadAfter = ({ x, y }) => {
      environment.load(start);
      makeMove(environment, [x, y]);
      const [red, blue] = stateOf(environment).score;
      return red - blue;
    };
    const creatures = picture(environment).flatMap((row, y) =>
      [...row.matchAll(/[RB]/g)].map(({ index }) => ({ x: index, y })),
    );
    const { move } = think(easyBot, environment);
    expect(move).toHaveLength(1);
    expect(leadAfter(move[0])).toBe(Math.max(...creatures.map(leadAfter)));
  });

  it('hard makes a birth when nothing else would save it', () => {
    const environment = position(`
      R..R.....BB
      .........BB
      ...........
      ...RR......`);
    const { move } = think(hardBot, environment);
    expect(move).toHaveLength(3);
    environment.get(duel).rules.play(move);
    expect(environment.result).toBeNull();
  });

  it('hard repeats itself after a load, changes nothing, and keeps to its budget', () => {
    const environment = deal(4);
    const copy = deal(99);
    for (let turn = 0; turn < 6; turn++) {
      const before = environment.save();
      const thought = think(hardBot, environment);
      expect(environment.save()).toBe(before);
      expect(thought.positions).toBeLessThanOrEqual(BUDGET);
      copy.load(before);
      expect(think(hardBot, copy)).toEqual(thought);
      environment.get(duel).rules.play(thought.move);
    }
  });

  it('hard yields after every position that it tries', () => {
    const table = deal().get(duel);
    let tried = 0;
    const thoughts = hardBot({ ...table, scratch: () => (tried++, table.scratch()) });
    let yields = 0;
    while (!thoughts.next().done) expect(tried).toBe(++yields);
    expect(yields).toBeGreaterThan(200);
  });

  it.each([
    ['easy', easyBot],
    ['hard', hardBot],
  ])('%s answers as blue, and undo takes back both moves', (name, bot) => {
    const environment = deal(2, name);
    const { driver, runner, pass } = drive(environment);
    const before = environment.save();
    runner.click(picture(environment)[0].search(/[RB]/), 0);
    runner.perform('confirm');
    expect(() => environment.perform('pass')).toThrow('Wait for the bot');
    const { move } = think(bot, environment);
    pass(1300);
    expect(environment.generation).toBe(2);
    expect(environment.get(duel).rules.lastMove()).toEqual(move);
    driver.undo();
    expect(environment.save()).toBe(before);
  });
});
