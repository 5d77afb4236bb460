import { PNG } from 'pngjs';
import { it } from 'vitest';
import { describeInBrowser, expect, fittedCells, NO_WEBGL, screenPixels } from '../support/browser.ts';
import { serve } from '../support/site.ts';

const RENDERERS = Object.entries({ WebGL: {}, Canvas: NO_WEBGL });
const HOST = 'test/fixtures/host-page.html';
const [RED, GREEN, BLUE, WHITE] = [
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
  [255, 255, 255],
];

/** In the page: a board of tiles, of which a third are each a sprite, a shape and a turned shape in a layer. */
function startTiles() {
  const sprite =
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><path d="M0 0h1v1H0" fill="#fff"/></svg>';
  const tint = 0xff0000;
  const setup = (game) => {
    const looks = [undefined, { sprite, tint }, [{ shape: 'square', tint }]];
    game.setRule({ states: looks.map((look, i) => ({ name: `state ${i}`, look })), next: (state) => state });
    game.addSystem('reset', () => {
      for (let i = 0; i < 6400; i++) game.environment.setCell(i % 80, Math.floor(i / 80), i % 3);
    });
    const { Position } = game.world.components;
    const isEmpty = (cell) => (Position.y[cell] * 80 + Position.x[cell]) % 3 === 0;
    game.addLayer('over', (cell) => isEmpty(cell) && { shape: 'square', tint, angle: 90 });
    game.follow(() => ({ x: 40.3, y: 39.5 }), { cellsAcross: () => window.across ?? 10 });
    game.onDraw(() => (window.drawn = window.across));
    game.takeTurns();
  };
  window.startGame({ name: 'tiles', board: { width: 80, height: 80, density: 0 }, setup });
}

/** In the page: a row of actors, creatures and layers with each kind of look. */
function startGallery() {
  const square = (tint, more) => ({ shape: 'square', tint, ...more });
  const seen = (window.seen = { depth: 0, frames: 0 });
  const setup = (game) => {
    const { Position } = game.world.components;
    const looks = [
      { shape: 'circle', tint: 0xff0000, colour: 'A released game may have a misspelled field.' },
      [square(0xff0000), false, square(0x00ff00, { offset: { y: 1 } })],
      { bar: 0.4, tint: 0x0000ff },
      { bar: NaN, tint: 0x0000ff },
      { text: 'HH', tint: 0xff0000, scale: 0.8 },
    ];
    const Thing = game.addActor('thing', { look: (actor) => looks[Position.x[actor]] });
    const Deep = game.addActor('deep', { look: () => square(0xff0000, { depth: seen.depth }) });
    game.addSystem('reset', (world) => {
      looks.forEach((_, x) => window.spawn(world, Thing, x, 0));
      for (const x of [0, 1]) window.spawn(world, Deep, x, 3);
      game.environment.setCell(3, 3, true);
    });
    const at = (x, look) => (cell) => Position.x[cell] === x && Position.y[cell] === 3 && look;
    game.addLayer('under', at(0, square(0x00ff00)));
    game.addLayer('over', at(1, square(0x0000ff)));
    game.styleCreatures(() => [square(0x0000ff), square(0x00ff00, { offset: { x: 1 } })]);
    game.styleBoard({ color: 0xffffff, grid: false });
    game.onDraw((draw, view) => {
      seen.view = view;
      draw(square(0x00ff00), 2, 4);
      for (let i = 0; i < seen.counters; i++) draw({ text: seen.frames * 1000 + i, scale: 0.2 }, 0, 4);
      seen.frames++;
    });
    game.onScene((scene) => void (seen.textures = () => scene.textures.getTextureKeys().length));
    game.takeTurns();
  };
  window.startGame({ name: 'gallery', board: { width: 5, height: 5, density: 0 }, setup });
}

/** How many pixels in a part of the page pass a test of their red, green and blue. */
async function countPixels(page, clip, passes) {
  const { data } = PNG.sync.read(await page.screenshot({ clip }));
  let count = 0;
  for (let i = 0; i < data.length; i += 4) if (passes(data[i], data[i + 1], data[i + 2])) count++;
  return count;
}

for (const [renderer, options] of RENDERERS)
  describeInBrowser(
    `looks under ${renderer}`,
    (visit) => {
      const viewport = { width: 700, height: 500 };
      const open = (script, more) =>
        visit(HOST, { viewport, after: (page) => page.evaluate(script), ...more });

      it.each([1, 1.25])('squares tile with no seams at a pixel ratio of %d', async (deviceScaleFactor) => {
        const page = await open(startTiles, { deviceScaleFactor, reducedMotion: 'no-preference' });
        const { x, y, width, height } = await page.locator('.lf-board').boundingBox();
        const clip = { x: x + width / 2 - 100, y: y + height / 2 - 80, width: 200, height: 160 };
        for (const pixels of [64, 25.5, 10.7]) {
          await page.evaluate((cells) => (window.across = cells), width / pixels);
          await page.waitForFunction(() => window.drawn === window.across);
          expect(await countPixels(page, clip, (red, green, blue) => red < 254 || green + blue > 2)).toBe(0);
        }
      });

      it('draws shapes, bars, text and lists, in the order of their layers and depths', async () => {
        const page = await open(startGallery);
        const at = await fittedCells(page, 5);
        const colors = async (...places) => places.map((place) => at(...place)).map(await screenPixels(page));
        await expect
          .poll(() => colors([0, 0], [0.45, 0.45], [1, 0], [1, 1]))
          .toEqual([RED, WHITE, RED, GREEN]);
        const EMPTY = [0x33, 0x44, 0x55];
        expect(await colors([1.8, 0], [2, 0], [2, 0.2], [2.6, 0])).toEqual([BLUE, EMPTY, WHITE, EMPTY]);
        expect(await colors([3, 3], [4, 3], [2, 4])).toEqual([BLUE, GREEN, GREEN]);
        const clip = { ...at(3.55, -0.45), width: at.size * 0.9, height: at.size * 0.9 };
        const red = await countPixels(page, clip, (r, g, b) => r === 255 && g + b === 0);
        expect(red).toBeGreaterThan(at.size ** 2 / 10);
        const { left, right, cellSize } = await page.evaluate(() => window.seen.view);
        expect([(left + right) / 2, cellSize]).toEqual([expect.closeTo(2), expect.closeTo(at.size)]);

        for (const [depth, shown] of [
          [1, [RED, RED]],
          [-1, [GREEN, BLUE]],
          [0, [RED, BLUE]],
        ]) {
          await page.evaluate((value) => (window.seen.depth = value), depth);
          await expect.poll(() => colors([0, 3], [1, 3])).toEqual(shown);
        }

        await page.evaluate(() => Object.assign(window.seen, { frames: 0, counters: 50 }));
        await page.waitForFunction(() => window.seen.frames > 12);
        expect(await page.evaluate(() => window.seen.textures())).toBeLessThan(300);
      });
    },
    { ...options, site: () => serve('.') },
  );

/** In the page: a game on a black ground whose commands are its flourishes. */
function startFlourishes() {
  const seen = (window.seen = {});
  const setup = (game) => {
    const fx = window.addFlourishes(game);
    const commands = {
      text: () => fx.text(10, 10, 'MMM'),
      burst: () => fx.burst(10, 10, { shape: 'circle', tint: 0xff0000, scale: 2 }),
      shake: () => fx.shake(1),
      flood() {
        for (let i = 0; i < 5000; i++) commands.burst();
        fx.banner('After the flood');
      },
      banner() {
        fx.banner('A banner that is far too long for one line of a small phone');
        game.environment.deal({ width: 21 });
      },
    };
    for (const [name, run] of Object.entries(commands)) game.addCommand({ name, label: name, run });
    game.addSystem('tick', () => {});
    game.onScene((scene) => {
      seen.banner = () => scene.children.list.find(({ type }) => type === 'Text');
      seen.sprites = () => scene.children.list.find(({ sprites }) => sprites).sprites;
      scene.events.on('update', () => (seen.shook ||= scene.cameras.main.scrollX !== 0));
      seen.scroll = () => scene.cameras.main.scrollX;
    });
  };
  window.driver = window.startGame({ name: 'flourishes', board: { density: 0 }, setup });
  window.driver.resume();
  window.perform = (name) => window.driver.environment.perform(name);
}

describeInBrowser(
  'flourishes',
  (visit) => {
    const open = (more) => visit(HOST, { after: (page) => page.evaluate(startFlourishes), ...more });

    it('come and go, wait through a pause, are bounded, and fit a phone', async () => {
      const page = await open({ viewport: { width: 320, height: 568 }, reducedMotion: 'no-preference' });
      await page.evaluate('perform("shake")');
      await page.waitForFunction('seen.shook && seen.scroll() === 0');

      await page.evaluate('driver.pause(), perform("text"), perform("burst")');
      await page.waitForFunction('seen.sprites().length === 11');
      const heights = () => page.evaluate('seen.sprites().map(({ y }) => y)');
      const held = await heights();
      await page.evaluate('new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))');
      expect(await heights()).toEqual(held);
      await page.evaluate('perform("flood")');
      await page.waitForFunction(
        'seen.sprites().length === 601 && seen.banner()?.text === "After the flood"',
      );
      await page.evaluate('driver.resume()');
      await page.waitForFunction('seen.sprites().length === 0');

      await page.evaluate('perform("banner")');
      const bounds = await page.waitForFunction(
        'seen.banner()?.text.length > 20 && seen.banner().getBounds()',
      );
      const { x, y, width, height } = await bounds.jsonValue();
      expect([x >= 0, x + width <= 320, y > 100, y + height < 284]).toEqual([true, true, true, true]);
      await page.waitForFunction('!seen.banner()');
    });

    it('show the banner of the first deal, and again once the title card has gone', async () => {
      const start = () => {
        const setup = (game) => {
          const fx = window.addFlourishes(game);
          game.addSystem('reset', () => fx.banner('Level 1'));
          game.addSystem('tick', () => {});
          game.waitForPlayer();
          game.onScene((scene) => {
            window.banner = () => scene.children.list.find(({ type }) => type === 'Text')?.text;
          });
        };
        window.startGame({ name: 'opening', setup });
      };
      const page = await visit(HOST, { after: (host) => host.evaluate(start), ready() {} });
      await page.waitForFunction('window.banner?.() === "Level 1"');
      await page.waitForFunction('!banner()');
      await page.getByRole('button', { name: 'Start' }).click();
      await page.waitForFunction('banner() === "Level 1"');
    });

    it('do not move when motion is reduced', async () => {
      const page = await open();
      await page.evaluate('perform("shake"), perform("text")');
      const heights = await page.evaluate(async () => {
        const all = new Set();
        do {
          await new Promise(requestAnimationFrame);
          for (const { y } of window.seen.sprites()) all.add(y);
        } while (all.size === 0 || window.seen.sprites().length > 0);
        return all.size;
      });
      expect([heights, await page.evaluate('seen.shook')]).toEqual([1, false]);
    });
  },
  { ...NO_WEBGL, site: () => serve('.') },
);

/** In the page: a board in a scene of its own, whose actor is behind a layer until its depth says otherwise. */
function startOwnScene() {
  const { addBoard, Environment, spawn, Phaser } = window.library;
  const setup = (game) => {
    const look = [{ shape: 'square', tint: 0xff0000, depth: 1 }, { text: 'A' }];
    const Thing = game.addActor('thing', { look });
    game.addSystem('reset', (world) => spawn(world, Thing, 0, 0));
    game.addLayer('over', () => ({ shape: 'square', tint: 0x0000ff }));
    game.onDraw((draw, { right }) => draw({ bar: 1, tint: 0x00ff00 }, right - 0.5, 0));
  };
  const environment = new Environment({ width: 3, height: 1, plugins: [{ name: 'own', setup }] });
  const sprite =
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><path d="M0 0h1v1H0" fill="#f00"/></svg>';
  const corners = [
    { sprite },
    { sprite, angle: 90 },
    { sprite, angle: 90, flip: true, alpha: 0.5 },
    { sprite, scale: 0 },
  ];
  const drawCorners = (game) => game.onDraw((draw) => corners.forEach((look, x) => draw(look, x, 0)));
  const turned = new Environment({
    width: 4,
    height: 1,
    density: 0,
    plugins: [{ name: 'turned', setup: drawCorners }],
  });
  function create() {
    addBoard(this, environment, { cellSize: 100 });
    addBoard(this, turned, { x: 300, y: 200, cellSize: 50 }).setScale(2).setAngle(180).setAlpha(0.8);
  }
  document.body.replaceChildren();
  document.body.style.margin = '0';
  window.game = new Phaser.Game({ width: 300, height: 200, banner: false, scene: { create } });
}

for (const [renderer, options] of RENDERERS)
  describeInBrowser(
    `looks in addBoard under ${renderer}`,
    (visit) =>
      it('have their shapes, depths and places, and turn and fade with their container', async () => {
        const page = await visit(HOST, { ready() {} });
        await page.evaluate(`Promise.all([import('../../dist/browser/phaser.js'), import('phaser')]).then(
        ([entry, Phaser]) => void (window.library = { ...entry, Phaser }))`);
        await page.evaluate(startOwnScene);
        const colors = async (y, ...xs) => xs.map((x) => ({ x, y })).map(await screenPixels(page));
        await expect.poll(() => colors(50, 50, 150, 250)).toEqual([RED, BLUE, GREEN]);
        const fifthsOfRed = async (y) =>
          (await colors(y, 25, 75, 125, 175, 225, 275)).map(([red]) => Math.round(red / 51));
        await expect.poll(() => fifthsOfRed(125)).toEqual([2, 0, 0, 0, 0, 0]);
        expect(await fifthsOfRed(175)).toEqual([0, 0, 4, 0, 0, 4]);
      }),
    { ...options, site: () => serve('.') },
  );
