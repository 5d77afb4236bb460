// What a page is made of, and how a feature such as the workbench adds to it. `open-page.ts` makes one.
import type { ComponentChild, FunctionComponent } from 'preact';
import type { Simulation } from '../engine/state/simulation.ts';
import type { Command } from '../session/commands.ts';
import type { Change } from '../session/display.ts';
import type { Runner } from '../session/runner.ts';
import type { BoardCamera } from '../view/camera.ts';
import type { BoardPicture } from './board-picture.ts';
import type { Boards } from './boards.ts';
import type { CommandTable } from './commands/table.ts';
import type { Cursor } from './cursor.ts';
import type { Dialogs } from './dialogs/dialogs.ts';
import type { EffectPlayer } from './effect-player.ts';
import type { Message, Messages, Offer } from './messages.ts';
import type { Skin } from './skin.ts';
import type { Surface } from './surface.ts';

/** Any game's page. A feature takes the parts that it needs. */
export interface Page {
  readonly simulation: Simulation;
  readonly runner: Runner;
  readonly surface: Surface;
  readonly skin: Skin;
  readonly camera: BoardCamera;
  readonly cursor: Cursor;
  readonly picture: BoardPicture;
  readonly effects: EffectPlayer;
  readonly messages: Messages;
  readonly dialogs: Dialogs;
  readonly boards: Boards;
  readonly commands: CommandTable;
  /** Adds a feature. It stays until the page closes or the result is called, and its commands stay for good. */
  attach(feature: Feature): () => void;
  /** Tells the features that the player's own game is about to be set aside, as for a replay, or that it is back. */
  setAside(isAside: boolean): void;
}

/** The places in the layout where a feature can have a panel. One `outside` takes its room from the whole layout. */
export type Slot = 'top' | 'about' | 'context' | 'corner' | 'side' | 'outside';

/** What a layout is made from. */
export type LayoutNeeds = Omit<Page, 'attach' | 'setAside'> & { readonly features: readonly Feature[] };

/** What a page is handed as it opens. Plain Life and each kind of game need other things, and none loads another's. */
export interface Fittings {
  /** A feature with a layout. Without one, the board is alone until one is attached. */
  readonly layout?: Feature;
  /** Listens for the input that only a game has. The result is called whenever the camera may have moved. */
  readonly listenForGame?: (page: Omit<Page, 'setAside'>) => () => void;
}

/** What a feature adds to a page, and what it hears of. Each part may be left out. */
export interface Feature {
  /** One with the name of a command that the page has already takes its place. */
  readonly commands?: readonly Command[];
  readonly panels?: Readonly<Partial<Record<Slot, ComponentChild>>>;
  /** Says where everything stands. A page has one feature with a layout, whose styles come before the others'. */
  readonly layout?: FunctionComponent<LayoutNeeds>;
  readonly styles?: string;
  /** What to say while there is no message. */
  remark?(): Message | undefined;
  /** What the player can do about a failure. */
  offerFor?(error: unknown): Offer | undefined;
  /** Called in each frame, before the board is drawn. */
  frame?(): void;
  changed?(change: Change): void;
  worldReplaced?(): void;
  setAside?(isAside: boolean): void;
  close?(): void;
}
