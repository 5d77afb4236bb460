// A game needs no page: make an environment, give it input, let ticks pass, and look at the result.
import { checkGame, Environment } from 'lifefield';
import { expect, it } from 'vitest';
import { bee } from './game.ts';

it('has the same future after a save and a load, whatever the player does', () => {
  checkGame(bee);
});

it('the bee flies while its stick is pushed', () => {
  const environment = new Environment({ seed: 1, plugins: [bee] });
  const [x, y] = environment.get(bee).place();
  environment.steer('fly', 1, 0);
  for (let i = 0; i < 20; i++) environment.tick();
  expect(environment.get(bee).place()).toEqual([expect.closeTo(x + 3), y]);
});

it('a bee that stays where it is gets hit, and its time is the best so far', () => {
  const environment = new Environment({ seed: 1, plugins: [bee] });
  for (let i = 0; i < 60 * 60; i++) environment.tick();
  expect(environment.result).toBe(`You lasted ${environment.get(bee).best.seconds} seconds.`);
});
