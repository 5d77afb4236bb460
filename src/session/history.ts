import { columnsOf } from '../ecs/storage/actor-table.ts';
import { mapValues, sameColumn, type Snapshot } from '../engine/state/snapshot.ts';
import { pastOf, withPast } from '../replay/past.ts';
import { bytesOf, objectBytes, partsOf, type Part } from '../replay/size.ts';

const HISTORY_BUDGET = 64 * 1024 * 1024;

/** What happened: time passed, the board was edited or played on, another took its place, or it was dealt or restarted. */
export type ChangeKind = 'generation' | 'edit' | 'board' | 'deal';

/** A way to go through the history. A number is a generation: back to the latest state that is not past it. */
export type Way = 'stepBack' | 'undo' | 'redo' | number;

interface Entry {
  readonly kind: ChangeKind;
  readonly before: Snapshot;
  /** Changes with the same group, such as the cells of one stroke, are one entry. */
  readonly group?: object;
}

/** The states that step back, undo and redo return to, within a budget of memory. */
export class History {
  readonly #budget: number;
  #past: Entry[] = [];
  /** What each undo or step back took away, and the state that it left. */
  #future: { entries: Entry[]; after: Snapshot }[] = [];
  /** How many snapshots hold each array and image, since they share the ones that did not change. */
  readonly #holders = new Map<Part, number>();
  #bytes = 0;
  #editBytes = 0;
  #edits = 0;
  #boards = 0;

  constructor(budget = HISTORY_BUDGET) {
    this.#budget = budget;
  }

  /** About how much memory is held. */
  get bytes(): number {
    return this.#bytes;
  }

  /** How many past entries are edits, and how many replaced the board. Compare them around a rewind to learn what it undid. */
  get counts(): { edits: number; boards: number } {
    return { edits: this.#edits, boards: this.#boards };
  }

  /** The state that going one way would lead to, if there is one. */
  target(way: Way): Snapshot | undefined {
    return way === 'redo' ? this.#future.at(-1)?.after : this.#past[this.#indexBack(way)]?.before;
  }

  /** Keeps the state from before a change. Returns it as it is kept, unless its group already has one. */
  record(kind: ChangeKind, before: Snapshot, group?: object): Snapshot | undefined {
    this.forgetFuture();
    if (group && this.#past.findLast((entry) => entry.kind !== 'generation')?.group === group)
      return undefined;
    const entry = { kind, before: shareColumns(before, this.#past.at(-1)?.before), group };
    this.#past.push(entry);
    this.#count(entry, 1);
    this.#hold(entry.before, 1);
    while (this.#bytes > this.#budget && this.#past.length > 1) this.#dropOldest();
    return entry.before;
  }

  /** Adds a state that the board passed through, and that was not kept at the time. */
  insert(before: Snapshot): void {
    if (this.target(before.generation)?.generation === before.generation) return;
    this.#past.splice(this.#indexUpTo(before.generation) + 1, 0, { kind: 'generation', before });
    this.#hold(before, 1);
  }

  clear(): void {
    this.forgetFuture();
    while (this.#past.length > 0) this.#dropOldest();
  }

  forgetFuture(): void {
    for (const { entries, after } of this.#future.splice(0)) {
      for (const { before } of entries) this.#hold(before, -1);
      this.#hold(after, -1);
    }
  }

  /** Goes to `target(way)`, which must exist. `now` is the state that is being left. */
  go(way: Way, now: Snapshot): void {
    if (way === 'redo') return this.#redo();
    const entries = this.#past.splice(this.#indexBack(way));
    for (const entry of entries) this.#count(entry, -1);
    // The state that the previous rewind returned to is already held, so this one can share it.
    const after = this.#future.at(-1)?.entries[0].before ?? now;
    this.#future.push({ entries, after });
    this.#hold(after, 1);
  }

  #redo(): void {
    const [{ entries, after }] = this.#future.splice(-1);
    this.#past = this.#past.concat(entries);
    for (const entry of entries) this.#count(entry, 1);
    this.#hold(after, -1);
  }

  /**
   * Undo goes to before the latest edit or command, however many generations ago that was. Step back goes to before
   * the latest generation, unless the board was replaced since.
   */
  #indexBack(way: Exclude<Way, 'redo'>): number {
    if (way === 'undo')
      return this.#edits + this.#boards > 0
        ? this.#past.findLastIndex(({ kind }) => kind !== 'generation')
        : -1;
    const index =
      way === 'stepBack' ? this.#past.findLastIndex(({ kind }) => kind !== 'edit') : this.#indexUpTo(way);
    return this.#past[index]?.kind === 'generation' ? index : -1;
  }

  /** The latest entry that is not past a generation, or else the one that put this board in place. */
  #indexUpTo(generation: number): number {
    return this.#past.findLastIndex(
      ({ kind, before }) => kind === 'board' || kind === 'deal' || before.generation <= generation,
    );
  }

  /** Generations go first, so that a long run does not push out the undo of what was drawn before it. */
  #dropOldest(): void {
    const oldest =
      this.#editBytes > this.#budget / 2 ? 0 : this.#past.findIndex(({ kind }) => kind === 'generation');
    const [entry] = this.#past.splice(oldest === this.#past.length - 1 ? 0 : Math.max(oldest, 0), 1);
    this.#count(entry, -1);
    this.#hold(entry.before, -1);
  }

  #count({ kind, before }: Entry, sign: 1 | -1): void {
    if (kind === 'generation') return;
    if (kind === 'edit') this.#edits += sign;
    else this.#boards += sign;
    const own = [...before.cells.arrays, ...columnsOf(before.actors), before.resources];
    this.#editBytes += sign * own.reduce((sum, part) => sum + bytesOf(part), objectBytes(before));
  }

  /** Adds a snapshot's memory to the count, or takes it off. An array that several share counts once. */
  #hold(snapshot: Snapshot, sign: 1 | -1): void {
    this.#bytes += sign * objectBytes(snapshot);
    for (const part of partsOf(snapshot)) {
      const holders = (this.#holders.get(part) ?? 0) + sign;
      if (holders === 0) this.#holders.delete(part);
      else this.#holders.set(part, holders);
      if (holders === (sign > 0 ? 1 : 0)) this.#bytes += sign * bytesOf(part);
    }
  }
}

/** Terrain and the like seldom change, so equal cell components are kept once. */
function shareColumns(snapshot: Snapshot, previous: Snapshot | undefined): Snapshot {
  if (!previous || snapshot.columns.size === 0) return snapshot;
  const columns = mapValues(snapshot.columns, (column, name) => {
    const old = previous.columns.get(name);
    return sameColumn(column, old) ? old : column;
  });
  return withPast({ ...snapshot, columns }, pastOf(snapshot));
}
