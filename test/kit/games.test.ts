// The kit in whole games: what they ship, and that they have the same future after a load.
import { mkdirSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { query, removeEntity } from 'bitecs';
import { build } from 'vite';
import { expect, it } from 'vitest';
import { checkGame, distances, entityAt, layOut, near, setOccupied, slide, spawn } from '../../src/index.ts';

const LEVEL = `
  .#........f.
  ..#...@.....
  ###......##.
  f....f...##.`;

/** Foes find their way to a hero, past a glider and the walls that clicks make. */
function setup(game) {
  const { world } = game;
  const { Position, Occupied } = world.components;
  const [Hero, Foe] = [game.addActor('hero', { smooth: true }), game.addActor('foe')];
  const state = game.addResource('state', { hero: 0, clicks: 0, cells: 0, nearest: [] });
  const [left, down] = ['left', 'down'].map((name) => game.addHeldKey({ name, label: name }));
  const cellOf = (actor, dx = 0, dy = 0) => entityAt(world, Position.x[actor] + dx, Position.y[actor] + dy);
  const toHero = game.derive(() => distances(world, [cellOf(state.hero)], (cell) => !Occupied[cell]), {
    key: () => [world.generation, state.clicks, Position.x[state.hero], Position.y[state.hero]],
  });
  game.addSystem('reset', () =>
    layOut(world, LEVEL, {
      '#': (x, y) => setOccupied(world, entityAt(world, x, y), true),
      '@': (x, y) => (state.hero = spawn(world, Hero, x, y)),
      f: (x, y) => spawn(world, Foe, x, y),
    }),
  );
  game.onClick((cell) => {
    setOccupied(world, cell, true);
    spawn(world, Foe, 50 - state.clicks++, 3);
  });
  game.addSystem('tick', () =>
    slide(world, Hero, state.hero, left.down ? -0.3 : 0.2, down.down ? 0.3 : -0.1),
  );
  game.addSystem('tick', () => {
    if (world.tick % 4 !== 0) return;
    const steps = toHero();
    state.cells = query(world, [Occupied]).length;
    for (const foe of query(world, [Foe])) {
      const sides = [
        [1, 0],
        [0, 1],
        [-1, 0],
        [0, -1],
      ];
      slide(
        world,
        Foe,
        foe,
        ...(sides.find((side) => steps[cellOf(foe, ...side)] < steps[cellOf(foe)]) ?? [0, 0]),
      );
    }
    const [x, y] = [Hero.x[state.hero], Hero.y[state.hero]];
    for (const foe of near(world, Foe, x, y, 1)) removeEntity(world, foe);
    state.nearest = near(world, Occupied, Math.round(x), -0.5, 2).map((cell) => [
      Position.x[cell],
      Position.y[cell],
    ]);
  });
  game.setSpeed(4);
}

it.each(['dead', 'wrap', 'none'])('a game that uses all of it passes checkGame, with edges: %s', (edges) => {
  checkGame({ name: 'chase', board: { width: 12, height: 10, edges, density: 0 }, setup }, { steps: 80 });
});

it('a built game ships only the helpers that it uses', async () => {
  const folder = resolve('node_modules/.cache/kit-game');
  mkdirSync(folder, { recursive: true });
  async function helpersIn(use) {
    const code = `import * as lifefield from 'lifefield';
      lifefield.startGame({ name: 'small', setup: (game) => game.addSystem('tick', () => [${use}]) });`;
    writeFileSync(`${folder}/main.js`, code);
    const { output } = await build({
      configFile: false,
      logLevel: 'error',
      resolve: { alias: { lifefield: resolve('dist/browser/browser.js') } },
      build: { write: false, rolldownOptions: { input: `${folder}/main.js`, external: ['phaser'] } },
    });
    const text = output.map((file) => file.code).join();
    return ['near', 'slide', 'distances', 'layOut'].filter((name) => text.includes(`for ${name}`));
  }
  expect(await helpersIn('')).toEqual([]);
  expect(await helpersIn('lifefield.near(), lifefield.layOut()')).toEqual(['near', 'layOut']);
  expect(await helpersIn('lifefield.slide(), lifefield.distances()')).toEqual(['slide', 'distances']);
});
