import { expect, it } from 'vitest';
import { platformer } from '../../examples/8-platformer/platformer.ts';
import { checkGame, Environment } from '../../src/index.ts';
import { actTimes, cellsOf } from '../support/boards.ts';

/** A way through each level. In the last, the player steps off onto the spaceship, stands still, and jumps for the star. */
const ROUTES = [
  'R50 RJ45 30 R50 RJ30 30 RJ45 30 R10 RJ35 30 R5 RJ45 30',
  'R50 RJ40 30 RJ35 30 R10 RJ45 30 R10 RJ45 30 RJ35 30 R10 RJ30 30',
  '120 R105 680 J30 5 J30 5 J30',
];

/** A game that has been played up to a level. */
function start(level = 0) {
  const environment = new Environment({ plugins: [platformer], seed: 1 });
  const game = { environment, ...environment.get(platformer) };
  for (const route of ROUTES.slice(0, level)) play(game, route);
  return game;
}

/** Plays a route such as "R30 RJ20 9", in which R runs to the right and J holds Jump, each for some ticks. */
function play({ environment }, route) {
  for (const [, right, jump, ticks] of route.matchAll(/(R?)(J?)(\d+)/g)) {
    environment.steer('run', right ? 1 : 0, 0);
    environment.hold('jump', jump !== '');
    for (let i = 0; i < ticks; i++) environment.tick();
  }
}

it.each([0, 1, 2])('level %i can be won without a fall', (level) => {
  const { environment, state } = start(level + 1);
  expect(state).toMatchObject({ level: Math.min(level + 1, 2), falls: 0 });
  expect(environment.result).toEqual(level < 2 ? null : expect.stringContaining('You won'));
});

it.each([0, 1])('the platforms of level %i last', (level) => {
  const { environment } = start(level);
  const before = cellsOf(environment);
  expect(cellsOf(actTimes(environment, 2))).toEqual(before);
});

it('the spaceship carries a rider who presses nothing', () => {
  const game = start(2);
  play(game, '120 R105 600');
  expect(game.state.falls).toBe(0);
  expect(game.place()[0]).toBeGreaterThan(35);
});

it('without the spaceship, no jump comes near the star, and a fall begins the level again', () => {
  const game = start(2);
  const { environment, state } = game;
  for (const [x, y] of cellsOf(environment)) if (y > 7) environment.setCell(x, y, false);
  const save = environment.save();
  let farthest = 0;
  for (let runUp = 80; runUp < 115; runUp++) {
    environment.load(save);
    for (play(game, `R${runUp}`); state.falls === 0; play(game, 'RJ1'))
      farthest = Math.max(farthest, game.place()[0]);
    expect([state.level, game.place()]).toEqual([2, [3, 3]]);
    expect(cellsOf(environment).some(([, y]) => y > 7)).toBe(true);
  }
  expect(farthest).toBeGreaterThan(22);
  expect(farthest).toBeLessThan(28);
});

it('a held jump is higher than a tap, and does not repeat', () => {
  const [tapped, held] = ['30 J2 12', '30 J20'].map((route) => {
    const game = start();
    play(game, route);
    return game;
  });
  expect(held.place()[1]).toBeLessThan(tapped.place()[1] - 1);
  for (const route of ['J40', 'J9', 'J9']) {
    play(held, route);
    expect(held.place()[1]).toBeCloseTo(10.9);
  }
});

it('passes checkGame', () => checkGame(platformer, { steps: 250 }));
