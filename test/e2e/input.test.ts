// Input does what it seems to, and nothing else.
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
  fromMenu,
  NO_WEBGL,
  openFile,
  paste,
  PHONE,
  press,
} from '../support/browser.ts';
import { drawRow, generation, population, status } from '../support/playfield.ts';

async function search(page, words) {
  await button(page, 'Patterns').click();
  await page.getByRole('searchbox').fill(words);
}

describeInBrowser(
  'input',
  (visit) => {
    it('with Why on, a click explains and a drag draws, and the explanation follows a pan', async () => {
      const page = await visit('?density=0');
      const at = await fittedCells(page, 20);
      await drawRow(page, 5, 3);
      await button(page, 'Why').click();
      await drag(page, [at(1, 5)]);
      await expect(page.getByTestId('reason')).toHaveText('2 neighbors: survives');
      await expect(population(page)).toHaveText('3');
      await press(page, 'ArrowDown');
      await expect(page.getByTestId('cursor')).toHaveText('1, 7');
      await expect(page.getByTestId('reason')).toContainText('0 neighbors');
      await press(page, 'f');
      await drawRow(page, 9, 4);
      await expect(population(page)).toHaveText('7');
    });

    it('a double click on a menu item or a card does one thing, and a tap on a message nothing', async () => {
      const page = await visit('?density=0');
      await button(page, 'Menu').dblclick();
      await button(page.getByRole('dialog'), 'Fit').dblclick();
      await search(page, 'loaf');
      await page.getByRole('button', { name: /^Loaf / }).dblclick({ position: { x: 350, y: 20 } });
      await expect(button(page, 'Turn left')).toBeVisible();
      await status(page).click();
      await expect(population(page)).toHaveText('0');
      await expect(button(page, 'Undo')).toHaveAttribute('aria-disabled', 'true');
    });

    it('a second Delete leaves the rest of the board', async () => {
      const page = await visit('?density=1');
      await press(page, 'Shift+ArrowRight', 'Delete', 'Delete');
      await expect(population(page)).toHaveText('398');
    });

    it('Enter stamps at the ghost, and so does a tap with the Pan tool', async () => {
      const page = await visit('?density=0');
      const at = await fittedCells(page, 20);
      await press(page, 'Enter');
      await paste(page, 'bo$2bo$3o!');
      await expect(button(page, 'Turn left')).toBeVisible();
      await page.mouse.move(at(3, 3).x, at(3, 3).y);
      await press(page, 'Enter', 'Escape');
      await expect.poll(() => cellsOnScreen(page, 20)).toEqual(GLIDER.map(([x, y]) => [x + 2, y + 2]));
      await button(page, 'Pan').click();
      await paste(page, '2o$2o!');
      await expect(button(page, 'Turn left')).toBeVisible();
      await drag(page, [at(15, 15), at(12, 15)]);
      await expect(population(page)).toHaveText('5');
      await drag(page, [at(12, 15)]);
      await expect(population(page)).toHaveText('9');
    });

    it('Patterns knows short names and takes Enter, and one that is too large puts the last stamp away', async () => {
      const page = await visit('?density=0');
      for (const [words, name] of Object.entries({
        lwss: 'Lightweight spaceship',
        diehard: 'Die hard',
        glider: 'Glider',
      })) {
        await search(page, words);
        await press(page, 'Enter');
        await expect(status(page)).toContainText(`to stamp ${name}.`);
      }
      await search(page, 'breeder');
      await press(page, 'Enter');
      await expect(status(page)).toContainText('does not fit');
      await expect(button(page, 'Turn left')).toBeHidden();
    });

    it('Ctrl+A selects the board for Ctrl+C, and Ctrl+Y redoes', async () => {
      const page = await visit('?density=0');
      await drawRow(page, 5, 3);
      await page.evaluate(() => getSelection().selectAllChildren(document.body));
      await press(page, 'Control+z', 'Control+y', 'Control+a');
      await expect(page.locator('.lf-unseen')).toHaveText('Selected everything.');
      expect((await copiedPattern(page)).population).toBe(3);
    });

    it.each([
      ['Russian', { KeyZ: 'я', KeyC: 'с', KeyN: 'т', Period: 'ю' }],
      ['Greek', { KeyZ: 'ζ', KeyC: 'ψ', KeyN: 'ν', Period: '.' }],
    ])('keys work by their place on a %s keyboard', async (_, layout) => {
      const page = await visit('?seed=7');
      const session = await page.context().newCDPSession(page);
      const type = (code, modifiers = 0) =>
        session.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', code, key: layout[code], modifiers });
      const CONTROL = 2;
      await type('KeyN');
      await expect(page.getByTestId('seed')).toHaveText('8');
      await type('KeyZ', CONTROL);
      await expect(page.getByTestId('seed')).toHaveText('7');
      await type('KeyC', CONTROL);
      await expect(status(page)).toContainText('Copied 156');
      await type('Period');
      await expect(generation(page)).toHaveText('1');
    });

    it('paused=0 runs a kept board, which waits behind Go to generation and runs on after', async () => {
      const first = await visit('?density=0');
      await drawRow(first, 5, 3);
      await first.goto('about:blank');
      const page = await visit('?paused=0', { context: first.context() });
      await expect(status(page)).toContainText('Your board is back');
      await expect(generation(page)).not.toHaveText('0');
      await fromMenu(page, 'Go to generation');
      await expect(page.locator('[data-command=play]')).toHaveText('Play');
      await press(page, 'Escape');
      await expect(button(page, 'Pause')).toBeVisible();
    });

    it('a pattern with edges and no size gets a board that fits it', async () => {
      const page = await visit('?pattern=gosper-glider-gun&edges=wrap');
      expect(await copiedPattern(page)).toMatchObject({ population: 36, rule: 'B3/S23:T60,33' });
    });

    it('a message goes with its cause', async () => {
      const page = await visit('?density=0');
      await paste(page, '3o!');
      await expect(status(page)).toContainText('to stamp it');
      await press(page, 'Escape');
      expect(await status(page).textContent()).toBe('');
      await paste(page, '30o!');
      await expect(status(page)).toContainText('does not fit');
      await press(page, 'n');
      expect(await status(page).textContent()).toBe('');
    });

    it('a message names no key on a phone', async () => {
      const page = await visit('?density=0', PHONE);
      await search(page, 'beehive');
      await page.getByRole('button', { name: /^Beehive/ }).tap();
      await expect(status(page)).toHaveText('Tap to stamp Beehive.');
      await openFile(page, 'one.rle', 'o!');
      await expect(population(page)).toHaveText('1');
      await button(page, 'Step').tap();
      await expect(status(page)).toHaveText('The board has died out. Restart or draw to go on.');
    });

    it('offline, whatever loads on demand says to check the connection', async () => {
      const page = await visit();
      await page.context().setOffline(true);
      for (const name of ['Patterns', 'Population graph', 'Identify', 'Export a GIF', 'My boards']) {
        await fromMenu(page, name);
        await expect(status(page), name).toContainText('Check your connection');
        await button(page, 'Dismiss').click();
      }
      await button(page, 'Games').click();
      await page.getByRole('button', { name: /^Duel/ }).click();
      await expect(status(page)).toContainText('Check your connection');
    });
  },
  NO_WEBGL,
);
