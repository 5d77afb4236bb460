import { PNG } from 'pngjs';
import { it } from 'vitest';
import { Environment, evolve, formatPattern, parsePattern } from '../../src/index.ts';
import { GLIDER } from '../support/boards.ts';
import {
  button,
  cellsOnScreen,
  copiedPattern,
  describeInBrowser,
  downloaded,
  drag,
  expect,
  fittedCells,
  fromMenu,
  NO_WEBGL,
  openFile,
  press,
} from '../support/browser.ts';
import { drawRow, population, reload, status, storedSaves, shownSave } from '../support/playfield.ts';

describeInBrowser('sharing', (visit) => {
  it('one real visit ends with a link that opens to the same board in another profile', async () => {
    const page = await visit('?size=60x40&edges=wrap');
    const at = await fittedCells(page, 60, 40);
    await press(page, 'Delete');
    for (const [x, y] of GLIDER) await drag(page, [at(x + 2, y + 30)]);
    await button(page, 'Patterns').click();
    await page.getByRole('searchbox').fill('gosper gun');
    await page.getByRole('button', { name: /^Gosper glider gun/ }).click();
    await drag(page, [at(30, 8)]);
    await expect(population(page)).toHaveText('41');
    const drawn = await copiedPattern(page);

    await press(page, '+', '+', 'Space');
    await expect(page.getByTestId('generation')).toHaveText(/\d\d/);
    await press(page, 'Space', ',');
    const generation = Number(await page.getByTestId('generation').textContent());
    await drag(page, [at(50, 35), at(55, 35)]);
    await press(page, 'Control+z');
    const expected = formatPattern(evolve(drawn, generation));
    expect(formatPattern(await copiedPattern(page))).toBe(expected);
    expect(expected).toContain('B3/S23:T60,40');

    await button(page, 'Share').click();
    await expect(status(page)).toContainText('link is on the clipboard');
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(page.url());
    const friend = await visit(page.url(), { reducedMotion: 'no-preference' });
    await expect(button(friend, 'Play')).toBeVisible();
    expect(formatPattern(await copiedPattern(friend))).toBe(expected);
    await press(friend, 'r');
    await expect(population(friend)).toHaveText('41');
  });

  it('a link to a game in progress restores it exactly', async () => {
    const page = await visit('?game=catcher&tools');
    await press(page, '.', 'ArrowLeft', '.', 'ArrowUp', '.');
    await button(page, 'Share').click();
    await expect(page).toHaveURL(/#s=/);
    const saves = [page, await visit(page.url())].map((each) =>
      downloaded(each, () => fromMenu(each, 'Download a save')),
    );
    const [mine, theirs] = (await Promise.all(saves)).map(String);
    expect(theirs).toBe(mine);
    expect(JSON.parse(mine).board).toMatchObject({
      generation: 3,
      actors: [{ kinds: { net: { x: 13.8, y: 10.8 } } }],
    });
  });

  it('a link stays in the address if the code that reads it does not arrive, and opens on a reload', async () => {
    const page = await visit('?density=0');
    await drawRow(page, 1, 4);
    await button(page, 'Share').click();
    await expect(page).toHaveURL(/#s=/);
    const before = (each) => each.route('**/packed-save-*', (route) => route.abort());
    const friend = await visit(page.url(), { before });
    await expect(status(friend)).toContainText('Check your connection');
    await press(friend, '.');
    expect(friend.url()).toBe(page.url());
    await friend.unrouteAll();
    await reload(friend);
    await expect(population(friend)).toHaveText('4');
  });

  it('a board too large for a link is offered as a file', async () => {
    const page = await visit('?size=450&seed=1');
    await button(page, 'Share').click();
    await expect(status(page)).toContainText('too large for a link');
    const environment = new Environment(1);
    environment.load(String(await downloaded(page, () => button(page, 'Download a save').click())));
    expect(environment.population).toBe(new Environment({ width: 450, height: 450, seed: 1 }).population);
  });
});

describeInBrowser(
  'the autosave',
  (visit) => {
    it('has the newer drawing after a share, survives a cut-off link, and is one undo behind another board', async () => {
      const page = await visit('?density=0');
      await drawRow(page, 1, 4);
      await button(page, 'Share').click();
      await expect(page).toHaveURL(/#s=/);
      const link = page.url();
      await drawRow(page, 3, 6);
      await reload(page);
      await expect(population(page)).toHaveText('10');
      await expect.poll(async () => String(await storedSaves(page))).toContain('6o');
      const before = await storedSaves(page);

      await page.goto(link.slice(0, -30));
      await expect(status(page)).toContainText(/link.*damaged or cut off/);
      await expect(population(page)).toHaveText('10');

      await page.goto(link.replace(/#.*/, '?pattern=glider'));
      await expect(population(page)).toHaveText('5');
      await press(page, '.', 'r');
      await reload(page);
      await expect(population(page)).toHaveText('5');
      expect(await storedSaves(page)).toEqual(before);
      await press(page, 'Control+z');
      await expect(population(page)).toHaveText('10');
    });

    it('keeps an opened save that nobody drew on, and a seeded game once it is played', async () => {
      const page = await visit();
      await page.getByTestId('open-file').setInputFiles('test/fixtures/saves/1/random.json');
      await expect(page.getByTestId('generation')).toHaveText('5');
      await reload(page);
      await expect(page.getByTestId('generation')).toHaveText('5');

      const game = await visit('?game=catcher&tools&seed=5');
      await press(game, '.', 'ArrowUp', '.');
      await reload(game);
      await expect(game.getByTestId('generation')).toHaveText('2');
    });
  },
  NO_WEBGL,
);

describeInBrowser('files', (visit) => {
  it('one opened while running is alone, centered and at its own generation, with its words as text', async () => {
    const page = await visit('?paused=0&seed=7');
    await openFile(
      page,
      'far.rle',
      '#CXRLE Pos=5000,-9000 Gen=77\n#N <i>Far</i>\n#C <script>oops</script>\nx = 2, y = 2\n2o$2o!',
    );
    await expect(status(page)).toHaveText('Opened <i>Far</i>.');
    await expect(page.getByTestId('generation')).toHaveText('77');
    await expect
      .poll(async () => (await cellsOnScreen(page, 20)).filter(([, y]) => y < 18).map(String))
      .toEqual(['9,9', '10,9', '9,10', '10,10']);
    await page.getByText('<i>Far</i>', { exact: true }).click();
    await expect(page.getByText('<script>oops</script>')).toBeVisible();
    expect(parsePattern(await downloaded(page, () => fromMenu(page, 'Download as RLE')))).toMatchObject({
      name: '<i>Far</i>',
      generation: 77,
      bounds: { x: 5000, y: -9000, width: 2, height: 2 },
    });

    await openFile(page, 'near.rle', '#N Near\n#O Ann\n3o!');
    await expect(population(page)).toHaveText('3');
    await press(page, 'Control+z');
    await expect.poll(async () => (await cellsOnScreen(page, 20)).map(String)).toContain('9,9');
    expect(
      parsePattern(await downloaded(page, () => fromMenu(page, 'Download as RLE'))).author,
    ).toBeUndefined();
    await press(page, 'Control+z');
    await expect(page.getByTestId('seed')).toBeVisible();
  });

  it('a bad one is refused with its cause, a dropped one opens, and a save opens in its own game', async () => {
    const page = await visit('?seed=7');
    const before = await population(page).textContent();
    for (const [name, content, message] of [
      ['empty.rle', '', /empty\.rle: .*empty/],
      ['page.rle', '<!doctype html><p>Not found', /web page/],
      ['rule.rle', '#C hello\nx = 1, y = 1, rule = B3/S29\no!', /rule\.rle, line 2: .*B3\/S29/],
      ['long.rle', 'x = 300000, y = 1, rule = /2/3\n300000A!', /300000 × 1.*2048 × 2048.*lifefield run/],
      ['cut.json', new Environment(5).save().slice(0, 80), /damaged or cut short/],
    ]) {
      await openFile(page, name, content);
      await expect(status(page)).toContainText(message);
    }
    await expect(population(page)).toHaveText(before);

    const dataTransfer = await page.evaluateHandle(() => {
      const transfer = new DataTransfer();
      transfer.items.add(new File(['.O\n..O\nOOO'], 'glider.txt'));
      return transfer;
    });
    await page.getByRole('application').dispatchEvent('drop', { dataTransfer });
    await expect(population(page)).toHaveText('5');

    await page.getByTestId('open-file').setInputFiles('test/fixtures/saves/1/catcher.json');
    await expect(page).toHaveURL(/game=catcher/);
    await expect(page.locator('dt:text-is("Seconds left") + dd')).toHaveText('41');
    expect(JSON.parse(await shownSave(page)).board.generation).toBe(40);
  });

  it('exports the board as a PNG, and its future as a GIF without moving it', async () => {
    const page = await visit('?size=4&density=0', { viewport: { width: 720, height: 400 } });
    await drag(page, [(await fittedCells(page, 4))(2, 1)]);
    const { width, height, data } = PNG.sync.read(
      await downloaded(page, () => fromMenu(page, 'Export a PNG')),
    );
    const red = (x, y) =>
      data[(Math.round(((y + 0.28) * height) / 4) * width + Math.round(((x + 0.5) * width) / 4)) * 4];
    expect([red(2, 1) < 200, red(1, 2) < 200]).toEqual([true, false]);

    // A lone creature would die, and end the GIF. These three become a block.
    const at = await fittedCells(page, 4);
    await drag(page, [at(1, 1), at(1, 2)]);
    const gif = await downloaded(page, () => fromMenu(page, 'Export a GIF'));
    expect(gif.toString('latin1', 0, 6)).toBe('GIF89a');
    expect(gif.toString('latin1').split('\x21\xf9\x04').length).toBeGreaterThan(60);
    await expect(page.getByTestId('generation')).toHaveText('0');
  });
});
