import type { Snapshot } from '../engine/state/snapshot.ts';
import type { Sample } from '../life/evolve/samples.ts';
import type { ChangeKind } from './history.ts';

/** Real time, or in tests a stand-in that is stepped by hand. */
export interface Clock {
  /** Milliseconds from any fixed moment. */
  now(): number;
  /** Calls `frame` again and again, until the function that it returns is called. */
  start(frame: () => void): () => void;
}

/** Something to tell the player. */
export interface Notice {
  readonly text: string;
  /** What went wrong, if anything did. */
  readonly error?: unknown;
  /** Whether to offer an undo of what it tells of. */
  readonly undoable?: boolean;
}

/** What has just happened to the board. */
export interface Change {
  readonly kind: ChangeKind | 'rewind';
  /** Whether it is now another board, and not just further on or further back. */
  readonly replaced: boolean;
  /** The state from before. A held key changes nothing yet, and so has none. */
  readonly left?: Snapshot;
  /** After a rewind, the history's state that it went to. */
  readonly reached?: Snapshot;
  /** Populations at generations that the board skipped. */
  readonly samples?: readonly Sample[];
}

/** Where a simulation is seen: a page or the terminal. */
export interface Display {
  readonly clock: Clock;
  /** Whether to start paused, unless the options say. */
  readonly prefersStill?: boolean;
  /** Called each frame, after any generations that were due. */
  draw(): void;
  tell(notice: Notice): void;
  changed?(change: Change): void;
  /** There is a new world of another shape, for which the plugins have declared everything again. */
  worldReplaced?(): void;
  close(): void;
}
