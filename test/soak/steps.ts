// Steps that work in whatever state random input has left the page.
import { boardIsDrawn, expect } from '../support/browser.ts';
import { leaving, shownSave } from '../support/playfield.ts';

const WINDOW = { width: 800, height: 600 };

/** Changes the game or board as the Back button does, without loading the page again. */
export async function show(page, address) {
  await boardIsDrawn(page);
  await leaving(page, () =>
    page.evaluate((search) => {
      history.replaceState(null, '', search);
      dispatchEvent(new PopStateEvent('popstate'));
    }, address),
  );
}

/** My boards opens only once it has written the board and read the list, which may be well after its button was pressed. */
function shelfIsIdle(page) {
  return page.evaluate(async () => {
    const opening = indexedDB.open('lifefield');
    await new Promise((resolve) => (opening.onsuccess = resolve));
    for (let i = 0; i < 3; i++) {
      await new Promise(
        (resolve) => (opening.result.transaction('entries', 'readwrite').oncomplete = resolve),
      );
      await new Promise(requestAnimationFrame);
    }
    opening.result.close();
  });
}

/** Closes any dialog, puts away any job, stamp, selection and cursor, and gives the board the keys. A game gets its tools. */
export async function tidy(page) {
  await page.setViewportSize(WINDOW);
  await expect(async () => {
    await boardIsDrawn(page);
    await shelfIsIdle(page);
    if (await page.locator('.lf-full').isVisible()) await show(page, `?game=${gameOf(page)}&tools`);
    await page.evaluate(() => {
      document.querySelector('dialog')?.close();
      const board = document.querySelector('.lf-board');
      board.focus();
      for (let i = 0; i < 5; i++)
        board.dispatchEvent(new KeyboardEvent('keydown', { key: 'Escape', bubbles: true }));
    });
    expect(await page.locator('dialog').count()).toBe(0);
  }).toPass({ timeout: 20_000 });
}

/** Playwright's `setInputFiles` never lets go of the input, so each playfield would seem to leak its ten nodes. */
export function chooseFile(page, name, content) {
  return page.evaluate(
    (file) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([file.content], file.name));
      const input = document.querySelector('[data-testid=open-file]');
      Object.assign(input, { files: transfer.files }).dispatchEvent(new Event('change'));
    },
    { name, content },
  );
}

/** Presses a command's button, wherever that is. */
export function run(page, name) {
  return page.evaluate((selector) => {
    if (!document.querySelector(selector)) document.querySelector('[data-command=menu]').click();
    document.querySelector(selector).click();
  }, `[data-command=${name}]`);
}

export async function setRunning(page, wanted) {
  const play = page.locator('[data-command=play]');
  if ((await play.count()) === 0) return;
  if ((await play.getAttribute('aria-label')) !== (wanted ? 'Pause' : 'Play')) await run(page, 'play');
}

export const numberIn = async (locator) => Number(await locator.textContent());

/** The board's part of a save. It is got through the Menu, which pauses a game. */
export const savedBoard = async (page) => JSON.parse(await shownSave(page)).board;

export const gameOf = (page) => new URL(page.url()).searchParams.get('game');

export async function middleOfBoard(page) {
  const { x, y, width, height } = await page.locator('.lf-board').boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}
