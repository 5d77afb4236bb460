import { it } from 'vitest';
import { describeEmbedded, expect, openFile, press } from '../support/browser.ts';
import { entityCount } from '../support/footprint.ts';

describeEmbedded('stopping an embedded playfield', (embed) => {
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

  it.each(['export-gif', 'export-png', 'library'])(
    '%s does not go ahead if stop() comes while it loads',
    async (name) => {
      const page = await embed(() => {
        window.driver = new Environment().runSimulation({ parent: left });
        window.root = left.firstChild;
        window.pictures = 0;
        // Each frame of an export is copied with this.
        CanvasRenderingContext2D.prototype.drawImage = () => void (pictures += Number(!window.driver));
      });
      await page.locator('[data-command=menu]').click();
      await page.evaluate((command) => {
        left.querySelector(`dialog [data-command=${command}]`).click();
        driver.stop();
        delete window.driver;
      }, name);
      // The command holds the world for as long as its code is loading.
      await expect.poll(() => entityCount(page)).toBe(0);
      expect(await page.evaluate(() => [pictures, root.childElementCount])).toEqual([0, 0]);
    },
  );
});
