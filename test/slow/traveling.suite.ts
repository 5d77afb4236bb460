// Patterns on their way between boards, and a board that holds still for the player.
import { it } from 'vitest';
import {
  button,
  copiedPattern,
  describeInBrowser,
  expect,
  fittedCells,
  fromMenu,
  NO_WEBGL,
  openFile,
  paste,
  PHONE,
  press,
} from '../support/browser.ts';
import { fingersOn } from '../support/devices.ts';
import { generation, goTo, population, status } from '../support/playfield.ts';

const STRIPES = 'x = 8, y = 4, rule = B3/S23:T8,4\n8o2$8o!';

/** Waits for some frames, in each of which a running board would move on. */
const frames = (page, count) =>
  page.evaluate(async (left) => {
    while (left-- > 0) await new Promise(requestAnimationFrame);
  }, count);

describeInBrowser(
  'a pattern that travels',
  (visit) => {
    it('says that a stamp leaves out its grid, and opens on that grid', async () => {
      const page = await visit('?density=0');
      await paste(page, 'x = 3, y = 1, rule = B3/S23:T72,48\n3o!');
      await expect(status(page)).toContainText('A stamp leaves out its grid, T72,48.');
      await button(page, 'Open as a new board').click();
      await expect(population(page)).toHaveText('3');
      expect((await copiedPattern(page)).rule).toBe('B3/S23:T72,48');
      await press(page, 'Control+v');
      await expect(status(page)).toHaveText('Click, tap or press Enter to stamp it.');
      await button(page, 'Open as a new board').click();
      await expect(status(page)).toContainText('Opened');
      await expect(button(page, 'Turn left')).toBeHidden();
    });

    it('opens from Patterns as a board of its own, though it would fit as a stamp', async () => {
      const page = await visit('?seed=7');
      await button(page, 'Patterns').click();
      await page.getByRole('button', { name: /^Lightweight spaceship/ }).click();
      await button(page, 'Open as a new board').click();
      await expect(population(page)).toHaveText('9');
      expect((await copiedPattern(page)).rule).toBe('B3/S23');
    });

    it('keeps its torus after Ctrl+A, for Copy and for Identify', async () => {
      const page = await visit('?density=0');
      await openFile(page, 'stripes.rle', STRIPES);
      await expect(population(page)).toHaveText('16');
      await press(page, 'Control+a');
      expect((await copiedPattern(page)).rule).toBe('B3/S23:T8,4');
      await button(page, 'Identify').click();
      await expect(status(page)).toContainText(/still life/i);
    });

    it('says when a stamp would be out of phase under B0', async () => {
      const page = await visit('?density=0&rule=B013568/S01');
      await paste(page, '#CXRLE Gen=7\nx = 3, y = 1, rule = B013568/S01\n3o!');
      await expect(status(page)).toContainText('step once to keep its phase');
      await press(page, '.', 'Control+v');
      await expect(status(page)).toHaveText('Click, tap or press Enter to stamp it.');
    });

    it.each(['none', 'dead'])('is a stamp however far it has flown, with edges %s', async (edges) => {
      const page = await visit(`?density=0&edges=${edges}`);
      await paste(page, '#CXRLE Pos=7000000000,7000000000 Gen=28000000000\nx = 3, y = 3\nbo$2bo$3o!');
      await expect(status(page)).toContainText('to stamp it');
      await press(page, 'Enter');
      await expect(population(page)).toHaveText('5');
    });
  },
  NO_WEBGL,
);

describeInBrowser(
  'the view and the clock',
  (visit) => {
    it('choosing a kind in the census shows those objects, and not the gliders that escaped', async () => {
      const page = await visit('?pattern=r-pentomino');
      await goTo(page, 147_267);
      await expect(generation(page)).toHaveText('147267');
      await expect(status(page)).toContainText('has settled');
      const box = await page.locator('.lf-board').boundingBox();
      for (const before of [[], ['f']]) {
        await press(page, ...before);
        await fromMenu(page, 'What it made');
        await page.getByTestId('kind').filter({ hasText: 'Block' }).click();
        await expect(status(page)).toHaveText('Marked 8 × Block.');
        await page.mouse.move(box.x + 20, box.y + 20);
        const reach = async () => {
          const corner = await page.getByTestId('cursor').textContent();
          return Math.hypot(...corner.split(',').map(parseFloat));
        };
        await expect.poll(reach).toBeLessThan(200);
      }
    });

    it('a running board waits while a stroke lasts, and goes on when it is let go', async () => {
      const page = await visit('?density=0&paused=0&speed=60');
      const at = await fittedCells(page, 20);
      await page.mouse.move(at(2, 5).x, at(2, 5).y);
      await page.mouse.down();
      await frames(page, 10);
      const held = await generation(page).textContent();
      await page.mouse.move(at(11, 5).x, at(11, 5).y);
      await frames(page, 10);
      await expect(population(page)).toHaveText('10');
      await expect(generation(page)).toHaveText(held);
      await expect(button(page, 'Pause')).toBeVisible();
      await page.mouse.up();
      await expect(generation(page)).not.toHaveText(held);
    });

    it.each([
      ['is canceled', 'touchCancel', []],
      ['becomes a pinch', 'touchStart', [9, 15]],
    ])('it goes on too when the stroke %s', async (_, ending, columns) => {
      const page = await visit('?density=0&rule=B/S012345678&paused=0&speed=60', PHONE);
      const [at, fingers] = [await fittedCells(page, 20), await fingersOn(page)];
      const touch = (type, xs) => fingers(type, ...xs.map((x) => at(x, 5)));
      await touch('touchStart', [2]);
      await touch('touchMove', [9]);
      await expect(population(page)).toHaveText('8');
      const held = await generation(page).textContent();
      await frames(page, 10);
      await expect(generation(page)).toHaveText(held);
      await touch(ending, columns);
      await expect(generation(page)).not.toHaveText(held);
    });
  },
  NO_WEBGL,
);
