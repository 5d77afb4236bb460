import { Controls } from '../engine/input/controls.ts';
import { rounded } from '../engine/input/give.ts';
import { TICKS_A_SECOND } from '../engine/input/tick.ts';
import type { Simulation } from '../engine/state/simulation.ts';
import { sameState, type Snapshot } from '../engine/state/snapshot.ts';
import { IllegalMove } from '../interfaces/errors.ts';
import { isSteering, type Input } from '../interfaces/input.ts';
import { messageOf } from '../life/arguments.ts';
import type { Pilot } from '../session/pilot.ts';
import type { Runner } from '../session/runner.ts';
import { Agreement } from './agreement.ts';
import type { Match } from './match.ts';
import { PROTOCOL, readMessage, type Beat, type Frame, type Message } from './messages.ts';
import { Rollback } from './rollback.ts';
import { forSeat, holdAll, type RoomMove } from './seats.ts';
import { readState, writeState } from './state.ts';
import { Turns } from './turns.ts';

/** A player sends their state no more often than this, whoever asks. */
const STATE_MS = 600;
/** Input goes out two ticks at a time, which is 30 messages a second. */
const TICKS_A_MESSAGE = 2;
/** A turn-based game's moves go out once a frame, as a stroke is a move for each cell, or sooner if there are this many. */
const MOVES_A_MESSAGE = 100;

const OTHER_GAME = 'The other device has another game, or another version of this one. Reload on both.';
const DRIFTED = 'The devices had drifted apart, and have been brought together.';

/** What a device must keep of a room to come back to it. */
export interface Memory extends Pick<Beat, 'seat' | 'taken' | 'at' | 'pause'> {
  /** The confirmed state. Without it, that is the present one. */
  readonly save?: string;
}

export const INVITER: Memory = { seat: 0, taken: 1, at: 0, pause: 1 };
export const NEWCOMER: Memory = { seat: null, taken: 0, at: -1, pause: 0 };

/** One device's part in a room: it joins the runner, the match and the agreement. It knows nothing of sockets or pages. */
export class Room implements Pilot {
  readonly refusal = 'That cannot be done in a room.';
  readonly agreement: Agreement;
  readonly #runner: Runner;
  readonly #simulation: Simulation;
  readonly #controls = new Controls();
  readonly #told = new Set<string>();
  /** The moves that were made in the moment when the players were agreeing on the state. */
  readonly #postponed: RoomMove[] = [];
  #match: Match;
  /** There is one while the connection lasts. */
  #send: ((text: string) => void) | undefined;
  #stateSent = -Infinity;
  #wasRunning = false;
  /** The confirmed state that the display last heard of. */
  #announced: Snapshot;
  #edited: object | undefined;

  constructor(runner: Runner, { save, at, ...known }: Memory) {
    const { simulation } = runner;
    const { plugins, registry } = simulation;
    [this.#runner, this.#simulation] = [runner, simulation];
    const game = [PROTOCOL, ...plugins.map(({ name, version = 1 }) => `${name} ${version}`)].join();
    this.agreement = new Agreement(registry.seats.names.length, { game, ...known });
    const [present, kept] = [simulation.snapshot(), save && readState(simulation, save)];
    // After a reload the page has opened this very state, from its entry in My boards.
    if (kept && !sameState(kept, present)) simulation.restore(kept);
    this.#match = this.#begin(at);
    this.#announced = present;
    runner.pause();
    runner.history.clear();
    runner.pilot = this;
  }

  get memory(): Memory {
    const [{ seat, taken, pause }, { at, state }] = [this.agreement.self, this.#match];
    return { seat, taken, pause, at, save: at < 0 ? undefined : writeState(this.#simulation, state) };
  }

  get seat(): number | null {
    return this.agreement.self.seat;
  }

  get isConnected(): boolean {
    return this.#send !== undefined;
  }

  /** Says whether the tab is hidden. A game that runs by the clock cannot go on meanwhile. */
  setHidden(isHidden: boolean): void {
    this.agreement.self.hidden = isHidden && this.#match instanceof Rollback;
  }

  connect(send: (text: string) => void): void {
    this.#send = send;
    this.update();
  }

  disconnect(): void {
    this.#sendSteps(1);
    this.#say({ type: 'bye', id: this.agreement.self.id });
    this.#send = undefined;
    this.agreement.expire(Infinity);
    this.agreement.part();
    this.#match.settle();
  }

  /** Leaves the confirmed state to go on with on this device alone. */
  leave(): void {
    this.disconnect();
    this.#simulation.play.controls.all = [];
    this.#runner.pilot = undefined;
    this.#runner.pause();
  }

  give(given: Input): boolean {
    const input = forSeat(this.#simulation.registry, this.#match.seat ?? 0, given);
    if (!isSteering(input)) return this.#move(input as RoomMove);
    this.#controls.set({ ...input, ...('x' in input && rounded(input)) });
    // A turn-based game may show where the pointer is. Each move brings its own controls.
    if (this.#match instanceof Turns) this.#simulation.play.controls.set(input);
    return true;
  }

  playAgain(): boolean {
    const worked = this.#move({ kind: 'again' });
    if (worked) this.#runner.resume();
    return worked;
  }

  frame(due: (period: number) => number): void {
    this.update(due(1000 / TICKS_A_SECOND));
  }

  receive(text: unknown): void {
    const message = readMessage(text);
    if (message?.type === 'beat' && message.game !== this.agreement.self.game) this.#tellOnce(OTHER_GAME);
    else if (message?.type === 'beat') this.agreement.hear(message, this.#runner.now(), this.#match);
    else if (message) this.#hearPlayer(message);
    // A hidden tab has no frames, and must still answer.
    if (message && message.type !== 'steps') this.update();
  }

  /** Plays what is due and says what is new. Call it about once a second, even while there are no frames. */
  update(due = 0): void {
    const [{ agreement }, now] = [this, this.#runner.now()];
    const { self } = agreement;
    agreement.expire(now);
    if (!self.ready) this.#match.settle();
    if (self.seat !== this.#match.seat) this.#match = this.#begin(-1);
    if (self.drifted) this.#tellOnce(DRIFTED);
    this.#sharePause();
    try {
      if (agreement.mustSendState(this.#match) && now - this.#stateSent >= STATE_MS) this.#sendState(now);
      if (self.ready && this.#match instanceof Rollback) this.#run(this.#match, due);
    } catch (error) {
      this.#tellOnce(messageOf(error), error);
      this.#runner.pause();
    }
    if (self.ready || agreement.missing.length > 0)
      for (const move of this.#postponed.splice(0)) this.#move(move);
    this.#sendSteps(this.#runner.running ? TICKS_A_MESSAGE : 1);
    const beat = this.isConnected && agreement.takeBeat(now, this.#match);
    if (beat) this.#say(beat);
    this.#announce(self.seat !== null);
  }

  #move(move: RoomMove): boolean {
    const [{ self, missing }, match] = [this.agreement, this.#match];
    try {
      if (self.seat === null && self.ready) throw new IllegalMove('You are watching.');
      if (match.at < 0 || self.seat === null || !(self.ready || match instanceof Turns))
        throw new IllegalMove('Wait until all the players are there.');
      // A player may take their turn while the other is away, and the state then brings it to them.
      if (self.ready || missing.length > 0) match.move(move, this.#sample());
      else this.#postponed.push(move);
    } catch (error) {
      this.#runner.fail(error);
      return false;
    }
    this.#sendSteps(MOVES_A_MESSAGE);
    return true;
  }

  /** Sends this seat's input, if there are at least so many steps of it. */
  #sendSteps(least: number): void {
    const { id, epoch, ready } = this.agreement.self;
    if (!ready) return;
    for (let steps; (steps = this.#match.takeUnsent(least));)
      this.#say({ type: 'steps', id, epoch, ...steps });
  }

  #run(match: Rollback, due: number): void {
    const { seat, pause } = this.agreement.self;
    if (seat !== null) match.addSteps(pause % 2 === 1 ? match.dueInPause : due, () => this.#sample());
    match.play();
  }

  #sample(): Frame['holds'] {
    const holds = this.#controls.all as Frame['holds'];
    this.#controls.forgetTaps();
    return holds;
  }

  /** A player's Pause stops all, and their Continue starts all, as long as all are there. */
  #sharePause(): void {
    const [runner, { self }] = [this.#runner, this.agreement];
    if (self.hidden) runner.pause();
    const isNews = runner.running !== this.#wasRunning && runner.running === (self.pause % 2 === 1);
    const areAllThere = self.ready && this.agreement.away.length === 0;
    if (isNews && self.seat !== null && (areAllThere || !runner.running)) self.pause++;
    if (self.pause % 2 === 1) runner.pause();
    else if (self.ready) runner.resume();
    this.#wasRunning = runner.running;
  }

  #hearPlayer(message: Exclude<Message, Beat>): void {
    const [{ agreement }, match] = [this, this.#match];
    const { id, ready, epoch } = agreement.self;
    const seat = agreement.seatOf(message.id);
    if (message.type === 'bye') return agreement.remove(message.id);
    if (seat === undefined || message.epoch !== epoch) return;
    try {
      if (message.type === 'steps') {
        if (ready && !match.receive(seat, message)) agreement.drift();
      } else if (ready) match.sendAgain(message.at);
      // Two who arrive at once may both claim a seat, and only the one whom the sender has heard can play.
      else if (match.seat === null || (message.at >= match.at && message.players.includes(id)))
        this.#adopt(message.save, message.at);
    } catch (error) {
      this.#tellOnce("The other player's game could not be opened.", error);
    }
  }

  #sendState(now: number): void {
    const [{ id, epoch, ready }, { at, state }] = [this.agreement.self, this.#match];
    [this.#stateSent, this.agreement.isAsked] = [now, false];
    const save = writeState(this.#simulation, state);
    const players = this.agreement.others.map((other) => other.id);
    this.#say({ type: 'state', id, epoch, at, players, save });
    if (ready) this.#match.sendAgain(at);
    // It reads its own text too, since whatever a save leaves out must be left out on every device.
    else this.#adopt(save, at);
  }

  #adopt(save: string, at: number): void {
    const { state, at: own } = this.#match;
    this.#simulation.restore(readState(this.#simulation, save, own < 0 ? undefined : state.board));
    this.#match = this.#begin(at);
    this.agreement.self.ready = true;
    this.#announce(false);
  }

  #begin(at: number): Match {
    const [simulation, { seat }] = [this.#simulation, this.agreement.self];
    holdAll(simulation, []);
    if (!simulation.can.runClock) return new Turns(simulation, seat, at);
    const onFailure = (error: unknown): void => this.#runner.fail(error);
    return Object.assign(new Rollback(simulation, seat, at), { onFailure });
  }

  #say(message: Message): void {
    this.#send?.(JSON.stringify(message));
  }

  /** Tells the display of a new confirmed state. The first that is `played` on a board counts as an edit, so that it is kept. */
  #announce(played: boolean): void {
    const [left, { state, at }] = [this.#announced, this.#match];
    if (state === left || at < 0) return;
    const replaced = left.board !== state.board;
    const isEdit = played && !replaced && (this.#match instanceof Turns || this.#edited !== state.board);
    if (isEdit) this.#edited = state.board;
    this.#announced = state;
    this.#runner.announce({ kind: isEdit ? 'edit' : 'generation', replaced, left });
  }

  #tellOnce(text: string, cause?: unknown): void {
    const error = messageOf(cause) === text ? cause : new Error(text, { cause });
    if (!this.#told.has(text)) this.#runner.tell({ text, error });
    this.#told.add(text);
  }
}
