// A game is played by keys, by a gamepad, by thumbs, and inside a frame of another site.
import { afterAll, it } from 'vitest';
import { boardIsDrawn, button, describeInBrowser, expect, NO_WEBGL, press } from '../support/browser.ts';
import { fingersOn, gamepadIn, middleOf } from '../support/devices.ts';
import { serve } from '../support/site.ts';

const PAGE = 'test/fixtures/host-page.html';
const PHONE = { viewport: { width: 844, height: 340 }, hasTouch: true, isMobile: true };
const STILL = { run: [0, 0], aim: [0, 0], dash: false, down: false, secondary: false };

/** In the page: a game that shows `window.seen` what its latest tick read. */
function startProbe({ sticks = 2, ...options }) {
  const seen = (window.seen = { bombs: 0, clicks: 0, ticks: 0 });
  function setup(game) {
    const keys = { up: ['W', 'ArrowUp'], left: ['A'], down: ['S'], right: ['D', 'ArrowRight'] };
    const run = game.addStick({ name: 'run', label: 'Run', keys });
    const aim = sticks > 1 ? game.addStick({ name: 'aim', label: 'Aim' }) : { x: 0, y: 0 };
    const dash = game.addHeldKey({ name: 'dash', label: 'Dash', keys: ['Shift'], pad: 'A' });
    game.addCommand({ name: 'bomb', label: 'Bomb', keys: ['B'], pad: 'X', run: () => seen.bombs++ });
    game.addCommand({ name: 'quit', label: 'Quit', keys: ['Q'], pad: 'Y', run: () => game.end('Over') });
    if (sticks === 1) game.onClick(() => seen.clicks++);
    game.addSystem('tick', () => {
      const { down, secondary } = game.pointer;
      seen.now = { run: [run.x, run.y], aim: [aim.x, aim.y], dash: dash.down, down, secondary };
      seen.ticks++;
    });
    game.addHelp(...Array(12).fill('Run, aim and dash.'));
    game.waitForPlayer();
  }
  window.driver = window.startGame({ name: 'probe', board: { density: 0 }, setup }, options);
}

/** In the page: a game with held arrows and a form, which names no stick and no button of a gamepad. */
function startWithArrows() {
  const seen = (window.seen = {});
  function setup(game) {
    const ways = ['Up', 'Left', 'Down', 'Right'];
    const held = ways.map((way) => game.addHeldKey({ name: way, label: way, keys: [`Arrow${way}`] }));
    const ask = () => [{ name: 'color', label: 'Color', choices: { red: 'Red', blue: 'Blue' } }];
    game.addCommand({ name: 'pick', label: 'Pick', ask, run: (_, { color }) => game.end(color) });
    game.addSystem('tick', () => (seen.ways = ways.filter((_, i) => held[i].down)));
    game.waitForPlayer();
  }
  window.startGame({ name: 'arrows', board: { density: 0 }, setup });
}

const seen = (page, name) => page.evaluate((key) => window.seen[key], name);
const holds = (page, held) => expect.poll(() => seen(page, 'now')).toEqual({ ...STILL, ...held });
const isRunning = (page) => page.evaluate(() => window.driver.running);
const focused = (page) => page.locator(':focus');

const host = await serve('.');
afterAll(() => host.close());

describeInBrowser(
  "a game's controls",
  (visit) => {
    const probe = (options = {}, context = {}) =>
      visit(PAGE, { ...context, after: (page) => page.evaluate(startProbe, options) });

    it('follow the keys and the mouse, with Shift down too, and never stick', async () => {
      const page = await probe();
      const { keyboard, mouse } = page;
      // A page on plain HTTP has no such function.
      await page.evaluate(() => void (navigator.getGamepads = undefined));
      for (const key of ['Shift', 'ArrowUp', 'D']) await keyboard.down(key);
      await mouse.move(400, 400);
      await mouse.down({ button: 'right' });
      await holds(page, { run: [0.707, -0.707], dash: true, secondary: true });
      await mouse.up({ button: 'right' });
      await expect(page.getByTestId('stick').first()).toBeHidden();
      await keyboard.up('D');
      // Shift's release was swallowed, and a later event shows that it is up.
      await page.evaluate(() => document.body.dispatchEvent(new PointerEvent('pointermove')));
      await holds(page, { run: [0, -1] });
      await keyboard.up('Shift');

      await press(page, 'Meta');
      await holds(page, {});
      for (const type of ['blur', 'visibilitychange', 'fullscreenchange', 'contextmenu']) {
        await keyboard.down('ArrowUp');
        await holds(page, { run: [0, -1] });
        await page.evaluate((name) => document.dispatchEvent(new Event(name, { bubbles: true })), type);
        await holds(page, {});
      }

      await keyboard.down('ArrowUp');
      await press(page, 'h');
      const lines = page.getByRole('dialog').locator('dl > div');
      await expect(lines.filter({ hasText: /^(Run|Aim|Dash)/ })).toHaveText([
        'RunWASD↑→',
        'DashShift',
        'RunLeft stickD-pad',
        'AimRight stick',
        'DashA',
      ]);
      await press(page, 'Escape');
      await button(page, 'Continue').click();
      await holds(page, {});
    });

    it('are all reached by a gamepad, from the title to the next game', async () => {
      const page = await probe();
      const pad = gamepadIn(page);
      // The press that starts the game is not one for the game.
      await pad.hold(['A']);
      await holds(page, {});
      await pad.hold([], [0.1, -0.1, 0.61, 0]);
      await holds(page, { aim: [0.5, 0] });
      await pad.hold(['A', 'X', 'down', 'left'], [0, 0, 0, -1]);
      await holds(page, { run: [-0.707, 0.707], aim: [0, -1], dash: true });
      expect(await seen(page, 'bombs')).toBe(1);
      await page.keyboard.down('Shift');
      await pad.unplug();
      await holds(page, { dash: true });
      await page.keyboard.up('Shift');

      await pad.press('Start');
      await expect(focused(page)).toHaveText('Continue');
      await expect(focused(page)).toHaveCSS('outline-style', 'solid');
      await pad.press('down', 'right');
      await expect(focused(page)).toHaveAccessibleName('Help');
      await pad.press('A');
      await expect(page.getByRole('dialog')).toBeVisible();
      await pad.press('down');
      expect(await page.locator('.lf-dialog-body').evaluate((body) => body.scrollTop)).toBeGreaterThan(0);
      await pad.press('B', 'Start');
      expect(await isRunning(page)).toBe(true);

      // The test keeps the time, so that a busy machine makes no rest between two presses.
      const pass = (ms) =>
        page.evaluate((more) => {
          const now = performance.now() + more;
          performance.now = () => now;
        }, ms);
      await pass(0);
      await pad.hold(['A', 'Y']);
      await pad.hold([]);
      for (let i = 0; i < 3; i++) await pass(300).then(() => pad.press('A'));
      await expect(page.getByTestId('result')).toHaveText('Over');
      await pass(600);
      await pad.press('A');
      await expect(page.getByTestId('result')).toBeHidden();
    });

    it('are played by two thumbs, which are not the pointer', async () => {
      const page = await probe({}, PHONE);
      await button(page, 'Start').tap();
      await expect(page.getByTestId('stick')).toHaveText(['Run', 'Aim']);
      const touch = await fingersOn(page);
      const [left, right] = [300, 540].map((x) => ({ x, y: 180 }));
      await touch('touchStart', left, right);
      const pushed = [
        { ...left, x: 360 },
        { ...right, y: 120 },
      ];
      await touch('touchMove', ...pushed);
      await holds(page, { run: [1, 0], aim: [0, -1] });
      const { x, y } = await middleOf(page.getByTestId('stick').first());
      expect({ x: Math.round(x), y: Math.round(y) }).toEqual(left);

      const [dash, bomb, pause] = await Promise.all(
        ['Dash', 'Bomb', 'Pause'].map((name) => middleOf(button(page, name))),
      );
      await touch('touchStart', ...pushed, dash, bomb);
      await holds(page, { run: [1, 0], aim: [0, -1], dash: true });
      await touch('touchEnd');
      await holds(page, {});
      expect(await seen(page, 'bombs')).toBe(1);
      await touch('touchStart', left);
      await touch('touchStart', left, pause);
      await expect(button(page, 'Continue')).toBeVisible();
    });

    it('leave the rest of the board to the pointer, with one stick and a panel', async () => {
      const page = await probe({ sticks: 1, layout: 'panel' }, PHONE);
      await button(page, 'Start').tap();
      await expect(page.getByTestId('stick')).toBeVisible();
      const touch = await fingersOn(page);
      const { x, y } = await middleOf(page.locator('.lf-board'));
      const [thumb, first, second] = [-60, 40, 100].map((dx) => ({ x: x + dx, y: y + 60 }));
      await touch('touchStart', { ...thumb, y });
      await touch('touchMove', thumb);
      await touch('touchStart', thumb, first);
      await holds(page, { run: [0, 1], down: true });
      await touch('touchStart', thumb, first, second);
      await holds(page, { run: [0, 1], down: true, secondary: true });
      await touch('touchEnd');
      await holds(page, {});
      await page.touchscreen.tap(thumb.x, thumb.y);
      await expect.poll(() => seen(page, 'clicks')).toBe(1);
    });

    it('give held arrows to a thumb and to a gamepad, which also fills in a form', async () => {
      const page = await visit(PAGE, { ...PHONE, after: (each) => each.evaluate(startWithArrows) });
      const holdsWays = (...ways) => expect.poll(() => seen(page, 'ways')).toEqual(ways);
      await button(page, 'Start').tap();
      const touch = await fingersOn(page);
      const [up, left] = await Promise.all(['Up', 'Left'].map((name) => middleOf(button(page, name))));
      await touch('touchStart', up);
      await holdsWays('Up');
      await touch('touchMove', { x: left.x, y: up.y });
      await holdsWays('Up', 'Left');
      await touch('touchEnd');

      const pad = gamepadIn(page);
      await pad.hold([], [0.7, 0.7, 0, 0]);
      await holdsWays('Down', 'Right');
      await pad.press('A');
      await expect(focused(page)).toHaveText('Done');
      // A dialog that breaks into play takes no press at first.
      await expect(async () => {
        await pad.press('up');
        await expect(page.getByLabel('Color')).toBeFocused({ timeout: 100 });
      }).toPass();
      await pad.press('right', 'down', 'A');
      await expect(page.getByTestId('result')).toHaveText('blue');
    });

    it("wait for the focus in another site's frame, and never scroll its page", async () => {
      const page = await visit(PAGE, { ready() {}, hasTouch: true });
      const game = page.url();
      await page.goto(host.url + PAGE);
      const html = `<iframe src="${game}" width="960" height="640" style="margin: 600px 0 2000px; border: 0"></iframe>`;
      await page.setContent(`<input style="position: fixed; right: 0">${html}`);
      const frame = page.frames()[1];
      await frame.evaluate(startProbe, { sticks: 1 });
      await boardIsDrawn(frame);
      // The frame's foot is out of view, so that to focus anything there would scroll.
      await page.setViewportSize({ width: 1280, height: 400 });
      await page.evaluate(() => scrollTo(0, 650));
      const sign = frame.getByText('Click to play');
      await expect(sign).toBeVisible();
      // Until the browser has drawn the frame in its new place, it sends the pointer to the host's page.
      await frame.evaluate(() => addEventListener('pointermove', (event) => (window.seen.y = event.clientY)));
      const { y: top } = await frame.locator('html').boundingBox();
      await expect.poll(() => page.mouse.move(200, 100).then(() => seen(frame, 'y'))).toBe(100 - top);
      await page.mouse.click(200, 100);
      await holds(frame, {});
      await expect(sign).toBeHidden();

      const scrollAllWays = async () => {
        await press(page, 'ArrowDown', 'ArrowUp', 'PageDown', 'Home', 'End', 'Shift+Space', 'Space');
        await page.mouse.wheel(0, 300);
      };
      await scrollAllWays();
      await page.locator('input').click();
      await expect(sign).toBeVisible();
      await expect(button(frame, 'Continue')).toBeVisible();
      await page.mouse.click(200, 100);
      await expect.poll(() => isRunning(frame)).toBe(true);
      expect(await seen(frame, 'clicks')).toBe(0);

      await press(page, 'p', 'ArrowUp');
      const touch = await fingersOn(page);
      await touch('touchStart', { x: 100, y: 300 });
      for (const y of [250, 200, 100]) await touch('touchMove', { x: 100, y });
      await touch('touchEnd');
      await page.evaluate(() => scrollBy(0, 100));
      await press(page, 'h');
      await expect(frame.getByRole('dialog')).toBeVisible();
      await press(page, 'PageDown', 'End', 'Escape');
      await page.locator('input').click();
      await gamepadIn(frame).press('A');
      await expect(sign).toBeHidden();
      expect(await page.evaluate(() => scrollY)).toBe(750);
    });
  },
  // The frame gets a process of its own, as one from another site does.
  {
    flags: [...NO_WEBGL.flags, '--site-per-process', '--enable-features=StrictOriginIsolation'],
    site: () => serve('.'),
  },
);

describeInBrowser(
  'a gamepad, in a game that was written for keys',
  (visit) => {
    const turns = (page) => page.getByTestId('generation');

    it('walks, plants and waits in Gardener, and reaches its other buttons by Start', async () => {
      const page = await visit('?game=gardener');
      const pad = gamepadIn(page);
      await pad.press('right');
      await expect(turns(page)).toHaveText('1');
      await pad.hold([], [0, 0, 0, -1]);
      await pad.press('A');
      await expect(turns(page)).toHaveText('3');
      await pad.press('Start', 'left');
      await expect(focused(page)).toHaveAccessibleName('Walk left');
      await pad.press('A', 'B', 'right');
      await expect(turns(page)).toHaveText('5');
    });

    it('marks, unmarks and passes in Duel', async () => {
      const page = await visit('?game=duel&seed=3');
      const [pad, turn] = [gamepadIn(page), page.locator('.lf-game dt:text-is("Turn") + dd')];
      await pad.press('A');
      await expect(page.locator('.lf-by-pad')).toBeVisible();
      await pad.press('right', 'A');
      await expect(turn).toHaveText(/confirm|sacrifice/);
      await pad.press('B');
      await expect(turn).toHaveText(/pick a cell/);
      await pad.press('Y');
      await expect(turns(page)).toHaveText('2');
    });
  },
  NO_WEBGL,
);
