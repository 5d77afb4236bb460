/** One cell of the board at one moment. */
export class Cell {
  readonly #occupied: boolean;

  constructor(occupied: boolean) {
    this.#occupied = occupied;
  }

  /** Whether a creature lives here. */
  get occupied(): boolean {
    return this.#occupied;
  }
}
