import type { Snapshot } from '../../engine/state/snapshot.ts';
import type { Note } from '../../interfaces/plugin.ts';
import type { Change } from '../../session/display.ts';
import { givenNames } from '../board-names.ts';
import type { Page } from '../page.ts';
import { newWork, type Work } from './tab-memory.ts';

type Needs = Pick<Page, 'simulation' | 'messages'>;
type Label = Pick<Note, 'title' | 'slot'>;

/** What this tab knows of each board that it shows. It decides when one has become the player's own, and so is `kept`. */
export class Works {
  readonly game: string | null;
  readonly #parts: Needs;
  /** By `Provenance.board`, so that an undo which brings back an earlier board brings back its entry too. */
  readonly #works = new WeakMap<object, Work>();
  /** What each game called itself when it was last played on, such as its level, and its slot. */
  readonly #labels = new WeakMap<object, Label>();

  constructor(parts: Needs, game: string | null) {
    this.#parts = parts;
    this.game = game;
  }

  /** That of the board that is showing. */
  get shown(): Work {
    return this.of(this.#parts.simulation.provenance);
  }

  of({ board }: Pick<Snapshot, 'board'>): Work {
    const work = this.#works.get(board) ?? newWork(this.game);
    this.#works.set(board, work);
    return work;
  }

  labelOf({ board }: Snapshot): Label | undefined {
    return this.#labels.get(board);
  }

  /** Whether a board that has been left is on the shelf, and the one that is showing is sure not to take its place. */
  staysKept(left: Snapshot): boolean {
    const slot = this.#presentLabel()?.slot;
    return this.of(left).kept && (!slot || slot !== (this.labelOf(left)?.slot ?? slot));
  }

  /** Says which work a board belongs to, before it is shown. */
  adopt({ board }: Snapshot, work: Work): void {
    this.#works.set(board, work);
    if (work.name) givenNames.set(board, work.name);
  }

  /** Makes the board that is showing the player's own, even if nobody has changed it. */
  claim(): void {
    this.shown.kept = true;
    // To look at someone else's game must not replace one's own, so it joins its slot only with a move.
    this.#labels.set(this.#parts.simulation.provenance.board, { title: this.#presentLabel()?.title });
  }

  /** Hears of a change, and of whether it has brought `another` board. */
  changed(kind: Change['kind'], another: boolean): void {
    const { provenance, isGame } = this.#parts.simulation;
    // A random board that nobody drew on is not worth keeping, nor is a game in which nobody has moved.
    if (kind === 'edit') this.shown.kept ||= !(isGame && another);
    if (kind === 'board' || (kind === 'deal' && another && !isGame)) this.shown.kept ||= provenance.edited;
    if (kind === 'edit') this.#labels.set(provenance.board, { ...this.#presentLabel() });
  }

  #presentLabel(): Label | undefined {
    const { simulation, messages } = this.#parts;
    let note: Note | undefined;
    messages.attempt(() => void (note = simulation.registry.notes.at(0)?.()));
    return note && { title: note.title, slot: note.slot ?? '' };
  }
}
