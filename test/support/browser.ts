import { expect as expectPage } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { afterAll, afterEach, beforeAll, describe, expect as expectValue } from 'vitest';
import { parsePattern } from '../../src/index.ts';
import { chromiumPath } from './chromium.ts';
import { launchChromium, serve } from './site.ts';

/** Playwright's `expect`, which waits for a locator to match. */
export const expect = expectPage.configure({ timeout: 20_000 });

/** Forces the Canvas renderer. It starts in half the time of software WebGL, so tests that are not about the picture use it. */
export const NO_WEBGL = { flags: ['--disable-3d-apis'] };

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = {
  viewport: { width: 390, height: 844 },
  hasTouch: true,
  isMobile: true,
  deviceScaleFactor: 2,
};

/** In the page: seeds `Math.random`. The window's name counts its loads, so that a reload still deals another board. */
function seedChance(visits) {
  window.name = String(Number(window.name) + 1);
  let state = 1000 * visits + Number(window.name);
  const next = () => (state = (state * 48271) % 2147483647) / 2147483647;
  // The first numbers from a small seed are small too.
  for (let i = 0; i < 3; i++) next();
  Math.random = next;
}

/**
 * Describes tests of the production build. `body` gets `visit(address, contextOptions)`, which opens a page in a
 * new profile and waits for the board. Motion is reduced unless the options say otherwise, so the board starts
 * paused and an idle page costs nothing. A test gets the same random boards in every run. An uncaught error, or a
 * request to another host, fails the test.
 */
export function describeInBrowser(name, body, { flags = [], site: makeSite = serve } = {}) {
  describe.skipIf(!chromiumPath)(name, () => {
    let browser, site;
    let visits = 0;
    const faults = [];
    beforeAll(async () => void ([browser, site] = await Promise.all([launchChromium(flags), makeSite()])));
    afterEach(async () => {
      visits = 0;
      await Promise.all(browser.contexts().map((context) => context.close()));
      expectValue(faults.splice(0)).toEqual([]);
    });
    afterAll(async () => {
      await browser?.close();
      await site?.close();
    });

    body(async function visit(
      address = '',
      { before, after, ready = boardIsDrawn, context: shared, ...options } = {},
    ) {
      const permissions = ['clipboard-read', 'clipboard-write'];
      const context =
        shared ??
        (await browser.newContext({ ...DESKTOP, reducedMotion: 'reduce', permissions, ...options }));
      const page = await context.newPage();
      page.on('pageerror', (error) => faults.push(error.stack ?? error.message));
      page.on(
        'request',
        (request) =>
          /^(?!data:|blob:|file:|https?:\/\/127\.0\.0\.1:)/.test(request.url()) && faults.push(request.url()),
      );
      await page.addInitScript(seedChance, ++visits);
      await before?.(page);
      await page.goto(new URL(address, site.url).href);
      await after?.(page);
      await ready(page);
      return page;
    });
  });
}

/** Describes tests in someone else's page. `body` gets `embed(script)`, which opens it and runs a script that puts a playfield there. */
export function describeEmbedded(name, body) {
  const withEmbed = (visit) =>
    body((script) =>
      visit('test/fixtures/host-page.html?size=50', { after: (page) => page.evaluate(script) }),
    );
  describeInBrowser(name, withEmbed, { site: () => serve('.') });
}

export async function boardIsDrawn(page) {
  await page.waitForFunction(() => document.querySelector('.lf-board canvas')?.width > 1);
}

export const button = (page, name) => page.getByRole('button', { name, exact: true });

export async function fromMenu(page, name) {
  await button(page, 'Menu').click();
  await button(page.getByRole('dialog'), name).click();
}

/** The middle of each cell of a bounded board that is fitted in the view, in page pixels. */
export async function fittedCells(page, width, height = width) {
  const box = await page.locator('.lf-board').boundingBox();
  const margins = Math.min(box.width, box.height) < 432 ? 8 : 36;
  const size = Math.min((box.width - margins) / width, (box.height - margins) / height);
  const at = (x, y) => ({
    x: box.x + box.width / 2 + (x + 0.5 - width / 2) * size,
    y: box.y + box.height / 2 + (y + 0.5 - height / 2) * size,
  });
  return Object.assign(at, { size });
}

/** Takes a screenshot, and returns a function that gives the `[red, green, blue]` at a page pixel. */
export async function screenPixels(page) {
  const { width, data } = PNG.sync.read(await page.screenshot());
  const ratio = width / page.viewportSize().width;
  return ({ x, y }) => {
    const i = (Math.floor(y * ratio) * width + Math.floor(x * ratio)) * 4;
    return [data[i], data[i + 1], data[i + 2]];
  };
}

/** The cells of a fitted board that show something other than the pale pane, read from the screen. */
export async function cellsOnScreen(page, width, height = width) {
  const [at, pixel] = await Promise.all([fittedCells(page, width, height), screenPixels(page)]);
  const all = Array.from({ length: width * height }, (_, i) => [i % width, Math.floor(i / width)]);
  // A creature's forehead, which no face covers.
  return all.filter(([x, y]) => Math.min(...pixel(at(x, y - 0.22))) < 200);
}

/** Drags the mouse through some page pixels, in one jump each. */
export async function drag(page, [first, ...rest], button = 'left') {
  await page.mouse.move(first.x, first.y);
  await page.mouse.down({ button });
  for (const { x, y } of rest) await page.mouse.move(x, y);
  await page.mouse.up({ button });
}

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

export async function downloaded(page, action) {
  const [download] = await Promise.all([page.waitForEvent('download'), action()]);
  return readFileSync(await download.path());
}

/** The whole board, as Ctrl+C puts it on the clipboard. */
export async function copiedPattern(page) {
  await page.evaluate(() => navigator.clipboard.writeText(''));
  await page.keyboard.press('Control+c');
  const read = () => page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(read).not.toBe('');
  return parsePattern(await read());
}

export async function paste(page, text) {
  await page.evaluate((words) => navigator.clipboard.writeText(words), text);
  await page.keyboard.press('Control+v');
}

export function openFile(page, name, content) {
  return page
    .getByTestId('open-file')
    .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });
}
