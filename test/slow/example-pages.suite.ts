// Each example in the built site.
import { it } from 'vitest';
import { oldAge } from '../../examples/2-plugin/plugin.ts';
import { actTimes, board } from '../support/boards.ts';
import {
  button,
  describeInBrowser,
  expect,
  fittedCells,
  NO_WEBGL,
  press,
  screenPixels,
} from '../support/browser.ts';
import { generation, reload, shareLink } from '../support/playfield.ts';

const line = (page, label) => page.locator('dl > div', { hasText: label }).locator('dd');

it('in the plugin, a block dies of old age after twelve generations', () => {
  const environment = board('.... .OO. .OO. ....', { plugins: [oldAge] });
  expect([12, 1].map((generations) => actTimes(environment, generations).population)).toEqual([4, 0]);
});

describeInBrowser(
  'the examples',
  (visit) => {
    it('the plugin runs in the playfield', async () => {
      const page = await visit('examples/2-plugin/');
      await press(page, '.');
      await expect(generation(page)).toHaveText('1');
      await expect(line(page, 'Died of old age')).toHaveText('0');
    });

    it('the shooter ends, and Enter plays again', async () => {
      const page = await visit('examples/3-shooter/');
      await press(page, 'Enter');
      await expect(page.getByTestId('result')).toContainText('You were hit');
      await press(page, 'Enter');
      await expect(page.getByTestId('result')).toBeHidden();
    });

    it('the platformer runs by a key, and counts a fall', async () => {
      const page = await visit('examples/8-platformer/');
      await press(page, 'Enter');
      await page.keyboard.down('ArrowRight');
      await expect(line(page, 'Falls')).toHaveText(/[1-9]/);
    });

    it('the puzzle keeps its stamps through a reload, and is won with Go', async () => {
      const page = await visit('examples/4-puzzle/');
      const at = await fittedCells(page, 30, 20);
      await page.mouse.click(at(1, 3).x, at(1, 3).y);
      await button(page, 'Turn').click();
      await page.mouse.click(at(26, 3).x, at(26, 3).y);
      await reload(page);
      await button(page, 'Go').click();
      await expect(page.getByTestId('result')).toContainText('32');
    });

    it('the game with its own site has its name alone, and links that open', async () => {
      const page = await visit('examples/5-own-site/');
      await expect(page).toHaveTitle('Moth Hunt');
      await button(page, 'Start').click();
      await expect(line(page, 'Seconds left')).not.toHaveText('45');
      await button(page, 'Pause').click();
      await button(page, 'Help').click();
      await expect(page.getByRole('dialog')).toContainText('Steer with the arrows');
      expect(await page.locator('.lifefield').innerText()).not.toMatch(/lifefield/i);
      await press(page, 'Escape');
      const seconds = await line(page, 'Seconds left').textContent();
      await expect(line(await visit(await shareLink(page)), 'Seconds left')).toHaveText(seconds);
    });

    it('a link that is only looked at does not take the place of the player’s own game', async () => {
      const link = await shareLink(await visit('examples/5-own-site/'));
      const own = await visit('examples/5-own-site/');
      // The shelf has answered once the game has its place in the history.
      await own.waitForFunction(() => history.state);
      await press(own, 'ArrowLeft');
      await expect(line(own, 'Seconds left')).not.toHaveText('45');
      await press(own, 'Space');
      const seconds = await line(own, 'Seconds left').textContent();
      await reload(own);
      const context = own.context();
      const guest = await visit(link, { context });
      await expect(button(guest, 'Start')).toBeVisible();
      await reload(guest);
      await expect(line(guest, 'Seconds left')).toHaveText('45');
      await expect(line(await visit('examples/5-own-site/', { context }), 'Seconds left')).toHaveText(
        seconds,
      );
    });

    it('the board in its own scene shows a glider where it is clicked, and loads no controls', async () => {
      const page = await visit('?paused', { viewport: { width: 640, height: 480 } });
      const scripts = [];
      page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.text()));
      await page.goto(new URL('examples/6-own-scene/', page.url()).href);
      /** How many cells show a creature, at the spot that is clicked and just past it. */
      async function creatures() {
        const pixel = await screenPixels(page);
        const cells = Array.from({ length: 36 }, (_, i) => [17 + (i % 6), 2 + Math.floor(i / 6)]);
        return cells.filter(([x, y]) => pixel({ x: 44 + x * 24, y: 72 + y * 24 })[1] < 230).length;
      }
      await expect.poll(creatures).toBe(0);
      await page.mouse.click(44 + 18 * 24, 76 + 3 * 24);
      await expect.poll(creatures, { intervals: [30] }).toBeGreaterThan(2);
      expect((await Promise.all(scripts)).filter((code) => code.includes('lf-toolbar'))).toHaveLength(0);
    });
  },
  NO_WEBGL,
);
