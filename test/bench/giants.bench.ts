// The page with a metapixel and a breeder, beside its own first screen and beside QuickLife. It needs Golly's patterns.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findWellKnown } from '../../src/formats/well-known.ts';
import { Environment, formatPattern } from '../../src/index.ts';
import { launchChromium, serve } from '../support/site.ts';
import { golly, withWorkFile } from './commands.ts';
import { median, target } from './measure.ts';

const GALAXY = readFileSync('/usr/share/golly/Patterns/HashLife/metapixel-galaxy.mc.gz');
const ROUNDS = 5;
const DEMONOID = '/usr/share/golly/Patterns/HashLife/demonoid-c512-hashlife-friendly.mc.gz';
const GRID = formatPattern(new Environment({ width: 2048, height: 2048, seed: 1 }).toPattern());

let quickLife;
withWorkFile((file) => {
  writeFileSync(file, findWellKnown('Breeder 1').rle);
  quickLife = golly(file, 20_000).seconds;
});

const [browser, site] = await Promise.all([launchChromium(), serve()]);

/** A page in a new profile, with the milliseconds that it took to load. From then on it notes its long tasks. */
async function load(address) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, reducedMotion: 'reduce' });
  await page.goto(site.url + address);
  const drawn = await page.waitForFunction(
    () => document.querySelector('canvas')?.width > 1 && performance.now(),
  );
  // Playwright's first locator compiles its own code in the page, which is a long task too.
  await page.getByTestId('open-file').waitFor({ state: 'attached' });
  await page.evaluate(async () => {
    for (let i = 0; i < 3; i++) await new Promise(requestAnimationFrame);
    globalThis.longest = 0;
    new PerformanceObserver((list) => {
      globalThis.longest = Math.max(globalThis.longest, ...list.getEntries().map(({ duration }) => duration));
    }).observe({ type: 'longtask' });
  });
  return { page, ms: await drawn.jsonValue() };
}

/** In the page: milliseconds from an event until a figure has passed a number, and that has been drawn. */
function timeUntil([event, figure, number]) {
  globalThis.timed = new Promise((resolve) => addEventListener(event, resolve, { capture: true })).then(
    async () => {
      const start = performance.now();
      while (Number(document.querySelector(`[data-testid=${figure}]`).textContent) <= number)
        await new Promise(requestAnimationFrame);
      await new Promise(requestAnimationFrame);
      return performance.now() - start;
    },
  );
}

async function measure(address, until, action) {
  const { page, ms: loading } = await load(address);
  await page.evaluate(timeUntil, until);
  await action(page);
  const [ms, longest] = await page.evaluate(async () => {
    const took = await globalThis.timed;
    // The autosave comes a little later, and is a task too.
    await new Promise((resolve) => setTimeout(resolve, 2500));
    return [took, globalThis.longest];
  });
  await page.close();
  return { loading, ms, longest };
}

const [galaxies, breeders] = [[], []];
for (let round = 0; round < ROUNDS; round++) {
  const file = { name: 'galaxy.mc.gz', mimeType: 'application/gzip', buffer: GALAXY };
  galaxies.push(
    await measure('', ['change', 'population', 1e6], (page) =>
      page.getByTestId('open-file').setInputFiles(file),
    ),
  );
  breeders.push(
    await measure('?pattern=breeder-1&speed=max&follow', ['keydown', 'generation', 1e6], (page) =>
      page.keyboard.press('Space'),
    ),
  );
}

/** Waits until My boards has an entry at a generation. It reads no save, which would be a long task of its own. */
function keptAt(page, generation) {
  return page.evaluate(async (wanted) => {
    const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await result(indexedDB.open('lifefield'));
    const entries = () => result(database.transaction('entries').objectStore('entries').getAll());
    while ((await entries())[0]?.generation !== wanted)
      await new Promise((resolve) => setTimeout(resolve, 100));
  }, generation);
}

/** The longest task in opening a file, keeping it, running a generation, keeping that, and leaving a vast board. */
async function longestWith(file, asksFirst = false) {
  const { page } = await load('');
  await page.getByTestId('open-file').setInputFiles(file);
  if (asksFirst) await page.getByRole('button', { name: 'Build it' }).click();
  await keptAt(page, 0);
  await page.keyboard.press('.');
  await keptAt(page, 1);
  if (!asksFirst) await page.keyboard.press('n');
  await page.waitForTimeout(300);
  const longest = await page.evaluate('globalThis.longest');
  await page.close();
  return Math.max(50, longest);
}

// These are real files, since Playwright would decode a buffer on the page's thread.
const folder = mkdtempSync(join(tmpdir(), 'lifefield-giants-'));
const [plane, grid] = [join(folder, 'plane.rle'), join(folder, 'grid.rle')];
writeFileSync(plane, GRID.replace(':P2048,2048', ''));
writeFileSync(grid, GRID);
const larger = {
  'the demonoid': await longestWith(DEMONOID),
  'a soup of 2048 × 2048 on the plane': await longestWith(plane),
  'that soup within edges': await longestWith(grid, true),
};
rmSync(folder, { recursive: true });
await browser.close();
site.close();

const middle = (runs, name) => median(runs.map((run) => run[name]));
const [loading, galaxy, breeder] = [
  middle(galaxies, 'loading'),
  middle(galaxies, 'ms'),
  middle(breeders, 'ms'),
];
const longest = (runs) => runs.map((run) => run.longest.toFixed(0)).join(', ');
console.log(`the page loads in ${loading.toFixed(0)} ms, and shows the galaxy in ${galaxy.toFixed(0)} ms`);
console.log(
  `the breeder passes 1,000,000 in ${breeder.toFixed(0)} ms, and QuickLife reaches 20,000 in ${quickLife.toFixed(1)} s`,
);
console.log(
  `longest tasks in ms, with 0 for under 50: galaxy ${longest(galaxies)}; breeder ${longest(breeders)}`,
);
target('showing the metapixel galaxy, over loading the page', galaxy / loading, { atMost: 3 });
target('the breeder’s million, over QuickLife’s 20,000', breeder / 1000 / quickLife, { atMost: 1 });
target(
  'the longest task, in milliseconds',
  // The browser reports no task of under 50 ms.
  Math.max(50, ...[...galaxies, ...breeders].map((run) => run.longest)),
  { atMost: 100 },
);
for (const [name, ms] of Object.entries(larger))
  target(`the longest task with ${name}, in milliseconds`, ms, { atMost: 100 });
