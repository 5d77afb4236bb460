import { it } from 'vitest';
import { GLIDER } from '../support/boards.ts';
import {
  button,
  cellsOnScreen,
  copiedPattern,
  describeInBrowser,
  drag,
  expect,
  fittedCells,
  paste,
  PHONE,
  press,
} from '../support/browser.ts';
import { fingersOn } from '../support/devices.ts';

/** The cells of a 20 × 20 board, from its corner. */
const boardCells = async (page) =>
  Array.from((await copiedPattern(page)).cells(), ([x, y]) => [x + 10, y + 10]);
const population = (page) => page.getByTestId('population');

describeInBrowser('with a mouse', (visit) => {
  it('a fast drag leaves an unbroken line, crossing it does not erase it, and it is one undo', async () => {
    const page = await visit('?density=0');
    const at = await fittedCells(page, 20);
    await drag(page, [at(0, 5), at(19, 5), at(10, 5), at(10, 2)]);
    await expect(population(page)).toHaveText('23');
    await drag(page, [at(0, 5), at(4, 5)]);
    await expect(population(page)).toHaveText('18');
    await press(page, 'Control+z');
    await expect(population(page)).toHaveText('23');
    await press(page, 'Control+z');
    await expect(population(page)).toHaveText('0');
    await press(page, 'Control+Shift+z');

    await page.evaluate(() =>
      addEventListener('contextmenu', (event) => (window.menuShown = !event.defaultPrevented)),
    );
    await drag(page, [at(10, 0), at(10, 9)], 'right');
    await expect(population(page)).toHaveText('19');
    expect(await page.evaluate(() => window.menuShown)).toBe(false);
  });

  it('a click changes the cell under the pointer after a zoom, a pan, a resize and a new pixel ratio', async () => {
    const page = await visit('?density=0');
    const at = await fittedCells(page, 20);
    const spot = at(3, 4);
    await page.mouse.move(spot.x, spot.y);
    await page.mouse.wheel(0, -200);
    await expect(button(page, 'Fit')).toBeVisible();
    await page.mouse.click(spot.x, spot.y);
    await drag(page, [at(10, 10), { x: at(10, 10).x + 90, y: at(10, 10).y + 40 }], 'middle');
    await page.mouse.click(spot.x + 90 + at.size * 2 ** (200 / 300), spot.y + 40);
    await press(page, 'f');

    const session = await page.context().newCDPSession(page);
    await page.setViewportSize({ width: 720, height: 900 });
    await session.send('Emulation.setDeviceMetricsOverride', {
      width: 720,
      height: 900,
      deviceScaleFactor: 2,
      mobile: false,
    });
    await page.waitForFunction(() => {
      const canvas = document.querySelector('canvas');
      return canvas.clientWidth < 720 && canvas.width === canvas.clientWidth * 2;
    });
    const moved = (await fittedCells(page, 20))(17, 12);
    await page.mouse.click(moved.x, moved.y);
    await expect(page.getByTestId('cursor')).toHaveText('17, 12');
    expect((await boardCells(page)).map(String)).toEqual(['3,4', '4,4', '17,12']);
  });

  it('draws while running, and clearing then leaves it paused and empty at generation 0', async () => {
    const page = await visit('?density=0&rule=B/S012345678&paused=0&speed=20');
    const at = await fittedCells(page, 20);
    await expect(page.getByTestId('generation')).not.toHaveText('0');
    await drag(page, [at(0, 0), at(9, 9)]);
    await expect(population(page)).toHaveText('10');
    await expect(button(page, 'Pause')).toBeVisible();
    await press(page, 'Delete');
    await expect(button(page, 'Play')).toBeVisible();
    await expect(population(page)).toHaveText('0');
    await expect(page.getByTestId('generation')).toHaveText('0');
  });

  it('cuts a selection, and stamps it turned and flipped', async () => {
    const page = await visit('?density=0');
    const at = await fittedCells(page, 20);
    await drag(page, [at(1, 1), at(1, 3), at(2, 3)]);
    await drag(page, [at(15, 15)]);
    await page.keyboard.down('Shift');
    await drag(page, [at(4, 4), at(0, 0)]);
    await page.keyboard.up('Shift');
    await press(page, 'Control+x');
    await expect(page.getByTestId('status')).toHaveText('Cut 4 creatures as RLE.');
    await press(page, 'Control+v');
    await expect(button(page, 'Turn left')).toBeVisible();
    await press(page, '>', 'x');
    await drag(page, [at(19, 0)]);
    expect((await boardCells(page)).map(String)).toEqual(['17,0', '18,0', '19,0', '19,1', '15,15']);
  });

  it('says why something cannot be pasted, and offers to open it as a new board', async () => {
    const page = await visit('?seed=7');
    const status = page.getByTestId('status');
    await paste(page, 'Dear all, see you on Tuesday.');
    await expect(status).toContainText('no pattern to paste');
    await paste(page, '#N <img src=x>\nx = 25, y = 1\n25o!');
    await expect(status).toContainText('<img src=x> is 25 × 1, and does not fit on this board of 20 × 20');
    await paste(page, 'x = 3, y = 1, rule = B36/S23\n3o!');
    await expect(status).toContainText('rule B36/S23, and this board has B3/S23');
    await expect(page.getByTestId('seed')).toBeVisible();
    await button(page, 'Open as a new board').click();
    expect(await copiedPattern(page)).toMatchObject({ rule: 'B36/S23', population: 3 });
  });
});

describeInBrowser('without a mouse', (visit) => {
  it('the keyboard alone draws, selects and stamps, and is read out', async () => {
    const page = await visit('?density=0');
    const spoken = page.locator('.lf-unseen');
    await press(page, 'Enter', 'Enter', 'ArrowRight');
    await expect(spoken).toHaveText('11, 10: empty.');
    await press(page, 'Enter');
    await expect(spoken).toHaveText('11, 10: creature.');
    await press(page, 'Shift+ArrowLeft', 'Shift+ArrowUp');
    await expect(spoken).toHaveText('Selected 2 by 2.');
    expect((await copiedPattern(page)).population).toBe(2);
    await press(page, 'Delete', 'Escape');
    await expect(population(page)).toHaveText('0');

    while (!(await button(page, 'Patterns').evaluate((each) => each === document.activeElement)))
      await press(page, 'Tab');
    await press(page, 'Enter');
    await expect(page.getByRole('searchbox')).toBeFocused();
    await page.keyboard.type('glider richard guy');
    await press(page, 'Tab', 'Enter');
    await expect(page.getByRole('application')).toBeFocused();
    await press(page, 'ArrowLeft', 'ArrowLeft', 'Enter', 'Escape');
    await expect.poll(() => cellsOnScreen(page, 20)).toEqual(GLIDER.map(([x, y]) => [x + 7, y + 9]));

    await press(page, 'Space');
    await expect(page.getByTestId('generation')).not.toHaveText('0');
    await expect(spoken).toHaveText('Running.');
  });

  it('one finger draws, and two pinch and pan without drawing', async () => {
    const page = await visit('?density=0', PHONE);
    const at = await fittedCells(page, 20);
    const fingers = await fingersOn(page);
    async function touch(...moments) {
      for (const [i, touchPoints] of moments.entries()) {
        const type = touchPoints.length > (moments[i - 1]?.length ?? 0) ? 'touchStart' : 'touchMove';
        await fingers(type, ...touchPoints);
      }
      await fingers('touchEnd');
    }
    await touch([at(2, 2)], [at(6, 2)]);
    await expect(population(page)).toHaveText('5');

    // Twice the size, with the cell (10, 10) moved to where (10, 14) was.
    await touch([at(8, 10)], [at(8, 10), at(12, 10)], [at(7, 12), at(13, 12)], [at(6, 14), at(14, 14)]);
    await touch([at(14, 14)]);
    await expect(page.getByTestId('cursor')).toHaveText('12, 10');
    await expect(population(page)).toHaveText('6');

    await button(page, 'Why').tap();
    await touch([at(14, 14)]);
    await expect(page.getByTestId('reason')).toHaveText('0 neighbors: dies of loneliness');
    await page.setViewportSize({ width: 844, height: 390 });
    await button(page, 'Why').tap();
    await button(page, 'Fit').tap();
    await expect
      .poll(async () => (await cellsOnScreen(page, 20)).map(String))
      .toEqual(expect.arrayContaining(['2,2', '6,2', '12,10']));
    await expect(population(page)).toHaveText('6');
  });
});
