import { Controls } from '../input/controls.ts';

/** Generations a second. */
export const DEFAULT_SPEED = 5;

/** What changes in a game outside its world: how it ended, its speed, and the player's input. */
export class PlayState {
  /** Set by `game.end`. */
  result: string | null = null;
  /** The speed that each board begins with, and the one that `game.setSpeed` has set since. */
  firstSpeed = DEFAULT_SPEED;
  speed: number | null = null;
  /** Each tick adds the speed to this, and a generation is due at each 60. */
  owed = 0;
  readonly controls = new Controls();
}
