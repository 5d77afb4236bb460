/** What changes in a game outside its world: how it ended, and which of its keys are down. */
export class PlayState {
  /** Set by `game.end`. */
  result: string | null = null;
  readonly #held = new Set<string>();
  /** Keys that were pressed since the last generation, even if they have been let go. */
  readonly #tapped = new Set<string>();

  hold(name: string, down: boolean): void {
    if (down && !this.#held.has(name)) this.#tapped.add(name);
    if (down) this.#held.add(name);
    else this.#held.delete(name);
  }

  isDown(name: string): boolean {
    return this.#held.has(name) || this.#tapped.has(name);
  }

  forgetTaps(): void {
    this.#tapped.clear();
  }
}
