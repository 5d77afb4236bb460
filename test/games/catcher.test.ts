import { expect, it } from 'vitest';
import catcher from '../../src/games/catcher/index.ts';
import { Environment } from '../../src/index.ts';
import { actTimes, cellsOf } from '../support/boards.ts';

const start = () => new Environment({ seed: 1, plugins: [catcher] });
const caught = (environment) => environment.declarations.statusLines[0].value();
const netOf = (environment) => environment.snapshot().actors.map(({ x, y }) => [x, y])[0];

it('the net moves while a key is held, and wraps', () => {
  const environment = start();
  environment.hold('Right', true);
  expect(netOf(actTimes(environment, 15))).toEqual([1, 11]);
});

it('steering onto a glider catches it', () => {
  const environment = actTimes(start(), 1);
  for (let i = 0; i < 22 && caught(environment) === 0; i++) {
    const [[x, y], [netX, netY]] = [cellsOf(environment)[2], netOf(environment)];
    const wanted = { Left: x < netX, Right: x > netX, Up: y < netY, Down: y > netY };
    for (const [key, down] of Object.entries(wanted)) environment.hold(key, down);
    environment.act();
  }
  expect([caught(environment), environment.population]).toEqual([1, 0]);
});

it('ends after 45 seconds, with the score', () => {
  const environment = actTimes(start(), 500);
  expect([environment.generation, environment.result]).toEqual([
    450,
    `Time is up! You caught ${caught(environment)}.`,
  ]);
});
