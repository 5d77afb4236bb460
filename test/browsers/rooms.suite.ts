// Rooms across browsers, and through the manual's nginx. All of it is on loopback.
import { afterAll, beforeAll, expect as expectValue, it } from 'vitest';
import { button, describeInBrowser, expect, NO_WEBGL, press } from '../support/browser.ts';
import { agreedBoard, confirmedBoard, invite, kill, room, seated } from '../support/inviting.ts';
import { startNginx } from '../support/nginx.ts';
import { generation } from '../support/playfield.ts';
import { startServer } from '../support/relay.ts';
import { launchChromium } from '../support/site.ts';
import { describeInEachBrowser } from './each-browser.ts';
import { eventually } from './tab.ts';

let nginx;
describeInBrowser(
  'behind nginx and two relays',
  (visit) => {
    it('two play Duel over TLS, and go on once the relays have restarted', async () => {
      const trusting = { ignoreHTTPSErrors: true };
      const red = await visit('?game=duel', trusting);
      const link = await invite(red);
      const blue = await visit(link, trusting);
      await seated(red, blue);
      await kill(red);
      await expect(generation(blue)).toHaveText('1');
      for (const relay of nginx.relays) await relay.stop();
      await expect(room(blue)).toContainText('Connecting');
      for (const i of [0, 1]) await nginx.startRelay(i);
      await seated(red, blue);
      await kill(blue);
      await expect(generation(red)).toHaveText('2');
      expectValue(nginx.logs()).not.toContain(link.split('#room=')[1]);
    });
  },
  { ...NO_WEBGL, site: async () => (nginx = await startNginx()) },
);

describeInEachBrowser((tabOf) => {
  let server, chromium;
  beforeAll(async () => {
    [server, chromium] = await Promise.all([
      startServer('play', '--no-open', '--port', '0'),
      launchChromium(NO_WEBGL.flags),
    ]);
  });
  afterAll(() => Promise.all([chromium?.close(), server?.stop()]));

  async function meet(game) {
    const [red, tab] = [await chromium.newPage(), tabOf()];
    await red.goto(`${server.url}?game=${game}`);
    await tab.open(await invite(red));
    await eventually(() => tab.text('[data-testid=room]')).toContain('You are Blue. Red is here.');
    await seated(red);
    return { red, tab };
  }

  it('plays Duel with Chromium', async () => {
    const { red, tab } = await meet('duel');
    await kill(red);
    await eventually(() => tab.text('[data-testid=room]')).toContain('Your turn');
    await tab.click('[data-command=pass]');
    await expect(generation(red)).toHaveText('2');
    await agreedBoard(red, tab.driver);
    await red.close();
  });

  it('plays Volley with Chromium, and the two never drift apart', async () => {
    const { red, tab } = await meet('volley');
    await button(red, 'Start').click();
    await red.keyboard.down('c');
    await tab.box('[data-command=pause]');
    await expect
      .poll(async () => (await tab.press('w'), await confirmedBoard(red)).tick, { intervals: [50] })
      .toBeGreaterThan(200);
    await press(red, 'Escape');
    const { actors } = await agreedBoard(red, tab.driver);
    expectValue(actors[1].y).toBeLessThan(actors[0].y);
    expectValue([
      await red.getByTestId('status').textContent(),
      await tab.text('[data-testid=status]'),
    ]).toEqual(['', '']);
    await red.close();
  });
});
