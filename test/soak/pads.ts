// A gamepad in the hands of someone with no plan: on cards, in dialogs and in play.
import { gamepadIn } from '../support/devices.ts';
import { below, oneOf } from './random.ts';
import { show } from './steps.ts';

const BUTTONS = 'A A A B X Y LB RB LT RT Back Start up down left right'.split(' ');

export async function giveRandomPadInput(page, count) {
  const pad = gamepadIn(page);
  const tilt = () => oneOf([0, below(201) / 100 - 1]);
  for (let i = 0; i < count; i++) {
    if (below(3) > 0) await pad.press(oneOf(BUTTONS));
    else await pad.hold([oneOf(BUTTONS), oneOf(BUTTONS)], [tilt(), tilt(), tilt(), tilt()]);
  }
  await pad.unplug();
}

export const pads = Object.fromEntries(
  ['snowball', 'volley', 'duel'].map((game) => [
    `${game}: use a gamepad, and unplug it`,
    async ({ page }) => {
      await show(page, `?game=${game}`);
      await gamepadIn(page).press('LT', 'A');
      const isHeard = await page.locator('.lf-by-pad').isVisible();
      await giveRandomPadInput(page, 15);
      return isHeard;
    },
  ]),
);
