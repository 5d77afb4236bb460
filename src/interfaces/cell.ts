/** One cell of the board at one moment. */
export class Cell {
  readonly #occupied: boolean;
  readonly #state: number;

  constructor(occupied: boolean);
  /** @internal */
  constructor(occupied: boolean, state: number);
  constructor(occupied: boolean, state = occupied ? 1 : 0) {
    this.#occupied = occupied;
    this.#state = state;
  }

  /** Whether a creature lives here. */
  get occupied(): boolean {
    return this.#occupied;
  }

  /** 0 if it is empty and 1 if it is occupied. Some rules have more. */
  get state(): number {
    return this.#state;
  }
}
