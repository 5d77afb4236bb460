import { Simulation } from '../engine/state/simulation.ts';
import type { Snapshot } from '../engine/state/snapshot.ts';
import type { World } from '../ecs/world.ts';
import { writeCells } from '../formats/save/cell-text.ts';
import type { Step } from '../interfaces/input.ts';
import type { CellSet, Point } from '../life/cells/cell-set.ts';
import { LARGEST_STROKE, LONGEST_REPLAY, pastOf, withPast, type Action, type Past } from './past.ts';
import { sealOf } from './seal.ts';

/** A simulation that knows its past. Whatever changes the state, other than input, makes that begin afresh. */
export class Recording extends Simulation {
  #past: Past | undefined;
  /** The seal of the state that the past leads to. */
  #seal: unknown[] = [];
  /** Whether a program has asked for the world or for a plugin's values, and so may write to them between steps. */
  #isHeld = false;
  #inTransaction = false;

  override snapshot(): Snapshot {
    const state = super.snapshot();
    if (this.inPlugin) return state;
    if (!this.#checked()) this.#resume({ origin: state, length: 0 });
    return withPast(state, this.#past);
  }

  override restore(state: Snapshot): void {
    super.restore(state);
    if (!this.inPlugin) this.#resume(pastOf(state));
  }

  override transact(action: () => void): Snapshot {
    if (this.#inTransaction || this.inPlugin) return super.transact(action);
    let past: Past | undefined;
    this.#inTransaction = true;
    try {
      const before = super.transact(() => {
        past = this.#checked();
        action();
      });
      return withPast(before, past);
    } catch (error) {
      this.#resume(past);
      throw error;
    } finally {
      this.#inTransaction = false;
    }
  }

  override expose(): World {
    if (this.isGame && !this.#isHeld && !this.inPlugin) {
      const past = this.#checked();
      this.#isHeld = true;
      this.#resume(past);
    }
    return super.expose();
  }

  override draw(cells: CellSet, at: Point, state?: number): void {
    const draw = (): void => super.draw(cells, at, state);
    // A player draws in a transaction, and a program's `setCell` is not input. What is drawn first is part of the origin.
    const isInput = this.#inTransaction && !this.inPlugin && cells.population <= LARGEST_STROKE;
    if (!isInput || !this.#past?.length) return draw();
    this.#record({ kind: 'draw', cells: writeCells(cells), x: at.x, y: at.y, state }, draw);
  }

  protected override step(step: Step, code: () => void): void {
    if (this.inPlugin) return super.step(step, code);
    const { board } = this.provenance;
    const isTime = step.kind === (this.can.tick ? 'tick' : 'generation');
    this.#record(isTime ? undefined : JSON.parse(JSON.stringify(step)), () => super.step(step, code));
    // A level that the player chooses is a new run. One that a system deals is more of the same.
    const isChosen = (step.kind === 'command' || step.kind === 'link') && this.provenance.board !== board;
    if (isChosen || (step.kind === 'stroke' && step.cells.length > LARGEST_STROKE)) this.#past = undefined;
  }

  #record(action: Action | undefined, take: () => void): void {
    const past = this.#pastToExtend();
    const [at, holds, records] = [past.length, this.play.controls.all, this.records.write()];
    const ownRecords = this.records.latest;
    let { last } = past;
    if (holds !== past.holds) last = { at, event: { kind: 'controls', holds }, before: last };
    if (records && records !== past.records)
      last = { at, event: { kind: 'records', json: records }, before: last };
    if (action) last = { at, event: action, before: last };
    take();
    const { origin, earlier, isTakenOver } = past;
    const left = this.records.latest === ownRecords ? records : this.records.write();
    if (isTakenOver) this.records.restore(ownRecords);
    this.#past = { origin, length: at + 1, last, holds, records: left, earlier, isTakenOver };
    this.#seal = sealOf(this, this.#isHeld);
  }

  #pastToExtend(): Past {
    // A transaction has checked it already.
    if (!this.#inTransaction) this.resources.capture();
    const past = this.#inTransaction ? this.#past : this.#checked();
    if (past && past.length < LONGEST_REPLAY / 2) return past;
    const earlier = past && { ...past, earlier: undefined };
    return { origin: super.snapshot(), length: 0, earlier, isTakenOver: past?.isTakenOver };
  }

  /** The past, unless the state has been changed since it led there. */
  #checked(): Past | undefined {
    if (this.#past && sealOf(this, this.#isHeld).some((part, i) => part !== this.#seal[i]))
      this.#past = undefined;
    return this.#past;
  }

  #resume(past: Past | undefined): void {
    this.#past = past;
    if (!past) return;
    this.resources.capture();
    this.#seal = sealOf(this, this.#isHeld);
  }
}
