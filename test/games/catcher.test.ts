// A game's test needs no page, and nothing but the public API. Copy this file to begin your own.
import { readFileSync } from 'node:fs';
import { cellsInOrder, Environment, parsePattern, stamp } from 'lifefield';
import { expect, it } from 'vitest';
import catcher from '../../src/games/catcher/index.ts';

function start(seed = 1) {
  const environment = new Environment({ seed, plugins: [catcher] });
  const { world } = environment;
  const { Position, Occupied } = world.components;
  // This is what the game's `setup` returned.
  const state = environment.get(catcher);
  const placeOf = (entity) => [Position.x[entity], Position.y[entity]];
  const creatures = () =>
    cellsInOrder(world)
      .filter((cell) => Occupied[cell])
      .map(placeOf);
  const wait = (seconds) => {
    for (let i = 0; i < seconds * 60; i++) environment.tick();
  };
  /** Holds the mouse on a creature until the game ends. */
  const chase = () => {
    while (environment.result === null) {
      const [x, y] = creatures()[2] ?? [14, 3];
      environment.point(x, y, true);
      environment.tick();
    }
  };
  return { environment, state, wait, chase, creatures, net: () => placeOf(state.net) };
}

it('the net moves while its stick is pushed, and wraps', () => {
  const { environment, net, wait } = start();
  environment.steer('steer', 1, 0);
  wait(1.25);
  expect(net()).toEqual([1, 11]);
});

it('the net goes to the mouse a little at a time, and stays there', () => {
  const { environment, net, wait } = start();
  environment.point(20, 19, true);
  wait(0.5);
  expect(net()).toEqual([18, 16]);
  wait(1);
  expect(net()).toEqual([20, 19]);
});

it.each([
  ['a glider', 'bo$2bo$3o!', 1],
  ['a glider in its other shape, flying the other way', 'bo$2o$obo!', 1],
  ['a block', '2o$2o!', 0],
  ['a boat, which has five creatures too', '2o$obo$bo!', 0],
  ['a glider that has crashed into something', 'bo$2bo$4o!', 0],
])('%s in the net scores %i', (_, rle, score) => {
  const { environment, state } = start();
  stamp(environment.world, parsePattern(rle), 13, 10);
  environment.tick();
  expect(state.score).toBe(score);
});

it('a player who waits for wrecks and then chases them scores no more than there were gliders', () => {
  const { environment, state, wait, chase } = start(9);
  wait(15);
  chase();
  expect(state.score).toBeLessThan(20);
  expect(environment.result).toContain(`You caught ${state.score} of 20 gliders`);
});

it('lasts 45 seconds, and gets faster all the way', () => {
  const { environment, wait } = start();
  const thirds = [15, 15, 14.5].map((seconds) => {
    const { generation } = environment;
    wait(seconds);
    return environment.generation - generation;
  });
  expect(thirds[1]).toBeGreaterThan(thirds[0] * 1.4);
  expect(thirds[2]).toBeGreaterThan(thirds[1] * 1.2);
  expect(environment.result).toBeNull();
  wait(0.5);
  expect(environment.result).toMatch(/^Time is up/);
});

it('every glider can be caught, and the best score outlasts a restart', () => {
  const { environment, chase } = start();
  chase();
  expect(environment.result).toBe('Time is up! You caught 20 of 20 gliders, your best yet.');
  environment.reset();
  chase();
  expect(environment.result).toBe('Time is up! You caught 20 of 20 gliders.');
});

it.each([
  ['keys', Math.sign],
  ['a gamepad or a thumb', (way) => way / 2],
])('most gliders can be caught with %s alone', (_, push) => {
  const { environment, state, creatures, net } = start();
  while (environment.result === null) {
    const [x, y] = creatures()[2] ?? [14, 3];
    environment.steer('steer', push(x - net()[0]), push(y - net()[1]));
    environment.tick();
  }
  expect(state.score).toBeGreaterThan(15);
});

it('a save of the first release keeps its net, its score and its time, and plays on', () => {
  const { environment, state, net, wait, chase } = start();
  environment.load(readFileSync('test/fixtures/saves/1/catcher-mid-play.json'));
  wait(0.1);
  expect([net(), state.score, environment.population]).toEqual([[18, 9], 1, 10]);
  chase();
  expect(environment.world.tick).toBe(38 * 60);
  expect(state.score).toBeGreaterThan(10);
});
