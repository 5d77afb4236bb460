import { TICKS_A_SECOND } from '../../engine/input/tick.ts';
import type { Snapshot } from '../../engine/state/snapshot.ts';
import { isSteering, type Input } from '../../interfaces/input.ts';
import { setLoops } from '../../replay/loops.ts';
import type { Work } from '../../replay/read.ts';
import type { Replay } from '../../replay/replay.ts';
import { Timeline } from '../../replay/timeline.ts';
import type { Pilot } from '../../session/pilot.ts';
import type { Page } from '../page.ts';

/** In a game without ticks, the ticks that are left before each kind of step, so that the eye can follow. */
const PAUSES = { command: 30, click: 30, link: 30, bot: 45, stroke: 1, draw: 1, tick: 1 };

/** Plays a replay on a page's own board. The player's game and records are set aside until it closes. */
export class Player implements Pilot {
  readonly refusal: string = 'This is a replay. Take it over to play.';
  readonly isWatching = true;
  readonly timeline: Timeline;
  speed = 1;
  /** Hears that it has closed, for whatever reason. */
  onClose = (): void => {};
  readonly #page: Page;
  readonly #bringBack: () => void;
  #seeking: { target: number; work: Work<void> } | undefined;
  /** The ticks of time that have passed since the last step. */
  #waited = 0;

  /** `checked` is a timeline on which the replay has been played through already. */
  constructor(page: Page, replay: Replay, checked?: Timeline) {
    const { runner, simulation } = page;
    if (runner.pilot instanceof Player) runner.pilot.close();
    if (runner.pilot) throw new Error(runner.pilot.refusal);
    runner.pause();
    runner.holds.release();
    page.setAside(true);
    const [state, records] = [simulation.snapshot(), simulation.records.capture()];
    const { effects } = simulation;
    const [loops, dealtLoops] = [[...effects.loops], effects.dealtLoops];
    this.#bringBack = () => {
      simulation.records.restore(records);
      simulation.restore(state);
      simulation.play.controls.all = [];
      setLoops(simulation, loops);
      effects.dealtLoops = dealtLoops;
    };
    this.#page = page;
    runner.pilot = this;
    this.timeline = new Timeline(replay, simulation, checked);
  }

  get length(): number {
    return this.timeline.playback.replay.length;
  }

  /** The step that it shows, or is on its way to. */
  get at(): number {
    return this.#seeking?.target ?? this.timeline.playback.at;
  }

  get isSeeking(): boolean {
    return this.#seeking !== undefined;
  }

  /** Goes to a step, or if that lies in the middle of a move, to the nearest end of one in the direction that it is going. */
  seek(step: number): void {
    const way = Math.sign(step - this.at) || 1;
    let target = Math.max(0, Math.min(this.length, step));
    while (this.#page.simulation.registry.turnBased && this.timeline.midMove.has(target)) target += way;
    [this.#seeking, this.#waited] = [{ target, work: this.timeline.seek(target) }, 0];
    this.#page.messages.attempt(() => this.frame(() => 0, this.#page.runner.budget()));
  }

  /** Plays, from the beginning if it has come to the end. */
  play(): void {
    if (this.at === this.length) this.seek(0);
    this.#page.runner.resume();
  }

  give(input: Input): boolean {
    if (!isSteering(input)) this.#page.runner.tell({ text: this.refusal });
    return false;
  }

  frame(due: (period: number) => number, hasTime: () => boolean): void {
    const { runner } = this.#page;
    const ticks = due(1000 / TICKS_A_SECOND / this.speed);
    if (this.#seeking) return this.#goOnSeeking(hasTime);
    if (!runner.running) return;
    this.#waited += ticks;
    this.#withEffects(this.speed === 1, () => this.#playDue(hasTime));
    if (this.timeline.playback.isOver) runner.pause();
  }

  /** Brings back the player's own game, paused. */
  close(): void {
    const page = this.#page;
    if (page.runner.pilot !== this) return;
    page.runner.pause();
    this.#bringBack();
    page.runner.pilot = undefined;
    page.setAside(false);
    this.onClose();
  }

  /** Closes, and returns the state that was shown, with the steps that led there as its past. */
  closeWithState(isTakenOver?: boolean): Snapshot {
    this.#goOnSeeking(() => true);
    const { simulation } = this.#page;
    const [state, loops] = [this.timeline.playback.state(isTakenOver), [...simulation.effects.loops]];
    this.close();
    setLoops(simulation, loops);
    return state;
  }

  #playDue(hasTime: () => boolean): void {
    while (!this.timeline.playback.isOver && this.#waited > 0 && this.#waited >= this.#pause) {
      const pause = this.#pause;
      const isMade = this.timeline.step();
      // Time that could not be used is dropped, and a bot that is still thinking does not wait again.
      if (!hasTime()) return void (this.#waited = isMade ? 0 : pause);
      if (isMade) this.#waited -= pause;
    }
  }

  #withEffects(areHeard: boolean, play: () => void): void {
    const { effects } = this.#page.simulation;
    effects.audience = areHeard;
    try {
      play();
    } finally {
      effects.audience = true;
    }
  }

  #goOnSeeking(hasTime: () => boolean): void {
    const seeking = this.#seeking;
    // If a step fails, it stays at the one before.
    this.#seeking = undefined;
    this.#withEffects(false, () => {
      while (seeking && !seeking.work.next().done) if (!hasTime()) return void (this.#seeking = seeking);
    });
  }

  /** The ticks of time that come before the next step. */
  get #pause(): number {
    const { can, speed } = this.#page.simulation;
    const { kind } = this.timeline.playback.coming;
    if (can.tick) return Number(kind === 'tick');
    return kind === 'generation' ? TICKS_A_SECOND / (speed || 1) : PAUSES[kind];
  }
}
