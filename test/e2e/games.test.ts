import { Environment } from 'lifefield';
import { it } from 'vitest';
import { hardBot } from '../../src/games/duel/bots.ts';
import duel from '../../src/games/duel/index.ts';
import { think } from '../games/duel-boards.ts';
import { SOLUTIONS } from '../games/gardener-solutions.ts';
import { button, describeInBrowser, expect, fittedCells, PHONE, screenPixels } from '../support/browser.ts';

const SEED = 3;
const ARROWS = { u: 'ArrowUp', d: 'ArrowDown', l: 'ArrowLeft', r: 'ArrowRight' };

const statusLine = (page, label) => page.locator(`.lf-game dt:text-is("${label}") + dd`);
const keyFor = (move) => ARROWS[move] ?? (move === '.' ? 'Space' : `Shift+${ARROWS[move.toLowerCase()]}`);

/** Reads from the screen whether the creature on a cell is red or blue, at its forehead. */
async function colorsOnScreen(page, width, height) {
  const [at, pixel] = await Promise.all([fittedCells(page, width, height), screenPixels(page)]);
  return (x, y) => {
    const [red, , blue] = pixel(at(x, y - 0.11));
    return red > blue + 40 ? 'red' : blue > red + 40 ? 'blue' : 'none';
  };
}

describeInBrowser('the games', (visit) => {
  it('Duel is played to a win against the easy bot with the mouse, and then again', async () => {
    // A twin under Node is dealt the same board, and tells the player what the hard bot would do.
    const twin = new Environment({ plugins: [duel], seed: SEED });
    const page = await visit(`?game=duel&seed=${SEED}`);
    const at = await fittedCells(page, 18, 16);

    const { rules } = twin.get(duel);
    const points = Array.from({ length: 18 * 16 }, (_, i) => ({ x: i % 18, y: Math.floor(i / 18) }));
    const creatures = points.filter((point) => rules.ownerAt(point) > 0);
    await expect
      .poll(async () => {
        const colorAt = await colorsOnScreen(page, 18, 16);
        return creatures.map(({ x, y }) => colorAt(x, y));
      })
      .toEqual(creatures.map((point) => ['none', 'red', 'blue'][rules.ownerAt(point)]));

    while (twin.result === null) {
      const { move } = think(hardBot, twin);
      for (const { x, y } of move) await page.mouse.click(at(x, y).x, at(x, y).y);
      await page.keyboard.press(move.length > 0 ? 'Space' : 'p');
      rules.play(move);
      twin.playBot();
      await expect(page.getByTestId('generation')).toHaveText(String(twin.generation));
    }
    await expect(page.getByTestId('result')).toHaveText('Red wins!');
    await expect(statusLine(page, 'Blue')).toHaveText('0');

    await button(page, 'Play again').click();
    await expect(statusLine(page, 'Blue')).toHaveText(/^40 /);
    await expect(page.getByTestId('result')).toBeHidden();
  });

  it('Duel takes taps and keys from two people, and says why a move is illegal', async () => {
    const twin = new Environment({ plugins: [duel], seed: SEED });
    const page = await visit(`?game=duel&seed=${SEED}`, PHONE);
    await button(page, 'Opponent').tap();
    await button(page, 'A friend').tap();
    const at = await fittedCells(page, 18, 16);
    const tapFirst = (owner) => {
      const column = Array.from({ length: 18 }, (_, x) => twin.get(duel).rules.ownerAt({ x, y: 0 })).indexOf(
        owner,
      );
      return page.touchscreen.tap(at(column, 0).x, at(column, 0).y);
    };

    await tapFirst(0);
    await tapFirst(2);
    await expect(page.getByTestId('status')).toContainText('Red can sacrifice only red creatures.');
    await button(page, 'Unmark').tap();
    await tapFirst(2);
    await button(page, 'Confirm').tap();
    await expect(statusLine(page, 'Turn')).toHaveText('Blue: pick a cell, or pass');

    await page.keyboard.press('Enter');
    await page.keyboard.press('Enter');
    await expect(statusLine(page, 'Turn')).toHaveText(/^Blue: (confirm|sacrifice)/);
  });

  it('Gardener is played through every level by keyboard', async () => {
    const page = await visit('?game=gardener');
    for (const [index, solution] of SOLUTIONS.entries()) {
      if (index > 0) await page.keyboard.press('l');
      await expect(page.getByTestId('result')).toBeHidden();
      for (const move of solution) await page.keyboard.press(keyFor(move));
      await expect(page.getByTestId('result')).toHaveText(
        new RegExp(`${solution.length} moves, right on par`),
      );
    }
    await expect(page.getByTestId('result')).toContainText('All 6 gardens');
    await expect(button(page, 'Next level')).toBeHidden();
    await button(page, 'Play again').click();
    await expect(statusLine(page, 'Moves')).toHaveText(/^0 /);
    await page.reload();
    await expect(page.locator('.lf-game .lf-badge')).toHaveText(
      SOLUTIONS.map(({ length }) => `✓ ${length}/${length}`),
    );
  });

  it('Gardener is played on a phone by tapping the board and the pads', async () => {
    const page = await visit('?game=gardener', PHONE);
    const at = await fittedCells(page, 13, 6);
    const tap = (x, y) => page.touchscreen.tap(at(x, y).x, at(x, y).y);
    const weedColor = async () => (await colorsOnScreen(page, 13, 6))(10, 2);
    await expect.poll(weedColor).toBe('red');

    await button(page, 'Walk right').tap();
    await button(page, 'Plant or pull up').tap();
    for (let step = 0; step < 4; step++) await tap(11, 4);
    await tap(6, 3);
    for (let step = 0; step < 4; step++) await tap(11, 4);
    await tap(10, 2);
    await tap(10, 2);
    await expect(statusLine(page, 'To do')).toHaveText('Go to exit');
    await expect.poll(weedColor).not.toBe('red');
    await button(page, 'Walk down').tap();
    await tap(11, 4);

    await expect(page.getByTestId('result')).toContainText('You solved Shade');
    await button(page, 'Next level').tap();
    await expect(page.getByTestId('note').first()).toContainText('Blocks');
    for (const name of ['Walk down', 'Plant or pull down'])
      await expect(button(page, name)).toBeInViewport({ ratio: 1 });
  });
});
