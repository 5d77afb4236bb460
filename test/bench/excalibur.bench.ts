import { launchChromium, serve } from '../support/site.ts';
import { median, target } from './measure.ts';

/** In the page: the JavaScript time of each frame of one scene in either engine, and how many hits its shots made. */
async function framesIn(engine) {
  const [WIDTH, HEIGHT, CELL, FOES, SHOTS] = [80, 50, 16, 1000, 200];
  /** In cells: the radius of each, and how far it goes in a tick. */
  const [FOE, SHOT] = [
    { radius: 0.4, speed: 0.03 },
    { radius: 0.15, speed: 0.3 },
  ];
  let [seed, hits] = [1, 0];
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const startOf = ({ speed }) => {
    const [x, y, turn] = [random() * WIDTH, random() * HEIGHT, random() * 2 * Math.PI];
    return { x, y, dx: speed * Math.cos(turn), dy: speed * Math.sin(turn) };
  };
  const [foes, shots] = [Array(FOES).fill(FOE), Array(SHOTS).fill(SHOT)].map((all) => all.map(startOf));

  async function inLifefield() {
    const { query } = await import(['bitecs'][0]);
    const { near, spawn, startGame } = window;
    const setup = (game) => {
      const fields = { dx: Float32Array, dy: Float32Array };
      const kindOf = (name, { radius }, tint) =>
        game.addActor(name, { smooth: true, fields, look: { shape: 'circle', scale: 2 * radius, tint } });
      const [Foe, Shot] = [kindOf('foe', FOE, 0xff0000), kindOf('shot', SHOT, 0x0000ff)];
      const add = (Kind, { x, y, dx, dy }) => {
        const actor = spawn(game.world, Kind, x, y);
        [Kind.dx[actor], Kind.dy[actor]] = [dx, dy];
      };
      game.addSystem('reset', () => {
        for (const foe of foes) add(Foe, foe);
        for (const shot of shots) add(Shot, shot);
      });
      game.addSystem('tick', (world) => {
        for (const Kind of [Foe, Shot]) {
          for (const actor of query(world, [Kind])) {
            Kind.x[actor] += Kind.dx[actor];
            Kind.y[actor] += Kind.dy[actor];
          }
        }
        for (const shot of query(world, [Shot]))
          hits += near(world, Foe, Shot.x[shot], Shot.y[shot], FOE.radius + SHOT.radius).length;
      });
      game.styleBoard({ grid: false });
      game.follow(() => ({ x: WIDTH / 2, y: HEIGHT / 2 }), { cellsAcross: WIDTH });
    };
    startGame({ name: 'swarm', board: { width: WIDTH, height: HEIGHT, edges: 'wrap', density: 0 }, setup });
  }

  /** Actors with circle colliders and one graphic for each kind. Collision groups spare it all pairs but a shot and a foe. */
  async function inExcalibur() {
    const ex = await import(['../../node_modules/excalibur/build/esm/excalibur.min.js'][0]);
    const [width, height] = [WIDTH * CELL, HEIGHT * CELL];
    const game = new ex.Engine({
      width,
      height,
      physics: { sparseHashGrid: { size: 2 * CELL } },
      suppressPlayButton: true,
      suppressConsoleBootMessage: true,
      configurePerformanceCanvas2DFallback: { allow: false },
    });
    const add = (starts, { radius }, color, collisionGroup) => {
      const graphic = new ex.Circle({ radius: radius * CELL, color });
      return starts.map(({ x, y, dx, dy }) => {
        const actor = new ex.Actor({
          pos: ex.vec(x * CELL, y * CELL),
          vel: ex.vec(dx * CELL * 60, dy * CELL * 60),
          radius: radius * CELL,
          collisionType: ex.CollisionType.Passive,
          collisionGroup,
        });
        actor.graphics.use(graphic);
        actor.onPostUpdate = () => {
          actor.pos.x = (actor.pos.x + width) % width;
          actor.pos.y = (actor.pos.y + height) % height;
        };
        game.add(actor);
        return actor;
      });
    };
    add(foes, FOE, ex.Color.Red, ex.CollisionGroupManager.create('foes'));
    for (const shot of add(shots, SHOT, ex.Color.Blue, ex.CollisionGroupManager.create('shots')))
      shot.onPreCollisionResolve = () => hits++;
    await game.start();
  }

  // Software drawing makes frames late. The page's clock is held to 60 a second, so that each has its one tick.
  const [nextFrame, realNow] = [requestAnimationFrame.bind(window), performance.now.bind(performance)];
  let now = realNow();
  performance.now = () => now;
  const times = [];
  let stamp;
  await new Promise((resolve, reject) => {
    // A frame may have several callbacks, and the microtasks that they queue count too.
    window.requestAnimationFrame = (callback) =>
      nextFrame((time) => {
        if (time !== stamp && times.length === 300) return resolve();
        // Until the first hit, the engine is still loading.
        if (hits === 0) times.length = 0;
        if (time !== stamp || hits === 0) times.push(0);
        if (time !== stamp) [stamp, now] = [time, now + 1000 / 60];
        const start = realNow();
        callback(now);
        queueMicrotask(() => (times[times.length - 1] += realNow() - start));
      });
    (engine === 'Lifefield' ? inLifefield : inExcalibur)().catch(reject);
  });
  return { times: times.slice(120), hits };
}

const [browser, site] = await Promise.all([launchChromium(), serve('.')]);
const frames = [];
for (const engine of ['Lifefield', 'Excalibur']) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  await page.goto(`${site.url}test/fixtures/host-page.html`);
  const { times, hits } = await page.evaluate(framesIn, engine);
  await page.close();
  console.log(`${engine}: ${median(times).toFixed(1)} ms a frame, ${hits} hits`);
  // A shot overlaps about a quarter of a foe on average.
  if (Math.abs(hits / (300 * 200) - 0.24) > 0.05) throw new Error(`${engine} did not play the same scene.`);
  frames.push(median(times));
}
await browser.close();
site.close();
target("a frame, over Excalibur's", frames[0] / frames[1], { atMost: 0.125 });
