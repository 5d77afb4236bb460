import type { Simulation } from '../engine/state/simulation.ts';

/** How a job is getting on. */
export interface Progress {
  readonly label: string;
  /** From 0 to 1, if it can be known. */
  readonly share?: number;
  /** Whether it waits for something, such as a worker, and has nothing more to do in this frame. */
  readonly waiting?: boolean;
}

/** A job's work. It yields often, and returns a function that applies its result. If it is canceled, its `finally` runs. */
export type Steps<Result = () => void> = Generator<Progress, Result, void>;

/** Slow work that shows its progress and can be canceled. It works away from the board, so canceling leaves no trace. */
export interface Job {
  readonly steps: Steps;
  /** What may happen to the board without canceling it: nothing at all, only generations passing, or anything. */
  readonly outlasts: 'nothing' | 'generations' | 'anything';
  /** What to tell the player if it is canceled. */
  readonly canceled?: string;
}

/** The one job under way. Starting another cancels it. */
export class Jobs {
  readonly #simulation: Simulation;
  readonly #tell: (text: string) => void;
  #current: { job: Job; revision: number; progress?: Progress } | undefined;

  constructor(simulation: Simulation, tell: (text: string) => void) {
    this.#simulation = simulation;
    this.#tell = tell;
  }

  get current(): Job | undefined {
    return this.#current?.job;
  }

  get progress(): Progress | undefined {
    return this.#current?.progress;
  }

  start(job: Job): void {
    this.drop();
    this.#current = { job, revision: this.#simulation.revision };
    this.proceed(() => false);
  }

  /** Works on the job while there is time, and finishes it if it is done. An error ends it. */
  proceed(hasTime: () => boolean): void {
    // A program can change the board without the runner hearing of it.
    if (this.#current?.revision !== this.#simulation.revision) this.interrupt('generation');
    const current = this.#current;
    if (!current) return;
    try {
      do {
        const step = current.job.steps.next();
        if (step.done) {
          this.#current = undefined;
          return step.value();
        }
        current.progress = step.value;
      } while (!current.progress.waiting && hasTime());
    } catch (error) {
      this.#current = undefined;
      throw error;
    }
  }

  /** Cancels the job unless it outlasts what is about to happen. */
  interrupt(by: 'generation' | 'change'): void {
    const outlasts = this.#current?.job.outlasts;
    if (outlasts === 'nothing' || (outlasts === 'generations' && by === 'change')) this.cancel();
  }

  cancel(): void {
    const text = this.#current?.job.canceled;
    this.drop();
    if (text) this.#tell(text);
  }

  /** Cancels the job without a word. */
  drop(): void {
    this.#current?.job.steps.return(() => {});
    this.#current = undefined;
  }
}
