// Steps that many browser tests take on the playfield.
import { boardIsDrawn, button, drag, expect, fittedCells, fromMenu, press } from './browser.ts';

export const population = (page) => page.getByTestId('population');
export const generation = (page) => page.getByTestId('generation');
export const status = (page) => page.getByTestId('status');
export const entries = (page) => page.getByTestId('shelf-entry');

/** Draws from the left edge of a fitted board of 20 × 20 cells. */
export async function drawRow(page, y, length) {
  const at = await fittedCells(page, 20);
  await drag(page, [at(0, y), at(length - 1, y)]);
}

export async function reload(page) {
  await page.reload();
  await boardIsDrawn(page);
}

/** Does something after which the site shows a new playfield, and waits for that. */
export async function leaving(page, action) {
  await page.evaluate(() => document.querySelector('.lf-board').classList.replace('lf-board', 'left'));
  await action();
  await boardIsDrawn(page);
}

export async function chooseGame(page, name) {
  await button(page, 'Games').click();
  await page.getByRole('button', { name: new RegExp(`^${name}`) }).click();
  await expect(page).toHaveTitle(name === 'Life' ? 'Lifefield' : `${name} · Lifefield`);
  await boardIsDrawn(page);
}

export async function goTo(page, target) {
  await fromMenu(page, 'Go to generation');
  await page.getByRole('textbox').fill(String(target));
  await press(page, 'Enter');
}

/** Fills in Board settings by their labels, and applies them. */
export async function applySettings(page, settings = {}) {
  await fromMenu(page, 'Board settings');
  for (const [label, value] of Object.entries(settings)) {
    if (label === 'Edges') await page.getByLabel(label).selectOption(value);
    else await page.getByLabel(label).fill(String(value));
  }
  await button(page, 'Apply').click();
}

export async function shareLink(page) {
  await button(page, 'Share').click();
  await expect(status(page)).toContainText('link is on the clipboard');
  return page.evaluate(() => navigator.clipboard.readText());
}

/** The save that Download a save gives. It is caught in the page, which is quicker than a download. */
export function shownSave(page) {
  return page.evaluate(
    () =>
      new Promise((resolve) => {
        document.querySelector('[data-command=menu]').click();
        const createObjectURL = URL.createObjectURL.bind(URL);
        HTMLAnchorElement.prototype.click = () => {};
        URL.createObjectURL = (blob) => (resolve(blob.text()), '');
        document.querySelector('dialog [data-command=download-save]').click();
        Object.assign(URL, { createObjectURL });
        delete HTMLAnchorElement.prototype.click;
      }),
  );
}

/** Every save on the shelf, read from the browser's database. */
export function storedSaves(page) {
  return page.evaluate(async () => {
    const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await result(indexedDB.open('lifefield'));
    const saves = await result(database.transaction('saves').objectStore('saves').getAll());
    database.close();
    return saves;
  });
}
