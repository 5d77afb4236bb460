// The page's hook for `devtools/`. Only the entry under a dev server fills it in.
import type { Simulation } from '../engine/state/simulation.ts';
import type { Snapshot } from '../engine/state/snapshot.ts';
import type { Work } from './keeping/tab-memory.ts';
import type { Page } from './page.ts';

export const development: {
  /** Adds to the page of a game. */
  attach?: (page: Page) => void;
  /** Takes the place of what the browser has kept of a game, since that may not suit its new code. */
  reopen?: (simulation: Simulation, key?: string) => Promise<{ snapshot: Snapshot; work?: Work } | undefined>;
} = {};
