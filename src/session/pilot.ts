import type { Input } from '../interfaces/input.ts';

/** Moves a game in place of the runner's clock, bots and history, as the player of a replay does. */
export interface Pilot {
  /** What the player is told on trying any other change, such as Undo or Restart. */
  readonly refusal: string;
  /** Whether the player only looks on. Play and Pause are then the pilot's, and say nothing of the player's own game. */
  readonly isWatching?: boolean;
  /** In a room, the seat that this device has, or null if it has none. */
  readonly seat?: number | null;
  /** Gets the player's input, and says whether it was taken. */
  give(input: Input): boolean;
  /** Does what Play again does, if that is on offer, and says whether it worked. */
  playAgain?(): boolean;
  /** Gives the player their own game back, if it was only set aside. */
  close?(): void;
  /** Called in each frame. `due` counts the periods of some milliseconds that have passed, which is none in a pause. */
  frame(due: (period: number) => number, hasTime: () => boolean): void;
}
