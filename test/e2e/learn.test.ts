import { Environment } from 'lifefield';
import { it } from 'vitest';
import { packSave } from '../../src/page/keeping/packed-save.ts';
import learn from '../../src/games/learn/index.ts';
import { ANSWERS, at, neighborsOfCrown } from '../games/learn-answers.ts';
import {
  button,
  describeInBrowser,
  drag,
  expect,
  fittedCells,
  fromMenu,
  NO_WEBGL,
  paste,
  PHONE,
  press,
  screenPixels,
} from '../support/browser.ts';
import { entries, reload, shareLink, status, storedSaves } from '../support/playfield.ts';

const note = (page, index = 0) => page.getByTestId('note').nth(index);
const result = (page) => page.getByTestId('result');

async function pick(page, side, cells) {
  const place = await fittedCells(page, side);
  const input =
    page.viewportSize().width < 700
      ? page.touchscreen.tap.bind(page.touchscreen)
      : page.mouse.click.bind(page.mouse);
  for (const cell of cells) await input(place(...cell).x, place(...cell).y);
}

describeInBrowser(
  'Learn',
  (visit) => {
    it('is one tap from the first screen, and its first three lessons are done by touch and remembered', async () => {
      const page = await visit('', PHONE);
      await button(page, 'Learn').tap();
      await expect(note(page)).toContainText('Neighbors');
      await page.goto(`${page.url()}&seed=4`);
      await expect(note(page)).toContainText('Neighbors');

      await pick(page, 5, neighborsOfCrown(new Environment({ seed: 4, plugins: [learn] })));
      await button(page, 'Check').tap();
      await expect(result(page)).toContainText('★★★');
      await press(page, 'Enter');

      await expect(note(page)).toContainText('Loneliness');
      await button(page, 'Hint').tap();
      await expect(note(page, 1)).toContainText('Hint 1 of 2');
      await pick(page, 7, ANSWERS[1].miss);
      await button(page, 'Check').tap();
      await expect(note(page, 2)).toContainText('You missed one with 1 neighbor: dies of loneliness.');
      await expect(note(page, 2)).toBeInViewport();
      const frame = (await fittedCells(page, 7))(3 - 0.45, 6);
      await expect.poll(async () => (await screenPixels(page))(frame)).toEqual([255, 122, 0]);
      await pick(page, 7, [
        [4, 5],
        [3, 6],
      ]);
      await press(page, 'Space');
      await expect(result(page)).toContainText('★☆☆');
      await button(page, 'Next lesson').tap();

      await expect(note(page)).toContainText('Overcrowding');
      await pick(page, 7, ANSWERS[2].right[0]);
      await button(page, 'Check').tap();
      await expect(result(page)).toContainText('★★★');

      await page.reload();
      await button(page, 'Lessons').tap();
      await expect(page.getByRole('dialog').locator('.lf-badge')).toHaveText(['★★★', '★☆☆', '★★★']);
    });

    it('is played by keyboard, and says in words what the board shows', async () => {
      const page = await visit('?game=learn');
      const spoken = page.locator('.lf-unseen[aria-live]');
      await button(page, '6. Rescue').focus();
      await press(page, 'Enter');
      await page.getByRole('application').focus();
      await press(page, 'Enter');
      await expect(spoken).toHaveText('3, 3: creature, crowned.');
      await press(page, 'Space');
      await expect(note(page, 2)).toContainText('Framed: 3, 3.');
      await press(page, 'ArrowRight', 'Enter');
      await expect(spoken).toContainText('4, 3: empty, edited');
      await button(page, 'Check').focus();
      await press(page, 'Enter');
      await expect(spoken).toHaveText('★★★ Saved!');
      await press(page, 'Enter');
      await expect(note(page).getByRole('img')).toHaveAccessibleName(
        /^Row 1: empty, creature, creature, empty\./,
      );
    });

    it('a puzzle is made from a board, and its link is failed and then solved in a new profile', async () => {
      const teacher = await visit('?size=10&density=0');
      await pick(teacher, 10, at(4, 5, 'OOO'));
      await fromMenu(teacher, 'Make a puzzle');
      await button(teacher, 'Set the goal').click();
      await teacher.getByLabel('Hint, if you like').fill('<img src=x onerror=alert(1)> Bend it.');
      await teacher.getByRole('combobox').selectOption('Becomes still');
      await button(teacher, 'Done').click();
      await expect(teacher.getByRole('alert')).toHaveText('A puzzle needs a title.');
      await teacher.getByLabel('Title').fill('<b>Calm</b> it');
      await button(teacher, 'Done').click();
      await button(teacher, 'Share').click();
      await expect(status(teacher)).toContainText('solve the puzzle once');
      await pick(teacher, 10, [[4, 4]]);
      await button(teacher, 'Check').click();
      await button(teacher, 'Copy the link').click();
      await expect(status(teacher)).toHaveText('The link is on the clipboard.');
      const link = await teacher.evaluate(() => navigator.clipboard.readText());

      const pupil = await visit(link);
      await expect(note(pupil).getByRole('heading')).toHaveText('<b>Calm</b> it');
      await expect(pupil.locator('.lf-game dl')).toContainText('0 of 1');
      await button(pupil, 'Hint').click();
      await expect(note(pupil, 1)).toHaveText('Hint: <img src=x onerror=alert(1)> Bend it.');
      await pick(pupil, 10, [[4, 5]]);
      await button(pupil, 'Check').click();
      await expect(note(pupil, 2)).toContainText('It dies out.');
      await pupil.reload();
      await expect(note(pupil, 2)).toContainText('It dies out.');
      await pick(pupil, 10, [[7, 5]]);
      await button(pupil, 'Check').click();
      await expect(result(pupil)).toHaveText('You solved it!');

      const cut = await visit(link.slice(0, -9));
      await expect(status(cut)).toHaveText('The link could not be opened. It is damaged or cut off.');
      const greedy = {
        format: 1,
        title: 'A',
        hint: '',
        goal: { kind: 'dies', by: 1e9 },
        edits: 1,
        rows: ['O'],
        edges: 'dead',
        rule: 'B3/S23',
      };
      await cut.goto(link.replace(/#.*/, `#p=${packSave(JSON.stringify(greedy))}`));
      await expect(status(cut)).toContainText('The generation must be a whole number from 1 to 200.');
    });

    it('attempts at a lesson share an entry, which a link does not take, and a reload gives no star back', async () => {
      const page = await visit('?game=learn');
      await button(page, '6. Rescue').click();
      await press(page, 'i', 'r');
      await expect(button(page, 'Hint')).toBeVisible();
      await expect(button(page, 'Back to it')).toBeHidden();
      await reload(page);
      await pick(page, 7, [[4, 3]]);
      const link = await shareLink(page);
      await press(page, 'Space');
      await expect(result(page)).toContainText('★★☆');
      await button(page, 'Play again').click();
      await press(page, 'i');
      await button(page, '2. Loneliness').click();
      await press(page, 'i');
      await fromMenu(page, 'My boards');
      await expect(entries(page).locator('strong')).toHaveText(['Loneliness', 'Rescue']);
      const other = await visit(link, { context: page.context() });
      await expect.poll(() => storedSaves(other)).toHaveLength(3);
    });

    it('a teacher draws by dragging, and goes on to a second puzzle without losing the first', async () => {
      const page = await visit('?game=learn');
      await button(page, 'Make a puzzle').click();
      await expect(note(page)).toContainText('Drag to draw');
      const place = await fittedCells(page, 12);
      await drag(page, [place(4, 5), place(7, 5), place(4, 5)]);
      await pick(page, 12, at(7, 5, 'OO'));
      await press(page, 'Control+z', 'g');
      await page.getByLabel('Title').fill('First');
      await button(page, 'Done').click();
      await button(page, 'Make a puzzle').click();
      await fromMenu(page, 'My boards');
      await entries(page).filter({ hasText: 'First' }).click();
      await expect(note(page)).toContainText('First');
      for (const save of await storedSaves(page)) expect(JSON.parse(save).board.cells).toMatch(/\n3o!/);
      await pick(page, 12, [[5, 5]]);
      await press(page, 'Space');
      await expect(result(page)).toContainText('Your puzzle works');
      await button(page, 'Make a puzzle').click();
      await expect(note(page)).toContainText('Drag to draw');
      await page.evaluate(() => new Promise(requestAnimationFrame));
      expect(await status(page).textContent()).not.toContain('Set the goal');
    });

    it('a board that is too large for a puzzle is refused where it is', async () => {
      const page = await visit('?size=40&density=0');
      await paste(page, 'o30bo!');
      await press(page, 'Enter');
      await fromMenu(page, 'Make a puzzle');
      await expect(status(page)).toHaveText('A puzzle can be at most 24 × 24 cells, and this is 32 × 1.');
      await expect(page).not.toHaveURL(/learn/);
    });
  },
  NO_WEBGL,
);
