// A device cannot wait for the others' input before each tick. So it guesses that their input stays as it was, and
// when the real input comes, it goes back to the confirmed state and plays on from there.
import { rememberPlaces } from '../ecs/smooth.ts';
import { tick, TICKS_A_SECOND } from '../engine/input/tick.ts';
import { IllegalMove } from '../interfaces/errors.ts';
import { setLoops } from '../replay/loops.ts';
import { Match } from './match.ts';
import { MOST_MOVES_A_STEP, MOST_PREDICTED, STEPS_KEPT, type Frame, type Steps } from './messages.ts';
import { holdAll, makeMove, type RoomMove } from './seats.ts';

/** A device that is further ahead of the others than they are of it, by this many ticks, lets them catch up. */
const FAIR_LEAD = 3;
const TICKS_BETWEEN_WAITS = 8;

/** A match in real time. */
export class Rollback extends Match {
  /** Hears of a confirmed tick that has failed, and of a move of this device's that the game has refused. */
  onFailure: (error: unknown) => void = () => {};
  /** For each seat, its input for the steps after the confirmed ones. */
  readonly #coming = this.simulation.registry.seats.names.map((): Frame[] => []);
  /** For each seat, what it held in the latest confirmed step. */
  #held = this.#coming.map((): Frame['holds'] => []);
  readonly #moves: RoomMove[] = [];
  /** How many steps the simulation is past the confirmed state. */
  #predicted = 0;
  #theirLead = 0;
  #ticks = 0;

  move(move: RoomMove): void {
    this.#moves.push(move);
  }

  receive(seat: number, { from, frames, lead }: Steps): boolean {
    const coming = this.#coming[seat];
    const known = this.at + coming.length - from;
    // No player can honestly be further ahead than they may predict.
    const farthest = this.seat === null ? 2 * STEPS_KEPT : this.#coming[this.seat].length + MOST_PREDICTED;
    if (known >= 0 && from + frames.length - this.at <= farthest) coming.push(...frames.slice(known));
    this.#theirLead = lead;
    return true;
  }

  /** In a pause, each device makes as many steps as the others have, so that all show the same, and one for a move. */
  get dueInPause(): number {
    const most = Math.max(...this.#coming.map(({ length }) => length));
    return most - this.#coming[this.seat ?? 0].length || Number(this.#moves.length > 0);
  }

  /** Adds up to `due` steps of this device's own input, each with the controls that `sample` gives. */
  addSteps(due: number, sample: () => Frame['holds']): void {
    const own = this.#coming[this.seat as number];
    const waits =
      due > 0 && this.lead - this.#theirLead > FAIR_LEAD && ++this.#ticks % TICKS_BETWEEN_WAITS === 0;
    for (let left = due - Number(waits); left > 0 && own.length < MOST_PREDICTED; left--) {
      const frame = { holds: sample(), moves: this.#moves.splice(0, MOST_MOVES_A_STEP) };
      this.addOwn(this.at + own.length, frame);
      own.push(frame);
    }
  }

  /** Plays all that has been confirmed, and then predicts as far as this device's own input goes. */
  play(): void {
    const shown = this.at + this.#predicted;
    if (this.#canConfirm) this.#confirm();
    if (this.seat !== null) this.#predict(this.#coming[this.seat].length);
    // While it waits, nothing may seem to be on its way from one tick to the next.
    if (this.#predicted === MOST_PREDICTED && shown === this.at + this.#predicted)
      rememberPlaces(this.simulation.world);
  }

  override settle(): void {
    if (this.#predicted > 0) this.simulation.restore(this.state);
    this.#predicted = 0;
  }

  protected override get lead(): number {
    const others = this.#coming.filter((_, seat) => seat !== this.seat);
    return this.#coming[this.seat ?? 0].length - Math.min(...others.map(({ length }) => length));
  }

  get #canConfirm(): boolean {
    return this.#coming.every(({ length }) => length > 0);
  }

  #confirm(): void {
    this.settle();
    while (this.#canConfirm) {
      const frames = this.#coming.map((coming) => coming.shift() as Frame);
      this.#held = frames.map(({ holds }) => holds);
      try {
        this.#step(frames, this.onFailure);
      } catch (error) {
        // The tick has changed nothing, on any device. The step counts, so that other input can get past it.
        this.onFailure(error);
      }
      if (++this.at % TICKS_A_SECOND === 0) this.noteSum(this.simulation.snapshot());
    }
    this.state = this.simulation.snapshot();
  }

  /** A guess plays no effect and sets no record. One that would end the game, deal or fail is not made at all. */
  #predict(steps: number): void {
    const { simulation } = this;
    const { effects, records } = simulation;
    const [waiting, loops, recorded] = [effects.waiting.length, [...effects.loops], records.capture()];
    try {
      for (; this.#predicted < steps; this.#predicted++) {
        const frames = this.#coming.map((coming, seat) => coming[this.#predicted] ?? this.#guess(seat));
        simulation.transact(() => {
          this.#step(frames);
          if (
            simulation.play.result !== this.state.result ||
            simulation.provenance.board !== this.state.board
          )
            throw new IllegalMove();
        });
      }
    } catch {
      rememberPlaces(simulation.world);
    }
    effects.waiting.length = waiting;
    setLoops(simulation, loops);
    records.restore(recorded);
  }

  #guess(seat: number): Frame {
    const latest = this.#coming[seat].at(-1)?.holds ?? this.#held[seat];
    return { holds: latest.filter(({ down }) => down).map((hold) => ({ ...hold, fresh: false })), moves: [] };
  }

  #step(frames: readonly Frame[], onRefusal?: Rollback['onFailure']): void {
    const { simulation } = this;
    holdAll(
      simulation,
      frames.map(({ holds }) => holds),
    );
    for (const [seat, { moves }] of frames.entries())
      for (const move of moves) {
        try {
          makeMove(simulation, seat, move);
        } catch (error) {
          if (seat === this.seat) onRefusal?.(error);
        }
      }
    tick(simulation);
  }
}
