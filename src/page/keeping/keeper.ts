import type { Snapshot } from '../../engine/state/snapshot.ts';
import { inGroup, type Command } from '../../session/commands.ts';
import type { Change } from '../../session/display.ts';
import { copyOrShow } from '../clipboard.ts';
import { LoadError } from '../loading.ts';
import type { Feature, Page } from '../page.ts';
import { byTouch } from '../surface.ts';
import { AddressBar } from './address-bar.ts';
import { Autosaver } from './autosaver.ts';
import { isLink, readLink, stateInLink } from './links.ts';
import type { Opening } from './opening.ts';
import { keepRecords, keptChoice } from './records.ts';
import type { Site } from './site.ts';
import { Visits } from './visits.ts';
import { Works } from './works.ts';

interface Beginning {
  readonly opening?: Opening;
  readonly earlier?: Opening;
  readonly problems: readonly string[];
  /** How to put the opening in place, if it is not there yet. */
  readonly placeBy: 'begin' | 'restore' | undefined;
  /** Hears where the board came from, before the address is written. */
  readonly onOpened?: (source: Opening['source'] | undefined) => void;
}

/** The feature that keeps a page's boards: the shelf, records, the address and links. */
export class BoardKeeper implements Feature {
  readonly commands: readonly Command[];
  readonly #parts: Page;
  readonly #site: Site;
  readonly #works: Works;
  readonly #autosaver: Autosaver;
  readonly #addressBar: AddressBar;
  readonly #records: ReturnType<typeof keepRecords>;
  readonly #visits: Visits;
  /** Until the first board is settled on, the address and the tab's memory are left as they are. */
  #begun = false;

  constructor(parts: Page, site: Site) {
    this.#parts = parts;
    this.#site = site;
    this.#works = new Works(parts, site.game);
    this.#autosaver = new Autosaver(parts, site.shelf, this.#works);
    this.#addressBar = new AddressBar(
      parts.runner.simulation,
      site.parameters ? 'board' : site.shelf.name,
      site.parameters,
    );
    const hasSeats = parts.simulation.registry.seats.names.length > 0;
    this.commands = inGroup('Keep', [
      { name: 'boards', label: 'My boards', keys: [], run: () => this.#openMyBoards() },
      ...(hasSeats ? [{ name: 'invite', label: 'Invite', keys: [], run: () => this.#visits.invite() }] : []),
      { name: 'share', label: 'Share', keys: [], run: () => this.#share('makeLink') },
      {
        name: 'share-replay',
        label: 'Share replay',
        keys: [],
        when: 'over',
        run: () => this.#share('makeReplayLink'),
      },
    ]);
    const { signal } = parts.surface;
    this.#records = keepRecords(site.shelf, parts.runner, signal);
    this.#visits = new Visits(parts, site.relay);
    parts.effects.choice = keptChoice(site.shelf);
    window.addEventListener('beforeunload', (event) => this.#askForTime(event), { signal });
    window.addEventListener('pagehide', ({ persisted }) => persisted && site.shelf.pause(), { signal });
    window.addEventListener('pageshow', () => site.shelf.resume(), { signal });
    window.addEventListener('pagehide', () => this.#leave(), { signal });
    document.addEventListener('visibilitychange', () => document.hidden && this.#leave(), { signal });
  }

  /** Names the board that is showing, as the history's state does. */
  get workKey(): string {
    return this.#works.shown.key;
  }

  async begin({ opening, earlier, problems, placeBy, onOpened }: Beginning): Promise<void> {
    const { runner, surface, boards, messages } = this.#parts;
    const { simulation, history } = runner;
    this.#addressBar.frozen = false;
    const [{ hash }, linked] = [location, readLink(location.hash)];
    // A link that cannot be read describes no board, and so leaves the address. One whose reader did not arrive stays.
    const inLink =
      isLink(hash) &&
      (await stateInLink(simulation, linked).catch((error: unknown) => {
        this.#addressBar.frozen = error instanceof LoadError;
      }));
    for (const each of [earlier, opening]) if (each) this.#works.adopt(each.snapshot, each.work);
    if (opening && placeBy && (await boards.replace(placeBy, opening.snapshot))) history.clear();
    if (surface.signal.aborted) return;
    // The player's own board is one undo behind any that has taken its place.
    if (earlier) history.record('board', earlier.snapshot);

    const source = opening?.snapshot.board === simulation.provenance.board ? opening.source : undefined;
    // Without My boards, a link that became the latest entry would hide the player's own game for good.
    const isListed = !this.#parts.skin.leftOut.includes('boards');
    if ((source === 'link' && isListed) || source === 'save') this.#autosaver.keep();
    if (source === 'shelf') this.#site.shelf.askToLast();
    onOpened?.(source);
    if (inLink) this.#addressBar.setLink(hash, inLink);
    this.#begun = true;
    this.#addressBar.update(this.#works.shown);

    if (problems.length > 0) messages.warn(problems.join(' '));
    else if (source === 'link' && isListed && linked.data === undefined)
      messages.inform(`This shared board is now in My boards${earlier ? ', and yours is still there' : ''}.`);
    else if (source === 'shelf' && !simulation.isGame)
      messages.inform(`Your board is back. ${byTouch() ? 'The Menu has' : 'N deals'} a new one.`);
    this.#visits.follow();
  }

  changed(change: Change): void {
    this.#records.store();
    if (!this.#begun) return;
    this.#autosaver.changed(change);
    // Of a mere tick, which comes 60 times a second, the address needs to hear only if it has a link to drop.
    const isTick = change.kind === 'generation' && !change.replaced && this.#parts.simulation.can.tick;
    if (!isTick || isLink(location.hash)) this.#addressBar.update(this.#works.shown);
    this.#offerBack(change);
  }

  /** Puts the board that is showing on the shelf, even if nobody has changed it. */
  keep(): void {
    this.#autosaver.keep();
  }

  setAside(isAside: boolean): void {
    if (isAside) this.#leave();
    else this.#records.takeUp();
    this.#begun = !isAside;
  }

  /** Writes what is unwritten, and keeps nothing more until `begin`. */
  close(): void {
    this.#visits.end();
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

  async #share(make: 'makeLink' | 'makeReplayLink'): Promise<void> {
    const [parts, addressBar] = [this.#parts, this.#addressBar];
    const link = parts.surface
      .load(import('./share.ts'))
      .then((share) => share[make](parts, addressBar, this.#works.shown));
    if (await copyOrShow(parts, 'Share', link)) parts.messages.inform('The link is on the clipboard.');
  }

  /** One tap on a level or an opponent puts a game away, so the player is told where it went. */
  #offerBack({ kind, left }: Change): void {
    const { runner, messages, skin } = this.#parts;
    const { isGame, provenance } = runner.simulation;
    if (!isGame || (kind !== 'edit' && kind !== 'deal') || skin.leftOut.includes('boards')) return;
    if (!left || left.board === provenance.board || left.result !== null || !this.#works.staysKept(left))
      return;
    messages.warn('Your game is kept in My boards.', { label: 'Back to it', run: () => this.#goBack(left) });
  }

  #goBack(left: Snapshot): void {
    const { runner } = this.#parts;
    if (runner.change('board', () => runner.simulation.restore(left))) runner.pause();
  }

  async #openMyBoards(): Promise<void> {
    const { openMyBoards } = await this.#parts.surface.load(import('./my-boards.tsx'));
    await openMyBoards(this.#parts, this.#site, this.#works, this.#autosaver);
  }
}
