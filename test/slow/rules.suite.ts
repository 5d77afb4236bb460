// The other rules and grids on the page.
import { it } from 'vitest';
import {
  button,
  describeInBrowser,
  expect,
  fittedCells,
  fromMenu,
  openFile,
  press,
  screenPixels,
} from '../support/browser.ts';
import { generation, population, reload, shareLink, status } from '../support/playfield.ts';

async function copied(page) {
  await press(page, 'Control+c');
  await expect(status(page)).toContainText('Copied');
  return page.evaluate(() => navigator.clipboard.readText());
}

describeInBrowser('the other rules', (visit) => {
  it('draws the chosen state, which undo, the clipboard, a reload and a link all keep', async () => {
    const page = await visit('?paused&rule=345/2/4:K20*,20&density=0');
    const at = await fittedCells(page, 20);
    for (const state of [1, 2, 3, 3]) {
      await page.getByRole('combobox').selectOption(String(state));
      const x = Number(await population(page).textContent());
      await page.mouse.click(at(x, 0).x, at(x, 0).y);
      await expect(population(page)).toHaveText(String(x + 1));
    }
    await button(page, 'Undo').click();
    expect(await copied(page)).toMatch(/rule = 345\/2\/4:K20\*,20\nABC!/);
    await reload(page);
    expect(await copied(await visit(await shareLink(page)))).toMatch(/rule = 345\/2\/4:K20\*,20\nABC!/);
  });

  it('shades the dying by age when zoomed out', async () => {
    const page = await visit('?paused');
    const row = '50A50B50E50H$'.repeat(200);
    await openFile(page, 'ages.rle', `x = 200, y = 200, rule = 2/3/10:P200,200\n${row}!`);
    await expect(population(page)).toHaveText('40000');
    const at = await fittedCells(page, 200);
    const ages = async () => {
      const pixel = await screenPixels(page);
      const [alive, ...dying] = [25, 75, 125, 175].map((x) => pixel(at(x, 100)));
      return [
        alive[1] > alive[0],
        dying[0][0] > dying[0][1],
        dying[0][2] < dying[1][2],
        dying[1][2] < dying[2][2],
      ];
    };
    await expect.poll(ages).toEqual([true, true, true, true]);
  });

  it('has the lens say when the shape of the neighbors is the reason', async () => {
    const page = await visit('?paused');
    await openFile(page, 'pair.rle', '#CXRLE Pos=-5,-5\nx = 2, y = 1, rule = B2-a/S12:P10,10\n2o!');
    await expect(population(page)).toHaveText('2');
    await button(page, 'Why').click();
    const { x, y } = (await fittedCells(page, 10))(0, 1);
    await page.mouse.move(x, y);
    await expect(page.locator('.lf-reason')).toHaveText('2 neighbors, but not in a shape that gives a birth');
  });

  it('marks edges that join, and not dead ones', async () => {
    const colors = async (grid) => {
      const page = await visit(`?paused&density=0&rule=B3/S23:${grid}`);
      const at = await fittedCells(page, 20);
      const pixel = await screenPixels(page);
      const across = [-0.55, -0.52, -0.5, -0.48, -0.45];
      return [across.map((y) => pixel(at(15, y))), across.map((x) => pixel(at(x, 15)))].map((line) => {
        const [red, green] = line.find(
          (color) => Math.max(...color.slice(0, 3)) - Math.min(...color) > 150,
        ) ?? [255, 0];
        return red < 100 ? 'blue' : green > 100 ? 'orange' : 'red';
      });
    };
    expect(await colors('T20,20')).toEqual(['blue', 'orange']);
    expect(await colors('S20')).toEqual(['blue', 'blue']);
    expect(await colors('P20,20')).toEqual(['red', 'red']);
  });

  it('runs each board of the gallery, and undo brings back the one before', async () => {
    const page = await visit('?paused&seed=1');
    const before = await population(page).textContent();
    const exhibits = page.locator('.lf-settings .lf-library button');
    for (let i = 0; i < 12; i++) {
      await fromMenu(page, 'Board settings');
      await expect(exhibits).toHaveCount(12);
      await exhibits.nth(i).click();
      await expect(generation(page)).not.toHaveText('0');
      await expect(population(page)).not.toHaveText('0');
      await press(page, 'Control+z');
      await expect(population(page)).toHaveText(before);
    }
  });

  it('offers WireWorld’s states by name', async () => {
    const page = await visit('examples/7-wireworld/');
    await expect(page.getByRole('option')).toContainText(['electron head', 'electron tail', 'wire']);
  });
});
