import { it } from 'vitest';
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
import { drawRow, generation, goTo, population, reload, status, storedSaves } from '../support/playfield.ts';

const SMALL = { viewport: { width: 720, height: 400 } };

/** The width and height of each frame of a GIF. Each follows a block of eight bytes that gives its delay. */
function framesOf(gif) {
  const starts = gif.toString('latin1').matchAll(/!\xf9.{6},/gs);
  return Array.from(
    starts,
    ({ index }) => `${gif.readUInt16LE(index + 13)} × ${gif.readUInt16LE(index + 15)}`,
  );
}
const exportGif = async (page) => framesOf(await downloaded(page, () => fromMenu(page, 'Export a GIF')));

describeInBrowser(
  'moving through time',
  (visit) => {
    it('the graph names the highest population after that has scrolled away', async () => {
      const page = await visit('?pattern=r-pentomino');
      await fromMenu(page, 'Population graph');
      for (const target of [1200, 2400, 3200]) {
        await goTo(page, target);
        await expect(generation(page)).toHaveText(String(target));
      }
      await expect(page.locator('.lf-graph')).toContainText('Highest seen: 319 at 821');
    });

    it('a drawing steps back after a reload', async () => {
      const page = await visit('?density=0');
      await drawRow(page, 10, 10);
      await goTo(page, 30);
      await expect.poll(async () => String(await storedSaves(page))).toMatch(/"generation": ?30/);
      await reload(page);
      await expect(generation(page)).toHaveText('30');
      await button(page, 'Step back').click();
      await expect(generation(page)).toHaveText('29');
    });

    it('twenty presses of Step back after top speed go back twenty', async () => {
      const page = await visit('?pattern=acorn&speed=max');
      await press(page, 'Space');
      await expect(generation(page)).toHaveText(/^\d{7,}$/);
      await press(page, 'Space');
      await expect(button(page, 'Play')).toBeVisible();
      const reached = Number(await generation(page).textContent());
      await press(page, ...Array(20).fill(','));
      await expect(generation(page)).toHaveText(String(reached - 20));
    });

    it('Identify answers while a jump goes on', async () => {
      // HashLife cannot run a tube, so this jump is a long one.
      const page = await visit('?pattern=gosper-glider-gun&rule=B3/S23:T0,500');
      await goTo(page, 1e9);
      await fromMenu(page, 'Identify');
      await expect(page.getByText(/Generation [1-9][\d,]* of 1,000,000,000/)).toBeVisible();
      await expect(status(page)).not.toContainText('canceled');
    });

    it('a GIF follows a spaceship to its last frame, and outlasts Identify', async () => {
      const page = await visit('?pattern=lwss', SMALL);
      // The page itself presses Identify, as a test's click could come after the GIF was done.
      const identified = page.waitForFunction(() => {
        if (!document.querySelector('progress')) return false;
        document.querySelector('[data-command=menu]').click();
        document.querySelector('dialog [data-command=identify]').click();
        return true;
      });
      const [frames] = await Promise.all([exportGif(page), identified]);
      expect(frames).toHaveLength(60);
    });

    it('a GIF ends when its view is left empty', async () => {
      const page = await visit('', SMALL);
      await openFile(page, 'diagonal.rle', 'o$bo$2bo$3bo$4bo!');
      await expect(population(page)).toHaveText('5');
      expect(await exportGif(page)).toHaveLength(3);
    });

    it('a GIF keeps its size while Follow zooms out to a whole board', async () => {
      const page = await visit('', SMALL);
      await openFile(page, 'seeds.rle', 'x = 2, y = 2, rule = B2/S:P60,60\n2o$bo!');
      await expect(population(page)).toHaveText('3');
      await press(page, 't');
      await expect(status(page)).toContainText('Following');
      expect(new Set(await exportGif(page)).size).toBe(1);
    });
  },
  NO_WEBGL,
);
