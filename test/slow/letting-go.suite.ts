// What the page must let go of, so that a long visit does not wear it down.
import { it } from 'vitest';
import { describeInBrowser, expect, NO_WEBGL, openFile, press } from '../support/browser.ts';
import { entityCount } from '../support/footprint.ts';
import { chooseGame, population, status } from '../support/playfield.ts';

describeInBrowser(
  'a long visit',
  (visit) => {
    it('leaves nothing of a game on a canvas that Phaser uses again', async () => {
      const page = await visit('?seed=1');
      const entities = await entityCount(page);
      for (const game of ['Snowball', 'Life', 'Snowball', 'Life']) {
        await chooseGame(page, game);
        await page.locator('.lf-board canvas').dispatchEvent('pointerover');
      }
      await expect.poll(() => entityCount(page)).toBe(entities);
    });

    it('ends the worker of a run that has stopped at a limit', async () => {
      const page = await visit('?speed=max');
      await openFile(page, 'edge.rle', `#CXRLE Pos=${2 ** 50 - 100_000},0\nx = 3, y = 3\nbo$2bo$3o!`);
      await expect(population(page)).toHaveText('5');
      await Promise.all([page.waitForEvent('worker'), press(page, 'Space')]);
      await expect(status(page)).toContainText('1,125,899,906,842,624');
      await expect.poll(() => page.workers().length).toBe(0);
    });
  },
  NO_WEBGL,
);
