// Steps that the browser tests of rooms take.
import { readRows } from '../../src/formats/save/cell-text.ts';
import { button, expect, fittedCells, press } from './browser.ts';

export const room = (page) => page.getByTestId('room');

/** Presses Invite, and returns the link that the dialog shows. */
export async function invite(page) {
  await button(page, 'Invite').click();
  return page.getByRole('dialog').getByRole('textbox').inputValue();
}

export async function seated(...pages) {
  for (const page of pages) await expect(room(page)).toContainText(/You are \w+\. \w+ is here/);
}

/** The board that a page holds as confirmed, from what it keeps of the room. */
export async function confirmedBoard(page) {
  const kept = await page.evaluate(() => {
    document.dispatchEvent(new Event('visibilitychange'));
    return sessionStorage.getItem('lifefield-room');
  });
  return JSON.parse(JSON.parse(kept).memory.save).board;
}

/** Waits until all the pages hold one state, and returns it. */
export async function agreedBoard(...pages) {
  let boards;
  await expect
    .poll(
      async () =>
        new Set((boards = await Promise.all(pages.map(confirmedBoard))).map((each) => JSON.stringify(each)))
          .size,
    )
    .toBe(1);
  return boards[0];
}

/** In Duel, kills the first creature on the board, by mouse and keys. */
export async function kill(page) {
  await expect(room(page)).toContainText('Your turn');
  const { cells } = await confirmedBoard(page);
  const [[x, y]] = readRows(cells);
  const { x: left, y: top } = (await fittedCells(page, 18, 16))(x, y);
  await page.mouse.click(left, top);
  await press(page, 'Space');
}
