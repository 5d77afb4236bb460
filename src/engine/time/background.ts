import type { Pattern } from '../../life/cells/pattern.ts';
import { checkGeneration, MAX_GENERATION } from '../../life/limits.ts';
import type { Simulation } from '../state/simulation.ts';
import { evolvedSnapshot } from './fast-forward.ts';
import type { Route } from './routes.ts';

/** A worker that runs both kernels, which a display may offer. */
export interface Background {
  readonly route: Route;
  /** Advances `start`, or else its own last answer. It may do fewer generations than asked, to answer in time for a frame. */
  advance(generations: number, start?: Pattern): Promise<Pattern>;
}

interface Request {
  /** The board's revision when it was made. */
  readonly revision: number;
  /** Set once the background is done. It returns the pattern, or throws what went wrong. */
  answer?: () => Pattern;
}

/** Keeps one request with the background, and puts each answer on the board. */
export class BackgroundRun {
  readonly #simulation: Simulation;
  readonly #background: Background;
  #owed = 0;
  #request: Request | undefined;
  /** The revision at which the board equaled the background's last answer. Until that changes, it need not be sent again. */
  #shared = -1;

  constructor(simulation: Simulation, background: Background) {
    this.#simulation = simulation;
    this.#background = background;
  }

  /** Adds to the generations still to be run, up to `most` in all. */
  owe(generations: number, most: number): void {
    this.#owed = Math.min(this.#owed + generations, most);
  }

  /** Forgets all that was asked for, so that the board stays as it is. */
  drop(): void {
    this.#owed = 0;
    this.#request = undefined;
  }

  /** Called in each frame: puts a finished answer on the board, and asks for the next. */
  proceed(passTime: (advance: () => void) => unknown): void {
    const simulation = this.#simulation;
    // An answer is worth nothing once something else has changed the board.
    if (this.#request && this.#request.revision !== simulation.revision) this.drop();
    const answer = this.#request?.answer;
    if (answer) {
      const { generation } = simulation.world;
      this.#request = undefined;
      passTime(() =>
        simulation.restore(evolvedSnapshot(simulation.snapshot(), answer(), simulation.mayBeVast)),
      );
      if (simulation.world.generation === generation) return this.drop();
      this.#shared = simulation.revision;
      this.#owed = Math.max(0, this.#owed - (simulation.world.generation - generation));
    }
    if (!this.#request && this.#owed > 0) this.#ask();
  }

  #ask(): void {
    const simulation = this.#simulation;
    const { revision, world } = simulation;
    checkGeneration(world.generation + 1);
    const start = this.#shared === revision ? undefined : simulation.toPattern();
    const request: Request = (this.#request = { revision });
    this.#shared = -1;
    this.#background.advance(Math.min(this.#owed, MAX_GENERATION - world.generation), start).then(
      (pattern) => (request.answer = () => pattern),
      (error: unknown) =>
        (request.answer = () => {
          throw error;
        }),
    );
  }
}
