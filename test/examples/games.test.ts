import { describe, expect, it } from 'vitest';
import { shooter } from '../../examples/3-shooter/shooter.ts';
import { puzzle } from '../../examples/4-puzzle/puzzle.ts';
import { Environment } from '../../src/index.ts';

describe('the shooter', () => {
  it('moves between cells while its stick is pushed, and stops when it is let go', () => {
    const environment = new Environment({ seed: 1, plugins: [shooter] });
    environment.steer('fly', 1, 0);
    for (let i = 0; i < 10; i++) environment.tick();
    environment.steer('fly', 0, 0);
    for (let i = 0; i < 10; i++) environment.tick();
    expect(environment.get(shooter).place()).toEqual([expect.closeTo(31.5), 30]);
  });

  it('stops at the edge, and can fire past it', () => {
    const environment = new Environment({ seed: 1, plugins: [shooter], rule: 'B/S' });
    environment.steer('fly', -1, 0);
    environment.point(-5, 30, true);
    for (let i = 0; i < 300; i++) environment.tick();
    expect(environment.get(shooter).place()).toEqual([0, 30]);
  });

  it('scores for the creatures that it aims at, and keeps its best through a load', () => {
    const environment = new Environment({ seed: 1, plugins: [shooter] });
    const { state, best } = environment.get(shooter);
    for (const x of [35, 36]) for (const y of [30, 31]) environment.setCell(x, y, true);
    const before = environment.save();

    environment.point(25, 30, true);
    for (let i = 0; i < 20; i++) environment.tick();
    expect(state.score).toBe(0);

    environment.point(35, 30, true);
    for (let i = 0; i < 20; i++) environment.tick();
    expect(state.score).toBe(4);
    expect(environment.cellAt(35, 30).occupied).toBe(false);

    environment.load(before);
    expect([state.score, best.score]).toEqual([0, 4]);
  });

  it('fires where its second stick points', () => {
    const environment = new Environment({ seed: 1, plugins: [shooter] });
    for (const x of [30, 31]) for (const y of [35, 36]) environment.setCell(x, y, true);
    environment.steer('fire', 0, 1);
    for (let i = 0; i < 20; i++) environment.tick();
    expect(environment.get(shooter).state.score).toBe(4);
  });

  it('ends when a glider hits the ship', () => {
    const environment = new Environment({ seed: 1, plugins: [shooter] });
    for (let i = 0; i < 600; i++) environment.tick();
    expect(environment.result).toBe('You were hit. You scored 0.');
  });

  it('ends after a minute under a rule in which no glider lives to reach the ship', () => {
    const environment = new Environment({ seed: 1, plugins: [shooter], rule: 'B/S' });
    for (let i = 0; i < 60 * 60; i++) environment.tick();
    expect(environment.result).toBe('You survived! You scored 0.');
  });
});

describe('the puzzle', () => {
  it('holds still before Go', () => {
    const environment = new Environment({ plugins: [puzzle] });
    environment.click(1, 3);
    const before = [...environment.toPattern().cells()];
    for (let i = 0; i < 120; i++) environment.tick();
    expect([environment.generation, environment.population]).toEqual([0, 13]);
    expect([...environment.toPattern().cells()]).toEqual(before);
  });

  it('takes two gliders, and only in the band', () => {
    const environment = new Environment({ plugins: [puzzle] });
    expect(() => environment.click(10, 12)).toThrow('blue band');
    environment.click(1, 1);
    expect(() => environment.click(2, 1)).toThrow('in the way');
    environment.click(6, 1);
    expect(() => environment.click(11, 1)).toThrow('no gliders left');
    expect(environment.population).toBe(18);
  });

  it('is won by a glider from each side', () => {
    const environment = new Environment({ plugins: [puzzle] });
    environment.click(1, 3);
    environment.perform('turn');
    environment.click(26, 3);
    environment.perform('go');
    for (let i = 0; i < 400; i++) environment.tick();
    expect(environment.result).toBe('You won in 32 generations!');
    expect(environment.population).toBe(0);
  });

  it('is lost if the second glider is not turned', () => {
    const environment = new Environment({ plugins: [puzzle] });
    environment.click(1, 3);
    environment.click(26, 3);
    environment.perform('go');
    for (let i = 0; i < 400; i++) environment.tick();
    expect(environment.result).toBe('You lost: a block is still standing.');
    expect([environment.generation, environment.get(puzzle).blocksLeft()]).toEqual([60, 1]);
  });
});
