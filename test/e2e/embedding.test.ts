import { it } from 'vitest';
import { describeEmbedded, expect, fittedCells, press, screenPixels } from '../support/browser.ts';

describeEmbedded('in someone else’s page', (embed) => {
  it('two playfields are independent, take keys only with the focus, and leave the page alone', async () => {
    const page = await embed(() => {
      const looks = () =>
        [document.body, own, left].map((each) => [...each.computedStyleMap()].join()).join();
      const before = looks();
      window.drivers = [left, right].map((parent) =>
        new Environment({ density: 0 }).runSimulation({ parent }),
      );
      window.looksTheSame = () => looks() === before;
    });
    const generations = page.getByTestId('generation');
    await expect(page.locator('canvas')).toHaveCount(2);
    expect(await page.evaluate(() => looksTheSame())).toBe(true);
    await press(page, '.');
    await page.locator('#right').getByRole('application').click();
    await press(page, '.', '.');
    await page.locator('#own').click();
    await press(page, '.');
    await expect(generations).toHaveText(['0', '2']);
    await expect(page.locator('#left [data-command=play]')).toHaveCSS('text-transform', 'none');
    expect(await page.evaluate(() => [location.search, localStorage.length, sessionStorage.length])).toEqual([
      '?size=50',
      0,
      0,
    ]);

    await page.evaluate(() => drivers[0].stop());
    await expect(page.locator('#left *')).toHaveCount(0);
    await page.locator('#right').getByRole('application').press('.');
    await expect(generations).toHaveText(['3']);
  });

  it('a plugin gets the scene and its tints, and an error in it is shown with the last whole state', async () => {
    const page = await embed(() => {
      const setup = (game) => {
        game.styleCreatures(() => ({ tint: 0xff0000 }));
        game.onScene((scene, camera) => {
          const { x, y } = camera.toScene(0, 0);
          scene.add.rectangle(x, y, camera.cellSize, camera.cellSize, 0x0000ff);
          return () => scene.missing();
        });
        game.addSystem('after', (world) => world.generation === 2 && world.missing());
      };
      const environment = new Environment({
        width: 2,
        height: 2,
        density: 1,
        plugins: [{ name: 'paint', setup }],
      });
      window.driver = environment.runSimulation({ parent: left, paused: false });
    });
    await expect(page.getByTestId('status')).toContainText(/"paint".*missing is not a function/);
    await expect(page.getByTestId('generation')).toHaveText('1');
    const { x, y, width, height } = await page.getByRole('application').boundingBox();
    const side = (await fittedCells(page, 2)).size;
    const pixel = await screenPixels(page);
    const forehead = (column) =>
      pixel({ x: x + width / 2 + (column - 0.5) * side, y: y + height / 2 - 0.72 * side });
    expect([0, 1].map(forehead).map(String)).toEqual(['0,0,255', '255,0,0']);
    await page.evaluate(() => driver.stop());
    await expect(page.locator('#left *')).toHaveCount(0);
  });
});
