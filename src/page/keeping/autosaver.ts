import type { Snapshot } from '../../engine/state/snapshot.ts';
import { hasLateEdits } from '../../engine/state/start.ts';
import { messageOf } from '../../life/arguments.ts';
import { pastOf } from '../../replay/past.ts';
import type { Change } from '../../session/display.ts';
import { givenNames } from '../board-names.ts';
import { saveOffer } from '../downloads.ts';
import type { Page } from '../page.ts';
import { noteFinished, noteUnfinished } from './arrivals.ts';
import { entryFor } from './entries.ts';
import { keptText } from './kept-text.ts';
import { expectSave } from './packer.ts';
import type { Shelf } from './shelf.ts';
import { isRemembered, remember, setLatest, type Work } from './tab-memory.ts';
import type { Works } from './works.ts';

const AFTER_EDIT_MS = 100;
const AFTER_GENERATION_MS = 1000;
const AFTER_FAILURE_MS = 3000;
/** A board with more creatures may take longer to write than a closing tab has. */
const SLOW_TO_WRITE = 200_000;

type Needs = Pick<Page, 'runner' | 'messages' | 'surface'>;
/** A state's save, by which equal entries are known, and the text that is kept for it, as of a time and a count of edits. */
type Texts = Record<'save' | 'kept', string> & Record<'time' | 'edits', number>;

/** Writes each board that is the player's own to the shelf, a moment after it changes and when it is left. */
export class Autosaver {
  readonly #parts: Needs;
  readonly #shelf: Shelf;
  readonly #works: Works;
  /** The boards whose latest write has not been finished, or has failed. */
  readonly #unconfirmed = new WeakSet<Work>();
  /** Set while there is a change that has not been written. */
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** What is left to do for each large board whose save is being prepared. A closing tab does it at once. */
  readonly #waiting = new Map<Work, (leaving: boolean) => void>();
  #preparing: Promise<unknown> | undefined;
  #writing: Promise<unknown> = Promise.resolve();
  /** How long the last save took. A large board is saved less often. */
  #cost = 0;
  /** Whether the latest write left out the game's replay. */
  #lacksPast = false;
  #warned = '';
  #edits = 0;
  #editsWritten = 0;

  constructor(parts: Needs, shelf: Shelf, works: Works) {
    this.#parts = parts;
    this.#shelf = shelf;
    this.#works = works;
    expectSave(parts.runner.simulation.board.population);
  }

  /** Whether closing the tab now could lose an edit. */
  get needsTime(): boolean {
    const { population } = this.#parts.runner.simulation.board;
    const isSlow = population > SLOW_TO_WRITE || this.#waiting.has(this.#works.shown);
    const earlier = [...this.#waiting.keys()].some((work) => work.kept && work !== this.#works.shown);
    return earlier || (this.#editsWritten < this.#edits && isSlow);
  }

  /** Puts the board that is showing on the shelf, even if nobody has changed it. */
  keep(): void {
    this.#works.claim();
    this.#saveWithin(0);
  }

  changed({ kind, left }: Change): void {
    const { provenance, board, world } = this.#parts.runner.simulation;
    expectSave(board.population + world.tick);
    const another = left !== undefined && left.board !== provenance.board;
    if (another) {
      // A board that is not on the shelf is worth remembering only if Back could lead to it.
      const earlier = this.#works.of(left);
      if (earlier.kept || isRemembered(earlier)) this.#putAway(left);
      this.#cost = 0;
    }
    this.#works.changed(kind, another);
    if (!this.#works.shown.kept) return;
    if (kind === 'edit') this.#edits++;
    this.#saveWithin(kind === 'generation' ? AFTER_GENERATION_MS : AFTER_EDIT_MS);
  }

  /** Saves at once, and settles when the shelf has all that this tab has done. */
  async flush(): Promise<void> {
    // Otherwise each save of a running board could be overtaken by the next.
    if (this.#waiting.has(this.#works.shown)) await this.#preparing;
    const { simulation, running } = this.#parts.runner;
    if (this.#timer !== undefined || (this.#lacksPast && !running && this.#works.shown.kept)) {
      const state = simulation.snapshot();
      // A long replay takes more than a frame to write, so it waits until the game stands still or is left.
      this.#lacksPast = simulation.isGame && running && state.result === null;
      this.#withSave(state, !this.#lacksPast, (texts, leaving) => this.#write(state, texts, leaving));
    }
    await this.#preparing;
    await this.#writing;
  }

  /** The tab may be about to close, reload or show another game, so this waits for nothing. */
  leave(): void {
    const { runner } = this.#parts;
    this.#works.shown.paused = !runner.running;
    setLatest(this.#works.shown);
    this.#putAway(runner.simulation.snapshot(), true);
    for (const finish of this.#waiting.values()) finish(true);
  }

  /** A board whose entry was deleted gets another only when the player changes it again. */
  forget(entry: string): void {
    if (this.#works.shown.entry !== entry) return;
    this.#stopTimer();
    this.#waiting.delete(this.#works.shown);
    this.#works.shown.kept = false;
  }

  /** For a board that is being left: writes what the shelf still lacks, and has the tab remember how it looked. */
  #putAway(state: Snapshot, atOnce = false): void {
    const work = this.#works.of(state);
    const unsaved =
      this.#timer !== undefined ||
      this.#unconfirmed.has(work) ||
      (work.kept && (this.#lacksPast || this.#waiting.has(work)));
    this.#lacksPast = false;
    work.name = givenNames.get(state.board);
    const use = (texts: Texts): void => {
      if (unsaved) this.#write(state, texts, true);
      remember(work, texts.kept);
    };
    this.#withSave(state, true, use, atOnce);
  }

  #saveWithin(delay: number): void {
    this.#timer ??= setTimeout(() => void this.flush(), Math.max(delay, this.#cost * 30));
  }

  #stopTimer(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  #withSave(
    state: Snapshot,
    withPast: boolean,
    use: (texts: Texts, leaving: boolean) => void,
    atOnce = false,
  ): void {
    const { simulation } = this.#parts.runner;
    const work = this.#works.of(state);
    const [started, time, edits] = [performance.now(), Date.now(), this.#edits];
    this.#stopTimer();
    const finish = (leaving: boolean): void => {
      // A later state of this board may have taken its place.
      if (this.#waiting.get(work) !== finish) return;
      this.#waiting.delete(work);
      try {
        const save = keptText.save(simulation, state);
        const kept = withPast ? keptText.write(simulation, state, save) : save;
        expectSave(kept.length);
        use({ save, kept, time, edits }, leaving);
      } catch (error) {
        this.#warn(error);
      }
      // A worker's time holds nobody up, and so counts for less.
      if (work === this.#works.shown) this.#cost = (performance.now() - started) / (preparing ? 5 : 1);
    };
    this.#waiting.set(work, finish);
    const [earlier, preparing] = [this.#preparing, !atOnce && keptText.prepare(simulation, state)];
    if (preparing) this.#preparing = preparing.then(() => finish(false)).then(() => earlier);
    else finish(false);
  }

  #write(state: Snapshot, { save, kept, time, edits }: Texts, leaving: boolean): void {
    const work = this.#works.of(state);
    const empty = this.#works.game === null && isEmpty(state);
    // A board that the player has emptied loses its entry. One that has died out keeps its last living state there.
    if (empty && (work.revisions.length === 0 || !state.start || hasLateEdits(state))) return;
    const note = { ...this.#works.labelOf(state) };
    // A run that was taken over from a replay never takes the place of the player's own in a slot.
    if (pastOf(state)?.isTakenOver) note.slot = '';
    const entry = { ...entryFor(work.key, this.#works.game, state, save, note), time };
    const write = { entry, save: kept, replaces: work.revisions, isEmpty: empty };
    work.revisions = [...work.revisions, entry.revision];
    this.#unconfirmed.add(work);
    if (leaving) noteUnfinished(this.#shelf, write);
    this.#writing = this.#shelf.write(write).then(
      (id) => {
        noteFinished(this.#shelf, write);
        if (work.revisions.at(-1) === entry.revision) this.#unconfirmed.delete(work);
        work.entry = id;
        this.#editsWritten = Math.max(this.#editsWritten, edits);
        work.revisions = work.revisions.slice(work.revisions.indexOf(entry.revision));
        this.#warned = '';
        this.#parts.messages.withdraw();
      },
      (error: unknown) => {
        // A write that was noted on leaving may yet be made by the next visit, so its revision is still this tab's.
        if (!leaving) work.revisions = work.revisions.filter((revision) => revision !== entry.revision);
        this.#warn(error);
        if (work === this.#works.shown && work.kept && !this.#parts.surface.signal.aborted)
          this.#saveWithin(AFTER_FAILURE_MS);
      },
    );
    // This drops any older save that the tab remembers, so that a reload after a crash reads the shelf.
    if (!leaving) remember(work);
  }

  #warn(error: unknown): void {
    const { messages, runner } = this.#parts;
    const text = `This board could not be kept for later. ${messageOf(error)}`;
    if (text !== this.#warned) messages.insist(text, saveOffer(runner.simulation));
    this.#warned = text;
  }
}

function isEmpty(state: Snapshot): boolean {
  const { start } = state;
  return state.cells.population === 0 && (start === null || start === 'now' || isEmpty(start));
}
