// What a game does on a double tap, a held key, a stray tap and at its end.
import { Environment } from 'lifefield';
import { it } from 'vitest';
import duel from '../../src/games/duel/index.ts';
import { hardBot } from '../../src/games/duel/bots.ts';
import snowball from '../../src/games/snowball/index.ts';
import { think } from '../games/duel-boards.ts';
import {
  button,
  describeInBrowser,
  expect,
  fittedCells,
  fromMenu,
  NO_WEBGL,
  openFile,
  PHONE,
  press,
} from '../support/browser.ts';
import { fingersOn, middleOf } from '../support/devices.ts';
import { status } from '../support/playfield.ts';

const statusLine = (page, label) => page.locator(`.lf-game dt:text-is("${label}") + dd`);
const generation = (page) => page.getByTestId('generation');

/** Sends both taps at once, so that a slow machine cannot spread them out. */
async function doubleTap(page, locator) {
  const { x, y } = await middleOf(locator);
  if (page.viewportSize().width > 700) return page.mouse.dblclick(x, y);
  const touch = await fingersOn(page);
  await Promise.all([0, 1].flatMap(() => [touch('touchStart', { x, y }), touch('touchEnd')]));
}

/** A save in which red has marked the winning move. */
function aboutToWin(seed = 1) {
  const twin = new Environment({ plugins: [duel], seed });
  while (twin.result === null) {
    const { move } = think(hardBot, twin);
    for (const { x, y } of move) twin.click(x, y);
    const save = twin.save();
    twin.perform(move.length > 0 ? 'confirm' : 'pass');
    if (twin.result !== null && move.length > 0) return save;
    twin.playBot();
  }
  return aboutToWin(seed + 1);
}

describeInBrowser(
  'the games',
  (visit) => {
    it('a first Duel explains itself, Escape unmarks, and the bot waits until the move has been seen', async () => {
      const page = await visit('?game=duel&seed=3');
      const note = page.getByTestId('note');
      await expect(note).toContainText('You are red');
      const { rules } = new Environment({ plugins: [duel], seed: 3 }).get(duel);
      const column = Array.from({ length: 18 }, (_, x) => rules.ownerAt({ x, y: 0 })).indexOf(2);
      const { x, y } = (await fittedCells(page, 18, 16))(column, 0);
      await page.mouse.click(x, y);
      await expect(note).toContainText(/"40 → \d+" means that red has 40 creatures now/);
      await press(page, 'Escape');
      await expect(statusLine(page, 'Turn')).toHaveText('Red (you): pick a cell, or pass');
      await press(page, 'Enter', 'Escape', 'Enter');
      await expect(statusLine(page, 'Turn')).toHaveText('Red (you): pick a cell, or pass');
      await press(page, 'p');
      await expect(generation(page)).toHaveText('2');
      await expect(note).toContainText('Yellow marks the last move');
      await press(page, 'h');
      await expect(page.getByRole('dialog')).toContainText('A red diamond or a blue dot');
    });

    it.each([
      ['a desktop', {}],
      ['a phone', PHONE],
    ])(
      'on %s a double tap acts once, buttons hold their places, and the end card takes Enter',
      async (_, options) => {
        const page = await visit('?game=duel&seed=3', options);
        const places = () =>
          Promise.all(['Confirm', 'Pass', 'Undo'].map((name) => button(page, name).boundingBox()));
        await press(page, '3');
        const before = await places();
        await doubleTap(page, button(page, 'Pass'));
        await press(page, 'Enter', 'Enter');
        await expect(statusLine(page, 'Turn')).toHaveText(/^Blue: (confirm|sacrifice)/);
        await expect(generation(page)).toHaveText('1');
        expect(await places()).toEqual(before);

        await openFile(page, 'duel.json', aboutToWin());
        await expect(status(page)).toContainText('Opened');
        expect(await places()).toEqual(before);
        await doubleTap(page, button(page, 'Confirm'));
        await expect(page.getByTestId('result')).toHaveText('Red wins!');
        if (options !== PHONE) expect(await places()).toEqual(before);
        const [board, card] = await Promise.all(
          ['.lf-board', '.lf-end'].map((each) => page.locator(each).boundingBox()),
        );
        expect(card.x >= board.x + board.width || card.y >= board.y + board.height).toBe(true);
        await expect(button(page, 'Play again')).toBeInViewport({ ratio: 1 });
        await press(page, 'Enter');
        await expect(generation(page)).toHaveText('0');
        await expect(page.getByTestId('note')).toBeEmpty();
      },
    );

    it.each([
      ['duel', ['3', 'p', 'p'], 'A friend', 'Duel'],
      ['gardener', ['ArrowRight', 'ArrowRight'], 'Level 4', 'Shade'],
    ])('a game of %s that one tap puts away is kept, and offered back', async (game, keys, tapped, name) => {
      const page = await visit(`?game=${game}`);
      await press(page, ...keys);
      await button(page, tapped).click();
      await expect(generation(page)).toHaveText('0');
      await expect(status(page)).toHaveText('Your game is kept in My boards.');
      await button(page, 'Back to it').click();
      await expect(generation(page)).toHaveText('2');
      await fromMenu(page, 'My boards');
      await expect(page.getByTestId('shelf-entry')).toHaveText([new RegExp(`^${name}.*eneration 2`)]);
    });

    it('taps on the pad that go on past the end do not reach the card that takes its place', async () => {
      const page = await visit('?game=snowball', PHONE);
      await button(page, 'Start').tap();
      const { x, y } = await middleOf(button(page, 'Throw'));
      const session = await page.context().newCDPSession(page);
      const late = new Environment({ plugins: [snowball], seed: 1 });
      while (late.result === null) late.tick();
      // The touches carry their own times, so that a busy machine makes no pause between them.
      let timestamp = Date.now() / 1000;
      const touch = (type, touchPoints) =>
        session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: (timestamp += 0.05) });
      await touch('touchStart', [{ x, y }]);
      await openFile(page, 'late.json', late.save());
      await expect(page.getByTestId('result')).toBeVisible();
      const { y: again } = await middleOf(button(page, 'Play again'));
      // Lifting the thumb that was on the pad is itself a click on whatever is now under it.
      await touch('touchEnd', []);
      for (let i = 0; i < 3; i++) {
        await touch('touchStart', [{ x, y: again }]);
        await touch('touchEnd', []);
      }
      await press(page, 'm');
      await expect(page.getByTestId('result')).toContainText('The cabin fell');
    });

    it('in Gardener a held arrow or pad keeps walking, the locked exit says why, and no seed is shown', async () => {
      const page = await visit('?game=gardener');
      await expect(page.getByTestId('seed')).toBeHidden();
      await expect(button(page, 'New game')).toBeHidden();
      for (let i = 0; i < 3; i++) await page.keyboard.down('ArrowRight');
      await page.keyboard.up('ArrowRight');
      await expect(generation(page)).toHaveText('3');
      await button(page, 'Walk right').hover();
      await page.mouse.down();
      await expect(page.getByTestId('note').last()).toHaveText(
        'The exit is locked, since 2 blue goals are empty and 1 weed is left.',
      );
      await page.mouse.up();
      await press(page, '3');
      await expect(page.locator('.lf-note figcaption')).toHaveText(['Blinker', 'Beehive']);
    });
  },
  NO_WEBGL,
);
