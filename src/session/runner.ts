import { takeUpWrites } from '../ecs/direct-writes.ts';
import type { World } from '../ecs/world.ts';
import { IllegalMove } from '../interfaces/errors.ts';
import { isSteering, type Answers, type Input } from '../interfaces/input.ts';
import { give } from '../engine/input/give.ts';
import type { Played } from '../engine/input/moves.ts';
import type { Simulation } from '../engine/state/simulation.ts';
import { sameState, type Snapshot } from '../engine/state/snapshot.ts';
import { messageOf } from '../life/arguments.ts';
import { Bots } from './bots.ts';
import { Clockwork } from './clockwork.ts';
import type { Change, Display, Notice } from './display.ts';
import { History, type ChangeKind, type Way } from './history.ts';
import { Holds } from './holds.ts';
import { Jobs } from './jobs.ts';
import type { Pilot } from './pilot.ts';

/** Milliseconds of a frame that the simulation may take before the page gets to answer. */
const FRAME_BUDGET = 12;

interface HowToRecord {
  /** Changes with the same group are one undo. */
  readonly group?: object;
  readonly samples?: Change['samples'];
  /** False for a change that is too small for the history to keep. */
  readonly kept?: boolean;
  /** Whether there is nothing to undo if the state stays as it was. */
  readonly mayBeIdle?: boolean;
}

/** What is behind an `EnvironmentDriver`. It runs a simulation frame by frame, and records each change for undo. */
export class Runner {
  readonly simulation: Simulation;
  readonly history = new History();
  readonly holds = new Holds((input) => this.give(input));
  readonly clockwork: Clockwork;
  readonly jobs: Jobs;
  /** Takes back a generation, and says whether there was one. Whatever makes it skip generations replaces this. */
  stepBack: (hasTime: () => boolean) => boolean = () => this.rewind('stepBack');
  pilot: Pilot | undefined;
  /** Whether someone is studying the board, which a pause must then not cover. */
  isInspected = false;
  readonly #bots: Bots;
  /** There is one from `start` until `stop`. */
  #display: Display | undefined;
  #stopClock: (() => void) | undefined;
  #running = false;
  /** Whether the player has left the ready screen. */
  #begun = false;
  /** The world that the display last heard of. */
  #world: World;
  /** Groups a move and the choices before it into one undo. */
  #turn = {};
  /** The state that the latest undo or redo led to. */
  #rewoundTo: { state: Snapshot; revision: number } | undefined;

  constructor(simulation: Simulation) {
    this.simulation = simulation;
    this.jobs = new Jobs(simulation, (text) => this.tell({ text }));
    this.#bots = new Bots(simulation);
    this.#world = simulation.world;
    this.clockwork = new Clockwork(simulation, (advance, kept) => this.passTime(advance, { kept }));
  }

  /** Whether the game is on its ready screen. */
  get waiting(): boolean {
    const { registry, world } = this.simulation;
    return registry.waits && !this.#begun && !this.isWatching && world.tick === 0 && world.generation === 0;
  }

  get isWatching(): boolean {
    return this.pilot?.isWatching === true;
  }

  /** Whether generations are passing by the clock. */
  get running(): boolean {
    return this.#running;
  }

  start(display: Display, paused: boolean | undefined): void {
    this.#display = display;
    this.#stopClock = display.clock.start(() => this.#frame());
    if (!(paused ?? display.prefersStill) && !this.waiting) this.resume();
  }

  stop(): void {
    const display = this.#display;
    this.#display = undefined;
    this.pause();
    this.jobs.drop();
    this.#stopClock?.();
    display?.close();
  }

  pause(): void {
    this.clockwork.halt();
    this.#running = false;
  }

  resume(): void {
    this.#begun ||= !this.isWatching;
    if (this.#running || !this.#hasClock()) return;
    this.jobs.interrupt('generation');
    this.#running = true;
    this.clockwork.restart(this.now());
  }

  /** On a vast board, a step that `mayWait` arrives in a later frame. */
  step(mayWait = false): void {
    // Pausing again would drop the steps that are still on their way.
    if (this.#running) this.pause();
    if (this.#hasClock() && !this.pilot) this.clockwork.step(mayWait);
  }

  /** Makes a change that can be taken back. Changes with the same `group` are one undo. Returns whether it worked. */
  change(kind: ChangeKind, action: () => void, group?: object): boolean {
    return this.#record(kind, action, { group });
  }

  /** Makes a change in which time passes. */
  passTime(advance: () => void, how: HowToRecord = {}): boolean {
    return this.#record('generation', advance, how);
  }

  /** Pauses, and goes through the history. Returns whether there was anywhere to go. */
  rewind(way: Way): boolean {
    const { history, simulation } = this;
    this.#noticeChanges();
    const { edits, boards } = history.counts;
    const target = history.target(way);
    const left = target && this.#attempt(() => simulation.restore(target));
    if (!left) return false;
    history.go(way, left);
    this.#rewoundTo = { state: simulation.snapshot(), revision: simulation.revision };
    this.pause();
    this.jobs.interrupt('change');
    this.#turn = {};
    this.announce({
      kind: 'rewind',
      replaced: history.counts.boards !== boards || left.board !== target.board,
      left,
      reached: target,
    });
    if (way !== 'undo' && history.counts.edits < edits)
      this.tell({ text: 'That took back your latest change too. Redo brings it back.' });
    return true;
  }

  /** Hands the engine some input, and returns whether it was taken. Moves with the same `group` are one undo. */
  give(input: Input, group = this.#turn): boolean {
    const { simulation } = this;
    if (this.pilot) return this.pilot.give(input);
    if (!isSteering(input)) return this.#play(input, group);
    const presses = 'down' in input ? input.down : input.kind === 'stick' && (input.x !== 0 || input.y !== 0);
    const isNew = presses && 'name' in input && !simulation.play.controls.read(input.kind, input.name);
    if (presses && input.kind !== 'button' && this.waiting) this.resume();
    give(simulation, input);
    // Steering leaves nothing to undo. It is still announced as an edit, so that the game is kept on the shelf.
    if (isNew && (input.kind !== 'button' || simulation.can.tick))
      this.announce({ kind: 'edit', replaced: false });
    return true;
  }

  perform(name: string, answers?: Answers): boolean {
    return this.give({ kind: 'command', name, answers });
  }

  /** A click that ends a `stroke` is one undo with it. */
  click(x: number, y: number, stroke?: object): boolean {
    return this.give({ kind: 'click', x, y }, stroke);
  }

  /** Cells with the same `stroke` are one undo. */
  paint(x: number, y: number, stroke: object): boolean {
    return this.give({ kind: 'stroke', cells: [[x, y]] }, stroke);
  }

  /** The time by the display's clock, in milliseconds. */
  now(): number {
    return this.#display?.clock.now() ?? 0;
  }

  /** Returns a function that says whether one frame's share of time, from now, still lasts. */
  budget(): () => boolean {
    const deadline = this.now() + FRAME_BUDGET;
    return () => this.now() < deadline;
  }

  /** Tells the display of a change. */
  announce(change: Change): void {
    this.#announceWorld();
    this.#display?.changed?.(change);
  }

  tell(notice: Notice): void {
    this.#display?.tell(notice);
  }

  /** Tells the player what went wrong, and pauses unless it was only a refused move. */
  fail(error: unknown): void {
    if (!(error instanceof IllegalMove)) this.pause();
    this.tell({ text: messageOf(error), error });
  }

  #record(
    kind: ChangeKind,
    action: () => void,
    { group, samples, kept = true, mayBeIdle }: HowToRecord,
  ): boolean {
    const { simulation, history } = this;
    this.jobs.interrupt(kind === 'generation' ? kind : 'change');
    let left = this.#attempt(action);
    if (!left) return false;
    const replaced = kind === 'board' || kind === 'deal' || left.board !== simulation.provenance.board;
    const isIdle = mayBeIdle && sameState(left, simulation.snapshot());
    if (replaced || (kept && !isIdle)) left = history.record(kind, left, group) ?? left;
    else if (!isIdle) history.forgetFuture();
    if (replaced) this.clockwork.restart(this.now());
    this.announce({ kind, replaced, left, samples });
    return true;
  }

  #frame(): void {
    const hasTime = this.budget();
    try {
      takeUpWrites(this.simulation.world);
      if (this.#rewoundTo?.revision !== this.simulation.revision) this.#noticeChanges();
      if (this.pilot)
        this.pilot.frame((period) => (this.#running ? this.clockwork.due(this.now(), period) : 0), hasTime);
      else if (this.#running) this.clockwork.runDue(() => this.now(), hasTime);
      else this.clockwork.collect();
      this.jobs.proceed(hasTime);
      const move = !this.pilot && this.#bots.think(this.now(), hasTime);
      if (move) this.#playBot(move);
    } catch (error) {
      this.#bots.giveUp();
      this.fail(error);
    }
    this.#announceWorld();
    this.#display?.draw();
  }

  /** A program can change the state without the runner hearing of it. Any change ends what could be redone. */
  #noticeChanges(): void {
    const { simulation, history } = this;
    const last = this.#rewoundTo;
    const isSame = last && history.target('redo') && sameState(last.state, simulation.snapshot());
    this.#rewoundTo = isSame ? { ...last, revision: simulation.revision } : undefined;
    if (!isSame) history.forgetFuture();
  }

  /** Makes a move, or a choice that prepares one, as a change that can be undone. */
  #play(input: Input, group: object): boolean {
    const wasStill = this.simulation.speed === 0;
    let played: Played | undefined;
    const how = { group, mayBeIdle: input.kind === 'stroke' };
    const worked = this.#record('edit', () => (played = give(this.simulation, input)), how);
    // A move that sets Life going, as a puzzle's Go does, must start the clock too, since an undo may have paused it.
    if (wasStill && this.simulation.speed > 0) this.resume();
    if (played) this.#turn = played === 'move' ? {} : group;
    // What was typed in a form is worth keeping on the shelf, even if it has only dealt a board.
    if (played && input.kind === 'command' && input.answers) this.announce({ kind: 'edit', replaced: false });
    return worked;
  }

  /** The move gets no entry of its own, so undo takes it back together with the player's. */
  #playBot(move: () => void): void {
    const left = this.#attempt(() => this.simulation.move({ kind: 'bot' }, move));
    if (!left) return this.#bots.giveUp();
    this.history.forgetFuture();
    this.announce({ kind: 'edit', replaced: false, left });
  }

  /** Returns the state from before an action. If that throws, nothing has changed and the player is told. */
  #attempt(action: () => void): Snapshot | undefined {
    try {
      if (this.pilot) throw new IllegalMove(this.pilot.refusal);
      return this.simulation.transact(action);
    } catch (error) {
      this.fail(error);
      return undefined;
    }
  }

  #announceWorld(): void {
    if (this.#world === this.simulation.world) return;
    this.#world = this.simulation.world;
    this.#display?.worldReplaced?.();
  }

  #hasClock(): boolean {
    return this.#display !== undefined && (this.simulation.can.runClock || this.isWatching);
  }
}
