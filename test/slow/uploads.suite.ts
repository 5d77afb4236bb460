// A host such as itch.io serves each upload of a game from a new folder, in a frame on its maker's own site.
import { readFileSync } from 'node:fs';
import { afterAll, it } from 'vitest';
import { button, describeInBrowser, expect, NO_WEBGL } from '../support/browser.ts';
import { serve } from '../support/site.ts';

const [ann, bob] = await Promise.all([serve('.'), serve('.')]);
afterAll(() => [ann, bob].forEach((maker) => maker.close()));

const HOST_PAGE = readFileSync('test/fixtures/host-page.html', 'utf8').replaceAll('../../', '/some/folder/');

function startCounter(name, options) {
  function setup(game) {
    const [state, best] = [game.addResource('state', { n: 0 }), game.addRecord('best', { n: 0 })];
    game.addCommand({ name: 'count', label: 'Count', run: () => (state.n++, best.n++) });
    game.addStatus('Counts', () => `${state.n} and ${best.n}`);
  }
  window.startGame({ name, board: { density: 0 }, setup }, options);
}

describeInBrowser(
  'a game that is uploaded again',
  (visit) => {
    /** Returns a function that plays a game in one profile, from the counts that it expects to find there. */
    async function player() {
      const page = await visit('test/fixtures/host-page.html', { ready() {} });
      const { origin } = new URL(page.url());
      let visits = 0;
      return async function play(found, folder, { maker = ann, name = 'counter', id } = {}) {
        const game = `${origin}${folder}index.html?v=${++visits}`;
        const script = `<script type="module">(${String(startCounter)})('${name}', ${JSON.stringify({ id })})</script>`;
        await page.route(game, (route) =>
          route.fulfill({ contentType: 'text/html', body: HOST_PAGE + script }),
        );
        await page.goto(`${maker.url}test/fixtures/host-page.html`);
        await page.setContent(`<iframe src="${game}" width="900" height="700"></iframe>`);
        const frame = page.frameLocator('iframe');
        const counts = frame.locator('.lf-game dd');
        await expect.poll(() => page.frames()[1].evaluate(() => history.state)).not.toBeNull();
        await expect(counts).toHaveText(`${found} and ${found}`);
        await button(frame, 'Count').click();
        await expect(counts).toHaveText(`${found + 1} and ${found + 1}`);
      };
    }

    it('keeps its saves and records, apart from those of other games and other makers', async () => {
      const play = await player();
      await play(0, '/html/1000001/');
      await play(1, '/html/1000002-77/dist/');
      await play(0, '/html/1000003/', { maker: bob });
      await play(0, '/html/1000004/', { name: 'other' });
      await play(0, '/games/1/');
      await play(0, '/games/2/');
    });

    it('takes over once what was kept under the folder of its last upload', async () => {
      const play = await player();
      await play(0, '/html/999999/', { id: 'counter/html/999999/' });
      for (const found of [0, 1]) await play(found, '/html/1000001/', { id: 'counter/html/1000001/' });
      await play(2, '/html/1000002/');
      await play(3, '/html/1000003/');
    });
  },
  { ...NO_WEBGL, site: () => serve('.') },
);
