import { TILE_CELLS } from '../ecs/storage/tiles.ts';
import type { Simulation } from '../engine/state/simulation.ts';
import type { Snapshot } from '../engine/state/snapshot.ts';
import { LimitError } from '../life/limits.ts';
import { Clockwork, MOST_STEPS_WAITING } from '../session/clockwork.ts';
import { fasterWays } from '../workbench/speed/by-worker.ts';

/** How a board is to be played. */
export interface Plan {
  /** What Restart goes back to. Without it, Restart deals another random board. */
  readonly start: Snapshot | undefined;
  readonly speed: number;
  /** Left open, it runs unless the reader prefers reduced motion. */
  readonly paused: boolean | undefined;
  /** The generation at which it pauses. */
  readonly stopAt: number;
  /** The generation at which it begins again. */
  readonly loopAt: number;
  /** It pauses once an unbounded board has grown to more cell entities than this. */
  readonly mostCells: number;
}

interface Listener {
  restarted(): void;
  failed(error: unknown): void;
}

/** Plays, steps and restarts a board. It does a `Runner`'s job with no history, which thirty boards could not afford. */
export class Player {
  readonly #simulation: Simulation;
  readonly #plan: Plan;
  readonly #listener: Listener;
  readonly #clockwork: Clockwork;
  /** There is one while it is awake. Aborting it ends the worker, if a vast or fast board has needed one. */
  #awake: AbortController | undefined;
  #running = false;
  /** The generation that Step has asked for. On a vast board it arrives in a later frame. */
  #stepTo = -1;

  constructor(simulation: Simulation, plan: Plan, listener: Listener) {
    this.#simulation = simulation;
    this.#plan = plan;
    this.#listener = listener;
    this.#clockwork = new Clockwork(simulation, (advance) => (advance(), true));
    this.#clockwork.period = 1000 / plan.speed;
  }

  get running(): boolean {
    return this.#running;
  }

  /** Whether it has any use for another frame. */
  get busy(): boolean {
    return this.#running || this.#simulation.world.generation < this.#stepTo;
  }

  wake(): void {
    if (this.#awake) return;
    this.#awake = new AbortController();
    this.#clockwork.faster = fasterWays(this.#simulation, this.#awake.signal);
    this.#clockwork.restart(performance.now());
  }

  sleep(): void {
    this.#halt();
    this.#awake?.abort('The board is out of view.');
    this.#awake = undefined;
  }

  play(): void {
    this.#running = true;
    this.#clockwork.restart(performance.now());
  }

  pause(): void {
    this.#running = false;
    this.#halt();
  }

  step(): void {
    // A press can come before the news that the board is in view.
    this.wake();
    if (this.#running) this.pause();
    const { generation } = this.#simulation.world;
    if (this.#stepTo - generation >= MOST_STEPS_WAITING) return;
    this.#stepTo = Math.max(this.#stepTo, generation) + 1;
    this.#passTime(() => this.#clockwork.step(true));
  }

  restart(): void {
    this.#halt();
    if (this.#plan.start) this.#simulation.restore(this.#plan.start);
    else this.#simulation.reset();
    this.#listener.restarted();
  }

  frame(hasTime: () => boolean): void {
    this.#passTime((last) => {
      if (this.#running) this.#clockwork.runDue(() => performance.now(), hasTime, last);
      else this.#clockwork.collect();
    });
  }

  /** `advance` is told the last generation that it may reach. */
  #passTime(advance: (last: number) => void): void {
    const { stopAt, loopAt, mostCells } = this.#plan;
    const from = this.#simulation.world.generation;
    try {
      advance(Math.min(loopAt, from < stopAt ? stopAt : Infinity));
      const { generation, pool } = this.#simulation.world;
      if (generation > from && pool.used.size * TILE_CELLS > mostCells)
        throw new LimitError(
          'The board has grown too large for this page. It can go on in the full playfield.',
        );
    } catch (error) {
      this.pause();
      return this.#listener.failed(error);
    }
    const { generation } = this.#simulation.world;
    // Where it both stops and loops, it waits, and Play then begins it again.
    if (generation === stopAt && from < stopAt) this.pause();
    else if (generation >= loopAt && (this.#running || generation > from)) this.restart();
  }

  #halt(): void {
    this.#stepTo = -1;
    this.#clockwork.halt();
  }
}
