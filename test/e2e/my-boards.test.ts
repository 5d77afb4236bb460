import { readFileSync } from 'node:fs';
import { it } from 'vitest';
import { packSave } from '../../src/page/keeping/packed-save.ts';
import { Environment } from '../../src/index.ts';
import { GLIDER, withCells } from '../support/boards.ts';
import {
  button,
  describeInBrowser,
  downloaded,
  expect,
  fromMenu,
  NO_WEBGL,
  openFile,
  press,
} from '../support/browser.ts';
import { copyEntry } from '../support/copy-entry.ts';
import {
  chooseGame,
  drawRow,
  entries,
  generation,
  population,
  reload,
  status,
  storedSaves,
} from '../support/playfield.ts';

const names = (page) => entries(page).locator('strong');
const withScript = (script) => ({ before: (page) => page.addInitScript(script) });

describeInBrowser(
  'My boards',
  (visit) => {
    it('lists boards and games, newest first, and opens, renames, downloads and deletes them, with an undo', async () => {
      const page = await visit('?density=0');
      await drawRow(page, 1, 4);
      await openFile(page, 'near.rle', '#N <b>Near</b>\n3o!');
      await expect(population(page)).toHaveText('3');
      await chooseGame(page, 'Gardener');
      await press(page, 'Space');
      await fromMenu(page, 'My boards');
      await expect(names(page)).toHaveText(['Shade', '<b>Near</b>', 'Board of 20 × 20']);
      await expect(entries(page).locator('img')).toHaveCount(3);
      await expect(entries(page).locator('time').first()).toContainText(String(new Date().getFullYear()));

      await button(page, 'Rename Board of 20 × 20').click();
      // Escape takes back the renaming, and leaves the list open.
      await press(page, 'x', 'Escape');
      await button(page, 'Rename Board of 20 × 20').click();
      await page.keyboard.type('Row\n');
      await expect(entries(page).last()).toBeFocused();
      const environment = new Environment(1);
      environment.load(await downloaded(page, () => button(page, 'Download Row').click()));
      expect(environment.population).toBe(4);

      for (const name of ['<b>Near</b>', 'Row']) await button(page, `Delete ${name}`).click();
      await expect(names(page)).toHaveText(['Shade']);
      for (const count of [2, 3]) {
        await button(page.getByRole('dialog'), 'Undo').click();
        await expect(entries(page)).toHaveCount(count);
      }
      await entries(page).last().scrollIntoViewIfNeeded();
      for (const entry of [entries(page).first(), entries(page).last()])
        await expect(entry.locator('img')).toHaveAttribute('src', /^data:image/);
      await entries(page).last().click();
      await expect(population(page)).toHaveText('4');
      await expect(page).not.toHaveURL(/game=/);
      await drawRow(page, 3, 2);
      await fromMenu(page, 'My boards');
      await expect(names(page)).toHaveText(['Row', 'Shade', '<b>Near</b>']);
      await entries(page).last().click();
      await expect(population(page)).toHaveText('3');
      await press(page, 'Control+z');
      await expect(population(page)).toHaveText('6');
    });

    it('gets nothing from untouched or empty boards, and one entry from equal ones', async () => {
      const page = await visit();
      await press(page, '.', 'n', '.', 'r', 'Delete', '.');
      await chooseGame(page, 'Gardener');
      await press(page, '2', 'r', 'n');
      await fromMenu(page, 'My boards');
      await expect(page.getByRole('dialog')).toContainText('is kept here');
      const link = `#s=${packSave(withCells(GLIDER).save())}`;
      await visit(link, { context: page.context() });
      const second = await visit(link, { context: page.context() });
      await fromMenu(second, 'My boards');
      await expect(entries(second)).toHaveCount(1);
    });

    it('keeps a game that is started over, and does not bring back the open board once it is deleted', async () => {
      const page = await visit('?game=gardener');
      await press(page, 'Space', 'Space', 'r', 'Space');
      await fromMenu(page, 'My boards');
      await expect(entries(page)).toContainText(['Gardener, generation 1', 'Gardener, generation 2']);
      await button(page, 'Delete Shade').first().click();
      await expect(entries(page)).toHaveCount(1);
      await reload(page);
      await expect(generation(page)).toHaveText('1');
      expect(await storedSaves(page)).toHaveLength(1);
    });

    it('takes in the first release’s autosaves once, and leaves their keys alone', async () => {
      const old = {
        lifefield: packSave(readFileSync('test/fixtures/saves/1/drawn.json', 'utf8')),
        ...JSON.parse(readFileSync('test/fixtures/saves/1/duel-mid-play.autosave', 'utf8')),
        'lifefield:gardener': 'rubbish',
      };
      const page = await visit('', withScript(`Object.assign(localStorage, ${JSON.stringify(old)})`));
      await expect(generation(page)).toHaveText('8');
      await press(page, '.');
      await fromMenu(page, 'My boards');
      await button(page, 'Delete Duel').click();
      await expect(entries(page)).toHaveCount(1);
      const later = await visit('', { context: page.context() });
      await expect(generation(later)).toHaveText('9');
      expect(await storedSaves(later)).toHaveLength(1);
      await chooseGame(later, 'Gardener');
      await expect(status(later)).toContainText('autosave could not be opened');
      expect(await later.evaluate(() => Object.fromEntries(Object.entries(localStorage)))).toMatchObject(old);
    });

    it('keeps a stroke made just before the tab closes, even if the database never hears of it', async () => {
      const page = await visit('?density=0');
      await page.evaluate(() => (IDBIndex.prototype.get = () => new Promise(() => {})));
      await drawRow(page, 1, 4);
      const context = page.context();
      await Promise.all([page.waitForEvent('close'), page.close({ runBeforeUnload: true })]);
      const later = await visit('', { context });
      await expect(population(later)).toHaveText('4');
      expect(await later.evaluate(() => localStorage.length)).toBe(0);
    });

    it('keeps the work of two tabs on one board, and each reloads to its own', async () => {
      const first = await visit('?density=0');
      await drawRow(first, 1, 4);
      await expect.poll(() => storedSaves(first)).toHaveLength(1);
      const second = await visit('', { context: first.context() });
      await drawRow(second, 3, 7);
      await expect.poll(async () => String(await storedSaves(second))).toContain('7o');
      await reload(first);
      await expect(population(first)).toHaveText('4');
      await drawRow(first, 5, 2);
      await Promise.all([reload(first), reload(second)]);
      await expect(population(first)).toHaveText('6');
      await expect(population(second)).toHaveText('11');
      await fromMenu(second, 'My boards');
      await expect(entries(second)).toHaveCount(2);
    });

    it.each([
      ['full', `IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError'); }`],
      [
        'blocked',
        `for (const name of ['indexedDB', 'localStorage', 'sessionStorage'])
          Object.defineProperty(window, name, { get() { throw new DOMException('', 'SecurityError'); } });`,
      ],
    ])('says when storage is %s, offers a download, and play goes on', async (cause, script) => {
      const page = await visit('?density=0', withScript(script));
      await drawRow(page, 1, 4);
      await expect(status(page)).toContainText(`storage is ${cause}`);
      await button(page, 'Why').click();
      await expect(status(page)).toContainText('eggs');
      await button(page, 'Why').click();
      await drawRow(page, 1, 1);
      await expect(status(page)).toContainText(`storage is ${cause}`);
      await drawRow(page, 1, 1);
      await expect(population(page)).toHaveText('4');
      expect(String(await downloaded(page, () => button(page, 'Download a save').click()))).toContain('4o!');
    });

    it('lists 500 entries, and opens the oldest', async () => {
      const page = await visit('?density=0');
      await drawRow(page, 1, 4);
      // The first save may come in the middle of the stroke.
      await expect.poll(() => storedSaves(page)).toEqual([expect.stringContaining('4o')]);
      await page.evaluate(copyEntry, 499);
      await drawRow(page, 3, 2);
      await fromMenu(page, 'My boards');
      await expect(entries(page)).toHaveCount(500);
      await entries(page).last().scrollIntoViewIfNeeded();
      for (const entry of [entries(page).first(), entries(page).last()])
        await expect(entry.locator('img')).toHaveAttribute('src', /^data:image/);
      await entries(page).last().click();
      await expect(population(page)).toHaveText('4');
    });
  },
  NO_WEBGL,
);
