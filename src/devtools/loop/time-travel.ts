// Going back in a game's own past, and playing its input again. Both end by going on from the moment shown.
import { tick, TICKS_A_SECOND } from '../../engine/input/tick.ts';
import type { Snapshot } from '../../engine/state/snapshot.ts';
import { PluginError } from '../../interfaces/errors.ts';
import { isSteering, type Hold, type Input } from '../../interfaces/input.ts';
import { messageOf } from '../../life/arguments.ts';
import { formatCount } from '../../life/limits.ts';
import type { Page } from '../../page/page.ts';
import { Player } from '../../page/replay/player.ts';
import { pastOf } from '../../replay/past.ts';
import { replayOf, type Replay } from '../../replay/replay.ts';
import { Timeline } from '../../replay/timeline.ts';
import type { Steps } from '../../session/jobs.ts';
import { continueRun, runOf, type Run } from './runs.ts';

/** Only the end of a long run is played at normal speed: this many ticks, or steps of a game without them. */
const SHOWN = { ticks: 10 * TICKS_A_SECOND, steps: 20 };

/** Why some input cannot be played to its end, and how the controls were held there. */
interface Stop {
  readonly error: unknown;
  readonly holds: readonly Hold[];
}

/** Shows the past. To play, or to make a move, is to go on from there. */
class PastPlayer extends Player {
  override readonly refusal = 'The Timeline is in the past. Play first, to go on from this moment.';
  /** Whether it plays the input by itself. */
  isPlaying = false;
  onStop = (): void => {};
  readonly #page: Page;
  /** The run, with how much of it comes before this replay. */
  readonly #run: Run;
  /** Whether the replay ends in the player's own game. */
  readonly #isOwnPast: boolean;
  readonly #steering = new Map<string, Input>();

  constructor(page: Page, run: Run, replay: Replay, played?: Timeline) {
    super(page, replay, played);
    [this.#page, this.#run, this.#isOwnPast] = [page, run, !played];
  }

  override give(input: Input): boolean {
    if (isSteering(input)) this.#steering.set(input.kind + ('name' in input ? input.name : ''), input);
    if (isSteering(input) || this.isPlaying) return false;
    this.goOn();
    return this.#page.runner.give(input);
  }

  override frame(due: (period: number) => number, hasTime: () => boolean): void {
    const { runner } = this.#page;
    if (runner.running && !this.isPlaying) {
      this.goOn();
      return runner.resume();
    }
    super.frame(due, hasTime);
    if (this.isPlaying && this.timeline.playback.isOver) {
      this.goOn();
      return this.onStop();
    }
    this.isPlaying &&= runner.running;
    if (!this.isPlaying && !runner.isInspected) this.goOn();
  }

  /** Makes the moment that is shown the player's own game, paused. */
  goOn(): void {
    const { runner, simulation } = this.#page;
    const { at, length } = this;
    if (this.#isOwnPast && at === length) this.close();
    else {
      const state = this.closeWithState();
      runner.change('board', () => simulation.restore(state));
      continueRun(simulation, { ...this.#run, at: this.#run.at + at });
    }
    for (const input of this.#steering.values()) runner.give(input);
  }
}

export class TimeTravel {
  readonly #page: Page;
  /** The length of the present past, as of a revision. A snapshot in each frame would be wasted on a still game. */
  #measured = { revision: -1, length: 0 };

  constructor(page: Page) {
    this.#page = page;
  }

  get #player(): PastPlayer | undefined {
    const { pilot } = this.#page.runner;
    return pilot instanceof PastPlayer ? pilot : undefined;
  }

  /** Whether something else is moving the game, such as the player of a shared replay. */
  get isBarred(): boolean {
    return this.#page.runner.pilot !== this.#player;
  }

  get isPlayingInput(): boolean {
    return this.#player?.isPlaying ?? false;
  }

  /** The step that is shown, and how many the Timeline has. */
  get place(): { at: number; length: number } {
    const { simulation } = this.#page;
    if (this.#player) return { at: this.#player.at, length: this.#player.length };
    if (this.#measured.revision !== simulation.revision) {
      const { length = 0, earlier } = pastOf(simulation.snapshot()) ?? {};
      this.#measured = { revision: simulation.revision, length: length + (earlier?.length ?? 0) };
    }
    return { at: this.#measured.length, length: this.#measured.length };
  }

  seek(step: number): void {
    const page = this.#page;
    page.runner.pause();
    if (this.#player) return this.#player.seek(step);
    const state = page.simulation.snapshot();
    const [replay, run] = [replayOf(state), runOf(state)];
    if (step >= replay.length || replay.length === 0) return;
    const player = new PastPlayer(page, { ...run, at: run.at - replay.length }, replay);
    player.seek(step);
  }

  /** One step either way. Forward from the end of the Timeline, that is a new tick or generation. */
  step(way: 1 | -1): void {
    const { runner, simulation } = this.#page;
    const { at, length } = this.place;
    if (at + way <= length) return this.seek(at + way);
    this.goOn();
    runner.pause();
    if (simulation.can.tick) runner.passTime(() => tick(simulation));
    else runner.step();
  }

  goOn(): void {
    this.#player?.goOn();
  }

  /** Plays all the input since the deal, with the code as it is now, for as far as that goes. */
  playInput(): void {
    const { runner, simulation } = this.#page;
    this.goOn();
    runner.pause();
    const state = simulation.snapshot();
    if (runOf(state).length === 0) return runner.tell({ text: 'Nothing has been played since the deal.' });
    runner.jobs.start({ kind: 'journey', steps: this.#tryInput(state), outlasts: 'anything' });
  }

  /** A copy plays first, to find where the input now stops. */
  *#tryInput(state: Snapshot): Steps {
    const known = runOf(state);
    // It stays the same board, and so keeps its entry in My boards.
    const run = { ...known, origin: { ...known.origin, board: state.board }, at: 0 };
    const copy = this.#page.simulation.copy(run.origin);
    const timeline = new Timeline(run, copy);
    const { playback } = timeline;
    let stop: Stop | undefined;
    try {
      while (!playback.isOver) {
        if (copy.play.result !== null && ['tick', 'generation'].includes(playback.coming.kind))
          throw new Error('The game is over.');
        timeline.step();
        yield { label: 'Playing your input', share: playback.at / run.length };
      }
    } catch (error) {
      stop = { error, holds: copy.play.controls.all };
    }
    return () => this.#showInput(run, timeline, stop);
  }

  #showInput(run: Run, played: Timeline, stop: Stop | undefined): void {
    const { runner, simulation } = this.#page;
    const length = played.playback.at;
    const player = new PastPlayer(this.#page, run, { ...run, length }, played);
    player.onStop = () => {
      if (!stop) return;
      const where = `Your input now stops after ${formatCount(length)} of its ${formatCount(run.length)} steps.`;
      if (!(stop.error instanceof PluginError))
        return runner.tell({ text: `${where} ${messageOf(stop.error)}` });
      // The error's replay ends with the controls as they are held.
      const { controls } = simulation.play;
      const own = controls.all;
      controls.all = stop.holds;
      runner.fail(stop.error);
      controls.all = own;
    };
    player.isPlaying = true;
    runner.resume();
    player.seek(length - (simulation.can.tick ? SHOWN.ticks : SHOWN.steps));
  }
}
