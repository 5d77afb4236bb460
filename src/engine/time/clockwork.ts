import type { Simulation } from '../state/simulation.ts';
import { isCrowded } from '../state/vast.ts';
import { BackgroundRun, type Background } from './background.ts';
import { canSkip, FastForward, MOST_A_FRAME } from './fast-forward.ts';
import { Pace } from './pace.ts';
import { tick, TICKS_A_SECOND } from './tick.ts';

/** Up to this speed the ECS runs, and the history keeps, every generation. */
const WATCHING_SPEED = 60;
/** Past this speed HashLife may be what it takes, and that runs only in the background. */
const FOREGROUND_SPEED = 10_000;
/** The most steps to queue for the worker, so that a vast board stops soon after a held Step key is let go. */
export const MOST_STEPS_WAITING = 16;
/** The history keeps one tick in this many. */
const TICKS_A_SNAPSHOT = 15;

/** Lets time pass as one change, and says whether the clock may go on. One that is not `kept` cannot be stepped back to. */
type PassTime = (advance: () => void, kept?: boolean) => boolean;

/** Runs what is due in each frame: generations, or in a game that has them, ticks. */
export class Clockwork {
  /** The speed of generations. It follows the game's whenever that changes. */
  readonly pace = new Pace();
  readonly #ticks = new Pace();
  readonly #fastForward = new FastForward();
  readonly #simulation: Simulation;
  readonly #passTime: PassTime;
  #gameSpeed: number;
  #background: BackgroundRun | undefined;

  constructor(simulation: Simulation, passTime: PassTime) {
    this.#simulation = simulation;
    this.#passTime = passTime;
    this.#gameSpeed = simulation.speed;
    this.pace.setPeriod(1000 / simulation.speed, 0);
    this.#ticks.setPeriod(1000 / TICKS_A_SECOND, 0);
  }

  /** How far it is from the last tick to the next, from 0 to 1. */
  get betweenTicks(): number {
    return this.#ticks.owed;
  }

  useBackground(background: Background): void {
    this.#background = new BackgroundRun(this.#simulation, background);
  }

  /** Forgets the generations that the worker is still working on, so that they never reach the board. */
  halt(): void {
    this.#background?.drop();
  }

  /** Begins counting afresh, so that the next generation or tick is a whole period away. */
  restart(now: number): void {
    for (const pace of [this.pace, this.#ticks]) pace.restart(now);
    // A click on a game that had stopped is not meant for what comes next.
    if (this.#simulation.can.tick) this.#simulation.play.forgetTaps();
  }

  setPeriod(period: number, now: number): void {
    // With ticks, the speed decides which tick has a generation, so it is part of the game's state.
    if (this.#simulation.can.tick) this.#simulation.play.speed = this.#gameSpeed = 1000 / period;
    this.pace.setPeriod(period, now);
  }

  /** Takes up the game's speed if the game has changed it. Otherwise the player's choice stays. */
  followGameSpeed(now: number): void {
    const { speed } = this.#simulation;
    if (speed !== this.#gameSpeed) this.pace.setPeriod(1000 / speed, now);
    this.#gameSpeed = speed;
  }

  /** On a board without ticks, it goes no further than generation `last`. */
  runDue(now: () => number, hasTime: () => boolean, last = Infinity): void {
    const simulation = this.#simulation;
    // The first one runs even if the frame has no time left, so that a slow board still moves.
    const repeat = (times: number, once: () => boolean): void => {
      for (let i = 0; i < times && simulation.play.result === null && (i === 0 || hasTime()); i++)
        if (!once()) return;
    };
    if (simulation.can.tick) {
      return repeat(this.#ticks.due(now()), () =>
        this.#passTime(() => tick(simulation), simulation.world.tick % TICKS_A_SNAPSHOT === 0),
      );
    }
    const { generation } = simulation.world;
    const due = Math.min(this.pace.due(now()), last - generation);
    if (simulation.speed === 0) return;
    if (this.#background && this.#needsBackground()) {
      this.#background.owe(due, Math.min(Math.ceil(this.pace.speed / 4), last - generation));
      this.collect();
    } else if (this.pace.speed > WATCHING_SPEED && canSkip(simulation))
      repeat(Math.min(due, 1), () => this.#passTime(() => this.#fastForward.run(simulation, due, hasTime)));
    else
      repeat(
        Math.min(due, MOST_A_FRAME),
        () => this.#passTime(() => simulation.act()) && simulation.speed > 0,
      );
    this.pace.ran(Math.max(0, simulation.world.generation - generation), now());
  }

  /** Puts on the board whatever the background has finished. */
  collect(): void {
    this.#background?.proceed(this.#passTime);
  }

  /** One generation. With ticks, it is those up to the next generation, or a second's worth if none comes. */
  step(mayWait: boolean): void {
    const simulation = this.#simulation;
    const { generation } = simulation.world;
    if (simulation.play.result !== null) return;
    if (simulation.can.tick) {
      this.#passTime(() => {
        for (let i = 0; i < TICKS_A_SECOND && simulation.world.generation === generation; i++)
          tick(simulation);
      });
    } else if (this.#background && !simulation.board.hasEntities && mayWait)
      this.#background.owe(1, MOST_STEPS_WAITING);
    else if (simulation.speed > 0) this.#passTime(() => simulation.act());
  }

  #needsBackground(): boolean {
    const { world, mayBeVast } = this.#simulation;
    const isHard = this.pace.speed > FOREGROUND_SPEED || (mayBeVast && isCrowded(world));
    return !this.#simulation.board.hasEntities || (isHard && canSkip(this.#simulation));
  }
}
