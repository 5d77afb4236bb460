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
  /** There is one job of each kind at most, since the board cannot go to two generations, for example. */
  readonly kind: 'journey' | 'question' | 'picture';
  readonly steps: Steps;
  /** What may happen to the board without canceling it: nothing at all, only generations passing, or anything. */
  readonly outlasts: 'nothing' | 'generations' | 'anything';
  /** What to tell the player if it is canceled. */
  readonly canceled?: string;
}

interface Running {
  readonly job: Job;
  /** That of the board that it began on. */
  readonly revision: number;
  progress?: Progress;
}

/** The jobs under way. They run side by side, and the player sees the progress of the latest. */
export class Jobs {
  readonly #simulation: Simulation;
  readonly #tell: (text: string) => void;
  /** The latest comes first. */
  #running: readonly Running[] = [];

  constructor(simulation: Simulation, tell: (text: string) => void) {
    this.#simulation = simulation;
    this.#tell = tell;
  }

  get current(): Job | undefined {
    return this.#running[0]?.job;
  }

  get progress(): Progress | undefined {
    return this.#running[0]?.progress;
  }

  /** Cancels any job of the same kind, and works on this one while there is time. */
  start(job: Job, hasTime = (): boolean => false): void {
    for (const { job: other } of this.#running) if (other.kind === job.kind) this.cancel(other);
    this.#running = [{ job, revision: this.#simulation.revision }, ...this.#running];
    this.#work(this.#running[0], hasTime);
  }

  /** Works on each job while there is time, and finishes any that is done. */
  proceed(hasTime: () => boolean): void {
    // A program can change the board without the runner hearing of it.
    for (const { job, revision } of this.#running)
      if (revision !== this.#simulation.revision && job.outlasts === 'nothing') this.cancel(job);
    for (const each of this.#running) this.#work(each, hasTime);
  }

  /** Cancels each job that does not outlast what is about to happen. */
  interrupt(by: 'generation' | 'change'): void {
    for (const { job } of this.#running)
      if (job.outlasts === 'nothing' || (job.outlasts === 'generations' && by === 'change')) this.cancel(job);
  }

  cancel(job = this.current): void {
    this.#end(job);
    if (job?.canceled) this.#tell(job.canceled);
  }

  /** Cancels them all without a word. */
  drop(): void {
    for (const { job } of this.#running) this.#end(job);
  }

  /** An error ends the job. */
  #work(running: Running, hasTime: () => boolean): void {
    // The result of another job may have canceled it.
    if (!this.#running.includes(running)) return;
    try {
      do {
        const step = running.job.steps.next();
        if (step.done) {
          this.#end(running.job);
          return step.value();
        }
        running.progress = step.value;
      } while (!running.progress.waiting && hasTime());
    } catch (error) {
      this.#end(running.job);
      throw error;
    }
  }

  #end(job: Job | undefined): void {
    job?.steps.return(() => {});
    this.#running = this.#running.filter((each) => each.job !== job);
  }
}
