import type { Command } from '../engine/controls/commands.ts';
import type { Change } from '../engine/controls/display.ts';
import type { Save } from '../engine/saves/read.ts';
import type { Runner } from '../engine/time/runner.ts';
import type { Dialogs } from './dialogs/dialogs.tsx';
import type { Boards } from './files/boards.ts';
import type { Follower } from './follower.ts';
import type { Messages } from './messages.ts';
import type { Skin } from './skin.ts';
import type { Surface } from './surface.ts';

/** The parts that an app's own commands may use. */
export interface HostParts {
  readonly runner: Runner;
  readonly surface: Surface;
  readonly messages: Messages;
  readonly dialogs: Dialogs;
  readonly boards: Boards;
  readonly follower: Follower;
  readonly skin: Skin;
}

/** What the app adds to a playfield: all that needs the address or storage, which the library leaves alone. */
export interface Host {
  readonly commands: readonly Command[];
  /** Whether the sound is off. The app keeps that between visits. */
  muted: boolean;
  changed(change: Change): void;
  /** The player has opened a save from a file, and it is now the board. */
  saveOpened(): void;
  /** Returns true if the save is for another game, which the app then opens. */
  takeSave(save: Save): boolean;
  /** The playfield is closing. */
  suspend(): void;
}
