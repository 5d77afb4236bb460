import { chromium } from '@playwright/test';
import { createServer } from 'node:http';
import sirv from 'sirv';
import { chromiumPath } from './chromium.ts';

const QUIET = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--no-first-run',
];

/** This list takes the place of Playwright's own, and so repeats what matters of that. */
const FEATURES_OFF = [
  'AvoidUnnecessaryBeforeUnloadCheckSync DestroyProfileOnBrowserClose PaintHolding',
  'AimEnabled HttpsUpgrades MediaRouter NetworkTimeServiceQuerying OptimizationHints PreconnectToSearch',
  // These start processes for each new window, which take a quarter of a test's time.
  'InitialWebUI PreloadTopChromeWebUI SpareRendererForSitePerProcess WebUIOmniboxAimPopup WebUIOmniboxPopup WebUIReloadButton',
].flatMap((names) => names.split(' '));

export function launchChromium(flags = []) {
  const args = [...QUIET, `--disable-features=${FEATURES_OFF.join()}`, ...flags];
  return chromium.launch({ executablePath: chromiumPath, args });
}

/** Serves a built site on loopback. It is put in a subfolder, as a static host might. */
export async function serve(folder = process.env.LIFEFIELD_SITE ?? 'dist/site') {
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    if (!request.url.startsWith('/some/folder/')) return void response.writeHead(404).end();
    request.url = request.url.slice('/some/folder'.length);
    files(request, response);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  return {
    url: `http://127.0.0.1:${server.address().port}/some/folder/`,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
