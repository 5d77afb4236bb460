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
  #pointer = { x: 0, y: 0, down: false };
  #pointerTapped = false;
  readonly #held = new Set<string>();
  /** Keys that were pressed since the last generation or tick, even if they have been let go. */
  readonly #tapped = new Set<string>();

  hold(name: string, down: boolean): void {
    if (down && !this.#held.has(name)) this.#tapped.add(name);
    if (down) this.#held.add(name);
    else this.#held.delete(name);
  }

  isDown(name: string): boolean {
    return this.#held.has(name) || this.#tapped.has(name);
  }

  point(x: number, y: number, down: boolean): void {
    this.#pointerTapped ||= down && !this.#pointer.down;
    this.#pointer = { x, y, down };
  }

  get pointer(): { x: number; y: number; down: boolean } {
    return { ...this.#pointer, down: this.#pointer.down || this.#pointerTapped };
  }

  /** A key that is held while one level gives way to another is still held. */
  takeInput(other: PlayState): void {
    this.#pointer = other.#pointer;
    for (const name of other.#held) this.#held.add(name);
  }

  forgetTaps(): void {
    this.#pointerTapped = false;
    this.#tapped.clear();
  }
}
