// What a settled board is made of, on the page.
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
import { generation, goTo, population, status } from '../support/playfield.ts';

const kinds = (page) => page.getByTestId('kind').locator('strong');

describeInBrowser('the census', (visit) => {
  it('is offered when a board settles, marks the chosen kind until the board changes, and names what is pointed at', async () => {
    const page = await visit('?paused');
    await openFile(
      page,
      'ash.rle',
      '#CXRLE Pos=-5,-5\nx = 9, y = 9, rule = B3/S23:P12,12\n2o5b2o$2o5b2o5$3b3o!',
    );
    await expect(population(page)).toHaveText('11');
    await press(page, '.', '.');
    await button(page, 'What it made').click();
    await expect(kinds(page)).toHaveText(['2 × Block', '1 × Blinker']);
    await kinds(page).first().click();
    await expect(status(page)).toHaveText('Marked 2 × Block.');
    const marked = async () => {
      const [at, pixel] = [await fittedCells(page, 12), await screenPixels(page)];
      const tops = [at(1.25, 0.5), at(8.25, 0.5), at(5, 6.5)].map(({ x, y }) => pixel({ x, y: y - 2 }));
      return tops.map(([red, green]) => red > 150 && green < 60);
    };
    await expect.poll(marked).toEqual([true, true, false]);
    await press(page, '.');
    await expect.poll(marked).toEqual([false, false, false]);

    await button(page, 'Why').click();
    const { x, y } = (await fittedCells(page, 12))(5, 7);
    await page.mouse.move(x, y);
    await expect(page.getByTestId('reason')).toHaveText('2 neighbors: survives · Blinker');
  });

  it('says why there is none', async () => {
    const page = await visit('?pattern=block&rule=B3/S23/3');
    await fromMenu(page, 'Identify');
    await expect(status(page)).toContainText('There is no census, since the rule has more than two states.');
  });

  it('sees that the R-pentomino has settled though gliders leave it, and Identify says when', async () => {
    const page = await visit('?pattern=r-pentomino');
    await goTo(page, 147_267);
    await expect(generation(page)).toHaveText('147267');
    await fromMenu(page, 'Identify');
    await expect(status(page)).toContainText(/generation 1,?103/);
    await button(page, 'Dismiss').click();
    await expect(status(page)).toContainText('has settled');
    await button(page, 'What it made').click();
    await expect(kinds(page)).toHaveText([
      '8 × Block',
      '6 × Glider',
      '4 × Beehive',
      '4 × Blinker',
      '1 × Boat',
      '1 × Loaf',
      '1 × Ship',
    ]);
  });
});
