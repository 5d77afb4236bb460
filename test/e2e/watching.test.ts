import { gzipSync } from 'node:zlib';
import { it } from 'vitest';
import { Environment } from '../../src/index.ts';
import { actTimes, cellsOf } from '../support/boards.ts';
import {
  button,
  cellsOnScreen,
  copiedPattern,
  describeInBrowser,
  expect,
  fittedCells,
  fromMenu,
  NO_WEBGL,
  openFile,
  press,
  screenPixels,
} from '../support/browser.ts';

const cellsAt = (seed, generation, options) =>
  cellsOf(actTimes(new Environment({ seed, ...options }), generation));

for (const [renderer, flags] of Object.entries({ webgl: [], '2d': NO_WEBGL.flags })) {
  describeInBrowser(
    `the picture, drawn by ${renderer}`,
    (visit) => {
      it('has creatures where the world has them, as sprites and zoomed out', async () => {
        const page = await visit('?seed=7');
        expect(
          await page.evaluate((kind) => document.querySelector('canvas').getContext(kind) !== null, renderer),
        ).toBe(true);
        await expect.poll(() => cellsOnScreen(page, 20)).toEqual(cellsAt(7, 0));
        await press(page, '.', '.');
        await expect.poll(() => cellsOnScreen(page, 20)).toEqual(cellsAt(7, 2));
        await press(page, 'r');
        await expect.poll(() => cellsOnScreen(page, 20)).toEqual(cellsAt(8, 0));

        const large = await visit('?seed=7&size=130x110');
        await press(large, '.');
        await expect
          .poll(() => cellsOnScreen(large, 130, 110))
          .toEqual(cellsAt(7, 1, { width: 130, height: 110 }));
      });

      it('still shows a lone glider far below a pixel a cell', async () => {
        const page = await visit('?pattern=glider');
        await press(page, ...Array(18).fill('['));
        const middle = (await fittedCells(page, 1))(0, 0);
        const around = Array.from({ length: 81 }, (_, i) => ({
          x: middle.x - 4 + (i % 9),
          y: middle.y - 4 + Math.floor(i / 9),
        }));
        const darkPixels = async () =>
          around.map(await screenPixels(page)).filter(([red]) => red < 150).length;
        await expect.poll(async () => (await darkPixels()) > 0 && (await darkPixels()) < 10).toBe(true);
      });
    },
    { flags },
  );
}

describeInBrowser('watching', (visit) => {
  it('runs at once, and answers the keys and the buttons', async () => {
    const page = await visit('?seed=7', {
      reducedMotion: 'no-preference',
      viewport: { width: 720, height: 480 },
    });
    const [generation, speed] = ['generation', 'speed'].map((id) => page.getByTestId(id));
    await expect(generation).not.toHaveText('0');
    await press(page, 'Space');
    await expect(button(page, 'Play')).toBeVisible();
    const stoppedAt = Number(await generation.textContent());
    await expect(page.getByTestId('population')).toHaveText(String(cellsAt(7, stoppedAt).length));
    await expect.poll(() => cellsOnScreen(page, 20)).toEqual(cellsAt(7, stoppedAt));

    await press(page, '+', '=');
    await expect(speed).toHaveText('20');
    await press(page, '-');
    await button(page, 'Slower').click();
    await expect(speed).toHaveText('5');
    await button(page, 'Step').click();
    await expect(generation).toHaveText(String(stoppedAt + 1));
    await press(page, ',', ',');
    await expect(generation).toHaveText(String(stoppedAt - 1));
    await press(page, 'n');
    await expect(page.getByTestId('seed')).toHaveText('8');
    // The click gave the focus back, so Space plays and does not press Step again.
    await press(page, 'Space');
    await expect(button(page, 'Pause')).toBeVisible();
  });

  it('puts a named pattern in the middle of a bounded board, where the walls leave it alone', async () => {
    const page = await visit('?pattern=pentadecathlon&size=20');
    expect((await copiedPattern(page)).bounds).toMatchObject({ x: -5, y: -2, width: 10 });
  });

  it('reports bad values in the address, and carries on with the defaults', async () => {
    const page = await visit('?size=2.5&rule=W30&game=chess&pattern=<b>x</b>&seed=7');
    await expect(page.getByTestId('status')).toContainText(/2\.5.*W30.*not supported.*"chess".*<b>x<\/b>/);
    await expect(page.getByTestId('population')).toHaveText(String(cellsAt(7, 0).length));
  });

  it('takes settings on the page, keeps what was typed when one is bad, and undoes them', async () => {
    const page = await visit('?seed=7');
    await fromMenu(page, 'Board settings');
    await page.getByLabel('Rule').fill('');
    await page.keyboard.type('r +');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('alert')).toContainText('r +');
    await expect(page.getByLabel('Rule')).toHaveValue('r +');
    await expect(page.getByTestId('seed')).toHaveText('7');
    await expect(page.getByTestId('speed')).toHaveText('5');

    await page.getByLabel('Rule').fill('HighLife');
    await page.getByLabel('Width').fill('30');
    await page.getByLabel('Edges').selectOption('wrap');
    await button(page, 'Apply').click();
    await expect(page.getByTestId('rule')).toHaveText('B36/S23');
    await expect(page).toHaveURL(/size=30x20.*seed=7/);
    await press(page, '.');
    await expect
      .poll(() => cellsOnScreen(page, 30, 20))
      .toEqual(cellsAt(7, 1, { width: 30, edges: 'wrap', rule: 'B36/S23' }));
    await press(page, 'Control+z');
    await expect.poll(() => cellsOnScreen(page, 20)).toEqual(cellsAt(7, 0));
  });

  it('a small board keeps its sprites on a small screen', async () => {
    const page = await visit('?size=24&density=1', { viewport: { width: 844, height: 280 } });
    const at = await fittedCells(page, 24);
    expect(at.size).toBeLessThan(12);
    // A crowded creature is orange, where the texture would be green.
    await expect.poll(async () => (await screenPixels(page))(at(12, 11.8))[0]).toBeGreaterThan(100);
  });

  it('asks before it builds a large board', async () => {
    const page = await visit('?size=2000');
    await expect(page.getByRole('dialog')).toContainText('4,000,000 cells');
    await button(page, 'Keep this board').click();
    expect(Number(await page.getByTestId('population').textContent())).toBeLessThan(400);
  });

  it('explains a cell under the lens, identifies the board, graphs it and says when it settles', async () => {
    const page = await visit();
    await openFile(page, 'blinker.rle', 'x = 5, y = 5, rule = B3/S23:P5,5\n2$b3o!');
    await expect(page.getByTestId('population')).toHaveText('3');
    await button(page, 'Why').click();
    const at = await fittedCells(page, 5);
    await page.mouse.move(at(1, 2).x, at(1, 2).y);
    await expect(page.getByTestId('reason')).toHaveText('1 neighbor: dies of loneliness');
    const isEgg = async (x, y) => String((await screenPixels(page))(at(x - 0.05, y - 0.1))) === '255,246,220';
    await page.mouse.move(0, 0);
    await expect.poll(() => isEgg(2, 3)).toBe(true);
    expect(await isEgg(1, 3)).toBe(false);

    await fromMenu(page, 'Identify');
    await expect(page.getByTestId('status')).toContainText('Blinker: an oscillator');
    await expect(page.getByTestId('generation')).toHaveText('0');
    await fromMenu(page, 'Population graph');
    await press(page, 'Escape', '.', '.');
    await expect(page.getByTestId('status')).toContainText(/settled with period 2.*R to restart/);
    await expect(page.getByRole('img', { name: /generation 0 to 2: between 3 and 3/ })).toBeVisible();
  });

  it('redraws after the WebGL context is lost and restored', async () => {
    const page = await visit('?seed=7');
    await page.evaluate(async () => {
      const canvas = document.querySelector('canvas');
      const extension = canvas.getContext('webgl').getExtension('WEBGL_lose_context');
      const after = (type, action) =>
        new Promise((resolve) => (canvas.addEventListener(type, resolve), action()));
      await after('webglcontextlost', () => extension.loseContext());
      await new Promise(requestAnimationFrame);
      await after('webglcontextrestored', () => extension.restoreContext());
    });
    await expect.poll(() => cellsOnScreen(page, 20)).toEqual(cellsAt(7, 0));
  });

  it('loads at most 550 kB gzipped for the first screen, and nothing that is only for later', async () => {
    const responses = [];
    await visit('', { before: (page) => page.on('response', (response) => responses.push(response)) });
    const fetched = responses.filter((response) => response.url().startsWith('http'));
    const sizes = await Promise.all(fetched.map(async (response) => gzipSync(await response.body()).length));
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(550_000);
    expect(fetched.map((response) => response.url()).join()).not.toMatch(
      /learn|catcher|duel|gardener|snowball|volley|graph|pictures|worker|well-known/,
    );
  });
});
