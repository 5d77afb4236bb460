import { Environment, parsePattern, stamp } from 'lifefield';
import { it } from 'vitest';
import catcher from '../../src/games/catcher/index.ts';
import {
  boardIsDrawn,
  button,
  describeInBrowser,
  expect,
  fittedCells,
  openFile,
  press,
  screenPixels,
} from '../support/browser.ts';

const statusLine = (page, label) => page.locator(`.lf-game dt:text-is("${label}") + dd`);

describeInBrowser('the tutorial game', (visit) => {
  it('opens from the menu on a ready screen, is steered by key and mouse, and steps back', async () => {
    const page = await visit();
    await button(page, 'Games').click();
    await page.getByRole('button', { name: /^Catcher/ }).click();
    await expect(page).toHaveURL(/\?game=catcher$/);
    await expect(page.getByTestId('ready')).toContainText('Catch 20 gliders in 45 seconds');
    await page.goto(`${page.url()}&tools`);
    await boardIsDrawn(page);
    await expect(statusLine(page, 'Seconds left')).toHaveText('45');
    await press(page, '.');

    // The net stays in row 11, and the top of its amber hoop is a cell and a third above its middle.
    const at = await fittedCells(page, 28, 22);
    async function netColumn() {
      const pixel = await screenPixels(page);
      return Array.from({ length: 28 }, (_, x) => String(pixel(at(x, 11 - 1.33)))).indexOf('255,185,56');
    }
    await expect.poll(netColumn).toBe(14);
    await page.mouse.move(at(11, 11).x, at(11, 11).y);
    await page.mouse.down();
    await press(page, '.', '.', '.', '.');
    await page.mouse.up();
    await expect.poll(netColumn).toBe(11);
    await press(page, ',', ',', ',', ',');
    await expect.poll(netColumn).toBe(14);
  });

  it('counts true seconds at any speed, cheers a catch, ends, and keeps the best score', async () => {
    const twin = new Environment({ seed: 1, plugins: [catcher] });
    Object.assign(twin.get(catcher), { ticks: 43 * 60, score: 6 });
    stamp(twin.world, parsePattern('bo$2bo$3o!'), 13, 10);
    const page = await visit('?game=catcher&tools&speed=60');
    await openFile(page, 'late.json', twin.save());
    await expect(statusLine(page, 'Seconds left')).toHaveText('2');
    await press(page, '.');
    await expect(statusLine(page, 'Caught')).toHaveText('7 of 20');
    // The net swells, so that its hoop is where there was snow. The burst lies by chance over some of it.
    const at = await fittedCells(page, 28, 22);
    const hoop = Array.from({ length: 36 }, (_, i) => at(14 + 1.51 * Math.sin(i), 11 + 1.51 * Math.cos(i)));
    const golden = async () =>
      hoop.map(await screenPixels(page)).filter((color) => String(color) === '255,185,56');
    await expect.poll(async () => (await golden()).length).toBeGreaterThan(6);
    await press(page, 'Space');
    await expect(page.getByTestId('result')).toHaveText(
      'Time is up! You caught 7 of 20 gliders, your best yet.',
    );
    await expect(button(page, 'Pause')).toBeHidden();
    await press(page, 'Enter');
    await expect(statusLine(page, 'Seconds left')).toHaveText(/^4\d$/);
    await page.reload();
    await expect(statusLine(page, 'Best')).toHaveText('7');
  });
});
