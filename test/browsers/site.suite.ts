import { pathToFileURL } from 'node:url';
import { PNG } from 'pngjs';
import { afterAll, afterEach, beforeAll, beforeEach, expect, it, onTestFinished } from 'vitest';
import { Environment } from '../../src/index.ts';
import { playWithMath } from '../support/math-game.ts';
import { referenceStep } from '../support/reference.ts';
import { serve } from '../support/site.ts';
import { describeInEachBrowser } from './each-browser.ts';
import { eventually } from './tab.ts';
import { copySite } from './watched-site.ts';

const PAGES = {
  'notes.html': '<textarea>x = 3, y = 3\nbo$2bo$3o!</textarea>',
  'embed.html': `<script src="lifefield.js"></script>
    <life-field pattern="glider" size="12" edges="wrap"></life-field>
    <life-field pattern="glider" size="12" edges="wrap" paused></life-field>`,
  'faulty.html': `<script>
    Promise.reject(new Error('rejected'));
    navigator.clipboard.writeText('late').catch(() => {});
    throw new Error('thrown');
  </script>`,
};
let site;
beforeAll(() => void (site = copySite(PAGES)));
afterAll(() => site.remove());

const EMPTY = '?size=10&density=0&paused';
const ROW = ['3,4', '4,4', '5,4'];
const COLUMN = ['4,3', '4,4', '4,5'];

/** What the creatures of a wrapped board become. */
function after(generations, creatures, size) {
  let cells = creatures.map((cell) => cell.split(',').map(Number));
  for (let done = 0; done < generations; done++)
    cells = referenceStep(cells, { edges: 'wrap', width: size, height: size });
  return cells.map(String);
}

describeInEachBrowser((theTab) => {
  // Each server has a port of its own, and so a shelf of its own in the browser.
  let tab, server;
  beforeEach(async () => void ([tab, server] = [theTab(), await serve(site.folder)]));
  afterEach(() => server.close());

  const shown = (name) => eventually(() => tab.text(`[data-testid=${name}]`));
  const creatures = () => eventually(() => tab.creatures(10));
  const command = (name) => tab.click(`[data-command=${name}]`);

  async function visit(address) {
    await tab.open(new URL(address, server.url).href);
    await eventually(() =>
      tab.driver.evaluate(() => document.querySelector('.lf-board canvas')?.width ?? 0),
    ).toBeGreaterThan(1);
  }

  async function fromMenu(name) {
    await command('menu');
    await tab.click(`dialog [data-command=${name}]`);
  }

  /** Opens an empty board and draws three creatures in a row. */
  async function drawBlinker() {
    await visit(EMPTY);
    const at = await tab.cells(10);
    await tab.driver.drag(at(3, 4), at(5, 4));
    await shown('population').toBe('3');
  }

  async function gliderOnScreen(size, board) {
    let seen;
    await eventually(async () => (seen = await tab.creatures(size, board))).toHaveLength(5);
    return seen;
  }

  /** What another page gets when the clipboard is pasted there. */
  async function pastedElsewhere() {
    await tab.open(`${server.url}notes.html`);
    const before = await tab.text('textarea');
    await tab.click('textarea');
    await tab.press('Control+a', 'Control+v');
    await eventually(() => tab.text('textarea')).not.toBe(before);
    return tab.text('textarea');
  }

  it('is caught when a page throws, or writes to the clipboard outside a gesture', async () => {
    await tab.open(`${server.url}faulty.html`);
    await eventually(() => tab.driver.evaluate(() => window.watched.faults.length)).toBe(3);
    expect(String(await tab.takeFaults())).toMatch(/outside a gesture.*thrown.*rejected/);
  });

  it('draws, erases, steps and undoes', async () => {
    await drawBlinker();
    await creatures().toEqual(ROW);
    await tab.press('.');
    await creatures().toEqual(COLUMN);
    await tab.driver.drag((await tab.cells(10))(4, 3));
    await creatures().toEqual(COLUMN.slice(1));
    await tab.press('Control+z');
    await creatures().toEqual(COLUMN);
  });

  it('plays, and shows the creatures of the generation that it paused at', async () => {
    await visit('?pattern=glider&size=10&edges=wrap&speed=10&paused&follow=0');
    const generation = async () => Number(await tab.text('[data-testid=generation]'));
    const start = await gliderOnScreen(10);
    await command('play');
    await eventually(generation).toBeGreaterThan(4);
    await command('play');
    await tab.box('[data-command=play][aria-label=Play]');
    await creatures().toEqual(after(await generation(), start, 10));
  });

  it('copies RLE that another page can paste', async () => {
    await drawBlinker();
    await tab.press('Control+c');
    await shown('status').toBe('Copied 3 creatures as RLE.');
    expect(await pastedElsewhere()).toMatch(/rule = B3\/S23:P10,10\n3o!/);
  });

  it('pastes RLE from another page, and cuts and pastes from the Menu', async () => {
    await tab.open(`${server.url}notes.html`);
    await tab.click('textarea');
    await tab.press('Control+a', 'Control+c');
    await visit(EMPTY);
    const at = await tab.cells(10);
    await tab.press('Control+v');
    await shown('status').toMatch(/stamp it/);
    await tab.driver.drag(at(5, 5));
    await shown('population').toBe('5');
    await tab.press('Escape');
    await creatures().toEqual(['5,4', '6,5', '4,6', '5,6', '6,6']);

    await tab.press('Control+a');
    await fromMenu('cut');
    await shown('status').toBe('Cut 5 creatures as RLE.');
    await shown('population').toBe('0');
    await fromMenu('paste');
    await shown('status').toMatch(/stamp it/);
    await tab.driver.drag(at(5, 5));
    await shown('population').toBe('5');
  });

  it('downloads a pattern, a save and a picture under their own names', async () => {
    await drawBlinker();
    await tab.press('.');
    await fromMenu('download-rle');
    await eventually(() => String(tab.downloaded('lifefield-1.rle'))).toMatch(
      /rule = B3\/S23:P10,10\no\$o\$o!\n$/,
    );
    await fromMenu('download-save');
    await eventually(() => JSON.parse(tab.downloaded('lifefield-1.json')).board).toMatchObject({
      width: 10,
      generation: 1,
    });
    await fromMenu('export-png');
    function isDrawn(x, y) {
      const { width, height, data } = PNG.sync.read(tab.downloaded('lifefield-1.png'));
      return (
        data[(Math.round(((y + 0.28) * height) / 10) * width + Math.round(((x + 0.5) * width) / 10)) * 4] <
        200
      );
    }
    await eventually(() => [isDrawn(4, 3), isDrawn(3, 4)]).toEqual([true, false]);
  });

  it('shows a drawing again after a reload, and opens it from the shelf', async () => {
    await drawBlinker();
    await tab.reload();
    await creatures().toEqual(ROW);
    await visit('?pattern=glider&paused');
    await shown('population').toBe('5');
    await command('boards');
    await tab.click('[data-testid=shelf-entry]');
    await creatures().toEqual(ROW);
  });

  it('opens again after it was left with a change unsaved, and saves once more after Back', async () => {
    await drawBlinker();
    // So the last save is sure to begin just as the page goes into the back/forward cache.
    await tab.driver.evaluate(() => {
      addEventListener('pagehide', () => document.querySelector('[data-command=step]').click(), true);
    });
    await visit('?pattern=glider&paused');
    await shown('population').toBe('5');
    await command('boards');
    await eventually(() => tab.text('[data-testid=shelf-entry]')).toContain('Generation 1');

    await tab.driver.evaluate(() => history.back());
    await creatures().toEqual(COLUMN);
    await command('step');
    await command('boards');
    await eventually(() => tab.text('[data-testid=shelf-entry]')).toContain('Generation 2');
  });

  it('shares a link that opens where the board was never kept', async () => {
    await drawBlinker();
    await tab.press('.');
    await command('share');
    await shown('status').toBe('The link is on the clipboard.');
    const link = await pastedElsewhere();
    const elsewhere = await serve(site.folder);
    try {
      await visit(link.replace(server.url, elsewhere.url));
      await shown('generation').toBe('1');
      await creatures().toEqual(COLUMN);
    } finally {
      elsewhere.close();
    }
  });

  it('jumps in the worker, to the 116 creatures that the R-pentomino leaves', async () => {
    await visit('?pattern=r-pentomino&edges=none&paused');
    await fromMenu('go-to');
    await tab.box('dialog input:focus');
    await tab.press(...'1000000'.split(''), 'Enter');
    await shown('generation').toBe('1000000');
    await shown('population').toBe('116');
    expect(await tab.driver.evaluate(() => window.watched.fromWorkers)).toContain(1_000_000);
  });

  it('copies the tags of an embed', async () => {
    await drawBlinker();
    await fromMenu('embed');
    await shown('status').toMatch(/clipboard/);
    expect(await pastedElsewhere()).toMatch(
      /lifefield\.js.*<life-field.*3o!\s*<\/textarea>\s*<\/life-field>/s,
    );
  });

  it('takes a game that fills the screen from card to card', async () => {
    await tab.open(`${server.url}?game=catcher`);
    await tab.click('.lf-card .lf-primary');
    await tab.box('[data-command=pause]');
    await eventually(() => tab.text('.lf-game dl')).not.toContain('45');
    await tab.press('Escape');
    await eventually(() => tab.text('.lf-card')).toContain('Paused');
    await tab.press('Enter');
    await tab.box('[data-command=pause]');
  });

  it('gives a game the very bits from Math that it gets under Node, and so a replay reaches its checksum', async () => {
    const library = await serve('.');
    onTestFinished(() => library.close());
    await tab.open(`${library.url}test/fixtures/host-page.html`);
    await eventually(() => tab.driver.evaluate(() => 'Environment' in window)).toBe(true);
    const { save, replay } = playWithMath({ Environment });
    for (const given of [{}, { replay }])
      expect((await tab.driver.evaluate(playWithMath, given)).save).toBe(save);
  });

  it.each(['a server', 'a file'])(
    'shows an embed from %s, which runs and obeys its buttons',
    async (source) => {
      const folder = source === 'a file' ? `${pathToFileURL(site.folder).href}/` : server.url;
      const button = (name) => `life-field >>> [aria-label=${name}]`;
      const generation = async () => Number(await tab.text('life-field >>> [data-testid=generation]'));
      const drawn = () => eventually(() => tab.creatures(12, 'life-field >>> canvas'));
      await tab.open(`${folder}embed.html`);
      const start = await gliderOnScreen(12, 'life-field[paused] >>> canvas');
      expect(await tab.box('life-field')).toMatchObject({ width: 320, height: 360 });
      await eventually(generation).toBeGreaterThan(1);
      await tab.click(button('Pause'));
      await tab.box(button('Play'));
      const next = (await generation()) + 1;
      await tab.click(button('Step'));
      await eventually(generation).toBe(next);
      await drawn().toEqual(after(next, start, 12));
      await tab.click(button('Restart'));
      await eventually(generation).toBe(0);
      await drawn().toEqual(start);
    },
  );
});
