// Boards that are too large for entities, and the workers that run them.
import { findWellKnown } from '../../src/formats/well-known.ts';
import { evolve, formatPattern, parsePattern } from '../../src/index.ts';
import { drag, expect, press } from '../support/browser.ts';
import { generation, population, status } from '../support/playfield.ts';
import { boilingGiant, settledGiant } from './macrocells.ts';
import { below, oneOf } from './random.ts';
import { chooseFile, gameOf, middleOfBoard, numberIn, run, setRunning, show } from './steps.ts';

// Without its name, so that the page calls it by the file's.
const GUN = parsePattern(findWellKnown('gosper-glider-gun').rle.replace(/^#.*\n/gm, ''));
const oldGun = () => formatPattern(evolve(GUN, 1e7 + below(1e8)), 'mc');

let opened = 0;

async function open(page, makeFile) {
  if (gameOf(page)) await show(page, '?paused');
  const name = `giant-${++opened}.mc`;
  const text = makeFile();
  await chooseFile(page, name, text);
  await expect(status(page)).toHaveText(`Opened ${name}.`);
  // The count follows a frame later, and until then is that of the board before.
  await expect(population(page)).toHaveText(String(parsePattern(text).population));
}

async function goToABillion(page) {
  await run(page, 'go-to');
  await page.getByRole('textbox').fill('1e9');
  await press(page, 'Enter');
}

/** Does something that starts a worker, and returns a function that waits until that has been ended. */
async function withWorker(page, action) {
  let latest;
  const note = (worker) => (latest = worker);
  // The clock's worker, which earlier input asked for, may arrive first.
  page.on('worker', note);
  await Promise.all([page.waitForEvent('worker'), action()]);
  return async () => {
    await expect.poll(() => page.workers().includes(latest)).toBe(false);
    page.off('worker', note);
  };
}

export const hugeBoards = {
  async 'run a giant at top speed, with Follow on'({ page }) {
    await show(page, `?speed=${oneOf(['max', '1e9'])}`);
    await open(page, oneOf([settledGiant, oldGun]));
    const from = await numberIn(generation(page));
    await run(page, 'follow');
    await expect(page.locator('[data-command=follow]')).toHaveAttribute('aria-pressed', 'true');
    await setRunning(page, true);
    await expect.poll(() => numberIn(generation(page))).toBeGreaterThan(from + 100_000);
  },

  async 'take a giant to generation 10^9'({ page }) {
    await open(page, oneOf([settledGiant, oldGun]));
    await goToABillion(page);
    await expect(generation(page)).toHaveText('1000000000');
  },

  async 'cancel a jump to generation 10^9, which ends its worker'({ page }) {
    await open(page, boilingGiant);
    const ended = await withWorker(page, () => goToABillion(page));
    await press(page, 'Escape');
    await expect(status(page)).toContainText('was canceled');
    await expect(generation(page)).toHaveText('0');
    await ended();
  },

  async 'draw on a giant, and undo that'({ page }) {
    await open(page, oneOf([settledGiant, boilingGiant, oldGun]));
    const before = await population(page).textContent();
    await run(page, 'draw');
    const { x, y } = await middleOfBoard(page);
    // Each step of the wheel doubles the scale, until it can grow no more.
    await page.locator('.lf-board').evaluate(
      (board, [clientX, clientY]) => {
        for (const deltaY of [...Array(40).fill(-300), 300, 300, 300])
          board.dispatchEvent(new WheelEvent('wheel', { deltaY, clientX, clientY }));
      },
      [x, y],
    );
    await drag(page, [
      { x, y },
      { x: x + 30 + below(200), y: y + below(100) },
    ]);
    await expect(population(page)).not.toHaveText(before);
    await press(page, 'Control+z');
    await expect(population(page)).toHaveText(before);
  },

  async 'identify a giant, which ends its worker'({ page }) {
    await open(page, settledGiant);
    const ended = await withWorker(page, () => run(page, 'identify'));
    await expect(status(page)).toContainText('repeats every 2 generations');
    await ended();
  },
};
