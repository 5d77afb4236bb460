// The site under long use. A scene takes the page somewhere that random input would seldom reach, and checks what it
// finds. Random input then goes on from there. A scene returns false if it could not get there this time.
import { it } from 'vitest';
import { describeInBrowser, expect, NO_WEBGL } from '../support/browser.ts';
import { entityCount, footprint } from '../support/footprint.ts';
import { startServer } from '../support/relay.ts';
import { hugeBoards } from './huge-boards.ts';
import { giveRandomInput } from './input.ts';
import { pads } from './pads.ts';
import { below, deckOf, MINUTES, SEED } from './random.ts';
import { watchForRawErrors } from './raw-errors.ts';
import { replays } from './replays.ts';
import { rooms } from './rooms.ts';
import { addBoard, shelf } from './shelf.ts';
import { smallBoards } from './small-boards.ts';
import { show, tidy } from './steps.ts';
import { tickingGames } from './ticking-games.ts';

const ALL_SCENES = {
  ...smallBoards,
  ...shelf,
  ...tickingGames,
  ...hugeBoards,
  ...pads,
  ...replays,
  ...rooms,
};
const SCENES = Object.fromEntries(
  Object.entries(ALL_SCENES).filter(([name]) => name.match(process.env.SOAK_SCENES ?? '')),
);
const CHECKPOINTS = 6;
/** One for the clock, one for a job and one that looks for settled objects. */
const MOST_WORKERS = 3;
/** Code that loads on demand brings a few nodes that stay. */
const MOST_NEW_NODES = 100;

/** `lifefield play`, which has a relay. */
async function serveWithRelay() {
  const server = await startServer('play', '--no-open', '--port', '0');
  return { url: server.url, close: () => server.stop() };
}

async function prepare(page, rawErrors) {
  page.on('filechooser', (chooser) => chooser.element().dispose());
  page.on('dialog', (dialog) => dialog.accept());
  await watchForRawErrors(page, rawErrors);
  // The link to the sketch would leave the site.
  await page.addInitScript(() =>
    addEventListener('click', (event) => event.target.closest?.('a') && event.preventDefault()),
  );
}

/** A run goes by the clock, and so cannot be repeated exactly. A picture shows what a scene that failed had found. */
async function play(name, needs) {
  try {
    return await SCENES[name](needs);
  } catch (error) {
    await needs.page.screenshot({ path: `test-results/soak-${SEED}.png` });
    throw error;
  }
}

/** Shows the same board each time, with as little behind it, so that whatever else is still held shows as growth. */
async function returnToStart(page) {
  await tidy(page);
  await addBoard(page);
  await show(page, '?seed=1&paused');
  await page.mouse.click(400, 5);
}

/** Chromium keeps what was last right-clicked, with all around it. This gives it two nodes to keep instead. */
async function rightClickScrap(page) {
  await page.evaluate(() => {
    const scrap = Object.assign(document.createElement('p'), { id: 'scrap', textContent: 'scrap' });
    scrap.style = 'position: fixed; top: 0; z-index: 1000; user-select: text';
    getSelection().selectAllChildren(document.body.appendChild(scrap));
  });
  await page.locator('#scrap').click({ button: 'right' });
  await page.evaluate(() => document.querySelector('#scrap').remove());
}

describeInBrowser(
  'a soak',
  (visit) => {
    it(
      `${MINUTES} minutes from seed ${SEED} reach every scene, and leave no error and no more heap, nodes, entities or workers`,
      { timeout: (MINUTES + 5) * 60_000 },
      async () => {
        const began = Date.now();
        const rawErrors = [];
        const before = (tab) => prepare(tab, rawErrors);
        const page = await visit('', { reducedMotion: 'no-preference', before });
        const openTab = (address = '') => visit(address, { context: page.context(), before });
        const entities = await entityCount(page);
        const nextScene = deckOf(Object.keys(SCENES));
        const reached = Object.fromEntries(Object.keys(SCENES).map((name) => [name, 0]));
        const checkpoints = [];

        for (let i = 1; i <= CHECKPOINTS; i++) {
          while (Date.now() < began + (MINUTES * 60_000 * i) / CHECKPOINTS) {
            const name = nextScene();
            await tidy(page);
            if ((await play(name, { page, openTab })) !== false) reached[name]++;
            await giveRandomInput(page, below(20));
            expect(rawErrors, `after "${name}"`).toEqual([]);
            await expect.poll(() => page.workers().length).toBeLessThanOrEqual(MOST_WORKERS);
          }
          await returnToStart(page);
          await expect.poll(() => page.workers().length).toBe(0);
          // A picture that the browser is still encoding holds its board for a moment.
          await expect.poll(() => entityCount(page)).toBe(entities);
          await rightClickScrap(page);
          checkpoints.push(await footprint(page));
        }

        console.table(reached);
        console.table(checkpoints);
        expect(rawErrors).toEqual([]);
        const missed = Object.keys(reached).filter((name) => reached[name] === 0);
        expect(missed, 'The scenes that were never reached. A slow machine needs more minutes.').toEqual([]);
        // Code that loads on demand and the compiler's own data settle in the first half.
        const [middle, last] = [checkpoints[CHECKPOINTS / 2 - 1], checkpoints.at(-1)];
        expect(last.heap / middle.heap).toBeLessThan(1.15);
        // The count of nodes goes up and down by some 200, so growth is what the last two both have over the first half.
        const nodes = checkpoints.map((each) => each.nodes);
        const growth = Math.min(...nodes.slice(-2)) - Math.max(...nodes.slice(0, CHECKPOINTS / 2));
        expect(growth, 'The nodes that were gained.').toBeLessThan(MOST_NEW_NODES);
      },
    );
  },
  // So that both of Phaser's renderers get their turn.
  { ...(SEED % 2 === 0 && NO_WEBGL), site: serveWithRelay },
);
