import { it } from 'vitest';
import { packSave } from '../../src/page/keeping/packed-save.ts';
import { Environment, parsePattern } from '../../src/index.ts';
import { actTimes, cellsOf, GLIDER, withCells } from '../support/boards.ts';
import {
  boardIsDrawn,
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
import {
  applySettings,
  chooseGame,
  drawRow,
  entries,
  generation,
  goTo,
  leaving,
  population,
  reload,
  shareLink,
  shownSave,
  status,
} from '../support/playfield.ts';

const bare = (page) => page.url().replace(/[?#].*/, '');

async function expectSameAfterReload(page) {
  const before = await shownSave(page);
  await reload(page);
  expect(await shownSave(page)).toBe(before);
}

describeInBrowser(
  'nothing is lost',
  (visit) => {
    it('what is drawn after deleting a selection of everything is another board', async () => {
      const page = await visit('?density=0');
      await drawRow(page, 1, 6);
      await press(page, 'Control+a', 'Delete', 'Escape');
      await drawRow(page, 5, 2);
      await fromMenu(page, 'My boards');
      await expect(entries(page)).toHaveCount(2);
      await entries(page).last().click();
      await expect(population(page)).toHaveText('6');
    });

    it('a second Restart neither hides the warning of the first, nor needs an undo of its own', async () => {
      const page = await visit('?density=0');
      await drawRow(page, 1, 3);
      await press(page, '.');
      await drawRow(page, 9, 5);
      await button(page, 'Restart').dblclick();
      await expect(status(page)).toContainText('Restart took away');
      await press(page, 'Control+z');
      await expect(population(page)).toHaveText('8');
    });

    it('a speed in the address follows the speed on screen', async () => {
      const page = await visit('?seed=5&speed=10');
      await press(page, '+', '.');
      await expect(page).toHaveURL(/speed=20/);
    });

    it('the browser is asked to wait while an edit of a very large board is unwritten', async () => {
      const page = await visit('?seed=1&size=500&density=0.9');
      const asks = () => page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));
      expect(await asks()).toBe(false);
      const afterAnEdit = page.evaluate(() => {
        for (const key of ['Enter', 'Enter'])
          document.activeElement.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
        return !dispatchEvent(new Event('beforeunload', { cancelable: true }));
      });
      expect(await afterAnEdit).toBe(true);
      await expect.poll(asks).toBe(false);
    });

    it.each([
      ['a click', async (page) => drag(page, [(await fittedCells(page, 20))(9, 9)]), '6'],
      ['undo and redo', (page) => press(page, 'Control+z', 'Control+y'), '5'],
    ])('a drawing outlasts a friend’s link and %s', async (_, touch, received) => {
      const page = await visit('?density=0');
      await drawRow(page, 1, 4);
      await page.goto(`${bare(page)}#s=${packSave(withCells(GLIDER).save())}`);
      await expect(status(page)).toHaveText(
        'This shared board is now in My boards, and yours is still there.',
      );
      await boardIsDrawn(page);
      await touch(page);
      await reload(page);
      await expect(population(page)).toHaveText(received);
      await fromMenu(page, 'My boards');
      await expect(entries(page)).toHaveCount(2);
      await entries(page).last().click();
      await expect(population(page)).toHaveText('4');
    });

    it('Back to where a Duel was shared shows its latest move, and a received Duel is the one that comes back', async () => {
      const page = await visit('?game=duel&seed=3');
      await press(page, '3', 'p', 'p');
      const link = await shareLink(page);
      for (const name of ['Life', 'Duel']) await chooseGame(page, name);
      await press(page, 'p', 'p', 'p');
      for (let i = 0; i < 2; i++) await leaving(page, () => page.goBack());
      await expect(generation(page)).toHaveText('5');
      await expect(page).toHaveURL(/\?game=duel$/);
      await drag(page, [(await fittedCells(page, 18, 16))(3, 3)]);
      await reload(page);
      await expect(generation(page)).toHaveText('5');

      await leaving(page, () => page.goto(link));
      for (const name of ['Gardener', 'Duel']) await chooseGame(page, name);
      await expect(generation(page)).toHaveText('2');
    });

    it('a shared board that has run on reloads where it was, and its link leaves the address', async () => {
      const page = await visit('?seed=7');
      const link = await shareLink(page);
      await press(page, ...Array(12).fill('.'));
      await expect(page).toHaveURL(/\?seed=7$/);
      await press(page, ...Array(12).fill(','));
      await expect(page).toHaveURL(link);
      await press(page, ...Array(12).fill('.'));
      await reload(page);
      await expect(generation(page)).toHaveText('12');
    });

    it('an undone change of settings or an undone Clear stays undone', async () => {
      const page = await visit('?seed=7');
      await applySettings(page, { Width: 30, Rule: 'HighLife' });
      await expect(page).toHaveURL(/size=30x20&rule=B36/);
      await press(page, 'Control+z');
      await expect(page).toHaveURL(/\?seed=7$/);
      await expectSameAfterReload(page);
      await applySettings(page, { Rule: 'HighLife' });
      await expect(page).toHaveURL(/rule=B36.*seed=7/);
      await drawRow(page, 1, 9);
      await press(page, 'Delete', 'Control+z');
      await expectSameAfterReload(page);
      await press(page, 'Delete');
      await expectSameAfterReload(page);
    });

    it('a new board is the one in the address and after a reload, as is the first', async () => {
      const page = await visit('?seed=42&paused');
      await press(page, 'n');
      await expect(page).toHaveURL(/paused.*seed=43/);
      await expectSameAfterReload(page);
      const first = await visit();
      await expectSameAfterReload(first);
      expect(first.url()).toBe(bare(first));
    });

    it('Restart goes back to what was drawn on the running first board, and offers to undo dropping later edits', async () => {
      const page = await visit('?paused=0&speed=20');
      await expect(generation(page)).not.toHaveText('0');
      await press(page, 'Space', 'Control+a', 'Delete');
      await drawRow(page, 5, 5);
      const drawnAt = await generation(page).textContent();
      await press(page, 'Space');
      await expect(generation(page)).not.toHaveText(drawnAt);
      await press(page, 'Space', 'r');
      await expect.poll(() => cellsOnScreen(page, 20)).toEqual([0, 1, 2, 3, 4].map((x) => [x, 5]));

      await press(page, '.');
      await drawRow(page, 15, 9);
      const edited = await shownSave(page);
      await button(page, 'Restart').click();
      await expect(status(page)).toContainText('Restart took away what you drew');
      await page.locator('.lf-message').getByRole('button', { name: 'Undo' }).click();
      expect(await shownSave(page)).toBe(edited);
    });

    it('a random board that has run keeps its creatures on a wider board', async () => {
      const page = await visit('?seed=7');
      await press(page, ...Array(30).fill('.'));
      await applySettings(page, { Width: 30 });
      const cells = cellsOf(actTimes(new Environment({ seed: 7 }), 30));
      await expect.poll(() => cellsOnScreen(page, 30, 20)).toEqual(cells.map(([x, y]) => [x + 5, y]));
      await expect(page).not.toHaveURL(/seed/);
      await expectSameAfterReload(page);
    });

    it('a smaller board keeps what is in view, and says when it cuts the start', async () => {
      const page = await visit('?pattern=gosper-glider-gun');
      await goTo(page, 600);
      await expect(generation(page)).toHaveText('600');
      await applySettings(page, { Width: 60, Height: 60, Edges: 'dead' });
      await expect(status(page)).toHaveText(/^The board no longer holds \d+ of the creatures.$/);
      // The gun has a period of 30, so it stands as it began, in the first nine rows of what is left.
      const { cellSet, bounds } = await copiedPattern(page);
      expect(cellSet.clip({ ...bounds, height: 9 }).population).toBe(36);
      await applySettings(page, { Width: 30 });
      await expect(status(page)).toContainText(/Its start, which Restart goes back to, no longer holds \d+/);
    });

    it('a pattern keeps its name and author through a reload and Board settings, where no change does nothing', async () => {
      const page = await visit();
      await openFile(page, 'near.rle', '#N Near\n#O Ann\n3o!');
      await expect(population(page)).toHaveText('3');
      await reload(page);
      await applySettings(page);
      await expect(page.getByRole('dialog')).toBeHidden();
      await expect(button(page, 'Undo')).toHaveAttribute('aria-disabled', 'true');
      await applySettings(page, { Edges: 'wrap' });
      await expect(page.getByText('Near', { exact: true })).toBeVisible();
      const file = await downloaded(page, () => fromMenu(page, 'Download as RLE'));
      expect(parsePattern(file)).toMatchObject({ name: 'Near', author: 'Ann', rule: 'B3/S23:T20,20' });
    });
  },
  NO_WEBGL,
);
