// What a player has made is kept, under its name, and what they have taken back is not.
import { it } from 'vitest';
import { packSave } from '../../src/page/keeping/packed-save.ts';
import { parsePattern } from '../../src/index.ts';
import {
  button,
  describeInBrowser,
  downloaded,
  expect,
  fittedCells,
  fromMenu,
  NO_WEBGL,
  openFile,
  press,
} from '../support/browser.ts';
import {
  applySettings,
  drawRow,
  entries,
  population,
  reload,
  shownSave,
  status,
  storedSaves,
} from '../support/playfield.ts';

const names = (page) => entries(page).locator('strong');

async function rename(page, from, to) {
  await fromMenu(page, 'My boards');
  await button(page, `Rename ${from}`).click();
  await page.keyboard.type(`${to}\n`);
  await expect(names(page).first()).toHaveText(to);
}

/** Closes the tab, and opens the site in another. */
async function comeBack(visit, page, options) {
  const context = page.context();
  await Promise.all([page.waitForEvent('close'), page.close({ runBeforeUnload: true })]);
  return visit('', { context, ...options });
}

describeInBrowser(
  'the only copy',
  (visit) => {
    it('a board that is cut stays whole in My boards, even after a Restart of the cut one', async () => {
      const page = await visit('?density=0');
      await drawRow(page, 0, 5);
      await drawRow(page, 10, 9);
      await drawRow(page, 19, 6);
      await press(page, '.');
      await applySettings(page, { Width: 10, Height: 10 });
      await expect(status(page)).toContainText('no longer holds');
      await press(page, 'r');
      await reload(page);
      await fromMenu(page, 'My boards');
      await expect(names(page).last()).toHaveText('Board of 20 × 20');
      await entries(page).last().click();
      await expect(status(page)).toContainText('Opened');
      await press(page, 'r');
      await expect(population(page)).toHaveText('20');
    });

    it('what Restart takes away stays in My boards, and the restarted board is the latest', async () => {
      const page = await visit('?density=0');
      await drawRow(page, 1, 3);
      await press(page, '.');
      await drawRow(page, 9, 5);
      await press(page, 'r');
      await fromMenu(page, 'My boards');
      await expect(entries(page)).toContainText(['Generation 0', 'Generation 1']);
      await entries(page).last().click();
      await expect(population(page)).toHaveText('8');
    });

    it('a stroke that was undone does not come back, unless it is redone', async () => {
      const page = await visit();
      await press(page, 'Delete');
      await drawRow(page, 1, 4);
      for (const [key, count] of [
        ['Control+z', 0],
        ['Control+y', 1],
      ]) {
        await expect.poll(() => storedSaves(page)).toHaveLength(1 - count);
        await press(page, key);
        await expect.poll(() => storedSaves(page)).toHaveLength(count);
      }
      await press(page, 'Control+z');
      expect(await storedSaves(await comeBack(visit, page))).toEqual([]);
    });

    it('a write that failed is made when the storage works again, with no further edit', async () => {
      const page = await visit('?density=0');
      await page.evaluate(() => {
        const { put } = Object.getOwnPropertyDescriptors(IDBObjectStore.prototype);
        window.mend = () => void Object.defineProperty(IDBObjectStore.prototype, 'put', put);
        IDBObjectStore.prototype.put = () => {
          throw new DOMException('', 'UnknownError');
        };
      });
      await drawRow(page, 1, 1);
      await expect(status(page)).toContainText('could not be kept');
      await page.evaluate(() => window.mend());
      await expect.poll(() => storedSaves(page)).toHaveLength(1);
      await expect(page.getByText('could not be kept')).toHaveCount(0);
    });

    it.each(['names', 'comes back to'])(
      'storage is asked to last once, when someone %s a board',
      async (how) => {
        let asked = 0;
        async function before(page) {
          await page.exposeFunction('ask', () => ++asked);
          await page.addInitScript(() => (navigator.storage.persist = () => window.ask()));
        }
        let page = await visit('?density=0', { before });
        await drawRow(page, 1, 4);
        await expect.poll(() => storedSaves(page)).toHaveLength(1);
        expect(asked).toBe(0);
        if (how === 'names') await rename(page, 'Board of 20 × 20', 'Row');
        else page = await comeBack(visit, page, { before });
        await expect.poll(() => asked).toBe(1);
        await storedSaves(page);
        await rename(
          await comeBack(visit, page, { before }),
          how === 'names' ? 'Row' : 'Board of 20 × 20',
          'Mine',
        );
        expect(asked).toBe(1);
      },
    );

    it('a click outside a form closes it only if nothing was typed', async () => {
      const page = await visit('?game=learn');
      await button(page, 'Make a puzzle').click();
      await button(page, 'Set the goal').click();
      await page.getByLabel('Title').fill('Calm it');
      await page.mouse.click(5, 5);
      await expect(page.getByLabel('Title')).toHaveValue('Calm it');
      await page.getByLabel('Title').fill('');
      await page.mouse.click(5, 5);
      await expect(page.getByRole('dialog')).toBeHidden();
    });

    it('a puzzle’s link stays in the address for as long as that puzzle is played', async () => {
      const puzzle = {
        format: 1,
        title: 'Calm it',
        hint: '',
        goal: { kind: 'dies', by: 2 },
        edits: 1,
        rows: ['.....', '.....', '.OOO.', '.....', '.....'],
        edges: 'dead',
        rule: 'B3/S23',
      };
      const page = await visit(`?game=learn#p=${packSave(JSON.stringify(puzzle))}`);
      const { x, y } = (await fittedCells(page, 5))(0, 0);
      await page.mouse.click(x, y);
      await expect(page.locator('.lf-game dl')).toContainText('1 of 1');
      await reload(page);
      await expect(page.locator('.lf-game dl')).toContainText('1 of 1');
      await button(page, 'Restart').click();
      await expect(page.locator('.lf-game dl')).toContainText('0 of 1');
      const bookmarked = await visit(page.url());
      await expect(bookmarked.getByRole('heading', { name: 'Calm it' })).toBeVisible();
      await button(page, '6. Rescue').click();
      await expect(page).toHaveURL(/\?game=learn$/);
    });

    it('a board is listed by its file’s name, or else by its present size', async () => {
      const page = await visit('?density=0');
      await drawRow(page, 1, 4);
      await expect.poll(() => storedSaves(page)).toHaveLength(1);
      await applySettings(page, { Width: 30 });
      await openFile(page, 'my ship.v2.rle', '3o!');
      await expect(population(page)).toHaveText('3');
      await fromMenu(page, 'My boards');
      await expect(names(page)).toHaveText(['my ship.v2', 'Board of 30 × 20']);
    });

    it('a new name reaches every download, through undo, a reload and a later visit', async () => {
      const page = await visit();
      await openFile(page, 'near.rle', '#N Near\n#O Ann\n3o!');
      await expect(population(page)).toHaveText('3');
      await press(page, '.');
      await rename(page, 'Near', 'Far away');
      const kept = await downloaded(page, () => button(page, 'Download Far away').click());
      await press(page, 'Escape', ',');
      async function expectName(tab) {
        const [file, { about }] = [tab.waitForEvent('download'), JSON.parse(await shownSave(tab))];
        const pattern = parsePattern(await downloaded(tab, () => fromMenu(tab, 'Download as RLE')));
        expect((await file).suggestedFilename()).toBe('far-away-0.rle');
        for (const each of [about, pattern]) expect(each).toMatchObject({ name: 'Far away', author: 'Ann' });
      }
      await expectName(page);
      await reload(page);
      await expectName(page);
      await expectName(await comeBack(visit, page));
      const elsewhere = await visit();
      await openFile(elsewhere, 'save.json', kept);
      await expect(elsewhere.getByText('Far away', { exact: true })).toBeVisible();
    });
  },
  NO_WEBGL,
);
