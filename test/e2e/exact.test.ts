import { it } from 'vitest';
import { Environment } from '../../src/index.ts';
import { describeInBrowser, expect, NO_WEBGL } from '../support/browser.ts';
import { saveAfterMath } from '../support/math-game.ts';
import { serve } from '../support/site.ts';

describeInBrowser(
  'a game in Chromium',
  (visit) => {
    it('gets the very bits from Math that it gets under Node', async () => {
      const page = await visit('test/fixtures/host-page.html', { ready: () => {} });
      expect(await page.evaluate(saveAfterMath)).toBe(saveAfterMath({ Environment }));
    });
  },
  { ...NO_WEBGL, site: () => serve('.') },
);
