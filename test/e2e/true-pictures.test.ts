import { it } from 'vitest';
import {
  button,
  cellsOnScreen,
  describeInBrowser,
  expect,
  fromMenu,
  NO_WEBGL,
  PHONE,
  press,
} from '../support/browser.ts';
import { generation, goTo, population, status } from '../support/playfield.ts';

/** In the page: the share of the graph's width in which its line or dots are drawn. */
function shareDrawn() {
  const canvas = document.querySelector('.lf-graph canvas');
  const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
  const columns = new Set();
  for (let i = 0; i < data.length; i += 4)
    if (data[i] < 100 && data[i + 1] > 200) columns.add((i / 4) % canvas.width);
  return columns.size / canvas.width;
}

describeInBrowser(
  'nothing shown is false',
  (visit) => {
    it('a jump has real samples that the graph reads out, and going back is exact', async () => {
      const page = await visit('?pattern=r-pentomino');
      const reading = page.getByTestId('graph-reading');
      await fromMenu(page, 'Population graph');
      await goTo(page, 1103);
      await expect(reading).toHaveText('Population 116 at generation 1,103');
      await expect(page.locator('.lf-graph')).toContainText('Highest seen: 319 at 821');
      await page.getByRole('slider').fill('500');
      await expect(reading).toHaveText('Population 174 at generation 500');
      await page.getByRole('application').press(',');
      await expect(generation(page)).toHaveText('1102');
      await goTo(page, 500);
      await expect(population(page)).toHaveText('174');
      await expect(page.getByRole('img', { name: /generation 0 to 500/ })).toBeVisible();
      await press(page, 'Control+y');
      await expect(page.getByRole('img', { name: /generation 0 to 1102: between 5 and 319/ })).toBeVisible();
    });

    it('the graph leaves a gap where generations were skipped', async () => {
      const page = await visit('?pattern=glider&speed=0.01');
      await fromMenu(page, 'Population graph');
      await expect(page.getByTestId('graph-reading')).toBeVisible();
      await press(page, '.', '.');
      await expect.poll(() => page.evaluate(shareDrawn)).toBeGreaterThan(0.7);
      await press(page, ...Array(9).fill('+'));
      // Time is held still, and then moved on by one frame of a thousand generations.
      await page.evaluate(() => {
        window.time = performance.now();
        performance.now = () => window.time;
      });
      await press(page, 'Space');
      await page.evaluate(() => (window.time += 100));
      await expect(generation(page)).toHaveText('1002');
      await expect.poll(() => page.evaluate(shareDrawn)).toBeLessThan(0.1);
    });

    it('an answer of Identify is dropped when its board has gone', async () => {
      const page = await visit('?pattern=puffer-2');
      await fromMenu(page, 'Identify');
      await expect(page.getByText('Identifying')).toBeVisible();
      await press(page, 'n');
      await expect(page.getByText('Identifying')).toBeHidden();
      await expect.poll(() => page.workers().length).toBe(0);
      await expect(status(page)).toHaveText('');
    });

    it('Restart brings the start into view', async () => {
      const page = await visit('?pattern=glider');
      const atStart = await cellsOnScreen(page, 20);
      expect(atStart).not.toEqual([]);
      await goTo(page, 200);
      await expect(generation(page)).toHaveText('200');
      await press(page, 'f', 'r');
      await expect.poll(() => cellsOnScreen(page, 20)).toEqual(atStart);
    });

    it('a phone shows the rule and the edges, and Help gives the rule in force, Why and Identify', async () => {
      const page = await visit('?rule=HighLife&edges=wrap', {
        ...PHONE,
        viewport: { width: 320, height: 568 },
      });
      for (const id of ['rule', 'edges']) await expect(page.getByTestId(id)).toBeInViewport({ ratio: 1 });
      await button(page, 'Help').tap();
      const help = page.getByRole('dialog');
      await expect(help).toContainText(
        /joins the opposite.*B36\/S23. An empty cell with 3 or 6 neighbors.*2 or 3/,
      );
      await expect(help).toContainText(/Why shows.*Identify/);
      await expect(help).not.toContainText('B3/S23');
    });
  },
  NO_WEBGL,
);
