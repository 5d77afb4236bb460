// A link that leads to something other than a board. Its code loads only then, and the player's own game waits meanwhile.
import type { Page } from '../page.ts';

export const REPLAY_LINK = '#r=';

/** Something that a link has opened. Its `signal` ends it, and it calls `leave` when it ends by itself. */
export interface Visit {
  readonly signal: AbortSignal;
  readonly leave: () => void;
}

export class Visits {
  readonly #page: Page;
  #current: { hash: string; ending: AbortController } | undefined;

  constructor(page: Page) {
    this.#page = page;
    const { root, signal } = page.surface;
    window.addEventListener('hashchange', () => this.follow(), { signal });
    // A page that opens files of every kind has this from the workbench.
    if (page.skin.leftOut.includes('open'))
      for (const type of ['dragover', 'drop'] as const)
        root.addEventListener(type, (event) => this.#onDrag(event), { signal });
  }

  /** Opens what the address asks for, if anything. */
  follow(): void {
    const [{ hash }, page] = [location, this.#page];
    if (hash === this.#current?.hash) return;
    this.end();
    if (!hash.startsWith(REPLAY_LINK)) return;
    const { ending } = (this.#current = { hash, ending: new AbortController() });
    const leave = (): void => {
      if (ending.signal.aborted) return;
      this.#current = undefined;
      if (location.hash === hash) history.replaceState(history.state, '', location.href.split('#')[0]);
    };
    page.runner.pause();
    page.messages.attempt(async () => {
      const { watchLink } = await page.surface.load(import('../replay/watch.tsx'));
      await watchLink(page, hash.slice(REPLAY_LINK.length), { signal: ending.signal, leave });
    });
  }

  end(): void {
    this.#current?.ending.abort();
    this.#current = undefined;
  }

  #onDrag(event: DragEvent): void {
    const page = this.#page;
    const [file] = event.dataTransfer?.files ?? [];
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
    if (event.type === 'drop' && file)
      page.messages.attempt(async () =>
        (await page.surface.load(import('../replay/watch.tsx'))).watchFile(page, file),
      );
  }
}
