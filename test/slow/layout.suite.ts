import { it } from 'vitest';
import {
  button,
  describeInBrowser,
  expect,
  fittedCells,
  fromMenu,
  NO_WEBGL,
  openFile,
  paste,
  PHONE,
  press,
  screenPixels,
} from '../support/browser.ts';
import { population, status } from '../support/playfield.ts';

/** In the page: whatever is off the screen, covered, or over the board. */
function misplaced(selector) {
  const board = document.querySelector('.lf-board').getBoundingClientRect();
  const faults = [...document.querySelectorAll(selector)].filter((each) => {
    if (!each.checkVisibility({ opacityProperty: true })) return false;
    const { left, top, right, bottom } = each.getBoundingClientRect();
    const overBoard = left < board.right && right > board.left && top < board.bottom && bottom > board.top;
    const isOnTop = (y) => each.contains(document.elementFromPoint((left + right) / 2, y));
    return overBoard || left < 0 || right > innerWidth || !isOnTop(top + 2) || !isOnTop(bottom - 2);
  });
  return faults.map((each) => each.outerHTML.slice(0, 120));
}

const EVERYTHING =
  'button, summary, .lf-figures > div, .lf-message p, .lf-reason, .lf-coordinates, .lf-graph [role=img]';

describeInBrowser(
  'every control is on screen, and none is over the board,',
  (visit) => {
    it.each([
      [320, 568],
      [344, 700],
      [390, 664],
      [844, 340],
      [1280, 800],
    ])('at %i × %i', async (width, height) => {
      const phone = width < 1000;
      const options = { viewport: { width, height }, hasTouch: phone, isMobile: phone };
      const page = await visit('?density=0&rule=HighLife&edges=wrap', options);
      const expectRoom = (when, selector = EVERYTHING) =>
        expect.poll(() => page.evaluate(misplaced, selector), when).toEqual([]);
      /** The share of the screen's shorter side that a fitted board takes. */
      const share = async (across, down) => {
        const { size } = await fittedCells(page, across, down);
        return width < height ? (size * across) / width : (size * down) / height;
      };

      await expectRoom('at first');
      for (const name of ['Games', 'Help']) await expect(button(page, name)).toBeInViewport({ ratio: 1 });
      if (phone) expect(await share(20, 20)).toBeGreaterThan(0.97);
      await paste(page, '#N Lightweight spaceship\nbo2bo$o$o3bo$4o!');
      await expect(button(page, 'Stamp anyway')).toBeVisible();
      await expectRoom('with a question');
      await button(page, 'Stamp anyway').click();
      await expect(button(page, 'Turn left')).toBeVisible();
      await expectRoom('with a stamp');
      const corner = (await fittedCells(page, 20))(10, 19);
      await page.mouse.click(corner.x, corner.y);
      await expect(population(page)).toHaveText('9');

      await button(page, 'Why').click();
      await press(page, 'Shift+ArrowLeft');
      await expectRoom('with the lens and a selection');
      await openFile(page, 'named.rle', '#N A pattern with rather a long name\n3o!');
      await fromMenu(page, 'Population graph');
      await expect(status(page)).toContainText('Opened');
      await expect(button(page, 'Close the graph')).toBeVisible();
      await expectRoom('with a name and the graph');

      for (const [game, across, down] of [
        ['snowball'],
        ['catcher', 28, 22],
        ['learn', 5, 5],
        ['gardener', 13, 13],
        ['duel', 18, 16],
      ]) {
        await page.goto(page.url().replace(/[?#].*|$/, `?game=${game}&tools`));
        await expect(page.locator('.lf-game')).toBeVisible();
        if (game === 'gardener') await press(page, '3');
        await expectRoom(game, 'button:not(.lf-ready *)');
        // The smallest phone has to give a square board a little less.
        const least = height < 600 && width < height && across === down ? 0.9 : 0.95;
        if (phone && across) await expect.poll(() => share(across, down), game).toBeGreaterThan(least);
      }
    });
  },
  NO_WEBGL,
);

describeInBrowser(
  'nothing is hidden or oversized:',
  (visit) => {
    const LAPTOP = { viewport: { width: 1280, height: 800 } };

    it('Games shows every game on a laptop', async () => {
      const page = await visit('', LAPTOP);
      await button(page, 'Games').click();
      await expect(page.locator('.lf-games button').last()).toBeInViewport({ ratio: 1 });
    });

    it('What it made is only as tall as its list', async () => {
      const page = await visit('?pattern=block&size=10', LAPTOP);
      await press(page, '.');
      await button(page, 'What it made').click();
      await expect(page.getByTestId('kind')).toHaveCount(1);
      expect((await page.getByRole('dialog').boundingBox()).height).toBeLessThan(400);
    });

    it('Board settings calls up no keyboard on a phone', async () => {
      const page = await visit('', PHONE);
      await fromMenu(page, 'Board settings');
      await expect(page.getByRole('dialog', { name: 'Board settings' }).locator(':focus')).toHaveRole(
        'button',
      );
    });

    it("Snowball's map is clear of the Pause button", async () => {
      const page = await visit('?game=snowball&seed=1', LAPTOP);
      await button(page, 'Start').click();
      const { x, y, width, height } = await button(page, 'Pause').boundingBox();
      await expect
        .poll(async () => {
          const pixel = await screenPixels(page);
          return [5, 25].map((below) =>
            pixel({ x: x + width / 2, y: y + height + below })[0] > 128 ? 'snow' : 'map',
          );
        })
        .toEqual(['snow', 'map']);
    });
  },
  NO_WEBGL,
);
