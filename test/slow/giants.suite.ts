// Vast boards and Follow on the page.
import { it } from 'vitest';
import { findWellKnown } from '../../src/formats/well-known.ts';
import { Environment, evolve, formatPattern, parsePattern } from '../../src/index.ts';
import {
  button,
  copiedPattern,
  describeInBrowser,
  downloaded,
  drag,
  expect,
  fromMenu,
  openFile,
  paste,
  press,
  screenPixels,
} from '../support/browser.ts';
import {
  entries,
  generation,
  goTo,
  population,
  reload,
  shownSave,
  status,
  storedSaves,
} from '../support/playfield.ts';

const [GUN, GLIDER] = ['gosper-glider-gun', 'glider'].map((name) => parsePattern(findWellKnown(name).rle));

/** How many pixels near the middle of the board are a creature's green. */
async function greenInMiddle(page, reach = 60) {
  const { x, y, width, height } = await page.locator('.lf-board').boundingBox();
  const pixel = await screenPixels(page);
  const places = Array.from({ length: 4 * reach ** 2 }, (_, i) => ({
    x: x + width / 2 + (i % (2 * reach)) - reach,
    y: y + height / 2 + Math.floor(i / (2 * reach)) - reach,
  }));
  return places.map(pixel).filter(([red, green]) => green > red + 50).length;
}

describeInBrowser('a vast board', (visit) => {
  it('opens with no question, steps both ways, downloads, and is there after a reload', async () => {
    const far = evolve(GUN, 1e12);
    const page = await visit('?paused');
    await openFile(page, 'gun.mc', formatPattern(far, 'mc'));
    await expect(population(page)).toHaveText(String(far.population));
    await expect.poll(() => greenInMiddle(page)).toBeGreaterThan(50);
    await press(page, '.', '.', '.');
    await expect(generation(page)).toHaveText('1000000000003');
    await press(page, ',');
    await expect(generation(page)).toHaveText('1000000000002');

    await fromMenu(page, 'Download as RLE');
    await expect(status(page)).toContainText('.mc');
    await reload(page);
    const saved = parsePattern(await downloaded(page, () => fromMenu(page, 'Download as macrocell')));
    expect(formatPattern(saved, 'mc')).toBe(formatPattern(evolve(far, 2), 'mc'));
    await fromMenu(page, 'My boards');
    await expect(entries(page)).toContainText(['1,000,000,000,002']);
  });

  it('follows a library glider to generation 10^15, where it can be seen, explained, drawn on and copied', async () => {
    const page = await visit('?pattern=glider');
    await expect(button(page, 'Follow')).toHaveAttribute('aria-pressed', 'true');
    await goTo(page, 1e15);
    await expect(generation(page)).toHaveText('1000000000000000');
    await expect.poll(() => greenInMiddle(page)).toBeGreaterThan(500);
    expect([...(await copiedPattern(page)).cells()]).toEqual([...evolve(GLIDER, 1e15).cells()]);

    await button(page, 'Why').click();
    await press(page, 'Enter');
    await expect(page.locator('.lf-reason')).toHaveText(/^5 neighbors: stays empty/);
    await press(page, 'Escape');
    await button(page, 'Why').click();
    await drag(page, [
      { x: 200, y: 150 },
      { x: 200, y: 151 },
    ]);
    await expect(population(page)).toHaveText('6');
    await expect(button(page, 'Follow')).toHaveAttribute('aria-pressed', 'false');
    await paste(page, '2o$2o!');
    await page.mouse.click(300, 300);
    await expect(population(page)).toHaveText('10');
    await page.keyboard.down('Shift');
    await drag(page, [
      { x: 150, y: 100 },
      { x: 400, y: 400 },
    ]);
    await page.keyboard.up('Shift');
    await press(page, 'Delete');
    await expect(population(page)).toHaveText('5');
    for (const count of ['10', '6', '5']) {
      await press(page, 'Control+z');
      await expect(population(page)).toHaveText(count);
    }

    await press(page, 'f', ...Array(70).fill('['));
    await expect.poll(() => greenInMiddle(page, 4)).toBeGreaterThan(0);
  });

  it('runs a breeder past a million at top speed, to the right population', async () => {
    const page = await visit('?pattern=breeder-1&speed=1e5&follow');
    await expect(page.getByTestId('speed')).toHaveText('100K');
    await press(page, '+', '+', '+', '+', '+', 'Space');
    await expect(generation(page)).toHaveText(/^\d{7}/);
    await press(page, 'Space');
    await expect(button(page, 'Play')).toBeVisible();
    const reached = Number(await generation(page).textContent());
    const breeder = evolve(parsePattern(findWellKnown('breeder-1').rle), reached);
    await expect(population(page)).toHaveText(String(breeder.population));
    await expect.poll(() => greenInMiddle(page)).toBeGreaterThan(5000);
  });

  it('stops at a named limit, and keeps the last whole generation', async () => {
    const page = await visit('?speed=max');
    await openFile(page, 'edge.rle', `#CXRLE Pos=${2 ** 50 - 100_000},0\nx = 3, y = 3\nbo$2bo$3o!`);
    await expect(population(page)).toHaveText('5');
    await press(page, 'Space');
    await expect(status(page)).toContainText('1,125,899,906,842,624');
    await expect(button(page, 'Play')).toBeVisible();
    await expect(generation(page)).not.toHaveText('0');
    expect((await copiedPattern(page)).population).toBe(5);
  });
});

describeInBrowser('a board that a worker reads and keeps', (visit) => {
  const dealt = new Environment({ width: 800, height: 800, seed: 1 }).toPattern();
  const SOUP = formatPattern(dealt).replace(':P800,800', '');
  const ALL = String(dealt.population);
  /** Workers hear nothing from now on, so a save that is asked for stays unfinished. */
  const stallWorkers = (page) =>
    page.evaluate(() => void (Worker.prototype.postMessage = () => (window.asked = true)));

  async function withSoup(options) {
    const page = await visit('?paused', options);
    await openFile(page, 'soup.rle', SOUP);
    await expect(population(page)).toHaveText(ALL);
    await expect.poll(() => storedSaves(page)).toHaveLength(1);
    return page;
  }

  /** A download has the file's name, which the shelf keeps apart. */
  const stateIn = (save) => JSON.stringify({ ...JSON.parse(save), about: null, checksum: '' });
  const isStored = async (page, state) => (await storedSaves(page)).map(stateIn).includes(state);

  it('is kept as the page itself would write it, and opens again with its start', async () => {
    const page = await withSoup();
    await press(page, '.');
    await expect(generation(page)).toHaveText('1');
    const state = stateIn(await shownSave(page));
    await expect.poll(() => isStored(page, state)).toBe(true);
    await page.close();
    const next = await visit('', { context: page.context() });
    expect(stateIn(await shownSave(next)) === state).toBe(true);
  });

  it.each([
    ['showing', []],
    ['left for another', ['n']],
  ])('loses no edit if the tab closes while it is %s and being written', async (_, keys) => {
    const page = await withSoup();
    await stallWorkers(page);
    await press(page, 'Enter', 'Enter');
    await expect(population(page)).not.toHaveText(ALL);
    const state = stateIn(await shownSave(page));
    await page.waitForFunction(() => window.asked);
    await page.locator('.lf-board').focus();
    await press(page, ...keys);
    if (keys.length > 0) await expect(population(page)).toHaveText(/^\d{1,5}$/);
    await page.close();
    const next = await visit('', { context: page.context() });
    await expect.poll(() => isStored(next, state)).toBe(true);
  });

  it('opens and is kept where no worker can start', async () => {
    const refuse = () => void (window.Worker = undefined);
    await withSoup({ before: (page) => page.addInitScript(refuse) });
  });
});
