import { tick, TICKS_A_SECOND } from '../engine/input/tick.ts';
import type { Simulation } from '../engine/state/simulation.ts';
import { refuse } from '../life/arguments.ts';
import { chooseAdvancer, type Advancer, type Need } from './advancer.ts';
import { Pace } from './pace.ts';

/** The most generations in one frame. An empty board would otherwise soon count past what a number holds exactly. */
export const MOST_A_FRAME = 2 ** 16;
/** The most steps to queue for a worker, so that a vast board stops soon after a held Step key is let go. */
export const MOST_STEPS_WAITING = 16;
/** The history keeps one tick in this many. */
const TICKS_A_SNAPSHOT = 15;

/** Lets time pass as one change, and says whether that worked. One that is not `kept` cannot be stepped back to. */
type PassTime = (advance: () => void, kept?: boolean) => boolean;

/** Runs what is due in each frame: generations, or in a game that has them, ticks. */
export class Clockwork {
  /** The advancers to prefer to the entities. The workbench supplies them. */
  faster: readonly Advancer[] = [];
  /** While this is set, no generation comes due, though the board counts as running. Ticks go on. */
  held = false;
  readonly #pace = new Pace();
  readonly #simulation: Simulation;
  readonly #passTime: PassTime;
  /** The player's period, and the game's speed that it overrules. It lapses when the game sets another. */
  #chosen: { period: number; over: number } | undefined;
  /** The generations or ticks still to be run. Only a worker carries any over to the next frame. */
  #owed = 0;
  /** What an advancer is working on, and the revision of the board that it began from. */
  #work: { steps: ReturnType<Advancer['advance']>; revision: number } | undefined;

  constructor(simulation: Simulation, passTime: PassTime) {
    this.#simulation = simulation;
    this.#passTime = passTime;
  }

  /** Milliseconds a generation. 0 is as fast as it goes. */
  get period(): number {
    const { speed } = this.#simulation;
    if (this.#chosen?.over !== speed) this.#chosen = undefined;
    return this.#chosen?.period ?? 1000 / speed;
  }

  set period(period: number) {
    if (!Number.isFinite(period) || period < 0) refuse('simulation period', period, '0 or more milliseconds');
    // With ticks, the speed decides which tick has a generation, so it is part of the game's state.
    if (this.#simulation.can.tick) this.#simulation.play.speed = 1000 / period;
    this.#chosen = { period, over: this.#simulation.speed };
  }

  /** Generations a second, as asked for. */
  get speed(): number {
    return Number((1000 / this.period).toPrecision(6));
  }

  /** Generations a second as really run, when that is clearly fewer than asked for. */
  get shortfall(): number | undefined {
    const { measured = Infinity } = this.#pace;
    return measured < this.speed * 0.9 - 1 ? measured : undefined;
  }

  /** How far it is from the last tick to the next, from 0 to 1. */
  get betweenTicks(): number {
    return this.#pace.owed;
  }

  advancerFor(need: Need): Advancer {
    return chooseAdvancer(this.#simulation, this.faster, need);
  }

  /** Forgets all that is due or under way, so that it never reaches the board. */
  halt(): void {
    [this.#owed, this.#work] = [0, undefined];
  }

  /** Begins counting afresh, so that the next generation or tick is a whole period away. */
  restart(now: number): void {
    this.#pace.restart(now);
    // A click on a game that had stopped is not meant for what comes next.
    if (this.#simulation.can.tick) this.#simulation.play.controls.forgetTaps();
  }

  /** For whoever runs the game in its place: how many periods have passed since the last frame. */
  due(now: number, period: number): number {
    return this.#pace.due(now, period);
  }

  /** On a board without ticks, it goes no further than generation `last`. */
  runDue(now: () => number, hasTime: () => boolean, last = Infinity): void {
    const simulation = this.#simulation;
    if (simulation.can.tick) return this.#runTicks(this.#pace.due(now(), 1000 / TICKS_A_SECOND), hasTime);
    if (this.held) return this.restart(now());
    const { generation } = simulation.world;
    const due = this.#pace.due(now(), this.period);
    this.#owed = Math.min(this.#owed + due, Math.max(due, Math.ceil(this.speed / 4)), last - generation);
    this.#runOwed({ speed: this.speed, mayWait: true }, hasTime);
    this.#pace.ran(Math.max(0, simulation.world.generation - generation), now());
  }

  /** While the clock is stopped, puts on the board any steps that a worker has finished. */
  collect(): void {
    this.#runOwed({ speed: 0, mayWait: true }, () => true);
  }

  /** One generation. With ticks, it is those up to the next generation, or a second's worth if none comes. */
  step(mayWait: boolean): void {
    const simulation = this.#simulation;
    const { generation } = simulation.world;
    if (!simulation.can.tick) {
      if (!mayWait) this.halt();
      this.#dropStaleWork();
      this.#owed = Math.min(this.#owed + 1, MOST_STEPS_WAITING);
      this.#runOwed({ speed: 0, mayWait }, () => true);
    } else if (simulation.play.result === null) {
      this.#passTime(() => {
        for (let i = 0; i < TICKS_A_SECOND && simulation.world.generation === generation; i++)
          tick(simulation);
      });
    }
  }

  #runTicks(due: number, hasTime: () => boolean): void {
    const simulation = this.#simulation;
    for (this.#owed = due; this.#owed > 0 && simulation.play.result === null; this.#owed--) {
      const kept = simulation.world.tick % TICKS_A_SNAPSHOT === 0;
      if (!this.#passTime(() => tick(simulation), kept) || !hasTime()) break;
    }
    this.halt();
  }

  #runOwed(need: Need, hasTime: () => boolean): void {
    const simulation = this.#simulation;
    this.#dropStaleWork();
    for (let done = 0; this.#owed > 0 && simulation.play.result === null && simulation.speed > 0;) {
      const [revision, generation] = [simulation.revision, simulation.world.generation];
      const advancer = this.advancerFor(need);
      // The first generation runs even if the frame has no time left, so that a slow board still moves.
      if (done > 0 && !advancer.isRemote && (done >= MOST_A_FRAME || !hasTime())) break;
      const steps = this.#work?.steps ?? advancer.advance(this.#owed, hasTime);
      this.#work = undefined;
      const step = steps.next();
      if (!step.done) return void (this.#work = { steps, revision });
      const putOnBoard = step.value;
      if (!this.#passTime(putOnBoard)) break;
      const passed = Math.max(1, simulation.world.generation - generation);
      [this.#owed, done] = [this.#owed - passed, done + passed];
    }
    this.halt();
  }

  /** An answer is worth nothing once something else has changed the board. */
  #dropStaleWork(): void {
    if (this.#work && this.#work.revision !== this.#simulation.revision) this.halt();
  }
}
