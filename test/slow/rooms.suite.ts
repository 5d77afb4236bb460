import { expect as expectValue, it } from 'vitest';
import { button, describeInBrowser, expect, NO_WEBGL, PHONE, press } from '../support/browser.ts';
import { agreedBoard, confirmedBoard, invite, kill, room, seated } from '../support/inviting.ts';
import { entries, generation, reload, shareLink, status } from '../support/playfield.ts';
import { join, startServer } from '../support/relay.ts';

let server;
const play = async (port = '0') => (server = await startServer('play', '--no-open', '--port', port));
const withRelay = {
  ...NO_WEBGL,
  site: async () => ({ url: (await play()).url, close: () => server.stop() }),
};

/** As on plain HTTP. */
const withoutSecureParts = (page) =>
  page.addInitScript(() => {
    delete Navigator.prototype.clipboard;
    delete Crypto.prototype.subtle;
    delete Crypto.prototype.randomUUID;
  });

describeInBrowser(
  'a room',
  (visit) => {
    it('seats two for Duel, who go on through a reload and a restart of the relay, while a third watches', async () => {
      const red = await visit('?game=duel');
      const link = await invite(red);
      expectValue(link).toMatch(/\?game=duel#room=[\da-f]{32}$/);
      expectValue(await red.evaluate(() => navigator.clipboard.readText())).toBe(link);
      await expect(red.getByRole('img', { name: /QR code/ })).toBeVisible();
      const blue = await visit(`${link}).`, { before: withoutSecureParts });
      await seated(red, blue);
      await expect(red.getByRole('dialog')).toBeHidden();
      await expect(room(blue)).toContainText('You are Blue. Red is here. Red is to move.');

      await press(blue, 'p');
      await expect(status(blue)).toContainText('for Red to make');
      await kill(red);
      await expect(button(red, 'Undo')).toBeHidden();
      await press(red, 'Control+z');
      await reload(red);
      await kill(blue);
      await expect(generation(red)).toHaveText('2');

      await server.stop();
      await expect(room(red)).toContainText('Connecting');
      await kill(red);
      await play(server.port);
      await kill(blue);
      expectValue((await agreedBoard(red, blue)).generation).toBe(4);

      const watcher = await visit(link);
      await expect(room(watcher)).toContainText('You are watching. Red and Blue are here.');
      await kill(red);
      await expect(generation(watcher)).toHaveText('5');

      await blue.close();
      await expect(room(red)).toContainText('Blue is away');
      await button(red, 'Leave the room').click();
      await expect(room(red)).toBeHidden();
      expectValue(red.url()).not.toContain('#');
      await button(red, 'My boards').click();
      await expect(entries(red)).toHaveCount(1);
    });

    it('gives a second tab the other seat, and a seat back to a tab that is opened again', async () => {
      const red = await visit('?game=duel', { before: withoutSecureParts });
      const [link, context] = [await invite(red), red.context()];
      let blue = await visit(link, { context });
      await seated(red, blue);
      await kill(red);
      await kill(blue);
      await expect(generation(red)).toHaveText('2');
      await agreedBoard(red, blue);
      await blue.close();
      blue = await visit(link, { context });
      await expect(room(blue)).toContainText('You are Blue. Red is here.');
      await expect(generation(blue)).toHaveText('2');
    });

    it('keeps a seat through a reload, with storage blocked and a shared position in the address', async () => {
      const blockStorage = (page) =>
        page.addInitScript(() => {
          const get = () => {
            throw new DOMException('Blocked', 'SecurityError');
          };
          for (const name of ['localStorage', 'sessionStorage']) Object.defineProperty(window, name, { get });
        });
      const red = await visit('?game=duel', { before: blockStorage });
      await shareLink(red);
      const link = await invite(red);
      const blue = await visit(link);
      await seated(red, blue);
      await red.evaluate(() => new Promise(requestAnimationFrame));
      expectValue(red.url()).toBe(link);
      await reload(red);
      await expect(room(red)).toContainText('You are Red. Blue is here. Your turn.');
    });

    it('plays in real time by either set of keys, and a pause stops both', async () => {
      const red = await visit('?game=volley');
      const blue = await visit(await invite(red), PHONE);
      await seated(red, blue);
      const before = await agreedBoard(red, blue);
      await button(blue, 'Start').tap();
      await expect(button(red, 'Start')).toBeHidden();
      for (const page of [red, blue]) await page.keyboard.down('w');
      await expect.poll(async () => (await confirmedBoard(red)).tick).toBeGreaterThan(30);
      await press(red, 'Escape');
      await expect(button(blue, 'Continue')).toBeVisible();
      const paused = await agreedBoard(red, blue);
      for (const seat of [0, 1]) expectValue(paused.actors[seat].y).not.toBe(before.actors[seat].y);

      await reload(blue);
      await seated(red, blue);
      await button(blue, 'Continue').tap();
      await expect.poll(async () => (await confirmedBoard(red)).tick).toBeGreaterThan(paused.tick + 70);
      await press(blue, 'Escape');
      await expect(button(red, 'Continue')).toBeVisible();
      await agreedBoard(red, blue);
      await expect(status(red)).toHaveText('');
    });

    it("shows a peer's words nowhere, and names a damaged invitation or another game", async () => {
      const red = await visit('?game=duel');
      const link = await invite(red);
      const peer = await join(`${server.url}relay/${link.split('#room=')[1]}`);
      const beat = JSON.parse((await peer.hear(1))[0]);
      for (const junk of [
        '<b>',
        Buffer.from([0, 255]),
        JSON.stringify({ ...beat, id: 'x', game: '<b>1</b>' }),
      ])
        peer.send(junk);
      await expect(status(red)).toHaveText(
        'The other device has another game, or another version of this one. Reload on both.',
      );
      peer.close();

      await expect(status(await visit(link.slice(0, -3)))).toContainText('damaged or cut off');
      await expect(status(await visit(link.replace('duel', 'gardener')))).toContainText('for another game');
    });
  },
  withRelay,
);

describeInBrowser(
  'a site with no relay',
  (visit) => {
    it('says what Invite needs, and offers a link to the position', async () => {
      const page = await visit('?game=duel');
      await button(page, 'Invite').click();
      await expect(status(page)).toContainText('needs a relay');
      await button(page, 'Share this position').click();
      await expect(status(page)).toContainText('link is on the clipboard');
      expectValue(page.url()).toContain('#s=');
    });

    it('uses the relay that a tag names', async () => {
      const relay = await startServer('relay', '--port', '0');
      const addTag = (content) =>
        addEventListener('DOMContentLoaded', () =>
          document.head.append(
            Object.assign(document.createElement('meta'), { name: 'lifefield-relay', content }),
          ),
        );
      const before = (page) => page.addInitScript(addTag, relay.url);
      try {
        const red = await visit('?game=duel', { before });
        await seated(red, await visit(await invite(red), { before }));
      } finally {
        await relay.stop();
      }
    });

    it('fetches nothing of rooms for a game with no seats, or before an invitation', async () => {
      for (const game of ['snowball', 'duel']) {
        const scripts = [];
        const before = (page) =>
          page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.text()));
        const page = await visit(`?game=${game}`, { before });
        await expect(button(page, 'Invite')).toHaveCount(Number(game === 'duel'));
        expectValue(
          (await Promise.all(scripts)).filter((script) => /WebSocket|lf-room/.test(script)),
        ).toEqual([]);
      }
    });
  },
  NO_WEBGL,
);
