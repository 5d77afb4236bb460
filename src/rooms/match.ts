import type { Simulation } from '../engine/state/simulation.ts';
import type { Snapshot } from '../engine/state/snapshot.ts';
import { checksumOfState } from '../replay/write.ts';
import { STEPS_KEPT, type Frame, type Steps } from './messages.ts';
import type { RoomMove } from './seats.ts';

const SUMS_KEPT = 8;

/** Play in a room, from a state that all have agreed on. A step is a move, or in real time a tick. */
export abstract class Match {
  protected readonly simulation: Simulation;
  /** This device's, or null if it watches. */
  readonly seat: number | null;
  /** How many steps are confirmed, and the state after them. */
  at: number;
  state: Snapshot;
  /** The checksums of some recent states, by step. */
  readonly sums = new Map<number, string>();
  /** This seat's latest input, by step, and the first step that has not been sent. */
  readonly #own = new Map<number, Frame>();
  #unsent = 0;

  constructor(simulation: Simulation, seat: number | null, at: number) {
    [this.simulation, this.seat, this.at] = [simulation, seat, at];
    this.state = simulation.snapshot();
  }

  /** Takes a move of this device's player, made with these controls held. Throws if it is refused at once. */
  abstract move(move: RoomMove, holds: Frame['holds']): void;

  /** Takes another seat's input. Returns false if that cannot be played here, so that the two have parted. */
  abstract receive(seat: number, steps: Steps): boolean;

  /** Takes back all that is not confirmed. */
  settle(): void {}

  /** The input to send, if there are at least so many steps of it. */
  takeUnsent(least: number): Steps | undefined {
    const steps = [...this.#own.keys()].filter((step) => step >= this.#unsent);
    if (steps.length < least) return undefined;
    const run = steps.filter((step, i) => step === steps[0] + i);
    this.#unsent = steps[0] + run.length;
    return { from: steps[0], frames: run.map((step) => this.#own.get(step) as Frame), lead: this.lead };
  }

  /** Has the input from some step on sent once more, for a watcher who has been given the state there. */
  sendAgain(from: number): void {
    this.#unsent = Math.min(this.#unsent, from);
  }

  protected get lead(): number {
    return 0;
  }

  protected addOwn(step: number, frame: Frame): void {
    this.#own.set(step, frame);
    if (this.#own.size > STEPS_KEPT) this.#own.delete(this.#own.keys().next().value as number);
  }

  /** The words of a result may hang on each device's own records, so they are left out. */
  protected noteSum(state: Snapshot): void {
    this.sums.set(this.at, checksumOfState(this.simulation, { ...state, result: state.result && 'over' }));
    if (this.sums.size > SUMS_KEPT) this.sums.delete(this.sums.keys().next().value as number);
  }
}
