// Rooms, in which a second tab is the other device. The relay is the one in the site's own server, on loopback.
import { button, expect, press } from '../support/browser.ts';
import { agreedBoard, confirmedBoard, invite, kill, room, seated } from '../support/inviting.ts';
import { reload } from '../support/playfield.ts';
import { giveRandomInput } from './input.ts';
import { oneOf } from './random.ts';
import { run, show } from './steps.ts';

/** Has the page invite a second tab to a new game. When `play` is done that tab closes, and the page stays in the room. */
function inRoom(game, play) {
  return async ({ page, openTab }) => {
    await show(page, `?game=${game}&tools`);
    await run(page, 'restart');
    const guest = await openTab(`?game=${game}${new URL(await invite(page)).hash}`);
    await seated(page, guest);
    const played = await play(page, guest);
    await giveRandomInput(guest, 10);
    await guest.close();
    await expect(room(page)).toContainText('is away');
    return played;
  };
}

export const rooms = {
  'duel: take turns in a room, through a reload': inRoom('duel', async (red, blue) => {
    const { generation } = await agreedBoard(red, blue);
    // Earlier input may have had a bot move first.
    if (!(await room(red).textContent()).includes('Your turn')) return false;
    await kill(red);
    await expect(room(blue)).toContainText('Your turn');
    await reload(blue);
    await seated(red, blue);
    await kill(blue);
    await expect.poll(async () => (await agreedBoard(red, blue)).generation).toBe(generation + 2);
    return true;
  }),

  'volley: play in a room, and pause in one state': inRoom('volley', async (red, blue) => {
    await button(blue, 'Start').click();
    const keys = [red, blue].map((page) => [page, oneOf(['w', 's', 'ArrowUp', 'ArrowDown'])]);
    for (const [page, key] of keys) await page.keyboard.down(key);
    await expect.poll(async () => (await confirmedBoard(red)).tick).toBeGreaterThan(60);
    for (const [page, key] of keys) await page.keyboard.up(key);
    await press(blue, 'Escape');
    await expect(button(red, 'Play')).toBeVisible();
    await agreedBoard(red, blue);
    return true;
  }),
};
