// Random use of the site, beside a model that knows only what was on screen.
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { it } from 'vitest';
import { packSave } from '../../src/page/keeping/packed-save.ts';
import { withCells } from '../support/boards.ts';
import {
  describeInBrowser,
  drag,
  expect,
  fittedCells,
  fromMenu,
  NO_WEBGL,
  openFile,
  press,
} from '../support/browser.ts';
import {
  chooseGame,
  entries,
  leaving,
  reload,
  shareLink,
  shownSave,
  status,
  storedSaves,
} from '../support/playfield.ts';

const SEEDS = (process.env.MODEL_SEEDS ?? '1,2').split(',').map(Number);
const ACTIONS = 45;

/** What a player could tell of a board by looking. */
function looks(save) {
  const { plugins, board } = JSON.parse(save);
  return JSON.stringify([plugins, board.generation, board.cells, board.actors]);
}

/** Whether it has someone's work in it. */
function isWork(save) {
  const { plugins, board } = JSON.parse(save);
  return plugins.length > 0 ? board.generation > 0 : board.edited && board.cells.includes('o');
}

describeInBrowser(
  'two tabs, used at random,',
  (visit) => {
    it.each(SEEDS)(
      'lose no board, and reload to what was on screen: seed %i',
      { timeout: 180_000 },
      async (seed) => {
        const generator = xoroshiro128plus(seed);
        generator.jump();
        const below = (count) => (generator.next() >>> 0) % count;
        const first = await visit('?seed=1');
        const pages = [first, await visit('?density=0', { context: first.context() })];
        /** For each tab: the boards that its history leads to, where it is among them, and what it last saw of each. */
        const tabs = pages.map((page) => ({ page, trail: [undefined], at: 0, seen: new Map() }));
        const site = first.url().replace(/\?.*/, '');
        const links = [];
        const log = [];
        let made = 0;

        const keyOf = (page) => page.evaluate(() => history.state.board);
        const inGame = (page) => page.url().includes('game=');
        const goOn = async (tab, action) => {
          await action();
          tab.trail = [...tab.trail.slice(0, ++tab.at), undefined];
        };
        async function travel(tab, step) {
          if (tab.trail[tab.at + step] === undefined) return;
          tab.at += step;
          await leaving(tab.page, () => tab.page.evaluate((delta) => history.go(delta), step));
          expect(await shownSave(tab.page), log.join()).toBe(tab.seen.get(tab.trail[tab.at]));
        }
        async function draw({ page }) {
          if (inGame(page)) return press(page, 'Space');
          const at = await fittedCells(page, 20);
          const y = below(20);
          await drag(page, [at(below(20), y), at(below(20), y)]);
        }

        /** These go on with the board that is showing. */
        const working = {
          draw,
          drawMore: draw,
          drawAgain: draw,
          undo: ({ page }) => press(page, 'Control+z'),
          share: async ({ page }) => links.push(await shareLink(page)),
          async reload({ page }) {
            const before = await shownSave(page);
            await reload(page);
            expect(await shownSave(page), log.join()).toBe(before);
          },
        };
        /** These leave it. */
        const leavingIt = {
          deal: ({ page }) => press(page, 'n'),
          async file({ page }) {
            if (inGame(page)) return;
            await openFile(
              page,
              `${++made}.rle`,
              `x = 9, y = 9, rule = B3/S23:P20,20\n${1 + (made % 9)}o$${1 + below(9)}o!`,
            );
            await expect(status(page)).toContainText(`Opened ${made}.rle`);
          },
          async link(tab) {
            const friends = `${site}#s=${packSave(withCells([[++made % 20, below(20)]]).save())}`;
            const link = [friends, ...links][below(links.length + 1)];
            if (link !== tab.page.url()) await goOn(tab, () => leaving(tab.page, () => tab.page.goto(link)));
          },
          game: (tab) => goOn(tab, () => chooseGame(tab.page, inGame(tab.page) ? 'Life' : 'Gardener')),
          back: (tab) => travel(tab, -1),
          forward: (tab) => travel(tab, 1),
        };

        const actions = Object.entries({ ...working, ...leavingIt });
        const left = new Set();
        /** States that later work on the same board has taken over from. */
        const workedOn = new Set();
        for (let i = 0; i < ACTIONS; i++) {
          const tab = tabs[below(5) === 0 ? 1 : 0];
          const [name, act] = actions[below(actions.length)];
          log.push(`${name} ${tabs.indexOf(tab)}`);
          const [before, key] = [await shownSave(tab.page), await keyOf(tab.page)];
          tab.trail[tab.at] = key;
          tab.seen.set(key, before);
          await act(tab);
          const after = await shownSave(tab.page);
          const stayed = (await keyOf(tab.page)) === key;
          if (stayed && looks(after) !== looks(before)) workedOn.add(looks(before));
          if (!stayed && isWork(before)) left.add(looks(before));
        }
        for (const { page } of tabs) {
          const save = await shownSave(page);
          if (isWork(save)) left.add(looks(save));
        }

        const wanted = [...left].filter((board) => !workedOn.has(board));
        expect(wanted.length).toBeGreaterThan(3);
        const missing = async () => {
          const stored = (await storedSaves(first)).map(looks);
          return wanted.filter((board) => !stored.includes(board));
        };
        await expect.poll(missing, log.join()).toEqual([]);

        const page = await visit('?seed=2', { context: first.context() });
        const opened = [];
        const count = (await storedSaves(page)).length;
        // Opening an entry can make it the newest, which moves only those before it.
        for (let i = 0; i < count; i++) {
          await fromMenu(page, 'My boards');
          const text = await entries(page).nth(i).textContent();
          const open = () => entries(page).nth(i).click();
          if (text.includes('Gardener, generation') !== inGame(page)) await leaving(page, open);
          else
            await open()
              .then(() => expect(status(page)).toContainText('Opened'))
              .then(() => press(page, 'Escape'));
          opened.push(looks(await shownSave(page)));
        }
        expect(opened).toEqual(expect.arrayContaining(wanted));
      },
    );
  },
  NO_WEBGL,
);
