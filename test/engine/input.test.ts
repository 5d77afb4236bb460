import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { check } from '../support/arbitraries.ts';
import { gameOf } from '../support/boards.ts';

/** A game whose `next()` runs a tick, and returns what `read` made of its controls in it. */
function watching(declare) {
  let seen;
  const { environment } = gameOf((game) => {
    const read = declare(game);
    game.addSystem('tick', () => (seen = read()));
  });
  return { environment, next: () => (environment.tick(), seen) };
}

describe('a stick', () => {
  const withStick = () =>
    watching((game) => {
      const run = game.addStick({ name: 'run', label: 'Run' });
      return () => [run.x, run.y];
    });

  it('stays where it is steered, to a thousandth, and a flick counts for one tick', () => {
    const { environment, next } = withStick();
    environment.steer('run', 0.12345, -0.5);
    expect([next(), next()].join(' ')).toBe('0.123,-0.5 0.123,-0.5');
    for (const x of [0, -5, 0]) environment.steer('run', x, 0);
    expect([next(), next()].join(' ')).toBe('-1,0 0,0');
  });

  it('is at most 1 long, and what a system reads can be given again unchanged', () => {
    const { environment, next } = withStick();
    const anyTilt = fc.double({ min: -3, max: 3, noNaN: true });
    const property = fc.property(anyTilt, anyTilt, (x, y) => {
      environment.steer('run', x, y);
      const read = next();
      expect(Math.hypot(...read)).toBeLessThanOrEqual(1);
      environment.steer('run', ...read);
      expect(next()).toEqual(read);
    });
    check(property, 300);
  });

  it('refuses another name, and a tilt that is no number', () => {
    const { environment } = withStick();
    expect(() => environment.steer('walk', 1, 0)).toThrow(/"walk".*run/);
    expect(() => environment.steer('run', NaN, 0)).toThrow(/stick.*a number/);
  });
});

it('a held key is `pressed` in the first tick only, and again after it was let go', () => {
  const { environment, next } = watching((game) => {
    const jump = game.addHeldKey({ name: 'jump', label: 'Jump', pad: 'A' });
    return () => `${jump.down} ${jump.pressed}`;
  });
  const after = (...downs) => (downs.forEach((down) => environment.hold('jump', down)), next());
  expect([after(true), after(true), after(false, true), after(false), after(true, false)]).toEqual([
    'true true',
    'true false',
    'true true',
    'false false',
    'true true',
  ]);
});

it('the pointer is rounded to a hundredth of a cell, and has a secondary button of its own', () => {
  const { environment, next } = watching((game) => () => ({ ...game.pointer }));
  environment.point(1 / 3, -0.001, false, true);
  expect(next()).toEqual({ x: 0.33, y: 0, down: false, secondary: true });
  environment.point(2, 3, true);
  expect(next()).toEqual({ x: 2, y: 3, down: true, secondary: false });
});

it.each([
  ['a button that no pad has', { pad: 'Z' }, {}, /"jam".*one of A, B, X, Y, LB, RB, LT, RT, Start/],
  ['a button that is taken', { pad: 'A' }, {}, /"jam".*gamepad button "A"/],
  ["a stick's key that is taken", {}, { keys: { up: ['J'] } }, /"jam".*key "J"/],
  ['a way that is misspelled', {}, { keys: { top: ['W'] } }, /"jam".*top/],
  ['a stick that no pad has', {}, { pad: 'middle' }, /"jam".*one of left, right/],
])('setup is refused for %s', (_, command, stick, message) => {
  const setup = (game) => {
    game.addHeldKey({ name: 'jump', label: 'Jump', keys: ['J'], pad: 'A' });
    game.addCommand({ name: 'bomb', label: 'Bomb', run() {}, ...command });
    game.addStick({ name: 'run', label: 'Run', ...stick });
  };
  expect(() => gameOf(setup)).toThrow(message);
});
