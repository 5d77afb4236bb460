import type { Page } from '../page/page.ts';
import type { Editor } from './editing/editor.ts';
import type { Follower } from './follower.ts';
import type { AshWatch } from './why/ash-watch.ts';
import type { OpenGraph } from './why/graph-card.tsx';
import type { Lens } from './why/lens.tsx';

/** The page's parts and the workbench's own. Each tool picks those that it needs. */
export interface Parts extends Page {
  readonly editor: Editor;
  readonly lens: Lens;
  readonly follower: Follower;
  readonly ash: AshWatch;
  readonly graph: OpenGraph;
}
