import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { EXACT_MATH } from '../../src/life/numbers/exact-math.ts';
import { simulationOf } from '../../src/engine/environment.ts';
import { Environment, evolve, parsePattern } from '../../src/index.ts';
import { check } from '../support/arbitraries.ts';
import { actTimes, drive } from '../support/boards.ts';
import { playing } from '../support/exact.ts';

const usual = Object.fromEntries(Object.getOwnPropertyNames(Math).map((name) => [name, Math[name]]));
const changed = () => Object.keys(usual).filter((name) => Math[name] !== usual[name]);
/** The standard leaves the last bits of all the others to each engine. */
const FIXED = 'abs ceil clz32 floor fround f16round imul max min round sign sqrt sumPrecise trunc'.split(' ');
const LOOSE = Object.keys(usual).filter((name) => typeof usual[name] === 'function' && !FIXED.includes(name));

it('Math.random is world.random', () => {
  const [one, other] = [playing(() => {}), playing(() => {})];
  expect(one.move(() => [Math.random(), Math.random()])).toEqual(
    other.move((_, world) => [world.random(), world.random()]),
  );
});

it('all that can decide play has the game’s Math, and nothing else has', () => {
  const seen = {};
  const note = (where) => () => void (seen[where] = changed().length);
  const { environment, api, move, refuse } = playing((game) => {
    note('setup')();
    game.addSystem('reset', note('system'));
    game.addCommand({ name: 'a', label: 'A', enabled: note('enabled'), run: note('command') });
    game.addStatus('Status', note('status'));
    return game.derive(note('derive'));
  });
  api();
  environment.perform('a');
  simulationOf(environment).registry.statusLines[0].value();
  const all = LOOSE.length;
  expect(seen).toEqual({ setup: all, system: all, enabled: all, command: all, derive: all, status: 0 });
  expect(move(changed)).toEqual(LOOSE);
  refuse();
  expect(changed()).toEqual([]);
});

it('a scratch copy has its own chance, and the game’s own is back afterward', () => {
  const game = () => playing((own) => own.addSystem('after', () => Math.random()));
  const [one, other] = [game(), game()];
  const next = one.move((_, world, { environment }) => (environment.scratch().act(), Math.random()));
  expect(next).toBe(other.move(() => Math.random()));
});

it('looks, statuses, questions and the library use up none of the game’s chance', () => {
  const { environment, move } = playing((game) => {
    game.addStatus('Luck', game.world.random);
    game.addCommand({ name: 'a', label: 'A', enabled: () => Math.random() < 1, run() {} });
  });
  const before = environment.save();
  simulationOf(environment).registry.statusLines[0].value();
  environment.perform('a');
  move(() =>
    evolve(
      Environment.fromPattern(parsePattern('x = 3, y = 3, rule = B3/S23:T9,7\nbo$2bo$3o!')).toPattern(),
      1e6,
    ),
  );
  expect(environment.save()).toBe(before);
});

it('a bot that goes by chance makes the same move however often it began to think', () => {
  function setup(game) {
    const state = game.addResource('state', { picks: [] });
    game.takeTurns();
    game.addBot({
      isTurn: () => state.picks.length < 2,
      *think() {
        const pick = Math.random();
        yield;
        return () => state.picks.push(pick);
      },
    });
    return state;
  }
  const [calm, hurried] = [playing(setup), playing(setup)];
  while (calm.environment.playBot());
  const { pass } = drive(hurried.environment);
  pass(100);
  hurried.environment.load(hurried.environment.save());
  pass(2000);
  expect([hurried.environment.save(), new Set(calm.api.picks).size]).toEqual([calm.environment.save(), 2]);
});

it('a rule of one’s own that goes by chance never falls asleep', () => {
  const next = (state) => Number(state === 1 || Math.random() < 0.0005);
  const { environment, loaded } = playing((game) => game.setRule({ states: 2, next }), {
    width: 64,
    height: 64,
  });
  actTimes(environment, 10);
  const twin = loaded().environment;
  expect(actTimes(environment, 30).save()).toBe(actTimes(twin, 30).save());
  expect(environment.population).toBeGreaterThan(60);
});

describe.each(Object.keys(EXACT_MATH))('%s', (name) => {
  const agrees = (...args) => {
    const [ours, theirs] = [EXACT_MATH[name](...args), usual[name](...args)];
    if (Number.isFinite(theirs) && theirs !== 0)
      expect(Math.abs(ours / theirs - 1), String(args)).toBeLessThan(1e-14);
    else expect(ours, String(args)).toBe(theirs);
  };

  it('agrees with the engine’s own, up to the last bits', () => {
    const special = [0, -0, 1, -1, 0.5, 2, -3, Infinity, -Infinity, NaN, undefined, true, '4'];
    for (const x of special) for (const y of special) agrees(x, y);
    const number = fc.integer({ min: -1e9, max: 1e9 }).chain((n) => fc.constantFrom(n / 1e9, n / 1e8));
    check(fc.property(number, number, agrees));
  });
});

it('answers that are whole stay whole', () => {
  const { pow, hypot, log2, log10, cbrt } = EXACT_MATH;
  expect([pow(10, 15), pow(3, 5), hypot(3, 4), hypot(2, 3, 6), log2(2 ** 29), log10(1000), cbrt(27)]).toEqual(
    [1e15, 243, 5, 7, 29, 3, 3],
  );
});
