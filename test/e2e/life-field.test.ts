import AxeBuilder from '@axe-core/playwright';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { it } from 'vitest';
import { findWellKnown } from '../../src/formats/well-known.ts';
import { evolve, formatPattern, parsePattern } from '../../src/index.ts';
import {
  boardIsDrawn,
  button,
  copiedPattern,
  downloaded,
  expect,
  fromMenu,
  NO_WEBGL,
  openFile,
} from '../support/browser.ts';
import { entityCount } from '../support/footprint.ts';
import { countDrawn, describeHosted } from '../support/host-page.ts';
import { generation, population, status } from '../support/playfield.ts';

const WHOLE_PAGE = `<life-field pattern="glider" size="12" edges="wrap"></life-field>
<life-field paused>x = 3, y = 1, rule = B3/S23
3o!</life-field>`;
const GUN = findWellKnown('gosper-glider-gun').rle;
const SPACER = '<div style="height: 3000px"></div>';

const tag = (page, index = 0) => page.locator('life-field').nth(index);
const isDrawn = (field) => expect.poll(() => countDrawn(field)).toBe(1);
const scrollTo = (field) => field.evaluate((element) => element.scrollIntoView());

async function openInFull(page, field) {
  const [full] = await Promise.all([page.context().waitForEvent('page'), field.getByRole('link').click()]);
  await boardIsDrawn(full);
  return full;
}

/** Whether the page's scripts ask for no frame in ten of the browser's. */
const isIdle = (page) =>
  page.evaluate(async () => {
    const [request, asked] = [requestAnimationFrame.bind(window), []];
    window.requestAnimationFrame = (callback) => (asked.push(callback), request(callback));
    for (let i = 0; i < 10; i++) await new Promise(request);
    window.requestAnimationFrame = request;
    return asked.length === 0;
  });

it('lifefield.js is at most 15 kB gzipped', () => {
  expect(gzipSync(readFileSync('dist/site/lifefield.js')).length).toBeLessThan(15_000);
});

describeHosted(
  'the <life-field> tag',
  (host, visit) => {
    it.each([
      ['another origin', false],
      ['a file', true],
    ])('plays, steps, restarts and opens the playfield, from %s', async (_, fromFile) => {
      const page = await host(WHOLE_PAGE, { fromFile });
      const [glider, blinker] = [tag(page, 0), tag(page, 1)];
      await isDrawn(glider);
      await isDrawn(blinker);
      await expect(generation(glider)).not.toHaveText('0');
      await expect(generation(blinker)).toHaveText('0');

      await button(blinker, 'Step').dblclick();
      await expect(generation(blinker)).toHaveText('2');
      await button(blinker, 'Restart').click();
      await expect(generation(blinker)).toHaveText('0');
      await button(blinker, 'Play').click();
      await expect(generation(blinker)).not.toHaveText('0');

      await button(glider, 'Pause').click();
      await expect(button(glider, 'Play')).toBeVisible();
      const full = await openInFull(page, glider);
      await expect(generation(full)).toHaveText(await generation(glider).textContent());
      expect(await copiedPattern(full)).toMatchObject({ population: 5, rule: 'B3/S23:T12,12' });
    });

    it('fits its controls in 200 pixels, whatever the styles of the page, and passes axe', async () => {
      const head = `<!doctype html><style>* { font-size: 40px; color: #222; letter-spacing: 9px; direction: rtl }
        button, canvas, div, a { display: none } life-field { width: 200px; height: 200px }</style>`;
      const page = await host('<life-field pattern="pulsar" paused></life-field>', { head });
      await isDrawn(tag(page));
      const outer = await tag(page).boundingBox();
      expect(outer).toMatchObject({ width: 200, height: 200 });
      const controls = await tag(page).locator('button, a').all();
      expect(controls).toHaveLength(4);
      for (const { x, y, width, height } of await Promise.all(controls.map((each) => each.boundingBox()))) {
        expect(Math.min(width, height)).toBeGreaterThanOrEqual(32);
        expect(Math.min(x - outer.x, outer.x + 200 - x - width, outer.y + 200 - y - height)).toBeGreaterThan(
          0,
        );
      }
      expect((await new AxeBuilder({ page }).include('life-field').analyze()).violations).toEqual([]);
    });

    it('shrinks to fit a table or a grid, but neither vanishes nor stretches', async () => {
      const field = '<life-field paused></life-field>';
      const page = await host(
        `${field}<div style="display: flex; flex-direction: column">${field}</div>
        <table style="width: 360px; border-spacing: 0"><td style="min-width: 100px; padding: 0"><td style="padding: 0">${field}</table>
        <div style="display: grid; width: 660px; grid: auto / 1fr 1fr 1fr">${field.repeat(3)}</div>
        <table><td><life-field style="width: 100%"></life-field></table>`,
      );
      const sizes = await page
        .locator('life-field')
        .evaluateAll((all) => all.map((each) => `${each.offsetWidth}×${each.offsetHeight}`));
      expect(sizes.join(' ')).toBe('320×360 320×360 260×293 220×248 220×248 220×248 320×360');
    });

    it('loads the engine when a board first comes into view, and thirty all draw', async () => {
      const tags = '<life-field style="width: 200px" pattern="pulsar"></life-field>'.repeat(30);
      const requests = [];
      const before = (page) =>
        page.on('request', (request) => requests.push(request.url().split('/').at(-1)));
      const page = await host(SPACER + tags + SPACER, { before, viewport: { width: 1280, height: 1200 } });
      expect(await isIdle(page)).toBe(true);
      expect(requests.filter((name) => name.endsWith('.js'))).toEqual(['lifefield.js']);

      await scrollTo(tag(page));
      await expect.poll(() => countDrawn(page.locator('life-field'))).toBe(30);
      await expect(generation(tag(page, 29))).not.toHaveText('0');
      expect(requests.filter((name) => name.endsWith('.js'))).toEqual(['lifefield.js', 'lifefield-board.js']);

      await page.evaluate(() => scrollTo(0, 0));
      await expect.poll(() => isIdle(page)).toBe(true);
      const reached = await generation(tag(page)).textContent();
      await scrollTo(tag(page));
      await expect(generation(tag(page))).not.toHaveText(reached);
    });

    it('leaves the page alone', async () => {
      const page = await host(`${SPACER}<input>${SPACER}`);
      const traces = () =>
        page.evaluate(async () => ({
          globals: Object.keys(window),
          outside: document.documentElement.outerHTML.replace(/<life-field.*<\/life-field>/, ''),
          sheets: document.styleSheets.length + document.adoptedStyleSheets.length,
          address: [location.href, history.length, history.state],
          stored: [localStorage.length, sessionStorage.length, document.cookie, await indexedDB.databases()],
        }));
      await page.locator('input').focus();
      const before = await traces();
      await page.evaluate(() => document.querySelector('input').after(document.createElement('life-field')));
      await isDrawn(tag(page));
      await page.keyboard.type('r n.');
      await expect(page.locator('input')).toHaveValue('r n.');
      await button(tag(page), 'Step').click();
      await tag(page).locator('canvas').click();
      for (const scroll of [() => page.mouse.wheel(0, 50), () => page.keyboard.press('Space')]) {
        const top = await page.evaluate(() => scrollY);
        await scroll();
        await page.waitForFunction((from) => scrollY > from, top);
      }
      expect(await traces()).toEqual(before);
    });

    it('a vast board runs in a worker to its STOP, and scrolling away or removal releases all', async () => {
      const vast = evolve(parsePattern(GUN), 2 ** 22);
      const text = formatPattern(vast, 'mc').replace('#R', '#C [[ AUTOSTART STOP 1000003 ]]\n#R');
      const page = await host(`<life-field speed="max">${text}</life-field>${SPACER}`, { fromFile: true });
      await expect(generation(tag(page))).toHaveAttribute('title', '5,194,307');
      await expect(button(tag(page), 'Play')).toBeVisible();
      await button(tag(page), 'Step').click();
      const expected = evolve(vast, 1_000_004).population.toLocaleString('en');
      await expect(population(tag(page))).toHaveAttribute('title', expected);
      expect(page.workers()).toHaveLength(1);
      await page.evaluate(() => scrollTo(0, 2000));
      await expect.poll(() => page.workers().length).toBe(0);

      await scrollTo(tag(page));
      await button(tag(page), 'Play').click();
      await expect.poll(() => page.workers().length).toBe(1);
      await page.evaluate(() => (document.body.innerHTML = '<life-field size="30"></life-field>'));
      await expect.poll(() => entityCount(page)).toBeGreaterThan(900);
      await page.evaluate(() => document.body.replaceChildren());
      await expect.poll(() => page.workers().length).toBe(0);
      await expect.poll(() => entityCount(page)).toBe(0);
      expect(await isIdle(page)).toBe(true);
    });

    it('a step that is asked for out of view leaves no worker once the tag is gone', async () => {
      const text = formatPattern(evolve(parsePattern(GUN), 2 ** 22), 'mc');
      const page = await host(`<life-field paused>${text}</life-field>${SPACER}`);
      await button(tag(page), 'Step').click();
      await expect(generation(tag(page))).toHaveAttribute('title', '4,194,305');
      await page.evaluate(() => scrollTo(0, 2000));
      await expect.poll(() => page.workers().length).toBe(0);
      await Promise.all([page.waitForEvent('worker'), button(tag(page), 'Step').dispatchEvent('click')]);
      await page.evaluate(() => document.body.replaceChildren());
      await expect.poll(() => page.workers().length).toBe(0);
    });

    it('shows an error as text in its own place, follows changes, and keeps its board when it is moved', async () => {
      const page = await host(
        `<life-field>&lt;img src=x onerror=alert(1)></life-field><life-field paused="paused">!Glider<br>\n.O<div>..O</div><p>OOO<br></p></life-field>
        <life-field size="0"></life-field><life-field game="duel" seed="3"></life-field>`,
      );
      await expect(tag(page).getByRole('status')).toContainText('"<img src=x onerror=alert(1)>" is not RLE');
      await expect(tag(page).locator('img, canvas')).toHaveCount(0);
      await expect(population(tag(page, 1))).toHaveText('5');
      await expect(tag(page, 2).getByRole('status')).toContainText('20 or 40x30');
      await isDrawn(tag(page, 2));
      await expect(tag(page, 3).getByRole('link')).toHaveAttribute('href', /index\.html\?seed=3&game=duel$/);

      await tag(page).evaluate((element) => (element.textContent = '2o$2o!'));
      await expect(population(tag(page))).toHaveText('4');
      await tag(page).evaluate((element) => element.setAttribute('rule', 'B3/S'));
      await expect(population(tag(page))).toHaveText('0');
      await button(tag(page, 1), 'Step').click();
      // Any other reading of its lines would be no glider.
      await expect(generation(tag(page, 1))).toHaveText('1');
      await expect(population(tag(page, 1))).toHaveText('5');
      await tag(page, 1).evaluate((element) => document.body.prepend(element));
      await button(tag(page), 'Step').click();
      await expect(generation(tag(page))).toHaveText('2');
    });

    it('says when Markdown or MathJax has changed its text', async () => {
      const page = await host(
        `<life-field paused><textarea>bo$2bo$3o!</textarea></life-field>
        <life-field paused>bo$2bo$3o!</life-field><life-field paused>.<em>.\n..</em>\n***</life-field>`,
      );
      await expect(tag(page, 2).getByRole('status')).toContainText('Put it in a <textarea>');
      await expect(population(tag(page, 1))).toHaveText('5');
      await tag(page, 1).evaluate((element) => (element.innerHTML = 'bo<mjx-container></mjx-container>3o!'));
      await expect(tag(page, 1).getByRole('status')).toContainText('Put it in a <textarea>');
      await expect(population(tag(page))).toHaveText('5');
      await expect(tag(page).getByText('Put it in')).toHaveCount(0);
    });

    it('waits for a reader who prefers reduced motion, and draws under a strict policy in any encoding', async () => {
      const head = `<meta charset="windows-1252"><meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 127.0.0.1:*">`;
      const html = `<life-field>${GUN} [[ AUTOSTART ]]</life-field><life-field pattern="pulsar" size="5"></life-field>${WHOLE_PAGE}`;
      const page = await host(html, { head, reducedMotion: 'reduce' });
      await expect(tag(page, 1)).toContainText('a board of 5 × 5');
      await isDrawn(tag(page, 2));
      await expect(button(tag(page), 'Play')).toBeVisible();
      await expect.poll(() => isIdle(page)).toBe(true);
    });

    it('says when the engine does not load, and tries again', async () => {
      const before = (page) => page.route('**/lifefield-board.js', (route) => route.abort(), { times: 1 });
      const page = await host(`<life-field></life-field>${SPACER}<life-field></life-field>`, { before });
      await expect(tag(page).getByRole('status')).toContainText('could not be loaded');
      for (const index of [1, 0]) {
        await scrollTo(tag(page, index));
        await isDrawn(tag(page, index));
      }
    });

    it('a board that is too large for a link is downloaded', async () => {
      const page = await host('<life-field size="500" seed="1" paused></life-field>');
      const save = await downloaded(page, () => tag(page).getByRole('link').click());
      expect(JSON.parse(save).board).toMatchObject({ width: 500, seed: 1 });
      await expect(tag(page).getByRole('status')).toContainText('too large for a link');
    });

    it('Embed copies a board of too many cells to list, as macrocell', async () => {
      const vast = evolve(parsePattern(GUN), 2 ** 30);
      const site = await visit('?paused');
      await openFile(site, 'vast.mc', formatPattern(vast, 'mc'));
      await expect(status(site)).toContainText('Opened');
      await fromMenu(site, 'Embed');
      await expect(status(site)).toContainText('The tags are on the clipboard');
      const page = await host(await site.evaluate(() => navigator.clipboard.readText()), { script: false });
      await expect(population(tag(page))).toHaveAttribute('title', vast.population.toLocaleString('en'));
    });

    it('Embed copies two tags that show the present board', async () => {
      const site = await visit('?speed=20');
      await openFile(
        site,
        'a.rle',
        '#N </life-field> é & co\nx = 3, y = 3, rule = 23/3/4:K16*,14\nbo$2bo$3o!',
      );
      await expect(status(site)).toContainText('Opened');
      await button(site, 'Step').click();
      await fromMenu(site, 'Embed');
      await expect(status(site)).toContainText('The tags are on the clipboard');
      const tags = await site.evaluate(() => navigator.clipboard.readText());
      expect(tags).toMatch(
        /^<script src="http[^"]*\/folder\/lifefield\.js"><\/script>\n<life-field speed="20" paused>\n/,
      );
      const shown = await copiedPattern(site);

      const page = await host(`${tags}<p>${tags}</p>`, { script: false });
      await expect(generation(tag(page, 1))).toHaveText('1');
      const full = await openInFull(page, tag(page));
      await expect(full.getByText('</life-field> é & co')).toBeVisible();
      expect(formatPattern(await copiedPattern(full))).toBe(formatPattern(shown));
    });
  },
  NO_WEBGL,
);
