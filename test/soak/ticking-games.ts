// The games that run in ticks, past their ready screens.
import { button, expect, press } from '../support/browser.ts';
import { generation, shownSave } from '../support/playfield.ts';
import { giveRandomInput } from './input.ts';
import { below, oneOf } from './random.ts';
import { gameOf, middleOfBoard, numberIn, savedBoard, setRunning, show, tidy } from './steps.ts';

const HELD = ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight', 'w', 'a', 's', 'd'];

const tickOf = async (page) => (await savedBoard(page)).tick ?? 0;

/** Has the game running, whether it was waiting, paused or over. */
async function play(page, game) {
  if (gameOf(page) !== game) await show(page, `?game=${game}&tools`);
  await tidy(page);
  if (await page.getByTestId('result').isVisible()) await press(page, 'r');
  await setRunning(page, true);
  await expect(page.getByTestId('ready')).toBeHidden();
}

/** Returns false if the game ends first. */
async function generationsPass(page, count = 1) {
  const from = await numberIn(generation(page));
  const isOver = () => page.getByTestId('result').isVisible();
  await expect.poll(async () => (await numberIn(generation(page))) >= from + count || isOver()).toBe(true);
  return !(await isOver());
}

/** `traceOfInput` picks a part of the game's save that only the player can change. */
function scenesOf(game, traceOfInput) {
  return {
    async [`${game}: hold keys and the pointer through other input`]({ page }) {
      await play(page, game);
      const trace = async () => JSON.stringify(traceOfInput(await savedBoard(page)));
      const before = await trace();
      await setRunning(page, true);
      const keys = [oneOf(HELD), oneOf(HELD)];
      const { x, y } = await middleOfBoard(page);
      const aim = () => page.mouse.move(x + below(200) - 100, y + below(200) - 100);
      for (const key of keys) await page.keyboard.down(key);
      await aim();
      await page.mouse.down();
      await aim();
      const played = (await generationsPass(page)) && (await trace()) !== before;
      await setRunning(page, true);
      await giveRandomInput(page, 5);
      await page.mouse.up();
      for (const key of keys) await page.keyboard.up(key);
      return played;
    },

    async [`${game}: fill the screen, and go from card to card`]({ page }) {
      await show(page, `?game=${game}`);
      const card = page.locator('.lf-card');
      if (await card.isVisible()) await press(page, 'Enter');
      await press(page, 'Escape');
      await expect(card).toBeVisible();
      await giveRandomInput(page, 10);
      return true;
    },

    async [`${game}: pause, and go back in time`]({ page }) {
      await play(page, game);
      // History keeps only a few states a second, and none from before the game was last opened.
      if (!(await generationsPass(page, 4))) return false;
      await press(page, 'p');
      await expect(button(page, 'Play')).toBeVisible();
      const paused = await tickOf(page);
      await press(page, ',');
      expect(await tickOf(page)).toBeLessThan(paused);
      return true;
    },

    async [`${game}: start over, and undo that`]({ page }) {
      await play(page, game);
      if (!(await generationsPass(page))) return false;
      await setRunning(page, false);
      const save = await shownSave(page);
      await press(page, 'r');
      expect(await tickOf(page)).toBe(0);
      await press(page, 'Control+z');
      expect(await shownSave(page)).toBe(save);
      return true;
    },
  };
}

export const tickingGames = {
  ...scenesOf('snowball', ({ resources }) => resources.player.nextThrow),
  ...scenesOf('catcher', ({ actors }) => actors),
};
