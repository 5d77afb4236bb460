import type { Simulation } from '../engine/state/simulation.ts';
import { sameState, type Snapshot } from '../engine/state/snapshot.ts';
import type { Runner } from '../engine/time/runner.ts';
import { bareAddress, linkAddress, settingsAddress } from './address.ts';
import type { Work } from './shelf/tab-memory.ts';

/** The one place that writes the address. It describes the board that is showing, or else no board at all. */
export class AddressBar {
  readonly #simulation: Simulation;
  readonly #guest: string | undefined;
  readonly #pace: Runner['pace'];
  /** The address that brought a board, which holds until the player changes that board. */
  #opened: { board: object; settings: string; search: string } | undefined;
  /** A link, which holds only while the state is exactly the one in it. */
  #link: { hash: string; snapshot: Snapshot } | undefined;

  /**
   * `guest` names a game that `startGame` has put in someone else's page. The parameters there are not ours, so only
   * its link is written, and the history's state holds its board under that name.
   */
  constructor({ simulation, pace }: Runner, guest?: string) {
    this.#guest = guest;
    this.#simulation = simulation;
    this.#pace = pace;
  }

  /** Says that the present address's parameters are what brought the present board. */
  describesBoard(): void {
    const { provenance, settings } = this.#simulation;
    this.#opened = { board: provenance.board, settings: JSON.stringify(settings), search: location.search };
  }

  setLink(hash: string, snapshot: Snapshot): void {
    this.#link = { hash, snapshot };
  }

  /** Brings the address up to date. The history entry also remembers the board, for a reload, Back and Forward. */
  update(work: Work): void {
    if (work.kept && this.#opened?.board === this.#simulation.provenance.board) this.#opened = undefined;
    const url = this.#address();
    const { speed } = this.#pace;
    if (url.searchParams.has('speed'))
      url.searchParams.set('speed', speed === Infinity ? 'max' : String(speed));
    if (work.game === null) url.searchParams.delete('game');
    if (this.#guest !== undefined) {
      url.search = location.search;
      url.hash ||= bareAddress().hash;
    }
    const name = this.#guest ?? 'board';
    if (url.href !== location.href || history.state?.[name] !== work.key)
      history.replaceState({ ...history.state, [name]: work.key }, '', url);
  }

  #address(): URL {
    const { world, provenance, settings, isGame } = this.#simulation;
    const link = this.#link;
    if (
      link?.snapshot.generation === world.generation &&
      sameState(link.snapshot, this.#simulation.snapshot())
    )
      return linkAddress(link.hash);
    if (this.#opened?.board === provenance.board && this.#opened.settings === JSON.stringify(settings))
      return new URL(location.pathname + this.#opened.search, location.href);
    return isGame || provenance.edited ? bareAddress() : settingsAddress(settings);
  }
}
