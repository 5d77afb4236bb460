import { it } from 'vitest';
import snowball from '../../src/games/snowball/index.ts';
import { Environment, parsePattern, stamp } from '../../src/index.ts';
import {
  boardIsDrawn,
  button,
  describeEmbedded,
  describeInBrowser,
  drag,
  expect,
  fittedCells,
  NO_WEBGL,
  openFile,
  PHONE,
  press,
  screenPixels,
} from '../support/browser.ts';
import { fingersOn, gamepadIn, middleOf } from '../support/devices.ts';
import { generation, reload, shownSave, status } from '../support/playfield.ts';

const ticksPass = async (page, more) => {
  const from = Number(await generation(page).textContent());
  await expect.poll(async () => Number(await generation(page).textContent())).toBeGreaterThan(from + more);
};

async function stateOf(page) {
  const environment = new Environment({ plugins: [snowball] });
  const save = await shownSave(page);
  environment.load(save);
  return { ...environment.get(snowball).player.place(), ...JSON.parse(save).board.resources.player };
}

describeInBrowser(
  'Snowball',
  (visit) => {
    it('is played by keys and mouse, pauses behind a dialog, and goes on after a reload', async () => {
      const page = await visit('?game=snowball&tools');
      await expect(page.getByTestId('ready')).toContainText('Keep the creatures');
      await press(page, 'Enter');
      await expect(page.getByTestId('ready')).toBeHidden();
      const { x, y } = await middleOf(page.locator('.lf-board'));
      await page.keyboard.down('a');
      await page.mouse.click(x + 100, y);
      await ticksPass(page, 2);
      await page.keyboard.up('a');

      await button(page, 'Help').click();
      await press(page, 'Escape');
      await expect(status(page)).toContainText('Paused.');
      const state = await stateOf(page);
      expect(state).toMatchObject({ y: 49 });
      expect(state.x).toBeLessThan(44);
      expect(state.nextThrow).toBeGreaterThan(0);
      await reload(page);
      expect(await stateOf(page)).toEqual(state);
      await button(page, 'Continue').click();
      await ticksPass(page, 0);
    });

    const line = (page, label) => page.locator(`dt:text-is("${label}") + dd`);

    /** Opens a game in which a block is below the runner. */
    async function withBlock(options) {
      const twin = new Environment({ seed: 1, plugins: [snowball] });
      stamp(twin.world, parsePattern('2o$2o!'), 45, 56);
      const page = await visit('?game=snowball', options);
      await openFile(page, 'block.json', twin.save());
      await expect(status(page)).toContainText('block.json');
      return page;
    }

    it('is played by touch, with one thumb that runs and one that throws', async () => {
      const page = await withBlock({ ...PHONE, deviceScaleFactor: 1 });
      await button(page, 'Start').tap();
      const touch = await fingersOn(page);
      await touch('touchStart', { x: 80, y: 500 }, { x: 300, y: 500 });
      await touch('touchMove', { x: 80, y: 440 }, { x: 300, y: 560 });
      await expect(line(page, 'Score')).not.toHaveText('0');
      await touch('touchEnd');
      await button(page, 'Pause').tap();
      expect((await stateOf(page)).y).toBeLessThan(49);
    });

    it('is played by a gamepad, and a run that is left still counts for Best', async () => {
      const page = await withBlock({});
      const pad = gamepadIn(page);
      await pad.press('A');
      // The pad's code loads at its first press, and must see that let go before the next.
      await expect(page.locator('.lf-card')).toBeHidden();
      await pad.hold([]);
      await pad.hold(['A']);
      await expect(line(page, 'Score')).toHaveText('40');
      await page.goto(page.url().replace(/[?#].*/, '?game=snowball&seed=2'));
      await expect(line(page, 'Score')).toHaveText('0');
      await expect(line(page, 'Best')).toHaveText('40');
    });
  },
  NO_WEBGL,
);

/** In the page: a ticking game with a ship that flies right for ever, on a board that is larger than the view. */
function startFlight() {
  const square =
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 1"><path fill="#f00" d="M0 0h1v1H0z"/><path fill="#00f" d="M1 0h1v1H1z"/></svg>';
  const seen = (window.seen = { beeps: 0, phaser: [] });
  const flight = {
    name: 'flight',
    board: { edges: 'none', density: 0 },
    setup(game) {
      const look = { sprite: square, sheet: { columns: 2 }, frames: [1], scale: 2 };
      const Ship = game.addActor('ship', { smooth: true, look });
      const state = game.addResource('state', { ship: 0 });
      const best = (seen.best = game.addRecord('best', { beeps: 0 }));
      const beep = game.addEffect(() => seen.beeps++);
      game.addCommand({ name: 'beep', label: 'Beep', keys: ['B'], run: () => (beep(), best.beeps++) });
      game.addSystem('reset', (world) => (state.ship = window.spawn(world, Ship, 0, 0)));
      game.addSystem('tick', () => {
        seen.x = Ship.x[state.ship] += 0.1;
        seen.ahead = game.pointer.x - seen.x;
      });
      game.follow(() => state.ship, { cellsAcross: 20 });
      game.onScene((scene, camera, layer) => {
        scene.input.on('pointerdown', ({ x, y }) => seen.phaser.push(Math.round(camera.toCells(x, y).y)));
        scene.input.keyboard.on('keydown-Q', () => seen.phaser.push('Q'));
        const flag = scene.add.rectangle(0, 3, 1, 1, 0x00ff00);
        layer.add(flag);
        seen.plantFlag = () => (flag.x = Ship.x[state.ship] + 4);
      });
      game.lockBoard();
    },
  };
  window.start = (options) => (window.driver = window.startGame(flight, options));
  window.start({ title: 'Sky', theme: { background: '#102030' }, show: ['play', 'mute'] }).resume();
}

describeEmbedded('startGame', (embed) => {
  const seen = (page, name) => page.evaluate((key) => window.seen[key], name);

  it('follows an actor, and keeps the pointer and the layer right as the camera moves', async () => {
    const page = await embed(startFlight);
    const board = page.locator('.lf-board');
    const { x, y } = await middleOf(board);
    const cell = (await board.boundingBox()).width / 20;
    await page.mouse.click(x + 5 * cell, y - 2 * cell);
    await press(page, 'q');
    await expect.poll(() => seen(page, 'phaser')).toEqual([-2, 'Q']);
    const from = await seen(page, 'x');
    await expect.poll(() => seen(page, 'x')).toBeGreaterThan(from + 6);
    expect(Math.abs((await seen(page, 'ahead')) - 5)).toBeLessThan(2);

    await page.evaluate(() => (window.driver.pause(), window.seen.plantFlag()));
    // The pause card would cover the ship.
    await page.addStyleTag({ content: '.lf-over { display: none !important }' });
    const colors = async () =>
      [
        { x, y },
        { x: x + 4 * cell, y: y + 3 * cell },
      ].map(await screenPixels(page));
    await expect.poll(colors).toEqual([
      [0, 0, 255],
      [0, 255, 0],
    ]);
  });

  it('has your title and theme, and no button or key for what is left out', async () => {
    const page = await embed(startFlight);
    await expect(page).toHaveTitle('Sky');
    await expect(page.locator('.lifefield button:visible')).toHaveText(['Pause']);
    await press(page, 'Space');
    await expect(page.locator('.lifefield button:visible')).toHaveText(['Continue', 'Mute']);
    const { x, y } = await page.locator('.lf-card').boundingBox();
    expect((await screenPixels(page))({ x: x + 8, y: y + 40 })).toEqual([0x10, 0x20, 0x30]);
    expect(await page.locator('.lifefield').innerText()).not.toMatch(/lifefield/i);
    const state = () => page.evaluate(() => window.driver.environment.save());
    const before = await state();
    await press(page, 'r', 'n', '.', ',', 'h', 'Control+z', 'Delete');
    expect(await state()).toBe(before);
    await expect(page.getByRole('dialog')).toBeHidden();

    const refusal = page.evaluate(() => window.start({ show: ['pley'] }));
    await expect(refusal).rejects.toThrow(/"flight".*no part "pley"/);
  });

  it('plays an effect once unless it is muted, and keeps records apart from those of another game', async () => {
    const page = await embed(startFlight);
    await press(page, 'b');
    await expect.poll(() => seen(page, 'beeps')).toBe(1);
    await press(page, 'm', 'b');
    const from = await seen(page, 'x');
    await expect.poll(() => seen(page, 'x')).toBeGreaterThan(from);
    expect(await seen(page, 'beeps')).toBe(1);

    await page.reload();
    await page.evaluate(startFlight);
    await expect(button(page, 'Unmute')).toBeVisible();
    expect(await seen(page, 'best')).toEqual({ beeps: 2 });
    await page.evaluate(() => void (window.driver.stop(), window.start({ id: 'another' })));
    await boardIsDrawn(page);
    expect(await seen(page, 'best')).toEqual({ beeps: 0 });
  });

  it('leaves the page its own parameters and anchors, and goes on when one is followed', async () => {
    const page = await embed(startFlight);
    await press(page, 'b');
    await page.evaluate(() => (location.hash = 'rules'));
    await press(page, 'b');
    const from = await seen(page, 'x');
    await expect.poll(() => seen(page, 'x')).toBeGreaterThan(from + 2);
    await expect(page).toHaveURL(/\?size=50#rules$/);
  });

  it('gives a drag to onPaint, as one undo', async () => {
    const page = await embed(() => {
      const setup = (game) => {
        const state = (window.state = game.addResource('state', { cells: 0 }));
        game.onPaint(() => state.cells++);
      };
      window.startGame({ name: 'brush', board: { density: 0 }, setup }, { show: ['undo'] });
    });
    const at = await fittedCells(page, 20);
    const painted = () => page.evaluate(() => window.state.cells);
    await drag(page, [at(2, 5), at(9, 5), at(4, 5)]);
    await expect.poll(painted).toBe(8);
    await press(page, 'Control+z');
    await expect.poll(painted).toBe(0);
  });

  it('names the plugin whose sprite sheet is missing', async () => {
    const page = await embed(() => {
      const look = { sprite: 'nowhere.png', sheet: { columns: 4 } };
      window.startGame({ name: 'jam', setup: (game) => void game.addActor('ship', { look }) });
    });
    await expect(status(page)).toContainText(/"jam".*nowhere\.png/);
  });
});
