import { it } from 'vitest';
import { describeInBrowser, expect, openFile, press, screenPixels } from '../support/browser.ts';
import { entityCount, footprint } from '../support/footprint.ts';
import { serve } from '../support/site.ts';

const HOST_PAGE = 'test/fixtures/host-page.html?size=50';

describeInBrowser(
  'in someone else’s page',
  (visit) => {
    const embed = (script, options) =>
      visit(HOST_PAGE, { after: (page) => page.evaluate(script), ...options });

    it('two playfields are independent, take keys only with the focus, and leave the page alone', async () => {
      const page = await embed(() => {
        const looks = () =>
          [document.body, own, left].map((each) => [...each.computedStyleMap()].join()).join();
        const before = looks();
        window.drivers = [left, right].map((parent) =>
          new Environment({ density: 0 }).runSimulation({ parent }),
        );
        window.looksTheSame = () => looks() === before;
      });
      const generations = page.getByTestId('generation');
      await expect(page.locator('canvas')).toHaveCount(2);
      expect(await page.evaluate(() => looksTheSame())).toBe(true);
      await press(page, '.');
      await page.locator('#right').getByRole('application').click();
      await press(page, '.', '.');
      await page.locator('#own').click();
      await press(page, '.');
      await expect(generations).toHaveText(['0', '2']);
      await expect(page.locator('#left [data-command=play]')).toHaveCSS('text-transform', 'none');
      expect(
        await page.evaluate(() => [location.search, localStorage.length, sessionStorage.length]),
      ).toEqual(['?size=50', 0, 0]);

      await page.evaluate(() => drivers[0].stop());
      await expect(page.locator('#left *')).toHaveCount(0);
      await page.locator('#right').getByRole('application').press('.');
      await expect(generations).toHaveText(['3']);
    });

    it('fifty rounds of start and stop() leak nothing', async () => {
      const page = await embed(() => {
        window.held = [];
        window.rounds = async (count) => {
          for (let i = 0; i < count; i++) {
            const driver = new Environment(20).runSimulation({ parent: right, paused: false });
            // Some are stopped before Phaser has started, and some while it is starting.
            if (i % 5 === 1) await new Promise((resolve) => setTimeout(resolve));
            while (i % 5 > 1 && !(right.querySelector('canvas')?.width > 1))
              await new Promise(requestAnimationFrame);
            // A page may hold on to an element, and that must not hold the rest.
            if (i < 3) held.push(right.querySelector('input'));
            driver.stop();
          }
        };
        new Environment(1).runSimulation({ parent: left });
      });
      await page.evaluate(() => rounds(10).then(() => void held.splice(0)));
      const before = await footprint(page);
      await page.evaluate(() => rounds(50));
      await expect.poll(() => footprint(page)).toMatchObject({ listeners: before.listeners });
      expect(await entityCount(page)).toBe(2);
      await page.evaluate(() => void held.splice(0));
      await expect.poll(() => footprint(page)).toMatchObject({ nodes: before.nodes });
      expect((await footprint(page)).heap - before.heap).toBeLessThan(2_000_000);
    });

    it('no element that outlives stop() holds a world, as a right-clicked one would in Chromium', async () => {
      const page = await embed(() => {
        window.held = new Set();
        new MutationObserver(() => {
          for (const element of left.querySelectorAll('*')) held.add(element);
        }).observe(left, { childList: true, subtree: true });
        const setup = (game) => {
          game.addHeldKey({ name: 'blow', label: 'Blow', keys: ['B'] });
          game.addCommand({ name: 'fail', label: 'Fail', keys: ['Q'], run: (world) => world.missing() });
        };
        const environment = new Environment({ plugins: [{ name: 'wind', setup }] });
        window.driver = environment.runSimulation({ parent: left });
      });
      await page.getByRole('button', { name: 'Fail' }).click();
      await page.getByRole('button', { name: 'Dismiss' }).click();
      for (const name of ['menu', 'library']) {
        await page.locator(`[data-command=${name}]`).click();
        await expect(page.getByRole('dialog')).toBeVisible();
        await press(page, 'Escape');
        await expect(page.locator('dialog')).toHaveCount(0);
      }
      await page.evaluate(() => driver.environment.deal({ width: 9 }));
      await page.locator('[data-command=menu]').click();
      await expect(page.getByRole('dialog')).toBeVisible();
      expect(await entityCount(page)).toBeGreaterThan(0);
      await page.evaluate(() => {
        driver.stop();
        delete window.driver;
      });
      await expect.poll(() => entityCount(page)).toBe(0);
    });

    it('a file that is still being read at stop() leaves the board alone', async () => {
      const page = await embed(() => {
        window.driver = new Environment({ density: 0 }).runSimulation({ parent: left });
        // Each read ends only when the test lets it, and the test goes on in the task after.
        File.prototype.arrayBuffer = () =>
          new Promise((resolve) => {
            window.finishReading = (text) => {
              resolve(new TextEncoder().encode(text).buffer);
              return new Promise((next) => setTimeout(next));
            };
          });
      });
      const population = () => page.evaluate(() => driver.environment.population);
      await openFile(page, 'first.rle', '');
      await page.evaluate(() => finishReading('3o!'));
      expect(await population()).toBe(3);
      await openFile(page, 'late.rle', '');
      await page.evaluate(() => (driver.stop(), finishReading('5o!')));
      expect(await population()).toBe(3);
    });

    it('a plugin gets the scene and its tints, and an error in it is shown with the last whole state', async () => {
      const page = await embed(() => {
        const setup = (game) => {
          game.styleCreatures(() => ({ tint: 0xff0000 }));
          game.onScene((scene, camera) => {
            const { x, y } = camera.toScene(0, 0);
            scene.add.rectangle(x, y, camera.cellSize, camera.cellSize, 0x0000ff);
            return () => scene.missing();
          });
          game.addSystem('after', (world) => world.generation === 2 && world.missing());
        };
        const environment = new Environment({
          width: 2,
          height: 2,
          density: 1,
          plugins: [{ name: 'paint', setup }],
        });
        window.driver = environment.runSimulation({ parent: left, paused: false });
      });
      await expect(page.getByTestId('status')).toContainText(/"paint".*missing is not a function/);
      await expect(page.getByTestId('generation')).toHaveText('1');
      const { x, y, width, height } = await page.getByRole('application').boundingBox();
      const side = (Math.min(width, height) - 36) / 2;
      const pixel = await screenPixels(page);
      const forehead = (column) =>
        pixel({ x: x + width / 2 + (column - 0.5) * side, y: y + height / 2 - 0.72 * side });
      expect([0, 1].map(forehead).map(String)).toEqual(['0,0,255', '255,0,0']);
      await page.evaluate(() => driver.stop());
      await expect(page.locator('#left *')).toHaveCount(0);
    });
  },
  { site: () => serve('.') },
);
