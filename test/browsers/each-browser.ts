import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { afterAll, afterEach, beforeAll, describe, expect } from 'vitest';
import { openDesktop } from './desktop.ts';
import { firefox } from './firefox.ts';
import { Tab } from './tab.ts';
import { webkit } from './webkit.ts';

function findProgram(name) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return folders.map((folder) => join(folder, name)).find((path) => existsSync(path));
}

/** Describes the same tests for each browser. `body` gets a function that gives its tab. An uncaught error in a page fails the test. */
export function describeInEachBrowser(body) {
  for (const browser of [firefox, webkit]) {
    const path = findProgram(browser.program);
    const isMissing = !path || !findProgram('Xvfb');
    if (isMissing) {
      const cause = `${browser.name} needs ${browser.program} and Xvfb on PATH, from Debian's ${browser.debianPackage} and xvfb`;
      if (process.env.CI === 'true') throw new Error(`${cause}, and CI may not skip its tests.`);
      // Vitest shows nothing that a wholly skipped file gives to `console`.
      process.stderr.write(`\n${cause}: ITS TESTS ARE SKIPPED.\n`);
    }

    describe.skipIf(isMissing)(browser.name, () => {
      let desktop, tab;
      beforeAll(async () => {
        desktop = await openDesktop();
        tab = new Tab(await browser.launch(path, desktop), desktop.downloads);
      });
      afterEach(async () => {
        await tab.open('about:blank');
        expect(await tab.takeFaults()).toEqual([]);
      });
      afterAll(async () => {
        try {
          await tab?.driver.quit();
        } finally {
          await desktop?.close();
        }
      });
      body(() => tab);
    });
  }
}
