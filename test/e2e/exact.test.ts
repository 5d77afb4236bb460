import { it } from 'vitest';
import { Environment } from '../../src/index.ts';
import { describeInBrowser, expect, NO_WEBGL } from '../support/browser.ts';
import { playWithMath } from '../support/math-game.ts';
import { serve } from '../support/site.ts';

describeInBrowser(
  'a game in Chromium',
  (visit) => {
    it('gets the very bits from Math that it gets under Node, and so a replay reaches its checksum', async () => {
      const page = await visit('test/fixtures/host-page.html', { ready: () => {} });
      const { save, replay } = playWithMath({ Environment });
      for (const given of [{}, { replay }])
        expect((await page.evaluate(playWithMath, given)).save).toBe(save);
    });
  },
  { ...NO_WEBGL, site: () => serve('.') },
);
