import type { Save } from '../../engine/saves/read.ts';
import type { Page } from '../page.ts';

/** Loads the player, and opens a replay in it. */
export async function watchReplay(page: Page, replay: Save): Promise<void> {
  await (await page.surface.load(import('./watch.tsx'))).watch(page, replay);
}
