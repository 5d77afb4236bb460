// The full layout: a board that fills the screen, with statuses and cards over it.
import { it } from 'vitest';
import catcher from '../../src/games/catcher/index.ts';
import { Environment } from '../../src/index.ts';
import { violations } from '../support/axe.ts';
import {
  button,
  describeInBrowser,
  expect,
  fittedCells,
  NO_WEBGL,
  openFile,
  PHONE,
  press,
} from '../support/browser.ts';
import { fingersOn } from '../support/devices.ts';
import { generation, population, reload, status } from '../support/playfield.ts';
import { serve } from '../support/site.ts';

const card = (page) => page.locator('.lf-card');
const line = (page, label) => page.locator(`.lf-game dt:text-is("${label}") + dd`);
const labels = (within) => within.locator('button:visible');

/** In the page: a game whose camera follows a place on a large board. Space fires, and X ends it. */
function startSiege({ takesTurns, ...options }) {
  function setup(game) {
    const state = game.addResource('state', { shots: 0, flares: 0 });
    if (takesTurns) game.takeTurns();
    else game.addSystem('tick', () => {});
    game.addHeldKey({ name: 'down', label: 'Down', keys: ['ArrowDown'] });
    game.addCommand({ name: 'fire', label: 'Fire', keys: ['Space'], run: () => state.shots++ });
    game.addCommand({ name: 'flare', label: 'Flare', run: () => state.flares++ });
    game.addCommand({ name: 'skip', label: 'Skip', aside: true, run: () => (state.flares = 9) });
    game.addCommand({ name: 'end', label: 'End', keys: ['X'], run: () => game.end('The keep has fallen.') });
    game.addCommand({ name: 'fail', label: 'Fail', keys: ['E'], run: () => state.no.such });
    game.follow(() => ({ x: 100, y: 60 }), { cellsAcross: 40 });
    game.onScene((_, camera) => void (window.camera = camera));
    game.addStatus('Shots', () => `${state.shots} and ${state.flares}`);
    game.addNote(() => ({ text: 'They come from the east.' }));
    game.addHelp('Hold the keep.', 'It is not easy.');
  }
  const board = { width: 256, height: 256, density: 0 };
  window.driver = window.startGame({ name: 'siege', board, setup }, options);
}

const ART = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 1"><path d="M0 0h2v1H0z"/></svg>';

describeInBrowser(
  'a game from startGame',
  (visit) => {
    const open = (script, value, options) =>
      visit('test/fixtures/host-page.html', {
        reducedMotion: 'no-preference',
        after: (page) => page.evaluate(script, value),
        ...options,
      });
    const siege = (value = {}, options = {}) => open(startSiege, value, options);

    it('is played from card to card by keys alone, and a press that was meant for play does nothing', async () => {
      const page = await siege({ art: ART });
      await expect(card(page)).toHaveText(/^SiegeHold the keep\.Start/);
      await expect(card(page).locator('img')).toHaveJSProperty('complete', true);
      await press(page, 'Enter', 'Space');
      await expect(line(page, 'Shots')).toHaveText('1 and 0');

      for (const key of ['Space', 'ArrowDown']) await page.keyboard.down(key);
      await press(page, 'Escape');
      await expect(labels(card(page))).toHaveText(['Continue', 'Skip', 'Restart', 'Help', 'Share', 'Menu']);
      for (const key of ['Space', 'ArrowDown']) await page.keyboard.down(key);
      for (const key of ['Space', 'ArrowDown']) await page.keyboard.up(key);
      await expect(button(page, 'Continue')).toBeFocused();
      for (const key of ['Escape', 'p', 'p', 'p']) {
        const before = await card(page).count();
        await press(page, key);
        await expect(card(page)).toHaveCount(1 - before);
      }
      await press(page, 'ArrowDown', 'ArrowRight', 'Enter');
      await expect(card(page)).toBeHidden();
      await expect(line(page, 'Shots')).toHaveText('0 and 0');

      // Time stands still, so that the key and the click come straight after the end even on a busy machine.
      await page.evaluate(() => Object.defineProperty(Event.prototype, 'timeStamp', { get: () => 0 }));
      await page.addStyleTag({ content: '* { animation-play-state: paused !important }' });
      await press(page, 'x', 'Space');
      await button(page, 'Play again').click({ force: true });
      await expect(page.getByTestId('result')).toHaveText('The keep has fallen.');
      await press(page, 'Enter', 'Space');
      await expect(line(page, 'Shots')).toHaveText('1 and 0');
      await expect(card(page)).toBeHidden();
    });

    it('has a button for each command with no key, and still shows notes and errors', async () => {
      const page = await siege();
      await expect(labels(page.locator('.lifefield'))).toHaveText(['Pause', 'Flare']);
      await button(page, 'Flare').click();
      await expect(line(page, 'Shots')).toHaveText('0 and 1');
      await expect(page.getByTestId('note')).toBeInViewport({ ratio: 1 });
      await press(page, 'e');
      await expect(status(page)).toContainText('The plugin "siege" failed in the command "fail"');
      await button(page, 'Dismiss').click();
      await button(page, 'Skip').click();
      await expect(line(page, 'Shots')).toHaveText('0 and 9');
    });

    it('keeps the tools that it asks for, and a pause leaves the board free for them', async () => {
      const page = await siege({ show: ['play', 'step', 'tools', 'figures', 'why'] });
      await button(page, 'Patterns').waitFor();
      await button(page, 'Pause').click();
      const before = Number(await generation(page).textContent());
      await button(page, 'Step').click();
      await expect(generation(page)).toHaveText(String(before + 1));
      await page.mouse.click(640, 300);
      await expect(population(page)).toHaveText('1');
      await button(page, 'Game menu').click();
      await button(page, 'Menu').click();
      await button(page, 'Population graph').click();
      await expect(button(page, 'Close the graph')).toBeInViewport({ ratio: 1 });
    });

    it('has the layout that it asks for, with ticks or without', async () => {
      const panel = await siege({ layout: 'panel' });
      await expect(panel.locator('.lf-side .lf-game')).toContainText('Shots');
      await panel.close();
      const page = await siege({ layout: 'full', takesTurns: true });
      await button(page, 'Fire').click();
      await expect(line(page, 'Shots')).toHaveText('1 and 0');
      await press(page, 'Escape');
      await button(page, 'Restart').click();
      await expect(card(page)).toBeHidden();
      await expect(line(page, 'Shots')).toHaveText('0 and 0');
    });

    it('follows a place, and is zoomed by wheel, keys and pinch only if it shows the zoom', async () => {
      /** The cell in the middle of the view, and how many cells wide that is. */
      const view = (page) =>
        page.evaluate(() => {
          const { width, height } = document.querySelector('.lf-board canvas');
          const [left, middle] = [0, width / 2].map((x) => window.camera?.toCells(x, height / 2) ?? {});
          return [middle.x, middle.y, 2 * (middle.x - left.x)].map(Math.round);
        });
      const wheel = async (page) => (await page.mouse.move(100, 300), page.mouse.wheel(0, -300));
      const fixed = await siege();
      await wheel(fixed);
      await press(fixed, ']');
      await fixed.mouse.click(600, 300);
      await press(fixed, 'Space');
      await expect(line(fixed, 'Shots')).toHaveText('1 and 0');
      expect(await view(fixed)).toEqual([100, 60, 40]);
      expect(await fixed.evaluate(() => window.driver.environment.population)).toBe(0);
      await fixed.close();

      const page = await siege({ show: ['zoom'] }, { viewport: PHONE.viewport, hasTouch: true });
      await page.getByTestId('open-file').waitFor({ state: 'attached' });
      await wheel(page);
      await expect.poll(() => view(page)).toEqual([100, 60, 20]);
      await press(page, '[');
      await expect.poll(() => view(page)).toEqual([100, 60, 30]);
      await button(page, 'Fit').click();
      const touch = await fingersOn(page);
      await touch('touchStart', { x: 50, y: 300 }, { x: 150, y: 300 });
      await touch('touchMove', { x: 50, y: 300 }, { x: 250, y: 300 });
      await expect.poll(() => view(page)).toEqual([100, 60, 20]);
    });

    it('tells cellsAcross the shape of its parent, and takes the cell cursor along with the view', async () => {
      const page = await open(() => {
        const parent = document.createElement('div');
        parent.style.cssText = 'position: fixed; top: 0; width: 300px; height: 600px';
        document.body.append(parent);
        window.place = { x: 20, y: 50 };
        function setup(game) {
          game.addSystem('tick', () => {});
          game.follow(() => window.place, { cellsAcross: (aspect) => 22 * aspect });
          game.onDraw((_, { left, right }) => (window.edges = [left, right]));
          game.onClick((cell) => (window.clicked = game.world.components.Position.x[cell]));
        }
        window.startGame({ name: 'jam', board: { width: 100, height: 100 }, setup }, { parent });
      });
      const showsColumns = (left, right) =>
        expect
          .poll(() => page.evaluate(() => window.edges))
          .toEqual([left - 0.5, right + 0.5].map((x) => expect.closeTo(x)));
      await showsColumns(15, 25);
      await page.locator('.lf-board').press('Enter');
      await page.evaluate(() => (window.place.x = 80));
      await showsColumns(75, 85);
      await press(page, 'Enter');
      expect(await page.evaluate(() => window.clicked)).toBe(75);
    });

    it('shows a failing system’s message over the card, in a game with no sound or scene too', async () => {
      const page = await open(() => {
        const setup = (game) => game.addSystem('tick', () => game.foes.pop());
        window.startGame({ name: 'jam', setup });
      });
      await page.evaluate(() => new Promise(requestAnimationFrame));
      await expect(card(page)).toBeVisible();
      await expect(status(page)).toContainText('The plugin "jam" failed in');
    });

    it.each(['setup', 'a reset system'])('says what went wrong in %s, and logs the stack', async (where) => {
      const logged = [];
      function start(inSetup) {
        function explode() {
          throw new Error('<b>Boom</b>');
        }
        const setup = inSetup ? explode : (game) => game.addSystem('reset', explode);
        try {
          window.startGame({ name: 'jam', setup });
        } catch (error) {
          window.thrown = error.message;
        }
      }
      const before = (tab) => tab.on('console', (message) => logged.push(message.text()));
      const page = await open(start, where === 'setup', { before, ready() {} });
      await expect(status(page)).toHaveText(/^The plugin "jam" failed in .*: <b>Boom<\/b>$/);
      await expect(status(page)).toBeInViewport({ ratio: 1 });
      await expect(status(page)).toHaveText(await page.evaluate(() => window.thrown));
      expect(logged.join()).toMatch(/at .*explode/);
    });
  },
  { ...NO_WEBGL, site: () => serve('.') },
);

/** In the page: the buttons and statuses that are off the screen, covered, or too small for a finger. */
function misplaced() {
  const faults = [...document.querySelectorAll('button, .lf-card h2, dd')].filter((each) => {
    const { left, top, right, bottom, width, height } = each.getBoundingClientRect();
    const isOff = left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
    const isOnTop = each.contains(document.elementFromPoint(left + width / 2, bottom - 2));
    const isBad = each.matches('button') && (width < 44 || height < 44 || !isOnTop);
    return each.checkVisibility() && (isOff || isBad);
  });
  return faults.map((each) => each.outerHTML.slice(0, 120));
}

describeInBrowser(
  'a game with ticks on our site',
  (visit) => {
    it('shows nothing of the simulator and has no key for it, pauses for Help, and goes on after a reload', async () => {
      const page = await visit('?game=catcher');
      await expect(card(page).locator('img')).toHaveAttribute('src', /(title|icon).*\.svg/);
      await press(page, '.', 'n');
      await button(page, 'Start').dblclick();
      await expect(line(page, 'Seconds left')).not.toHaveText('45');
      await expect(labels(page)).toHaveText(['Pause']);
      await press(page, 'h');
      await expect(page.getByRole('dialog')).not.toContainText(/Step|Undo|Zoom/);
      await press(page, 'Escape');
      const offered = ['Continue', 'Restart', 'Help', 'Mute', 'Share', 'Games', 'My boards', 'Menu'];
      await expect(labels(card(page))).toHaveText(offered);
      await button(page, 'Menu').click();
      expect(await page.locator('main').innerText()).not.toMatch(/Generation|Population|Seed|Step|Speed/i);
      const seconds = await line(page, 'Seconds left').textContent();
      await reload(page);
      await expect(line(page, 'Seconds left')).toHaveText(seconds);
      await button(page, 'Games').click();
      await page.getByRole('button', { name: /^Duel/ }).click();
      await expect(button(page, 'Pass')).toBeVisible();
      await page.goBack();
      await button(page, 'Continue').click();
      await expect(line(page, 'Seconds left')).not.toHaveText(seconds);
    });

    it.each([
      [960, 640],
      [390, 664],
      [844, 340],
    ])('fills %i × %i, with every card in reach', async (width, height) => {
      const phone = width < 900;
      const page = await visit('?game=catcher', {
        viewport: { width, height },
        hasTouch: phone,
        isMobile: phone,
      });
      async function inspect(when) {
        await expect.poll(() => page.evaluate(misplaced), when).toEqual([]);
        expect(await page.locator('.lf-board').boundingBox(), when).toEqual({ x: 0, y: 0, width, height });
        if (!phone) expect(await violations(page), when).toEqual([]);
      }
      await inspect('the title');
      await button(page, 'Start').click();
      await inspect('play');
      await button(page, 'Pause').click();
      await inspect('the pause');
      const late = new Environment({ plugins: [catcher], seed: 1 });
      while (late.result === null) late.tick();
      await openFile(page, 'late.json', late.save());
      await expect(page.getByTestId('result')).toBeVisible();
      await inspect('the end');
      const { y } = await card(page).boundingBox();
      expect(y).toBeGreaterThan((await fittedCells(page, 28, 22))(0, 16).y);
    });

    it('that throws in setup gives way to plain Life, with the message, and the stack in the console', async () => {
      const logged = [];
      async function breakGame(route) {
        const code = await (await route.fetch()).text();
        await route.fulfill({
          contentType: 'text/javascript',
          body: code.replace('.lockBoard(', '.explode('),
        });
      }
      const before = (tab) => (
        tab.on('console', (each) => logged.push(each.text())),
        tab.route('**/catcher-*.js', breakGame)
      );
      const page = await visit('?game=catcher', { before });
      await expect(status(page)).toContainText('The plugin "catcher" failed in its setup');
      expect(logged.join()).toMatch(/explode.*\n\s+at /);
    });
  },
  NO_WEBGL,
);
