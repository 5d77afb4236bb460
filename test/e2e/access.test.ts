import { it } from 'vitest';
import { violations } from '../support/axe.ts';
import { button, describeInBrowser, expect, fromMenu, NO_WEBGL, PHONE, press } from '../support/browser.ts';

const DIALOGS = ['Help', 'Patterns', 'Board settings', 'Go to generation', 'Games', 'My boards'];

/** Runs `inspect` on the page with its panels showing, and then on each dialog. */
async function tour(page, inspect) {
  await fromMenu(page, 'Population graph');
  await button(page, 'Why').click();
  await press(page, 'Enter', 'Enter', 'Shift+ArrowRight');
  await expect(button(page, 'Close the graph')).toBeVisible();
  await inspect('the page');
  await button(page, 'Menu').click();
  await inspect('Menu');
  for (const name of DIALOGS) {
    await press(page, 'Escape');
    await fromMenu(page, name);
    await expect(page.getByRole('dialog', { name })).toBeVisible();
    await inspect(name);
  }
}

describeInBrowser(
  'for everyone',
  (visit) => {
    it.each([
      ['', 'Board. Press Enter for the cell cursor, or H for help.'],
      ['?game=gardener', 'Board. Press H for help.'],
    ])('the name of the board at "%s" offers only keys that work', async (address, name) => {
      await expect((await visit(address)).getByRole('application')).toHaveAccessibleName(name);
    });

    it('axe finds nothing on the page, in any dialog or in a game', async () => {
      const page = await visit('?pattern=glider&speed=0');
      await tour(page, async (name) => expect(await violations(page), name).toEqual([]));
      expect(await violations(await visit('?game=duel'))).toEqual([]);
      expect(await violations(await visit('?size=2000'))).toEqual([]);
    });

    it('on a phone, targets are 44 pixels or more and nothing scrolls sideways', async () => {
      const page = await visit('?pattern=glider&speed=0', { ...PHONE, deviceScaleFactor: 1 });
      const faults = () =>
        page.evaluate(() => {
          const shown = (selector) =>
            [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());
          const misfits = shown('button, input, select, summary').filter((each) => {
            const { width, height, left, right } = each.getBoundingClientRect();
            return width < 44 || height < 44 || left < 0 || right > innerWidth;
          });
          const scrolling = shown('html, main, dialog, .lf-dialog-body').filter(
            (each) => each.scrollWidth > each.clientWidth,
          );
          return [...misfits, ...scrolling].map((each) => each.outerHTML.slice(0, 100));
        });
      await tour(page, async (name) => expect(await faults(), name).toEqual([]));
    });

    it('a dialog keeps the focus and the keys, and gives the focus back', async () => {
      const page = await visit();
      await button(page, 'Games').focus();
      await press(page, 'Space');
      for (const key of [...Array(6).fill('Tab'), ...Array(7).fill('Shift+Tab')]) {
        await press(page, key);
        await expect(page.locator('dialog :focus')).toHaveCount(1);
      }
      await press(page, '.', 'Escape');
      await expect(button(page, 'Games')).toBeFocused();
      await expect(page.getByTestId('generation')).toHaveText('0');
      await expect(button(page, 'Play')).toBeVisible();
    });
  },
  NO_WEBGL,
);
