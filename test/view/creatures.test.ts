import { expect, it } from 'vitest';
import { simulationOf } from '../../src/engine/environment.ts';
import { Creatures } from '../../src/view/layers/creatures.ts';
import { board } from '../support/boards.ts';

/** Steps a blinker just after time 0, and returns what is drawn at each of the given times. */
function blinkerAt(times, period) {
  const environment = board('... OOO ...');
  const creatures = new Creatures();
  function draw(now) {
    const drawn = {};
    const pool = { put: (_, x, y, size, __, opacity = 1) => (drawn[`${x},${y}`] = { size, opacity }) };
    creatures.draw(
      { simulation: simulationOf(environment), motion: period && { now, period } },
      { x: 0, y: 0, width: 3, height: 3 },
      pool,
    );
    return drawn;
  }
  const whole = draw(0)['1,1'];
  environment.act();
  return { frames: times.map(draw), settled: { '1,0': whole, '1,1': whole, '1,2': whole } };
}

it('a newborn pops in and the dead fade, while a survivor stays whole', () => {
  const { frames, settled } = blinkerAt([16], 200);
  expect(frames[0]['1,0'].size).toBeLessThan(settled['1,0'].size);
  expect(frames[0]['0,1'].opacity).toBeLessThan(1);
  expect(frames[0]['1,1']).toEqual(settled['1,1']);
});

it.each([1000, 200, 50, 17])('pops and fades are over within half a period of %i ms', (period) => {
  const { frames, settled } = blinkerAt([1, period / 2], period);
  expect(frames[1]).toEqual(settled);
});

it('with reduced motion there are none', () => {
  const { frames, settled } = blinkerAt([1], undefined);
  expect(frames[0]).toEqual(settled);
});
