import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The headless shell has no windows to set up, and so runs the tests in about two thirds of the time. */
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome.exe',
];

/** The browser in CHROME_PATH or on PATH, if there is one. */
export const chromiumPath = [
  process.env.CHROME_PATH,
  ...(process.env.PATH ?? '').split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name))),
].find((path) => path && existsSync(path));

/** Vitest's global setup: browser tests may be skipped, but never quietly, and never in CI. */
export default function requireChromium() {
  if (chromiumPath) return;
  const cause = 'No Chromium was found on PATH or in CHROME_PATH';
  if (process.env.CI === 'true') throw new Error(`${cause}, and CI may not skip the browser tests.`);
  const shout = () =>
    console.warn(`\n${'!'.repeat(80)}\n${cause}: THE BROWSER TESTS ARE SKIPPED.\n${'!'.repeat(80)}\n`);
  shout();
  return shout;
}
