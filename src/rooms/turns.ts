import { Match } from './match.ts';
import type { Frame, Steps } from './messages.ts';
import { holdAll, makeMove, type RoomMove } from './seats.ts';

/** A turn-based match. Each move is played once, in order. */
export class Turns extends Match {
  move(move: RoomMove, holds: Frame['holds']): void {
    const frame = { holds, moves: [move] };
    this.#play(this.seat as number, frame);
    this.addOwn(this.at - 1, frame);
  }

  receive(seat: number, { from, frames }: Steps): boolean {
    // A watcher who has just come can miss a move.
    if (this.seat === null && from > this.at) return false;
    try {
      for (const [i, frame] of frames.entries()) if (from + i === this.at) this.#play(seat, frame);
      return true;
    } catch {
      // The sender has counted that move. This state must come out as the later one.
      this.at = from + frames.length + 1;
      return false;
    }
  }

  #play(seat: number, { holds, moves: [move] }: Frame): void {
    const { simulation } = this;
    holdAll(
      simulation,
      Array.from({ length: seat + 1 }, (_, each) => (each === seat ? holds : [])),
    );
    makeMove(simulation, seat, move);
    this.at++;
    this.state = simulation.snapshot();
    this.noteSum(this.state);
  }
}
