import { inGroup, type Command } from '../engine/controls/commands.ts';
import type { Change } from '../engine/controls/display.ts';
import type { Save } from '../engine/saves/read.ts';
import type { Snapshot } from '../engine/state/snapshot.ts';
import { copyOrShow } from '../ui/dialogs/copy-text.tsx';
import { saveOffer } from '../ui/files/downloads.ts';
import type { Host, HostParts } from '../ui/host.ts';
import { byTouch } from '../ui/surface.ts';
import { AddressBar } from './address-bar.ts';
import { linkAddress, linkHash, type Address } from './address.ts';
import { stateInLink, writeLink } from './links.ts';
import { fromShelf, type Opening } from './opening.ts';
import { LONGEST_LINK } from './packed-save.ts';
import { Autosaver } from './shelf/autosaver.ts';
import { keepRecords } from './shelf/records.ts';
import { tryStorage } from './shelf/web-storage.ts';
import type { Entry, Shelf } from './shelf/shelf.ts';

/** What to open on going to another game: a save from a file, or an entry of the shelf. */
export interface Destination {
  readonly save?: Save;
  readonly entry?: string;
}

interface Site {
  readonly shelf: Shelf;
  readonly game: string | null;
  /** On a site with several games: their names, the commands that lead to them, and the way to go to one. */
  readonly games?: {
    readonly names: readonly string[];
    readonly commands: readonly Command[];
    readonly switchTo: (game: string | null, destination: Destination) => void;
  };
}

interface Beginning {
  readonly opening: Opening | undefined;
  readonly earlier: Opening | undefined;
  readonly address: Address;
  /** How to put the opening in place, if it is not there yet. */
  readonly later: 'begin' | 'restore' | undefined;
}

/** What a site adds to a playfield: the shelf, records, the address and links. */
export class KeepingHost implements Host {
  readonly commands: readonly Command[];
  readonly #parts: HostParts;
  readonly #site: Site;
  readonly #autosaver: Autosaver;
  readonly #addressBar: AddressBar;
  readonly #storeRecords: () => void;
  #muted: boolean;
  /** Until the first board is settled on, the address and the tab's memory are left as they are. */
  #begun = false;

  constructor(parts: HostParts, site: Site) {
    this.#parts = parts;
    this.#site = site;
    this.#autosaver = new Autosaver(parts, site.shelf, site.game);
    this.#addressBar = new AddressBar(parts.runner, site.games ? undefined : site.shelf.name);
    this.commands = [
      ...inGroup('Keep', [
        { name: 'boards', label: 'My boards', keys: [], run: () => this.#openMyBoards() },
        { name: 'share', label: 'Share', keys: [], run: () => this.#share() },
      ]),
      ...(site.games?.commands ?? []),
    ];
    const { signal } = parts.surface;
    this.#storeRecords = keepRecords(site.shelf, parts.runner.simulation, signal);
    this.#muted = tryStorage(() => localStorage.getItem(`${site.shelf.name}-muted`)) === 'true';
    window.addEventListener('beforeunload', (event) => this.#askForTime(event), { signal });
    window.addEventListener('pagehide', ({ persisted }) => persisted && site.shelf.pause(), { signal });
    window.addEventListener('pageshow', () => site.shelf.resume(), { signal });
    window.addEventListener('pagehide', () => this.#leave(), { signal });
    document.addEventListener('visibilitychange', () => document.hidden && this.#leave(), { signal });
  }

  /** Names the board that is showing, as the history's state does. */
  get workKey(): string {
    return this.#autosaver.work.key;
  }

  get muted(): boolean {
    return this.#muted;
  }

  set muted(muted: boolean) {
    this.#muted = muted;
    tryStorage(() => localStorage.setItem(`${this.#site.shelf.name}-muted`, String(muted)));
  }

  async begin({ opening, earlier, address, later }: Beginning): Promise<void> {
    const { runner, surface, boards, follower, messages } = this.#parts;
    const { simulation, history } = runner;
    for (const each of [earlier, opening]) if (each) this.#autosaver.adopt(each.snapshot, each.work);
    if (opening && later && (await boards.replace(later, opening.snapshot))) history.clear();
    if (surface.signal.aborted) return;
    // The player's own board is one undo behind any that has taken its place.
    if (earlier) history.record('board', earlier.snapshot);

    const source = opening?.snapshot.board === simulation.provenance.board ? opening.source : undefined;
    // Without My boards, a link that became the latest entry would hide the player's own game for good.
    const isListed = !this.#parts.skin.leftOut.includes('boards');
    if ((source === 'link' && isListed) || source === 'save') this.#autosaver.keep();
    // A random board may have had its settings changed under another entry of the history, so those are written afresh.
    const isDealt =
      !simulation.isGame && !simulation.provenance.edited && Object.keys(address.board).length > 0;
    const described = source === 'address' || (source === 'history' && !isDealt) || !opening;
    if (described && address.problems.length === 0) this.#addressBar.describesBoard();
    if (address.follow && !simulation.isGame) follower.start();
    else if (address.follow === undefined && address.pattern && !simulation.isGame) follower.startIfShip();
    this.#noteLink(address);
    this.#begun = true;
    this.#addressBar.update(this.#autosaver.work);

    if (address.problems.length > 0) messages.warn(address.problems.join(' '));
    else if (source === 'link' && isListed && address.data === undefined)
      messages.inform(`This shared board is now in My boards${earlier ? ', and yours is still there' : ''}.`);
    else if (source === 'shelf' && !simulation.isGame)
      messages.inform(`Your board is back. ${byTouch() ? 'The Menu has' : 'N deals'} a new one.`);
  }

  changed(change: Change): void {
    this.#storeRecords();
    if (!this.#begun) return;
    this.#autosaver.changed(change);
    this.#addressBar.update(this.#autosaver.work);
    this.#offerBack(change);
  }

  saveOpened(): void {
    this.#autosaver.keep();
  }

  takeSave(save: Save): boolean {
    const wanted = save.plugins.at(0) ?? null;
    const { games } = this.#site;
    const elsewhere =
      games !== undefined &&
      wanted !== this.#site.game &&
      save.plugins.length <= 1 &&
      (wanted === null || games.names.includes(wanted));
    if (elsewhere) games.switchTo(wanted, { save });
    return elsewhere;
  }

  suspend(): void {
    this.#leave();
    this.#begun = false;
  }

  /** The browser then asks before it closes the tab, and the write goes on meanwhile. */
  #askForTime(event: BeforeUnloadEvent): void {
    if (!this.#autosaver.needsTime) return;
    event.preventDefault();
    this.#leave();
  }

  #leave(): void {
    if (this.#begun) this.#autosaver.leave();
  }

  /** Puts a link on the clipboard, or offers a file if that would be too long. One to the whole state goes in the address bar too. */
  async #share(): Promise<void> {
    const { runner, dialogs, messages } = this.#parts;
    const { simulation } = runner;
    const { kind, packed } = writeLink(simulation);
    if (packed.length > LONGEST_LINK)
      return messages.warn('This board is too large for a link. Share it as a file.', saveOffer(simulation));
    const hash = linkHash(kind, packed);
    if (kind === 'link') this.#addressBar.setLink(hash, simulation.snapshot());
    this.#addressBar.update(this.#autosaver.work);
    if (await copyOrShow(dialogs, 'Share', linkAddress(hash).href))
      messages.inform('The link is on the clipboard.');
  }

  #noteLink(address: Address): void {
    try {
      const snapshot = stateInLink(this.#parts.runner.simulation, address);
      if (snapshot) this.#addressBar.setLink(location.hash, snapshot);
    } catch {
      // A link that cannot be read describes no board, and so leaves the address.
    }
  }

  /** One tap on a level or an opponent puts a game away, so the player is told where it went. */
  #offerBack({ kind, left }: Change): void {
    const { runner, messages, skin } = this.#parts;
    const { isGame, provenance } = runner.simulation;
    if (!isGame || (kind !== 'edit' && kind !== 'deal') || skin.leftOut.includes('boards')) return;
    if (!left || left.board === provenance.board || left.result !== null || !this.#autosaver.isKept(left))
      return;
    messages.warn('Your game is kept in My boards.', { label: 'Back to it', run: () => this.#goBack(left) });
  }

  #goBack(left: Snapshot): void {
    const { runner } = this.#parts;
    if (runner.change('board', () => runner.simulation.restore(left))) runner.pause();
  }

  async #openMyBoards(): Promise<void> {
    const { surface, dialogs, messages } = this.#parts;
    const { openMyBoards } = await surface.load(import('./shelf/my-boards.tsx'));
    const open = (entry: Entry): void => {
      dialogs.close();
      messages.attempt(() => this.#openEntry(entry));
    };
    await openMyBoards(dialogs, { shelf: this.#site.shelf, autosaver: this.#autosaver, open });
  }

  async #openEntry({ id, name, game }: Entry): Promise<void> {
    const { runner, surface, boards, messages } = this.#parts;
    if (game !== this.#site.game) return this.#site.games?.switchTo(game, { entry: id });
    await this.#autosaver.flush();
    const { snapshot, work } = await fromShelf({ ...this.#site, simulation: runner.simulation }, id);
    this.#autosaver.adopt(snapshot, work);
    if (!(await boards.replace('restore', snapshot))) return;
    runner.pause();
    surface.focusBoard();
    messages.inform(`Opened ${name}.`);
  }
}
