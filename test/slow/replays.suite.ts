import { expect as expectValue, it } from 'vitest';
import { checksumOf } from '../../src/formats/save/save-text.ts';
import duel from '../../src/games/duel/index.ts';
import snowball from '../../src/games/snowball/index.ts';
import { Environment } from '../../src/index.ts';
import { packSave, unpackSave } from '../../src/page/keeping/packed-save.ts';
import { LONGEST_REPLAY } from '../../src/replay/past.ts';
import {
  button,
  describeInBrowser,
  downloaded,
  drag,
  expect,
  fittedCells,
  fromMenu,
  NO_WEBGL,
  openFile,
  press,
} from '../support/browser.ts';
import { generation, reload, status, storedSaves } from '../support/playfield.ts';
import { loaded, tickTimes } from '../support/replays.ts';

const timeline = (page) => page.getByRole('slider', { name: 'Timeline' });
const statusLine = (page, label) => page.locator('dt', { hasText: label }).locator('+ dd');
const records = (page) =>
  page.evaluate(() => Object.entries(localStorage).filter(([key]) => key.includes('records')));

/** A game of Snowball in which the player throws for a while, and then lets the cabin fall. */
function lostGame() {
  const environment = new Environment({ plugins: [snowball], seed: 3 });
  while (environment.result === null) {
    environment.hold('throw', environment.world.tick < 1200);
    environment.tick();
  }
  return environment;
}
const lost = lostGame();
const linkTo = (replay, game = 'snowball') => `?game=${game}#r=${packSave(replay)}`;

function forged(replay, change) {
  const save = JSON.parse(replay);
  change(save.replay);
  return JSON.stringify({ ...save, checksum: checksumOf(save) });
}

async function sharedReplay(page, share) {
  await page.evaluate(() => navigator.clipboard.writeText(''));
  await share();
  await expect(status(page)).toContainText('link is on the clipboard');
  const link = await page.evaluate(() => navigator.clipboard.readText());
  return { link, replay: unpackSave(link.split('#r=')[1]) };
}

async function drop(page, text) {
  const dataTransfer = await page.evaluateHandle((content) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([content], 'run.json'));
    return transfer;
  }, text);
  await page.locator('.lf-board').dispatchEvent('drop', { dataTransfer });
}

describeInBrowser(
  'replays',
  (visit) => {
    it('a link opens as a player, which goes both ways and leaves no trace', async () => {
      const page = await visit(linkTo(lost.saveReplay()));
      const { score } = lost.get(snowball).siege;
      await expect(timeline(page)).toHaveValue('0');
      await timeline(page).fill(String(lost.world.tick));
      await expect(statusLine(page, 'Score')).toHaveText(String(score));
      await expect(page.getByRole('region', { name: 'Replay' })).toContainText(lost.result);
      await timeline(page).fill('5');
      await expect(statusLine(page, 'Score')).toHaveText('0');
      await button(page, 'Speed 1×').click();
      await button(page, 'Play').click();
      await expect.poll(async () => Number(await timeline(page).inputValue())).toBeGreaterThan(30);

      await reload(page);
      await timeline(page).fill(String(lost.world.tick));
      await button(page, 'Close the replay').click();
      await expect(button(page, 'Start')).toBeVisible();
      await expect(statusLine(page, 'Best')).toHaveText('0');
      expectValue([
        score > 0,
        page.url().includes('#'),
        await records(page),
        await storedSaves(page),
      ]).toEqual([true, false, [], []]);
    });

    it('Take over goes on from the moment shown, and sets no best score, even after a reload', async () => {
      const page = await visit(linkTo(lost.saveReplay()));
      await timeline(page).fill(String(lost.world.tick - 150));
      await button(page, 'Take over').click();
      await press(page, 'ArrowLeft', 'Escape');
      await expect(button(page, 'Continue')).toBeVisible();
      await reload(page);
      await button(page, 'Continue').click();
      await expect(page.getByTestId('result')).toContainText('cabin fell');
      await expect(statusLine(page, 'Best')).toHaveText('0');
      expectValue(await records(page)).toEqual([]);

      const { replay } = await sharedReplay(page, () => button(page, 'Share replay').click());
      expectValue(loaded(replay, [snowball]).world.tick).toBe(JSON.parse(replay).replay.length);
    });

    it("a game's replay outlasts a reload, and watching another leaves the game as it was", async () => {
      const page = await visit('?game=snowball');
      const share = () => fromMenu(page, 'Share replay');
      await button(page, 'Start').click();
      await page.keyboard.down('ArrowLeft');
      await page.mouse.click(300, 300);
      await page.evaluate(async () => {
        for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame);
      });
      await press(page, 'Escape');
      const { replay } = await sharedReplay(page, share);
      await reload(page);
      await drop(page, lost.saveReplay());
      await timeline(page).fill('900');
      await press(page, 'Escape');
      const again = await sharedReplay(page, share);
      expectValue(JSON.parse(again.replay).replay.length).toBeGreaterThan(0);
      expectValue(JSON.parse(again.replay).replay.length).toBe(JSON.parse(replay).replay.length);
      expectValue(loaded(again.replay, [snowball]).save()).toBe(loaded(replay, [snowball]).save());
    });

    it('a turn-based game steps move by move, and a file finds its game', async () => {
      const environment = new Environment({ plugins: [duel], seed: 1 });
      const [x, y] = [...environment.toPattern().cells()][0];
      environment.click(x + 9, y + 8);
      environment.perform('confirm');
      environment.playBot();
      const page = await visit();
      await openFile(page, 'duel.json', environment.saveReplay());
      await expect(timeline(page)).toHaveAttribute('aria-valuetext', 'Move 0 of 2');
      for (const [name, move] of [
        ['Next move', 1],
        ['Next move', 2],
        ['Previous move', 1],
        ['Previous move', 0],
      ]) {
        await button(page, name).click();
        await expect(timeline(page)).toHaveAttribute('aria-valuetext', `Move ${move} of 2`);
        await expect(generation(page)).toHaveText(String(move));
      }
    });

    it('plain Life has a replay in the Menu', async () => {
      const page = await visit('?seed=5');
      await press(page, '.', '.', '.');
      await expect(generation(page)).toHaveText('3');
      const { link } = await sharedReplay(page, () => fromMenu(page, 'Share replay'));
      const other = await visit(link);
      await button(other, 'Play').click();
      await expect(timeline(other)).toHaveAttribute('aria-valuetext', '3 of 3');
      await expect(other.getByTestId('population')).toHaveText(
        await page.getByTestId('population').textContent(),
      );
    });

    it('a replay that is not right is never shown, and a long check can be canceled', async () => {
      const replay = lost.saveReplay();
      const page = await visit(linkTo(replay).slice(0, -30));
      await expect(status(page)).toContainText('damaged');
      await page.evaluate(
        (hash) => (location.hash = hash),
        `r=${packSave(forged(replay, (part) => (part.end = '0')))}`,
      );
      await expect(status(page)).toContainText('does not reach its checksum');
      const swollen = forged(replay, (part) => (part.events = Array(700_000).fill([])));
      await page.evaluate((hash) => (location.hash = hash), `r=${packSave(swollen)}`);
      await expect(status(page)).toContainText('the limit is 2 MB once unpacked');

      const huge = new Environment({ width: 1000, height: 1000, seed: 1 }).saveReplay();
      const life = await visit();
      await drop(
        life,
        forged(huge, (part) => (part.length = LONGEST_REPLAY)),
      );
      await expect(life.getByRole('progressbar')).toBeVisible();
      await button(life, 'Cancel').click();
      await expect(life.getByRole('progressbar')).toBeHidden();
      for (const each of [page, life]) await expect(timeline(each)).toHaveCount(0);
    });

    it("a link that is pasted over a dropped replay opens, in a game's own page", async () => {
      const { shooter } = await import('../../examples/3-shooter/shooter.ts');
      const environment = tickTimes(new Environment({ plugins: [shooter], seed: 1 }), 20);
      const page = await visit('examples/3-shooter/');
      await drop(page, environment.saveReplay());
      await expect(timeline(page)).toBeVisible();
      await page.evaluate((hash) => (location.hash = hash), `s=${packSave(environment.save())}`);
      await expect(timeline(page)).toBeHidden();
      await expect(button(page, 'Continue')).toBeVisible();
    });

    it("a run that is taken over leaves the player's own in its slot of My boards", async () => {
      const page = await visit('?game=learn');
      const mark = async (x, y) => drag(page, [(await fittedCells(page, 5))(x, y)]);
      await mark(1, 1);
      await expect.poll(() => storedSaves(page)).toHaveLength(1);
      const { replay } = await sharedReplay(page, () => fromMenu(page, 'Share replay'));
      await drop(page, replay);
      await button(page, 'Take over').click();
      await expect(timeline(page)).toBeHidden();
      await mark(2, 1);
      await expect.poll(() => storedSaves(page)).toHaveLength(2);
    });

    it('a replay that is too long for a link is a file, which a game of its own opens too', async () => {
      const { shooter } = await import('../../examples/3-shooter/shooter.ts');
      const environment = new Environment({ plugins: [shooter], seed: 1 });
      for (let i = 0; i < 100; i++) {
        environment.point(Math.sin(i * i) * 1e9, i);
        tickTimes(environment, 1);
      }
      const noise = Array.from({ length: 9000 }, (_, i) => Math.sin(i).toString(36).slice(-6)).join('');
      const long = forged(environment.saveReplay(), (part) =>
        part.controls.push(
          ...noise
            .match(/.{300}/g)
            .map((name) => ({ kind: 'key', name, gaps: [1], states: [1], x: [0], y: [0] })),
        ),
      );
      const page = await visit('examples/3-shooter/');
      await drop(page, long);
      await timeline(page).fill('50');
      await button(page, 'Take over').click();
      await press(page, 'Escape');
      await fromMenu(page, 'Share replay');
      const file = await downloaded(page, () => button(page, 'Download the replay').click());
      expectValue(loaded(file, [shooter]).world.tick).toBeGreaterThanOrEqual(50);
    });
  },
  NO_WEBGL,
);
