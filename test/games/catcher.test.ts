// A game's test needs no page, and nothing but the public API. Copy this file to begin your own.
import { query } from 'bitecs';
import { Environment } from 'lifefield';
import { expect, it } from 'vitest';
import catcher from '../../src/games/catcher/index.ts';

function start() {
  const environment = new Environment({ seed: 1, plugins: [catcher] });
  const { world } = environment;
  const { Position, Occupied } = world.components;
  // This is what the game's `setup` returned.
  const state = environment.get(catcher);
  const placeOf = (entity) => [Position.x[entity], Position.y[entity]];
  const creatures = () =>
    Array.from(query(world, [Occupied]))
      .filter((cell) => Occupied[cell])
      .map(placeOf);
  return { environment, state, creatures, net: () => placeOf(state.net) };
}

it('the net moves while a key is held, and wraps', () => {
  const { environment, net } = start();
  environment.hold('Right', true);
  for (let i = 0; i < 15; i++) environment.act();
  expect(net()).toEqual([1, 11]);
});

it('steering onto a glider catches it', () => {
  const { environment, state, creatures, net } = start();
  environment.act();
  for (let i = 0; i < 22 && state.score === 0; i++) {
    const [[x, y], [netX, netY]] = [creatures()[2], net()];
    const wanted = { Left: x < netX, Right: x > netX, Up: y < netY, Down: y > netY };
    for (const [key, down] of Object.entries(wanted)) environment.hold(key, down);
    environment.act();
  }
  expect([state.score, environment.population]).toEqual([1, 0]);
});

it('ends after 45 seconds, with the score', () => {
  const { environment, state } = start();
  for (let i = 0; i < 500; i++) environment.act();
  expect([environment.generation, environment.result]).toEqual([
    450,
    `Time is up! You caught ${state.score}.`,
  ]);
});
