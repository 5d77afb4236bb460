import { formatCount } from '../life/limits.ts';
import { openDisplay, type Display, type RunOptions } from './controls/display.ts';
import { Environment } from './environment.ts';
import { IllegalMove, messageOf } from './errors.ts';
import { canSkip, FastForward, Overflow } from './time/fast-forward.ts';
import { History, type ChangeKind } from './state/history.ts';
import { thinkingBot } from './controls/permissions.ts';
import type { Jump } from './time/jump.ts';
import { refuse } from './state/options.ts';
import { DEFAULT_SPEED, Pace } from './time/pace.ts';
import { Settling } from './time/settling.ts';
import type { Snapshot } from './state/snapshot.ts';

/** Milliseconds of a frame that the simulation may take before the page gets to answer. */
const FRAME_BUDGET = 12;
/** Up to this speed the ECS runs, and the history keeps, every generation. */
const WATCHING_SPEED = 60;
/** A bot waits at least this long, so that the player sees what their own move did. */
const BOT_DELAY = 500;

/** Runs an environment in time, keeps its history and shows it. */
export class EnvironmentDriver {
  /** The environment that it runs. */
  readonly environment: Environment;
  /** @internal */
  readonly history = new History();
  /** @internal */
  readonly pace = new Pace();
  /** @internal */
  readonly settling: Settling;
  readonly #fastForward = new FastForward();
  readonly #display: Display;
  readonly #stopClock: () => void;
  #running = false;
  #stopped = false;
  /** Groups a move and the choices before it into one undo. */
  #turn = {};
  #jump: { jump: Jump; revision: number } | undefined;
  #bot:
    { thoughts: Iterator<void, () => void>; revision: number; since: number; move?: () => void } | undefined;
  #failedAt = -1;

  /** Runs an environment, by default a random one of 20 × 20 cells. */
  static main(environment: Environment = new Environment(20), options?: RunOptions): EnvironmentDriver {
    return environment.runSimulation(options);
  }

  /** The same as `environment.runSimulation(options)`. */
  constructor(environment: Environment, options: RunOptions = {}) {
    this.environment = environment;
    this.settling = new Settling(environment);
    this.#display = openDisplay(this, options);
    this.simulationPeriod = 1000 / (environment.declarations.speed ?? DEFAULT_SPEED);
    this.#stopClock = this.#display.clock.start(() => this.#frame());
    if (!(options.paused ?? this.#display.prefersStill)) this.resume();
  }

  /** Milliseconds from one generation to the next. 0 is as fast as it goes. */
  get simulationPeriod(): number {
    return this.pace.period;
  }

  set simulationPeriod(period: number) {
    if (!Number.isFinite(period) || period < 0) refuse('simulation period', period, '0 or more milliseconds');
    this.pace.setPeriod(period, this.#now());
  }

  /** Whether generations are passing by the clock. */
  get running(): boolean {
    return this.#running;
  }

  /** Stops the clock. */
  pause(): void {
    this.#running = false;
  }

  /** Starts the clock. A turn-based game has none. */
  resume(): void {
    if (this.#running || !this.#hasClock()) return;
    this.cancelJump();
    this.#running = true;
    this.pace.restart(this.#now());
  }

  /** Pauses, and advances one generation. In a turn-based game it does nothing. */
  step(): void {
    this.pause();
    if (this.#hasClock() && this.environment.result === null) this.#passTime(() => this.environment.act());
  }

  /** Pauses, and takes back a generation. Returns whether there was one. */
  stepBack(): boolean {
    const { edits } = this.history.counts;
    const stepped = this.#rewind(() => this.history.stepBack(this.environment.snapshot()));
    if (this.history.counts.edits < edits)
      this.#display.tell({ text: 'That took back your latest change too. Redo brings it back.' });
    return stepped;
  }

  /** Pauses, and takes back an edit or a command. Returns whether there was one. */
  undo(): boolean {
    return this.#rewind(() => this.history.undo(this.environment.snapshot()));
  }

  /** Pauses, and reverses the latest undo or step back. Returns whether there was one. */
  redo(): boolean {
    return this.#rewind(() => this.history.redo());
  }

  /** Ends the simulation, and releases its display, listeners, timers and worker. */
  stop(): void {
    if (this.#stopped) return;
    this.#stopped = true;
    this.pause();
    this.#dropJump();
    this.#stopClock();
    this.#display.close();
  }

  /** @internal Makes a change that can be taken back. If it throws, the board stays as it was and the player is told. */
  change(kind: ChangeKind, action: () => void, group?: object): boolean {
    this.cancelJump();
    return this.#attempt(kind, action, (before) => this.history.record(kind, before, group));
  }

  /** @internal Uses a plugin's command, with an undo. */
  perform(name: string): boolean {
    const command = this.environment.declarations.commands.find((each) => each.name === name);
    return this.#play(() => this.environment.perform(name), command?.choice);
  }

  /** @internal Clicks a cell for the plugins, with an undo. */
  click(x: number, y: number): boolean {
    return this.#play(() => this.environment.click(x, y), this.environment.declarations.clickIsChoice);
  }

  /** @internal Presses or lets go of a held key. There is nothing to undo in that, but the player has now taken part. */
  hold(name: string, down: boolean): void {
    this.environment.hold(name, down);
    if (down) this.#display.changed?.('edit', false);
  }

  /** @internal */
  get jump(): Jump | undefined {
    return this.#jump?.jump;
  }

  /** @internal */
  startJump(jump: Jump): void {
    this.pause();
    this.#dropJump();
    this.#jump = { jump, revision: this.environment.revision };
  }

  /** @internal */
  cancelJump(): void {
    if (!this.#jump) return;
    this.#display.tell({
      text: `The jump to generation ${formatCount(this.#jump.jump.target)} was canceled.`,
    });
    this.#dropJump();
  }

  /** @internal Tells the player what went wrong, and pauses unless it was only a refused move. */
  fail(error: unknown): void {
    if (!(error instanceof IllegalMove)) this.pause();
    this.#display.tell({
      text: messageOf(error),
      error,
      overflow: error instanceof Overflow ? error.pattern : undefined,
    });
  }

  /** A choice joins the move that it leads to, as one undo. */
  #play(move: () => void, choice = false): boolean {
    const played = this.change('edit', move, this.#turn);
    if (played && !choice) this.#turn = {};
    return played;
  }

  #frame(): void {
    const deadline = this.#now() + FRAME_BUDGET;
    const hasTime = (): boolean => this.#now() < deadline;
    try {
      if (this.#jump) this.#continueJump(hasTime);
      else if (this.#running) this.#runDue(hasTime);
      if (this.#failedAt !== this.environment.revision) this.#continueBot(hasTime);
    } catch (error) {
      this.#dropJump();
      this.#failedAt = this.environment.revision;
      this.fail(error);
    }
    if (!this.#stopped) this.#display.draw();
  }

  #runDue(hasTime: () => boolean): void {
    const { environment, pace } = this;
    const { generation } = environment;
    const due = pace.due(this.#now());
    if (due > 0 && pace.speed > WATCHING_SPEED && canSkip(environment) && environment.result === null) {
      this.#passTime(() => this.#fastForward.run(environment, due, hasTime));
    } else {
      for (
        let i = 0;
        i < due && this.#running && environment.result === null && (i === 0 || hasTime());
        i++
      ) {
        this.#passTime(() => environment.act());
      }
    }
    pace.ran(Math.max(0, environment.generation - generation), this.#now());
  }

  #passTime(advance: () => void): boolean {
    return this.change('generation', () => this.settling.watch(advance));
  }

  #continueJump(hasTime: () => boolean): void {
    if (this.#jump?.revision !== this.environment.revision) return this.cancelJump();
    const arrive = this.#jump.jump.proceed(hasTime);
    if (!arrive) return;
    this.#dropJump();
    if (this.#passTime(arrive))
      this.#display.tell({ text: `Now at generation ${formatCount(this.environment.generation)}.` });
  }

  #dropJump(): void {
    this.#jump?.jump.cancel();
    this.#jump = undefined;
  }

  #continueBot(hasTime: () => boolean): void {
    const { environment } = this;
    const bot = thinkingBot(environment.declarations);
    if (!bot) return;
    const { revision } = environment;
    if (this.#bot?.revision !== revision) this.#bot = { thoughts: bot.think(), revision, since: this.#now() };
    while (!this.#bot.move && hasTime()) this.#bot.move = this.#bot.thoughts.next().value ?? undefined;
    const { move, since } = this.#bot;
    if (!move || this.#now() - since < BOT_DELAY) return;
    // The move gets no entry of its own, so undo takes it back together with the player's.
    const moved = this.#attempt(
      'edit',
      () => environment.move(move),
      () => this.history.forgetFuture(),
    );
    if (!moved) this.#failedAt = environment.revision;
  }

  #attempt(kind: ChangeKind, action: () => void, keep: (before: Snapshot) => void): boolean {
    const { revision } = this.environment;
    const before = this.environment.snapshot();
    try {
      action();
    } catch (error) {
      // A move that was refused out of hand must not look like a change, or a bot would start its thinking again.
      if (!(error instanceof IllegalMove) || this.environment.revision !== revision)
        this.environment.restore(before);
      this.fail(error);
      return false;
    }
    keep(before);
    const replaced = kind === 'board' || kind === 'deal';
    if (replaced) this.pace.restart(this.#now());
    this.#display.changed?.(kind, replaced);
    return true;
  }

  #rewind(find: () => Snapshot | undefined): boolean {
    const { boards } = this.history.counts;
    const snapshot = find();
    if (!snapshot) return false;
    this.pause();
    this.cancelJump();
    this.#turn = {};
    this.environment.restore(snapshot);
    this.#display.changed?.('rewind', this.history.counts.boards !== boards);
    return true;
  }

  #hasClock(): boolean {
    return !this.#stopped && !this.environment.declarations.turnBased;
  }

  #now(): number {
    return this.#display.clock.now();
  }
}
