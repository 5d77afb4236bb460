import { messageOf } from '../engine/errors.ts';
import type { ChangeKind } from '../engine/state/history.ts';
import { writeSave } from '../engine/saves/write.ts';
import { saveOffer } from '../ui/files/downloads.ts';
import type { Offer } from '../ui/messages.ts';
import type { HostParts } from '../ui/host.ts';
import { bareAddress } from './address.ts';
import type { Autosave } from './autosave.ts';
import type { Opening } from './opening.ts';

/** Decides when a board has become the player's own, and from then on keeps it in the autosave. */
export class Autosaver {
  readonly #parts: HostParts;
  readonly #autosave: Autosave;
  readonly #opening: Opening;
  #owned: boolean;
  /** Whether the board came from a save, and so is worth keeping even if it was never edited. */
  #saved: boolean;
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** How long the last save took. A large board is saved less often. */
  #cost = 0;
  #warned = '';

  constructor(parts: HostParts, autosave: Autosave, opening: Opening) {
    this.#parts = parts;
    this.#autosave = autosave;
    this.#opening = opening;
    this.#saved = opening.source === 'autosave';
    this.#owned = this.#saved || (parts.runner.simulation.isGame && opening.source === 'default');
    if (this.#saved && autosave.overtaken) this.#warnOfOtherTab();

    const { signal } = parts.surface;
    window.addEventListener('pagehide', () => this.flush(), { signal });
    document.addEventListener('visibilitychange', () => this.flush(), { signal });
    window.addEventListener(
      'storage',
      ({ key }) => key === autosave.key && this.#owned && this.#warnOfOtherTab(),
      { signal },
    );
  }

  changed(kind: ChangeKind | 'rewind'): void {
    const { simulation, history } = this.#parts.runner;
    const { isGame } = simulation;
    if (kind === 'deal' || kind === 'board') this.#saved = false;
    // A random board that nobody touched is not worth the drawing that it would replace.
    if (!isGame && !simulation.provenance.edited && !this.#saved) return this.#cancel();
    const backAtAutosave =
      kind === 'rewind' && this.#opening.displaced !== undefined && !history.target('undo');
    const byPlayer = kind === 'edit' || kind === 'board' || (isGame && kind === 'deal');
    if (byPlayer || backAtAutosave || (this.#owned && kind === 'rewind')) this.#own();
    else if (this.#owned) this.#saveWithin(1000);
  }

  saveOpened(): void {
    this.#saved = true;
    this.#own();
  }

  /** From now on a reload brings back this board, and not the one that the address chose. */
  #own(): void {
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
      if (this.#autosave.write(writeSave(this.#parts.runner.simulation), force)) this.#withdrawWarning();
      else this.#warnOfOtherTab();
    } catch (error) {
      this.#warnOnce(
        `This board could not be autosaved. ${messageOf(error)}`,
        saveOffer(this.#parts.runner.simulation),
      );
    }
    this.#cost = performance.now() - started;
  }

  #warnOfOtherTab(): void {
    const holder = this.#opening.unreadable
      ? 'The autosave holds a board that could not be opened'
      : 'Another tab has autosaved its board';
    this.#warnOnce(`${holder}, so this one is kept only until its tab closes.`, {
      label: 'Keep this one instead',
      run: () => this.#save(true),
    });
  }

  #warnOnce(text: string, offer: Offer): void {
    if (text !== this.#warned) this.#parts.messages.insist(text, offer);
    this.#warned = text;
  }

  #withdrawWarning(): void {
    this.#warned = '';
    this.#parts.messages.withdraw();
  }
}
