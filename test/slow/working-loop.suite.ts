// The starter under Vite's dev server, edited while it is played.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, createServer } from 'vite';
import { afterEach, it, vi } from 'vitest';
import { Environment } from '../../src/index.ts';
import {
  boardIsDrawn,
  button,
  describeInBrowser,
  downloaded,
  expect,
  fittedCells,
  NO_WEBGL,
  PHONE,
  press,
} from '../support/browser.ts';
import { serveStarter } from '../support/dev-server.ts';

const [GAME, MAIN] = ['src/game.ts', 'src/main.ts'];
const original = (file) => readFileSync(`template/${file}`, 'utf8');
/** The starter with no gliders, so that a slow machine does not lose the game. */
const CALM = original(GAME).replace('world.tick % 120 !== 1', 'world.tick >= 0');
const adding = (code, game = CALM) => game.replace('game.lockBoard();', `${code}\n$&`);
const MARKS = /lf-inspector|Start afresh|Replay input|@vite\/client|likely causes\./;

const inspector = (page) => page.getByTestId('inspector');
const box = (page, path) => inspector(page).getByRole('textbox', { name: path, exact: true }).first();
const tickOf = async (page) =>
  Number(
    (await page.getByRole('slider', { name: 'Timeline' }).getAttribute('aria-valuetext')).replace(/\D/g, ''),
  );
const status = (page) => page.getByTestId('status');
const scriptsIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith('.js'))
    .map((name) => readFileSync(join(folder, name), 'utf8'))
    .join();

async function clickCell(page, x, y) {
  const at = (await fittedCells(page, 32, 24))(x, y);
  await page.mouse.click(at.x, at.y);
}

async function type(page, path, text) {
  await box(page, path).fill(text);
  await press(page, 'Enter');
}

let starter;
describeInBrowser(
  'the working loop',
  (visit) => {
    afterEach(() => vi.unstubAllEnvs());

    async function open(game, { main = original(MAIN), ...options } = {}) {
      await starter.save(GAME, game);
      await starter.save(MAIN, main);
      const page = await visit('', options);
      page.setDefaultTimeout(20_000);
      await button(page, 'Inspect').click();
      return page;
    }

    async function save(page, game) {
      await Promise.all([page.waitForEvent('load'), starter.save(GAME, game)]);
      await boardIsDrawn(page);
    }

    /** Starts, selects the bee, and flies it some way to the right. */
    async function fly(page) {
      await button(page, 'Start').click();
      await clickCell(page, 16, 12);
      await expect.poll(() => tickOf(page)).toBeGreaterThan(0);
      await page.keyboard.down('ArrowRight');
      await expect(box(page, 'bee.x[1]')).not.toHaveValue('16');
      await page.keyboard.up('ArrowRight');
      const tick = await tickOf(page);
      await expect.poll(() => tickOf(page)).toBeGreaterThan(tick + 1);
      return box(page, 'bee.x[1]').inputValue();
    }

    it('a saved file finds the bee where it was, running or paused, and its input plays again', async () => {
      const page = await open(CALM, { main: original(MAIN).replace("'play',", "'play', 'boards',") });
      const x = await fly(page);
      const faster = CALM.replace('BEE_SPEED = 0.15', 'BEE_SPEED = 0.3').replace("'Seconds'", "'Time'");
      await save(page, faster);
      await expect(page.locator('dt').first()).toHaveText('Time');
      await expect(box(page, 'bee.x[1]')).toHaveValue(x);
      await expect(button(inspector(page), 'Pause')).toBeVisible();
      await expect(page.locator('.lf-card')).toHaveCount(0);

      await press(page, 'ArrowUp', 'p');
      const tick = await tickOf(page);
      await Promise.all([page.locator('vite-error-overlay').waitFor(), starter.save(GAME, `${faster} (`)]);
      await save(page, faster.replace('Bee, 16, 12', 'Bee, 2, 12'));
      await expect(box(page, 'bee.x[1]')).toHaveValue(x);
      await expect(button(inspector(page), 'Play')).toBeVisible();
      expect(await tickOf(page)).toBe(tick);

      await button(page, 'Replay input').click();
      await button(page, 'Stop here').waitFor();
      await button(page, 'Replay input').waitFor();
      expect(await tickOf(page)).toBe(tick);
      expect(Number(await box(page, 'bee.x[1]').inputValue())).toBeCloseTo(2 + 2 * (x - 16));

      await press(page, 'F2');
      await button(page, 'My boards').click();
      await expect(page.getByRole('dialog').getByRole('listitem')).toHaveCount(1);
      await press(page, 'Escape');
      await Promise.all([page.waitForEvent('load'), button(page, 'Start afresh').click()]);
      await expect(page.getByTestId('ready')).toBeVisible();
    });

    it('runSimulation deals an untouched game afresh, keeps a place, and says why one does not fit', async () => {
      const main = `import { Environment } from 'lifefield';
        import { bee } from './game.ts';
        new Environment({ plugins: [bee] }).runSimulation();`;
      const page = await open(CALM.replace('{ bee: 0 }', '{ bee: 0, lives: 3 }'), { main });
      await save(page, CALM.replace('{ bee: 0 }', '{ bee: 0, lives: 5 }'));
      await expect(box(page, 'state.lives')).toHaveValue('5');
      const x = await fly(page);
      await save(page, CALM);
      await expect(box(page, 'bee.x[1]')).toHaveValue(x);
      await save(page, CALM.replace("'state'", "'other'"));
      await expect(status(page)).toContainText(/starts afresh.*holds "state"/);
      await expect(page.getByTestId('ready')).toBeVisible();
    });

    it('the inspector selects, edits, undoes and goes back, and none of that is a move', async () => {
      const game = CALM.replace('{ bee: 0 }', "{ bee: 0, clicks: 0, '<i>': '<b>x</b>' }");
      const page = await open(adding('game.onClick(() => state.clicks++);', game));
      const x = await fly(page);
      await expect(inspector(page).getByRole('row', { name: /^fly tick \d\.\d+ ms/ })).toBeVisible();
      await expect(box(page, 'state.<i>')).toHaveValue('<b>x</b>');
      await box(page, 'state.clicks').press('ArrowLeft', { delay: 50 });
      await button(inspector(page), 'Pause').click();
      await expect(page.locator('.lf-card')).toHaveCount(0);
      await expect(box(page, 'bee.x[1]')).toHaveValue(x);

      await type(page, 'bee.x[1]', 'far');
      await expect(inspector(page).getByRole('alert')).toContainText('must be a number');
      await type(page, 'bee.x[1]', '5');
      const { x: left, width } = await fittedCells(page, 32, 24).then((at) => ({
        ...at(5, 12),
        width: at.size,
      }));
      await expect
        .poll(async () => (await page.getByTestId('selected').boundingBox()).x)
        .toBeCloseTo(left - 0.9 * width, 0);
      await type(page, 'best.seconds', '99');
      await expect(page.locator('dd').last()).toHaveText('99');
      for (const _ of [1, 2]) await button(page, 'Undo edit').click();
      await expect(box(page, 'bee.x[1]')).toHaveValue(x);
      await expect(page.locator('dd').last()).not.toHaveText('99');

      const tick = await tickOf(page);
      await button(page, 'Previous tick').click();
      await expect.poll(() => tickOf(page)).toBe(tick - 1);
      await page.getByRole('slider', { name: 'Timeline' }).fill('1');
      await expect(box(page, 'bee.x[1]')).toHaveValue('16');
      await clickCell(page, 3, 4);
      await expect(inspector(page)).toContainText('Cell (3, 4)');
      await type(page, 'Occupied', '1');
      await button(page, 'Next tick').click();
      await expect.poll(() => tickOf(page)).toBe(2);
      await expect(box(page, 'Occupied')).toHaveValue('1');

      await expect(box(page, 'state.clicks')).toHaveValue('0');
      await button(page, 'Clicks select').click();
      await clickCell(page, 3, 4);
      await expect(box(page, 'state.clicks')).toHaveValue('1');
      await expect(status(page)).not.toContainText('another future');
    });

    it('on a phone the inspector is under the game, and lists 4,096 actors a page at a time', async () => {
      const swarm =
        "game.addSystem('reset', () => { for (let i = 1; i < 4096; i++) spawn(world, Bee, -9, 0); });";
      const page = await open(adding(swarm).replace(', look: { sprite: beeSprite, scale: 1.5 }', ''), PHONE);
      await inspector(page).getByRole('button', { name: 'bee (4,096)' }).click();
      await button(page, 'Next page').click();
      await expect(inspector(page).getByRole('button', { name: /^#/ })).toHaveCount(25);
      await button(page, '#26').click();
      await expect(inspector(page)).toContainText('Actor #26');
      const [board, panel] = await Promise.all(
        [page.locator('.lf-board'), inspector(page)].map((each) => each.boundingBox()),
      );
      expect(panel.y).toBeGreaterThan(board.y + board.height);
    });

    it('a counter in a closure brings a notice, even with no requestIdleCallback', async () => {
      const counter = "let count = 0; game.addSystem('tick', () => (Bee.y[state.bee] = ++count % 997 / 50));";
      const before = (page) => page.addInitScript(() => (window.requestIdleCallback = undefined));
      const page = await open(adding(counter), { before });
      await button(page, 'Start').click();
      const words =
        /At tick \d+, with a save from tick \d+, actors\.1\.(kinds\.bee\.)?y is [\d.]+ when played on/;
      await expect(status(page)).toContainText(words);
      await press(page, 'ArrowUp');
      await expect(status(page)).toContainText(words);
      await button(page, 'Dismiss').click();
      await expect(status(page)).toBeEmpty();
    });

    it("an error pauses on the tick before, and the manual's three lines make its replay a failing test", async () => {
      const failing =
        "game.addSystem('tick', () => { if (stick.y < 0) throw new Error(`Too high at ${world.tick}.`); });";
      const page = await open(adding(failing));
      await fly(page);
      await press(page, 'ArrowUp');
      await expect(status(page)).toContainText('Too high');
      await press(page, 'ArrowDown');
      const words = `Too high at ${(await tickOf(page)) + 1}.`;
      await expect(status(page)).toContainText(words);
      const crash = String(await downloaded(page, () => button(page, 'Download the replay').click()));

      const { bee } = await import(/* @vite-ignore */ join(starter.root, GAME));
      const [, lines] = /```typescript\n([^]*?)\n```/.exec(readFileSync('docs/working-loop.md', 'utf8'));
      expect(lines.split('\n')).toHaveLength(3);
      // oxlint-disable-next-line typescript/no-implied-eval
      const test = new Function('Environment', 'bee', 'crash', lines);
      expect(() => test(Environment, bee, crash)).toThrow(`failed in a "tick" system: ${words}`);
    });

    it('none of it is in a built game, or in the built site', async () => {
      await starter.save(MAIN, original(MAIN));
      vi.stubEnv('NODE_ENV', 'production');
      await build({ root: starter.root, logLevel: 'silent' });
      expect(scriptsIn('dist/browser')).toMatch(MARKS);
      for (const folder of [join(starter.root, 'dist'), 'dist/site'])
        expect(MARKS.exec(scriptsIn(folder))?.[0]).toBeUndefined();
    });

    it("our site's games have it under npm run dev, and plain Life does not", async () => {
      const server = await createServer({
        cacheDir: 'node_modules/.cache/site-under-test',
        logLevel: 'silent',
        server: { host: '127.0.0.1', port: 0, watch: null },
      });
      try {
        const [url] = (await server.listen()).resolvedUrls.local;
        const page = await visit(`${url}?game=gardener`, {
          before: (each) => each.setDefaultTimeout(90_000),
        });
        await button(page, 'Inspect').click();
        await press(page, 'ArrowRight');
        await expect.poll(() => tickOf(page)).toBe(1);
        const values = () =>
          inspector(page)
            .getByRole('textbox')
            .evaluateAll((all) => all.map(({ value }) => value));
        const before = await values();
        await page.reload();
        await expect.poll(values).toEqual(before);
        await button(page, 'Replay input').click();
        await expect.poll(() => tickOf(page)).toBe(1);
        await page.goto(url);
        await boardIsDrawn(page);
        await expect(button(page, 'Inspect')).toHaveCount(0);
      } finally {
        await server.close();
      }
    }, 180_000);
  },
  { ...NO_WEBGL, site: async () => (starter = await serveStarter()) },
);
