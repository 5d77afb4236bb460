// The player of replays, opened from a file and from a link.
import snowball from '../../src/games/snowball/index.ts';
import { Environment } from '../../src/index.ts';
import { packSave } from '../../src/page/keeping/packed-save.ts';
import { expect, press } from '../support/browser.ts';
import { shownSave } from '../support/playfield.ts';
import { giveRandomInput } from './input.ts';
import { giveRandomPadInput } from './pads.ts';
import { below, oneOf } from './random.ts';
import { chooseFile, run, savedBoard, setRunning, show } from './steps.ts';

const timeline = (page) => page.getByRole('slider', { name: 'Timeline' });

function snowballReplay(ticks) {
  const environment = new Environment({ plugins: [snowball], seed: below(1000) });
  for (let i = 0; i < ticks; i++) {
    environment.hold('throw', i % 40 < 20);
    environment.tick();
  }
  return environment.saveReplay();
}

/** Uses the player's own controls, other than those that close it. */
async function wander(page) {
  const length = Number(await timeline(page).getAttribute('max'));
  for (let i = 0; i < 8; i++) {
    await press(page, oneOf(['Space', 's', 'ArrowLeft', 'ArrowRight']));
    await timeline(page).fill(String(below(length + 1)));
  }
}

export const replays = {
  async 'watch one replay after another, which leaves the game as it was'({ page }) {
    await show(page, '?game=snowball&tools');
    await setRunning(page, false);
    const save = await shownSave(page);
    for (const ticks of [200, 300]) {
      await chooseFile(page, 'run.json', snowballReplay(ticks));
      await expect(timeline(page)).toHaveAttribute('max', String(ticks));
      await wander(page);
    }
    await run(page, 'close');
    await expect(timeline(page)).toBeHidden();
    expect(await shownSave(page)).toBe(save);
  },

  async 'take over a replay from a link'({ page }) {
    await show(page, `?game=snowball&tools#r=${packSave(snowballReplay(300))}`);
    await wander(page);
    await timeline(page).fill('200');
    await page.getByRole('button', { name: 'Take over' }).click();
    expect((await savedBoard(page)).tick).toBeGreaterThanOrEqual(200);
  },

  async "give a replay's player any input"({ page }) {
    await show(page, `?game=snowball#r=${packSave(snowballReplay(300))}`);
    await expect(timeline(page)).toBeVisible();
    await oneOf([giveRandomInput, giveRandomPadInput])(page, 15);
  },
};
