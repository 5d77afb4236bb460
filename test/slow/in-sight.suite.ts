import { it } from 'vitest';
import { button, describeInBrowser, expect, NO_WEBGL, press } from '../support/browser.ts';
import { generation, goTo, status } from '../support/playfield.ts';

async function middleOfBoard(page) {
  const { x, y, width, height } = await page.locator('.lf-board').boundingBox();
  return { x: x + width / 2, y: y + height / 2, height };
}

/** The cell under a pixel, as the page names it. */
async function cellAt(page, { x, y }) {
  await page.mouse.move(x, y);
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  return (await page.getByTestId('cursor').textContent()).split(', ').map(Number);
}

/** Does to each text what Chrome's Translate does. */
const translate = (page) =>
  page.evaluate(() => {
    const texts = [...document.querySelectorAll('.lifefield :not(style, font)')]
      .flatMap((element) => [...element.childNodes])
      .filter((node) => node instanceof Text);
    texts.forEach((text, i) => {
      const font = Object.assign(document.createElement('font'), { textContent: `«${text.data}»` });
      if (i % 2) return text.replaceWith(font);
      text.before(font);
      text.remove();
    });
  });

describeInBrowser(
  'the view',
  (visit) => {
    it('holds still under a stamp as its hint comes and goes', async () => {
      // In a wider window the hint fits without taking room from the board.
      const page = await visit('?density=0&size=60&edges=none', { viewport: { width: 1024, height: 800 } });
      await button(page, 'Patterns').click();
      await page.getByRole('button', { name: /^Gosper glider gun/ }).click();
      await expect(status(page)).toContainText('to stamp');
      const { x, y } = await middleOfBoard(page);
      const low = { x, y: y + 200 };
      await cellAt(page, low);
      const [aimed, { height }] = [await cellAt(page, low), await middleOfBoard(page)];
      await button(page, 'Dismiss').dispatchEvent('click');
      await expect(status(page)).toHaveText('');
      await expect.poll(async () => (await middleOfBoard(page)).height).not.toBe(height);
      expect(await cellAt(page, low)).toEqual(aimed);
    });

    it.each([
      ['Restart', (page) => press(page, 'r')],
      ['a jump back', (page) => goTo(page, 0)],
    ])('shows the start large enough after a long run and %s', async (_, goBack) => {
      const page = await visit('?pattern=r-pentomino&edges=none&paused');
      await goTo(page, 20_000);
      await expect(generation(page)).toHaveText('20000');
      await press(page, 'f', '[');
      await goBack(page);
      await expect(generation(page)).toHaveText('0');
      const { x, y } = await middleOfBoard(page);
      const [[left], [right]] = [await cellAt(page, { x, y }), await cellAt(page, { x: x + 100, y })];
      expect(right - left).toBeLessThan(10);
    });
  },
  NO_WEBGL,
);

describeInBrowser(
  'under a browser’s Translate',
  (visit) => {
    it('the generation goes on counting, however often it is translated', async () => {
      const page = await visit('?seed=1');
      for (const count of ['1', '2']) {
        await translate(page);
        await expect(generation(page)).toContainText('«');
        await press(page, '.');
        await expect(generation(page)).toHaveText(count);
      }
      await expect(page.locator('dt').first()).toHaveText('«Generation»');
    });

    it('another lesson shows its own words, which can be translated too', async () => {
      const [plain, page] = [await visit('?game=learn'), await visit('?game=learn')];
      const first = await plain.getByTestId('note').allTextContents();
      await translate(page);
      for (const each of [plain, page]) await each.getByRole('button', { name: /^2\. / }).click();
      await expect(plain.getByTestId('note')).not.toHaveText(first);
      const words = async (each) =>
        String(await each.getByTestId('note').allTextContents()).replace(/[«»]/g, '');
      await expect.poll(() => words(page)).toBe(await words(plain));
      expect(await page.locator('[translate=no]').count()).toBe(0);
    });
  },
  NO_WEBGL,
);
