import { Environment } from '../../src/index.ts';
import { launchChromium, serve } from '../support/site.ts';
import { sketchOf } from '../support/sketch.ts';
import { median, target, time } from './measure.ts';

/** In the page: the JavaScript time of each frame of a busy game. Each frame is given a sixtieth of a second. */
async function busyFrames() {
  const { query, spawn, stamp, parsePattern, entityAt } = window;
  const busy = {
    name: 'busy',
    board: { width: 512, height: 512, edges: 'wrap', density: 0 },
    setup(game) {
      const { Position } = game.world.components;
      const Trodden = game.addCellComponent('trodden', Uint8Array);
      const fields = { dx: Float32Array, dy: Float32Array };
      const Mote = game.addActor('mote', { smooth: true, fields, look: { tint: 0xff8800 } });
      const state = game.addResource('state', { leader: 0 });
      game.addSystem('reset', (world) => {
        for (let i = 0; i < 20; i++) stamp(world, parsePattern('bo$2bo$3o!'), 206 + i * 5, 240 + (i % 4) * 8);
        for (let i = 0; i < 500; i++) {
          const mote = (state.leader = spawn(
            world,
            Mote,
            236 + world.random() * 40,
            241 + world.random() * 30,
          ));
          Mote.dx[mote] = 0.05 + (world.random() - 0.5) / 50;
          Mote.dy[mote] = 0.05 + (world.random() - 0.5) / 50;
        }
      });
      game.addSystem('tick', (world) => {
        for (const mote of query(world, [Mote])) {
          Mote.x[mote] += Mote.dx[mote];
          Mote.y[mote] += Mote.dy[mote];
        }
        Trodden[entityAt(world, Position.x[state.leader], Position.y[state.leader])]++;
      });
      game.follow(() => state.leader, { cellsAcross: 80 });
      game.setSpeed(12);
      game.lockBoard();
    },
  };

  // Software drawing makes frames late. The page's clock is held to 60 a second, so that each has its one tick.
  const [nextFrame, realNow] = [requestAnimationFrame.bind(window), performance.now.bind(performance)];
  let now = realNow();
  performance.now = () => now;
  const times = [];
  let latest;
  const environment = new window.Environment({ seed: 1, plugins: [busy] });
  await new Promise((resolve) => {
    // A frame has several callbacks, and the microtasks that they queue count too.
    window.requestAnimationFrame = (callback) =>
      nextFrame((time) => {
        if (time !== latest && environment.world.tick >= 720) return resolve();
        if (time !== latest) [latest, now, times[times.length]] = [time, now + 1000 / 60, 0];
        const start = realNow();
        callback(now);
        queueMicrotask(() => (times[times.length - 1] += realNow() - start));
      });
    environment.runSimulation({ paused: false });
  });
  return { times: times.slice(-600), ticks: environment.world.tick };
}

const [browser, site] = await Promise.all([launchChromium(), serve('.')]);
const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
await page.goto(`${site.url}test/fixtures/host-page.html`);
await page.evaluate('import("bitecs").then(({ query }) => void (window.query = query))');
const { times, ticks } = await page.evaluate(busyFrames);
await browser.close();
site.close();
if (ticks < times.length) throw new Error(`Only ${ticks} ticks ran in ${times.length} frames.`);

const textbook = sketchOf(new Environment({ width: 1024, height: 1024, seed: 1 }));
const generation = median(Array.from({ length: 20 }, () => time(textbook.act)));
const slow = times.toSorted((a, b) => a - b)[Math.floor(times.length * 0.95)];
console.log(
  `a frame: ${median(times).toFixed(1)} ms at the median, ${slow.toFixed(1)} ms at the 95th percentile`,
);
console.log(`textbook generation: ${generation.toFixed(1)} ms`);
target('a busy frame at the 95th percentile, over a textbook generation', slow / generation, { atMost: 0.1 });
