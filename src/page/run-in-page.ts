import type { RunOptions } from '../interfaces/environment.ts';
import type { Environment } from '../engine/environment.ts';
import { EnvironmentDriver } from '../session/driver.ts';
import { openPage } from './open-page.ts';
import type { Page } from './page.ts';
import type { Skin } from './skin.ts';

/** Runs an environment in a page that is handed back, so that a site can attach its features. */
export function runInPage(
  environment: Environment,
  options: RunOptions,
  skin: Skin,
): { driver: EnvironmentDriver; page: Page } {
  let page!: ReturnType<typeof openPage>;
  const driver = new EnvironmentDriver(
    environment,
    options,
    (runner) => (page = openPage(runner, options.parent, skin)),
  );
  return { driver, page };
}
