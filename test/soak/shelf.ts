// My boards, the browser's history and a second tab.
import { boardIsDrawn, button, downloaded, expect, press } from '../support/browser.ts';
import { chooseGame, entries, leaving, reload, shownSave, status } from '../support/playfield.ts';
import { giveRandomInput } from './input.ts';
import { below, oneOf } from './random.ts';
import { chooseFile, gameOf, run, savedBoard, setRunning, show, tidy } from './steps.ts';

let named = 0;

/** Opens a board that no other entry has, which makes it the newest. */
export async function addBoard(page) {
  if (gameOf(page)) await show(page, '?paused');
  const name = `Board ${++named}`;
  await chooseFile(page, 'own.rle', `#N ${name}\nx = 9, y = 2, rule = B3/S23:P20,20\n${1 + below(9)}o$2o!`);
  await expect(status(page)).toContainText(`Opened ${name}.`);
  return name;
}

/** Opens My boards, which first saves the board that is showing, and returns how many it lists. */
async function openList(page, newest) {
  await run(page, 'boards');
  // Random input may have asked for the list too, and that older one can arrive first.
  await expect(entries(page).first().locator('strong')).toHaveText(newest);
  return entries(page).count();
}

async function anyRow(page) {
  const count = await openList(page, await addBoard(page));
  return { count, row: page.locator('.lf-shelf li').nth(below(count)) };
}

/** How many entries and saves the database has, and how many writes are waiting in localStorage. */
function stored(page) {
  return page.evaluate(async () => {
    const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await result(indexedDB.open('lifefield'));
    const transaction = database.transaction(['entries', 'saves']);
    const count = (store) => result(transaction.objectStore(store).count());
    const [listed, saves] = await Promise.all([count('entries'), count('saves')]);
    database.close();
    const unfinished = Object.keys(localStorage).filter((key) => key.includes('-unfinished:')).length;
    return { listed, saves, unfinished };
  });
}

const travel = (page, step) => leaving(page, () => page.evaluate((delta) => history.go(delta), step));

export const shelf = {
  async 'open an entry'({ page }) {
    const { row } = await anyRow(page);
    const [, digits] = /eneration ([\d,]+)$/.exec(await row.locator('strong + span').textContent());
    await row.getByTestId('shelf-entry').click();
    await expect(entries(page)).toHaveCount(0);
    await boardIsDrawn(page);
    await expect
      .poll(async () => (await savedBoard(page)).generation)
      .toBe(Number(digits.replaceAll(',', '')));
  },

  async 'rename an entry'({ page }) {
    const { row } = await anyRow(page);
    const name = `${oneOf(['Mine', '<b>', 'Жизнь', 'x'.repeat(70)])} ${++named}`;
    await row.getByTitle('Rename').click();
    await row.getByRole('textbox').fill(name);
    await press(page, 'Enter');
    await expect(row.locator('strong')).toHaveText(name);
  },

  async 'download an entry'({ page }) {
    const { row } = await anyRow(page);
    const save = await downloaded(page, () => row.getByTitle('Download').click());
    expect(JSON.parse(save)).toHaveProperty('board');
  },

  async 'delete an entry, undo that, and delete it again'({ page }) {
    const { row, count } = await anyRow(page);
    await row.getByTitle('Delete').click();
    await expect(entries(page)).toHaveCount(count - 1);
    await button(page.getByRole('dialog'), 'Undo').click();
    await expect(entries(page)).toHaveCount(count);
    await row.getByTitle('Delete').click();
    await expect(entries(page)).toHaveCount(count - 1);
  },

  async 'go Back and Forward, which stores nothing more'({ page }) {
    const count = await openList(page, await addBoard(page));
    const save = await shownSave(page);
    await tidy(page);
    await chooseGame(page, 'Gardener');
    await travel(page, -1);
    expect(await shownSave(page)).toBe(save);
    await travel(page, 1);
    expect(gameOf(page)).toBe('gardener');
    await expect.poll(() => stored(page)).toEqual({ listed: count, saves: count, unfinished: 0 });
  },

  // The first tab is never reloaded, since that would hide what it has leaked.
  async 'use and reload a second tab, which shows what it showed'({ page, openTab }) {
    await setRunning(page, false);
    const tab = await openTab();
    await giveRandomInput(tab, 10);
    await tidy(tab);
    await addBoard(tab);
    const save = await shownSave(tab);
    await reload(tab);
    expect(await shownSave(tab)).toBe(save);
    await tab.close();
  },

  async 'change one board in two tabs, which makes one more entry'({ page, openTab }) {
    const name = await addBoard(page);
    const count = await openList(page, name);
    await tidy(page);
    const tab = await openTab();
    await expect(tab.locator('.lf-about summary')).toHaveText(name);
    await press(page, '.');
    await press(tab, '.', '.');
    await openList(tab, name);
    expect(await openList(page, name)).toBe(count + 1);
    await tab.close();
  },
};
