import { it } from 'vitest';
import {
  boardIsDrawn,
  button,
  describeInBrowser,
  expect,
  fittedCells,
  press,
  screenPixels,
} from '../support/browser.ts';

describeInBrowser('the tutorial game', (visit) => {
  it('opens from the menu, is steered by key and button, steps back, and ends', async () => {
    const page = await visit();
    await button(page, 'Games').click();
    await page.getByRole('button', { name: /^Catcher/ }).click();
    await expect(page).toHaveURL(/\?game=catcher$/);
    await expect(page.getByRole('heading', { name: 'Catcher' })).toBeVisible();
    await boardIsDrawn(page);

    // The net stays in row 11, and the top of its amber hoop is nine tenths of a cell above its middle.
    const at = await fittedCells(page, 28, 22);
    async function netColumn() {
      const pixel = await screenPixels(page);
      return Array.from({ length: 28 }, (_, x) => String(pixel(at(x, 11 - 0.89)))).indexOf('255,185,56');
    }
    await expect.poll(netColumn).toBe(14);
    await page.keyboard.down('ArrowLeft');
    await press(page, '.', '.', '.');
    await page.keyboard.up('ArrowLeft');
    await button(page, 'Right').click();
    await press(page, '.', '.');
    await expect.poll(netColumn).toBe(12);
    await press(page, ',', ',');
    await expect.poll(netColumn).toBe(11);

    await page.reload();
    await expect(page.getByTestId('generation')).toHaveText('3');
    await press(page, '+', '+', '+', '+', 'Space');
    await expect(page.getByTestId('result')).toContainText('Time is up');
    await press(page, ',');
    await expect(page.getByTestId('result')).toBeHidden();
    await press(page, '.', '-', '-', '-', '-');
    await button(page, 'Play again').click();
    await expect(page.getByTestId('generation')).toHaveText(/^[1-9]\d?$/);
  });
});
