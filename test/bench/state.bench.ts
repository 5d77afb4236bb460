// What exactness costs: a tick, a scratch copy and a new board, each beside the same work on bare bitecs.
import { addComponent, addEntity, createWorld, query, removeEntity } from 'bitecs';
import { createBoard } from '../../examples/1-sketch/sketch.ts';
import { Environment, spawn } from '../../src/index.ts';
import { median, target, time } from './measure.ts';

const ACTORS = 4000;

/** The median milliseconds of one call of each function. They take turns, so a slow spell falls on all of them. */
function race(works, { calls = 100, rounds = 31 } = {}) {
  const once = (work) => time(() => Array.from({ length: calls }, () => void work())) / calls;
  const times = Array.from({ length: rounds + 3 }, () => works.map(once)).slice(3);
  return works.map((_, i) => median(times.map((round) => round[i])));
}

const micro = (ms) => `${(ms * 1000).toFixed(1)} µs`;

/** V8 now and then leaves a for-of loop slow, which would flatter the engine. So the loop also comes with an index. */
function bareLoops() {
  const world = createWorld();
  const Mote = Object.fromEntries(['x', 'y', 'dx', 'dy'].map((name) => [name, new Float64Array(ACTORS + 1)]));
  for (let i = 0; i < ACTORS; i++) {
    const mote = addEntity(world);
    addComponent(world, mote, Mote);
    [Mote.dx[mote], Mote.dy[mote]] = [Math.cos(i) / 10, Math.sin(i) / 10];
  }
  const move = (mote) => {
    Mote.x[mote] += Mote.dx[mote];
    Mote.y[mote] += Mote.dy[mote];
  };
  return [
    () => {
      for (const mote of query(world, [Mote])) move(mote);
    },
    () => {
      for (let i = 0, all = query(world, [Mote]); i < all.length; i++) move(all[i]);
    },
  ];
}

/** With `churn`, that many actors are removed at random in each tick and as many spawned, so their ids have gaps. */
function motes({ side = 64, count = ACTORS, churn = 0 } = {}) {
  const setup = (game) => {
    const Mote = game.addActor('mote', { smooth: true, fields: { dx: Float64Array, dy: Float64Array } });
    const add = (world, i) => {
      const mote = spawn(world, Mote, world.random() * side, world.random() * side);
      [Mote.dx[mote], Mote.dy[mote]] = [Math.cos(i) / 10, Math.sin(i) / 10];
    };
    game.addSystem('reset', (world) => Array.from({ length: count }, (_, i) => add(world, i)));
    game.addSystem('tick', (world) => {
      const all = query(world, [Mote]);
      for (const mote of all) {
        Mote.x[mote] += Mote.dx[mote];
        Mote.y[mote] += Mote.dy[mote];
      }
      const doomed = new Set(Array.from({ length: churn }, () => all[Math.floor(world.random() * count)]));
      for (const mote of doomed) removeEntity(world, mote);
      for (const mote of doomed) add(world, mote);
    });
  };
  const board = { width: side, height: side, edges: 'wrap', density: 0 };
  return new Environment({ seed: 1, plugins: [{ name: 'motes', board, setup }] });
}

function ticks() {
  const [game, wide, restless, few] = [{}, { side: 512 }, { count: 3000, churn: 10 }, { count: 10 }].map(
    motes,
  );
  const [forOf, indexed, tick, scratch, ...others] = race([
    ...bareLoops(),
    () => game.tick(),
    () => game.scratch(),
    ...[wide, restless, few].map((each) => () => each.tick()),
  ]);
  const bare = Math.min(forOf, indexed);
  console.log(`4,000 actors: bare bitecs ${micro(bare)}, a tick ${micro(tick)}, scratch() ${micro(scratch)}`);
  target('a tick, over the bare loop', tick / bare, { atMost: 20 });
  target('scratch(), over the bare loop', scratch / bare, { atMost: 40 });
  const names = ['on 512 × 512', 'of 3,000 with 10 replaced', 'of 10'];
  console.log(`      other ticks: ${others.map((each, i) => `${names[i]} ${micro(each)}`).join(', ')}`);
}

function resources() {
  const items = Array.from({ length: 10_000 }, (_, id) => ({ id, x: id % 97, y: id / 8, kind: 'wall' }));
  const setup = (game) => {
    const state = game.addResource('state', { items: [] });
    game.addSystem('reset', () => (state.items = structuredClone(items)));
    game.addSystem('tick', () => {});
  };
  const game = new Environment({ seed: 1, density: 0, plugins: [{ name: 'items', setup }] });
  const [text, tick] = race([() => JSON.stringify(items), () => game.tick()], { calls: 10 });
  console.log(`10,000 objects: JSON.stringify ${micro(text)}, an idle tick ${micro(tick)}`);
  target('that tick, over JSON.stringify', tick / text, { atMost: 1 });
}

function building() {
  const works = [
    () => createBoard(1024, 1024),
    () => new Environment({ width: 1024, height: 1024, seed: 1 }),
  ];
  const [sketch, engine] = race(works, { calls: 1, rounds: 5 });
  console.log(
    `1024 × 1024: the sketch's empty board ${sketch.toFixed(0)} ms, a dealt one ${engine.toFixed(0)} ms`,
  );
  target('building a board, times as fast as the sketch', sketch / engine, { atLeast: 5 });
}

ticks();
resources();
building();
