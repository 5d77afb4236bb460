// The kit's two searches, beside a textbook generation of 1024 × 1024 cells.
import { query } from 'bitecs';
import { distances, entityAt, Environment, near, spawn } from '../../src/index.ts';
import { sketchOf } from '../support/sketch.ts';
import { median, target, time } from './measure.ts';

/** A game that does some work in each tick, so that it is timed as a system runs it. Returns that tick's timer. */
function timerOf(board, prepare) {
  let took;
  const setup = (game) => {
    const work = prepare(game);
    game.addSystem('tick', () => (took = time(work)));
    game.setSpeed(0);
  };
  const environment = new Environment({ seed: 1, plugins: [{ name: 'timed', board, setup }] });
  return () => (environment.tick(), took);
}

const paths = (density) =>
  timerOf({ width: 256, height: 256, density }, ({ world }) => {
    const { Occupied } = world.components;
    return () => {
      const steps = distances(world, [entityAt(world, 128, 128)], (cell) => !Occupied[cell]);
      if (steps[entityAt(world, 128, 128)] !== 0) throw new Error('The goal is not at 0.');
    };
  });

const shots = (edges) =>
  timerOf({ width: 64, height: 64, edges, density: 0 }, (game) => {
    const { world } = game;
    const [Foe, Shot] = ['foe', 'shot'].map((name) => game.addActor(name, { smooth: true }));
    game.addSystem('reset', () => {
      for (let i = 0; i < 1200; i++)
        spawn(world, i % 6 ? Foe : Shot, world.random() * 63, world.random() * 63);
    });
    return () => {
      for (const shot of query(world, [Shot])) near(world, Foe, Shot.x[shot], Shot.y[shot], 0.6);
    };
  });

const textbook = sketchOf(new Environment({ width: 1024, height: 1024, seed: 1 }));
const timers = [() => time(textbook.act), paths(0), paths(0.2), shots('dead'), shots('wrap')];
// They take turns, so a slow spell falls on all of them.
const rounds = Array.from({ length: 41 }, () => timers.map((timer) => timer())).slice(10);
const [generation, open, walled, dead, wrap] = timers.map((_, i) => median(rounds.map((round) => round[i])));
const ms = (amount) => `${amount.toFixed(2)} ms`;

console.log(`A textbook generation ${ms(generation)}; distances ${ms(open)}, and among walls ${ms(walled)}`);
target('distances on 256 × 256, over that generation', Math.max(open, walled) / generation, { atMost: 0.1 });
console.log(`      200 calls of near among 1,000 actors: ${ms(dead)}, and with wrapping edges ${ms(wrap)}`);
