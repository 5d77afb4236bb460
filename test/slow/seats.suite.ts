// Two players share a keyboard, two gamepads or a touch screen, or each has a device.
import { afterAll, expect as expectValue, it } from 'vitest';
import { button, describeInBrowser, expect, NO_WEBGL, press } from '../support/browser.ts';
import { fingersOn, gamepadIn, middleOf } from '../support/devices.ts';
import { invite, room } from '../support/inviting.ts';
import { startServer } from '../support/relay.ts';
import { serve } from '../support/site.ts';

const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };

/** In the page: a game that shows `window.seen` what each seat holds. Only Blue's held key is an arrow. */
function startProbe() {
  function setup(game) {
    game.setSeats(['Red', 'Blue']);
    const seats = ['A', 'ArrowLeft'].map((key, seat) => ({
      aim: game.addStick({ name: `aim ${seat}`, label: 'Aim', pad: 'right', seat }),
      lean: game.addHeldKey({ name: `lean ${seat}`, label: 'Lean', keys: [key], seat }),
      fire: game.addHeldKey({ name: `fire ${seat}`, label: 'Fire', keys: [`${seat}`], seat }),
    }));
    const horn = game.addHeldKey({ name: 'horn', label: 'Horn' });
    const downOf = (keys) => Object.keys(keys).filter((name) => keys[name].down || keys[name].x > 0);
    game.addSystem('tick', () => (window.seen = [...seats, { horn }].map((keys) => downOf(keys).join())));
    game.waitForPlayer();
  }
  window.startGame({ name: 'probe', board: { density: 0 }, setup });
}

const sees = (page, ...held) => expect.poll(() => page.evaluate(() => window.seen)).toEqual(held);
const touchButtons = (page) => page.locator('.lf-touch button:visible');

const host = await serve('.');
afterAll(() => host.close());

describeInBrowser(
  'seats on one device',
  (visit) => {
    const probe = (context) =>
      visit('test/fixtures/host-page.html', { ...context, after: (page) => page.evaluate(startProbe) });

    it('each have a gamepad, which stays theirs, and a heading in Help', async () => {
      const page = await probe();
      const [first, second] = [gamepadIn(page, 1), gamepadIn(page, 3)];
      await first.hold([]);
      await expect.poll(async () => (await second.press('A'), button(page, 'Start').isHidden())).toBe(true);
      await first.hold(['left']);
      await second.hold(['A'], [0, 0, 1, 0]);
      await sees(page, 'lean', 'aim,fire', '');
      await first.hold(['A']);
      await second.hold(['X', 'left']);
      await sees(page, 'fire', 'lean', 'horn');
      await first.unplug();
      await sees(page, '', 'lean', 'horn');

      await press(page, '?');
      const keysOf = (name) => page.locator('.lf-columns section', { hasText: name }).locator('kbd');
      await expect(keysOf('Red')).toHaveText(['A', '0']);
      await expect(keysOf('Blue')).toHaveText(['←', '1']);
    });

    it('each have half of a touch screen', async () => {
      const page = await probe({ ...PHONE, isMobile: false });
      await button(page, 'Start').tap();
      await expect(page.getByTestId('stick')).toHaveText([/Red\s*Aim/, /Blue\s*Aim/]);
      const fires = await Promise.all((await button(page, 'Fire').all()).map(middleOf));
      expectValue(fires.map(({ x }) => x < 195)).toEqual([true, false]);
      const fingers = await fingersOn(page);
      await fingers('touchStart', fires[0], { x: 220, y: 200 });
      await fingers('touchMove', fires[0], { x: 280, y: 200 });
      await sees(page, 'fire', 'aim', '');
    });
  },
  { ...NO_WEBGL, site: () => ({ url: host.url, close() {} }) },
);

describeInBrowser(
  'seats in a room',
  (visit) => {
    it("show a phone only its own seat's controls, give any pad that seat, and give a watcher nothing", async () => {
      const red = await visit('?game=volley');
      const link = await invite(red);
      const blue = await visit(link, PHONE);
      await expect(room(blue)).toContainText('You are Blue. Red is here.');
      await button(red, 'Start').or(button(red, 'Continue')).click();
      await expect(blue.getByTestId('stick')).toHaveText(['Run']);
      await expect(touchButtons(blue)).toHaveCount(2);
      expectValue((await middleOf(blue.getByTestId('stick'))).x).toBeLessThan(195);
      expectValue((await middleOf(blue.locator('[data-command="blue-launch"]'))).x).toBeGreaterThan(195);

      await gamepadIn(blue).hold(['A']);
      await expect(red.locator('dl > div', { hasText: 'Blue' }).locator('dd')).not.toHaveText('0');

      const watcher = await visit(link, PHONE);
      await expect(room(watcher)).toContainText('You are watching.');
      await expect(watcher.locator('.lf-touch :is(button, .lf-stick)')).toHaveCount(0);
    });
  },
  {
    ...NO_WEBGL,
    async site() {
      const server = await startServer('play', '--no-open', '--port', '0');
      return { url: server.url, close: () => server.stop() };
    },
  },
);
