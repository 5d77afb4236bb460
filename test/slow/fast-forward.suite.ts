import { it } from 'vitest';
import { findWellKnown } from '../../src/formats/well-known.ts';
import { evolve, parsePattern } from '../../src/index.ts';
import {
  button,
  describeInBrowser,
  downloaded,
  expect,
  NO_WEBGL,
  openFile,
  press,
} from '../support/browser.ts';
import { goTo } from '../support/playfield.ts';

describeInBrowser(
  'fast-forward',
  (visit) => {
    it('jumps in a worker, steps back into the jump, and runs as fast as it goes', async () => {
      const page = await visit('?pattern=acorn&speed=max');
      const [generation, population] = ['generation', 'population'].map((id) => page.getByTestId(id));
      await goTo(page, '5,206');
      await expect(generation).toHaveText('5206');
      await expect(population).toHaveText('633');
      await press(page, ',');
      await expect(generation).toHaveText('5205');
      await goTo(page, 0);
      await expect(generation).toHaveText('0');

      await press(page, 'Space');
      await expect(page.getByText(/max at [\d.]+[KMB]?\/s/)).toBeVisible();
      await press(page, 'Space');
      const reached = Number(await generation.textContent());
      await expect(population).toHaveText(
        String(evolve(parsePattern(findWellKnown('acorn').rle), reached).population),
      );
    });

    it('discards a jump on Cancel, and on an edit, which stays', async () => {
      const page = await visit('?pattern=gosper-glider-gun&rule=B3/S23:T0,500');
      // HashLife cannot run a tube, so this jump is a long one.
      for (const [interrupt, population] of [
        [() => button(page, 'Cancel').click(), '36'],
        [() => page.mouse.click(640, 150), '37'],
      ]) {
        await goTo(page, 1e9);
        await expect(page.getByText(/Generation [1-9][\d,]* of 1,000,000,000/)).toBeVisible();
        await interrupt();
        await expect(page.getByRole('progressbar')).toBeHidden();
        await expect(page.getByTestId('generation')).toHaveText('0');
        await expect(page.getByTestId('population')).toHaveText(population);
        await expect.poll(() => page.workers().length).toBe(0);
      }
    });

    it('offers a result that the playfield cannot hold, and names a limit that the worker meets', async () => {
      const page = await visit();
      await openFile(page, 'edge.rle', `#CXRLE Pos=${2 ** 30 - 100},0\nx = 2, y = 2, rule = /2/3\nBA$BA!`);
      await expect(page.getByTestId('population')).toHaveText('4');
      await goTo(page, 82);
      await expect(page.getByTestId('status')).toContainText(/generation 82.*too far from \(0, 0\)/);
      const result = parsePattern(await downloaded(page, () => button(page, 'Download it').click()));
      expect(result).toMatchObject({ generation: 82, bounds: { x: 2 ** 30 - 18, y: 0 } });
      await goTo(page, 5000);
      await expect(page.getByTestId('status')).toContainText(/coordinates/);
      await expect(page.getByTestId('generation')).toHaveText('0');
    });

    it('plays and jumps on the ECS alone where WebAssembly is missing', async () => {
      const page = await visit('?pattern=r-pentomino&speed=1000', {
        before: (each) => each.addInitScript('delete window.WebAssembly'),
      });
      await goTo(page, 1103);
      await expect(page.getByTestId('population')).toHaveText('116');
      await press(page, 'Space');
      await expect(page.getByTestId('generation')).toHaveText(/^1[2-9]\d\d|^[2-9]\d{3}/);

      await openFile(page, 'block.rle', '2o$2o!');
      await expect(page.getByTestId('population')).toHaveText('4');
      await goTo(page, 50);
      await expect(page.getByTestId('generation')).toHaveText('50');
    });
  },
  NO_WEBGL,
);
