import { launch } from 'puppeteer-core';
import { SCREEN } from './desktop.ts';
import type { Browser } from './driver.ts';

/** Puppeteer's own profile switches off some of this too. With no DNS, whatever is missed cannot find its host. */
const QUIET = {
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'app.normandy.enabled': false,
  'app.update.disabledForTesting': true,
  'browser.region.update.enabled': false,
  'browser.region.network.url': '',
  'datareporting.healthreport.uploadEnabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'datareporting.usage.uploadEnabled': false,
  'dom.push.connection.enabled': false,
  'extensions.systemAddon.update.enabled': false,
  'extensions.update.enabled': false,
  'toolkit.telemetry.unified': false,
};

export const firefox: Browser = {
  name: 'Firefox',
  program: 'firefox-esr',
  debianPackage: 'firefox-esr',

  async launch(executablePath, { env }) {
    const browser = await launch({
      browser: 'firefox',
      executablePath,
      // With a window it has the screen's real clipboard.
      headless: false,
      args: ['--width', String(SCREEN.width), '--height', String(SCREEN.height)],
      defaultViewport: null,
      env: { ...env, MOZ_CRASHREPORTER_DISABLE: '1' },
      extraPrefsFirefox: {
        ...QUIET,
        'browser.download.alwaysOpenPanel': false,
        // Puppeteer lets a file: page read other files, which a reader's Firefox does not.
        'security.fileuri.strict_origin_policy': true,
      },
    });
    // The first tab keeps the focus in its address bar.
    const page = await browser.newPage();
    const { mouse, keyboard } = page;
    return {
      open: (url) => page.goto(url),
      reload: () => page.reload(),
      evaluate: (script, ...values) => page.evaluate(script, ...values),
      async drag(first, ...rest) {
        await mouse.move(first.x, first.y);
        await mouse.down();
        for (const { x, y } of rest) await mouse.move(x, y);
        await mouse.up();
      },
      async press(chord) {
        const keys = chord.split('+');
        for (const key of keys) await keyboard.down(key);
        for (const key of keys.toReversed()) await keyboard.up(key);
      },
      screenshot: async () => Buffer.from(await page.screenshot({ captureBeyondViewport: false })),
      quit: () => browser.close(),
    };
  },
};
