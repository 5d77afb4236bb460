// How long My boards takes to open with 500 entries, beside the load of the page itself.
import { copyEntry } from '../support/copy-entry.ts';
import { launchChromium, serve } from '../support/site.ts';
import { median, target } from './measure.ts';

const [browser, site] = await Promise.all([launchChromium(), serve()]);
const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, reducedMotion: 'reduce' });

async function load() {
  await page.goto(`${site.url}?seed=1`);
  return (
    await page.waitForFunction(() => document.querySelector('canvas')?.width > 1 && performance.now())
  ).jsonValue();
}

/** In the page: milliseconds from the click until the list has been drawn. */
async function openList(count) {
  const start = performance.now();
  document.querySelector('[data-command=boards]').click();
  while (document.querySelectorAll('[data-testid=shelf-entry]').length < count)
    await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
  return performance.now() - start;
}

await load();
await page.getByRole('application').click();
await page.evaluate(openList, 1);
await page.evaluate(copyEntry, 499);
const [loads, lists] = [[], []];
for (let round = 0; round < 7; round++) {
  loads.push(await load());
  lists.push(await page.evaluate(openList, 500));
  await page.goto('about:blank');
}
await browser.close();
site.close();
console.log(
  `the page loads in ${median(loads).toFixed(0)} ms, and the list opens in ${median(lists).toFixed(0)} ms`,
);
target('opening 500 entries, over loading the page', median(lists) / median(loads), { atMost: 1 });
