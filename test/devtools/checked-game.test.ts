import { describe, expect, it } from 'vitest';
import { entityAt, setOccupied, spawn } from '../../src/index.ts';
import { gameOf } from '../support/boards.ts';

const nothing = () => {};

it.each([
  ['addCommand', { name: 'go', label: 'Go', run: nothing }, 'key'],
  ['addHeldKey', { name: 'go', label: 'Go' }, 'repeats'],
  ['addBot', { isTurn: () => false, think: nothing }, 'dealy'],
  ['setLink', { write: nothing, open: nothing }, 'read'],
  ['setRule', { states: 2, next: () => 0 }, 'state'],
])('%s refuses a key that it does not know', (call, right, key) => {
  const declare = (given) => gameOf((game) => (game.takeTurns(), game[call](given)));
  declare(right);
  expect(() => declare({ ...right, [key]: 1 })).toThrow(
    `The plugin "jam" failed in its setup: ${call} does not take "${key}". It takes an object with any of ${Object.keys(right)[0]}`,
  );
});

it('a bot that is an instance of a class may have fields of its own', () => {
  class Bot {
    depth = 2;
    isTurn = () => this.depth === 2;
    *think() {
      yield;
      return nothing;
    }
  }
  const { environment } = gameOf((game) => (game.takeTurns(), game.addBot(new Bot())));
  expect(environment.playBot()).toBe(true);
});

describe('after a deal of another size', () => {
  function levels(afterward, width = 9) {
    return gameOf((game) => {
      const state = game.addResource('state', { score: 0 });
      const chosen = game.addSetting('chosen', { level: 0 });
      const best = game.addRecord('best', { level: 0 });
      const Hero = game.addActor('hero');
      function run() {
        chosen.level++;
        game.environment.deal({ width: width ?? game.environment.width });
        afterward({ game, state, chosen, best, Hero });
      }
      game.addCommand({ name: 'next', label: 'Next', run });
      game.addSystem('tick', run);
    }).environment;
  }

  it.each([
    ['a resource', ({ state }) => state.score++],
    ['a setting', ({ chosen }) => chosen.level++],
    ['a cell', ({ game }) => setOccupied(game.world, entityAt(game.world, 1, 1), true)],
    ['the actors', ({ game, Hero }) => spawn(game.world, Hero, 1, 1)],
    ['the result', ({ game }) => game.end('Done.')],
  ])('a change to %s of the old board is refused, and nothing changes', (_, change) => {
    const environment = levels(change);
    const before = environment.save();
    expect(() => environment.perform('next')).toThrow('in the command "next": It changed the old board');
    expect(() => environment.tick()).toThrow('in a "tick" system: It changed the old board');
    expect(environment.save()).toBe(before);
  });

  it('a record, chance and the environment can still be used', () => {
    const environment = levels(({ game, best }) => {
      best.level = Math.random();
      game.environment.setCell(1, 1, true);
    });
    environment.perform('next');
    expect([environment.width, environment.population]).toEqual([9, 1]);
  });

  it('a change after a deal of the same size is kept', () => {
    const environment = levels(({ game }) => game.end('Done.'), null);
    environment.perform('next');
    expect(environment.result).toBe('Done.');
  });
});
