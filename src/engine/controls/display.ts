import type { RunOptions } from '../../interfaces/environment.ts';
import type { ChangeKind } from '../state/history.ts';
import type { Snapshot } from '../state/snapshot.ts';
import type { Background } from '../time/background.ts';
import type { Runner } from '../time/runner.ts';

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
}

/** Where a simulation is seen: the playfield or the terminal. */
export interface Display {
  readonly clock: Clock;
  /** Whether to start paused, unless the options say. */
  readonly prefersStill?: boolean;
  readonly background?: Background;
  /** Called each frame, after any generations that were due. */
  draw(): void;
  tell(notice: Notice): void;
  changed?(change: Change): void;
  /** There is a new world of another shape, for which the plugins have declared everything again. */
  worldReplaced?(): void;
  close(): void;
}

export type OpenDisplay = (runner: Runner, options: RunOptions) => Display;

let entryDisplay: OpenDisplay | undefined;

/** Each entry of the package calls this once, with the display that suits where it runs. */
export function supplyDisplay(open: OpenDisplay): void {
  entryDisplay = open;
}

export function openDisplay(runner: Runner, options: RunOptions, open = entryDisplay): Display {
  if (!open) throw new Error('There is no display. Import Environment from "lifefield".');
  return open(runner, options);
}
