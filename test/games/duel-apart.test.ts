import { Environment } from 'lifefield';
import { expect, it } from 'vitest';
import duel from '../../src/games/duel/index.ts';
import { network } from '../support/rooms.ts';

function seated() {
  const { add, pass } = network({ delay: 40 });
  const [red, blue] = [add(duel), add(duel)];
  pass(1500);
  return { red, blue, pass };
}

const passes = ({ runner }) => runner.give({ kind: 'command', name: 'pass' });

function words({ runner }) {
  const { statusLines, notes } = runner.simulation.registry;
  return JSON.stringify([statusLines.map(({ value }) => value()), notes.map((note) => note())]);
}

it('on two devices, red and blue take turns, and nothing speaks of a bot or of "you"', () => {
  const { red, blue, pass } = seated();
  for (const [mover, other] of [
    [red, blue],
    [blue, red],
  ]) {
    expect(words(red) + words(blue)).not.toMatch(/bot|\byou\b/i);
    expect([passes(other), passes(mover)]).toEqual([false, true]);
    pass(3000);
  }
  expect([red.environment.generation, red.environment.save()]).toEqual([2, blue.environment.save()]);
});

it('on two devices, there is no choice of opponent', () => {
  const { red } = seated();
  const shown = red.runner.simulation.registry.commands.filter((command) => command.shown?.() !== false);
  expect(shown.map(({ name }) => name)).toEqual(['confirm', 'unmark', 'pass']);
  expect(red.runner.give({ kind: 'command', name: 'hard' })).toBe(false);
});

it('a game that was played apart goes on between two friends, on that device or from its save', () => {
  const { red, pass } = seated();
  passes(red);
  red.room.leave();
  pass(3000);
  const later = new Environment({ plugins: [duel] });
  later.load(red.environment.save());
  for (const environment of [red.environment, later]) {
    expect(environment.generation).toBe(1);
    environment.perform('pass');
    expect(environment.generation).toBe(2);
  }
});
