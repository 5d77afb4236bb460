import { copyWhenReady } from '../clipboard.ts';
import type { Page } from '../page.ts';
import { REPLAY_LINK, ROOM_LINK, type Visit } from './visit.ts';

/** Opens the replay or the room that the address names. The code for each loads only then. */
export class Visits {
  readonly relay: string | undefined;
  readonly #page: Page;
  #current: { hash: string; ending: AbortController } | undefined;
  /** It is false while the page is opening a board, which no visit may get in the way of. */
  #isFollowing = false;

  constructor(
    page: Page,
    relay = document.querySelector<HTMLMetaElement>('meta[name=lifefield-relay]')?.content,
  ) {
    [this.#page, this.relay] = [page, relay || undefined];
    const { root, signal } = page.surface;
    window.addEventListener('hashchange', () => this.#isFollowing && this.follow(), { signal });
    // A page that opens files of every kind has this from the workbench.
    if (page.skin.leftOut.includes('open'))
      for (const type of ['dragover', 'drop'] as const)
        root.addEventListener(type, (event) => this.#onDrag(event), { signal });
  }

  /** Opens what the address asks for, if anything. */
  follow(): void {
    const [{ hash }, page] = [location, this.#page];
    this.#isFollowing = true;
    if (hash === this.#current?.hash) return;
    this.#endCurrent();
    const prefix = [REPLAY_LINK, ROOM_LINK].find((each) => hash.startsWith(each));
    if (!prefix) return;
    const [visit, rest] = [this.begin(hash), hash.slice(prefix.length)];
    page.runner.pause();
    page.messages.attempt(async () => {
      const open = await page.surface.load<(page: Page, rest: string, visit: Visit) => unknown>(
        prefix === ROOM_LINK
          ? import('../../rooms/join.tsx').then(({ join }) => join)
          : import('../replay/watch.tsx').then(({ watchLink }) => watchLink),
      );
      try {
        if (!visit.signal.aborted) await open(page, rest, visit);
      } catch (error) {
        visit.leave();
        throw error;
      }
    });
  }

  /** Puts a link in the address, for as long as the visit lasts. */
  begin(hash: string): Visit {
    this.end();
    this.#isFollowing = true;
    const { ending } = (this.#current = { hash, ending: new AbortController() });
    const setHash = (to: string): void =>
      history.replaceState(history.state, '', location.href.split('#')[0] + to);
    const leave = (): void => {
      if (ending !== this.#current?.ending) return;
      this.#current = undefined;
      if (location.hash === hash) setHash('');
    };
    setHash(hash);
    return { signal: ending.signal, leave, relay: this.relay };
  }

  /** The command of a game with seats. */
  async invite(): Promise<void> {
    const page = this.#page;
    const loading = page.surface.load(import('../../rooms/invite.tsx'));
    const opening = loading.then(({ openRoom }) => openRoom(page, this));
    const [copying, link] = [copyWhenReady(opening), await opening];
    if (link) (await loading).showInvitation(page, link, await copying);
  }

  /** Brings back the player's own game, even from a replay that was opened from a file, and waits for `follow`. */
  end(): void {
    this.#isFollowing = false;
    this.#endCurrent();
    this.#page.runner.pilot?.close?.();
  }

  #endCurrent(): void {
    const current = this.#current;
    this.#current = undefined;
    current?.ending.abort();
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
