import { messageOf } from '../engine/errors.ts';
import type { ChangeKind } from '../engine/history.ts';
import { downloadSave } from '../ui/files.ts';
import type { Playfield } from '../ui/playfield.ts';
import { bareAddress } from './address.ts';
import type { Autosave } from './autosave.ts';
import type { Opening } from './opening.ts';

/** Decides when a board has become the player's own, and from then on keeps it in the autosave. */
export class Keeper {
  readonly #playfield: Playfield;
  readonly #autosave: Autosave;
  readonly #opening: Opening;
  #owned: boolean;
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** How long the last save took. A large board is saved less often. */
  #cost = 0;
  #warned = '';

  constructor(playfield: Playfield, autosave: Autosave, opening: Opening) {
    this.#playfield = playfield;
    this.#autosave = autosave;
    this.#opening = opening;
    const isGame = playfield.environment.plugins.length > 0;
    this.#owned = opening.source === 'autosave' || (isGame && opening.source === 'default');

    const { signal } = playfield;
    window.addEventListener('pagehide', () => this.flush(), { signal });
    document.addEventListener('visibilitychange', () => this.flush(), { signal });
    window.addEventListener(
      'storage',
      ({ key }) => key === autosave.key && this.#owned && this.#warnOfOtherTab(),
      { signal },
    );
  }

  changed(kind: ChangeKind | 'rewind'): void {
    const { environment, driver } = this.#playfield;
    const isGame = environment.plugins.length > 0;
    // A random board that nobody touched is not worth the drawing that it would replace.
    if (!isGame && !environment.edited) return this.#cancel();
    const backAtAutosave =
      kind === 'rewind' && this.#opening.displaced !== undefined && !driver.history.canUndo;
    const byPlayer = kind === 'edit' || kind === 'board' || (isGame && kind === 'deal');
    if (byPlayer || backAtAutosave || (this.#owned && kind === 'rewind')) this.own();
    else if (this.#owned) this.#saveWithin(1000);
  }

  /** From now on a reload brings back this board, and not the one that the address chose. */
  own(): void {
    const bare = bareAddress();
    if (bare.href !== location.href) history.replaceState(null, '', bare);
    this.#owned = true;
    this.#saveWithin(100);
  }

  flush(): void {
    if (this.#timer === undefined) return;
    this.#cancel();
    this.#save(false);
  }

  #saveWithin(delay: number): void {
    this.#timer ??= setTimeout(() => this.flush(), Math.max(delay, this.#cost * 30));
  }

  #cancel(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  #save(force: boolean): void {
    const started = performance.now();
    try {
      if (this.#autosave.write(this.#playfield.environment.save(), force)) this.#warned = '';
      else this.#warnOfOtherTab();
    } catch (error) {
      const download = (): void => this.#playfield.attempt(() => downloadSave(this.#playfield));
      this.#warnOnce(`This board could not be autosaved. ${messageOf(error)}`, 'Download a save', download);
    }
    this.#cost = performance.now() - started;
  }

  #warnOfOtherTab(): void {
    const holder = this.#opening.unreadable
      ? 'The autosave holds a board that could not be opened'
      : 'Another tab has autosaved its board';
    this.#warnOnce(`${holder}, so this one is kept only until its tab closes.`, 'Keep this one instead', () =>
      this.#save(true),
    );
  }

  #warnOnce(text: string, label: string, run: () => void): void {
    if (text !== this.#warned) this.#playfield.messages.warn(text, { label, run });
    this.#warned = text;
  }
}
