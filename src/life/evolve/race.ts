// The automatic choice. One kernel leads. Now and then the other is given a copy of the pattern and a trial, and takes
// over if it goes faster. Trials take a small share of the time, so they come at growing intervals and grow with them.
import { reachOf } from '../cells/cell-set.ts';
import { Pattern } from '../cells/pattern.ts';
import { LimitError, MAX_COORDINATE } from '../limits.ts';
import { HashStepper } from './hash-stepper.ts';
import { MEGABYTE } from './start-kernel.ts';
import { TileRun } from './tile-run.ts';
import { guessTiles, HANDOVER, looksChaotic, trialShare } from './trial-costs.ts';

type Runner = TileRun | HashStepper;

const FIRST_TURN_MS = 8;

/** So that someone who is watching sees no long pause, a trial and a turn are at most this many steps long. */
const LONGEST = { trial: 4, turn: 64 };

/** HashLife tends to speed up as it learns, so the tile kernel must be this many times as fast to take over. */
const TILE_MARGIN = 2;

/** A trial may always use this much memory, which the process has beside its budget. */
const SPARE_BYTES = 32 * MEGABYTE;

export class Race {
  leader: Runner;
  readonly #rule: string;
  readonly #megabytes: number;
  /** It is kept between its trials, since much of what it has learned will apply again. */
  #hashLife: HashStepper | null = null;
  #rival: Runner | null = null;
  // Times are in milliseconds of work, so a pause between calls does not count.
  #worked = 0;
  #turn: { from: number; until: number; generation: number };
  /** The generations in each millisecond of the leader's last turn. */
  #leaderRate = 0;
  /** Time for trials that has been earned and not yet used. */
  #credit = 0;

  constructor(pattern: Pattern, megabytes: number) {
    this.#rule = pattern.rule;
    this.#megabytes = megabytes;
    const onTiles = pattern.tree
      ? looksChaotic(pattern.tree, megabytes)
      : reachOf(pattern.bounds) < MAX_COORDINATE / 2;
    this.leader = onTiles ? new TileRun(pattern, megabytes) : HashStepper.holding(pattern, megabytes);
    this.#turn = { from: 0, until: FIRST_TURN_MS, generation: pattern.generation };
  }

  get generation(): number {
    return this.leader.generation;
  }

  get population(): number {
    return this.leader.population;
  }

  advanceFor(generations: number, hasTime: () => boolean, patience: number): void {
    const goal = this.generation + generations;
    // A trial that an earlier call began may have gone too far for this one.
    if (this.#rival && this.#rival.generation >= goal) this.#endTrial(false, patience);
    do {
      if (!this.#rival && this.#worked >= this.#turn.until) this.#considerTrial(goal, patience);
      const rival = this.#rival;
      if (rival) this.#runTrial(rival, goal, hasTime, patience);
      else if (this.generation < this.leader.safeUntil) this.#run(this.leader, goal, hasTime, patience);
      else this.leader = HashStepper.holding(this.#patternNow(), this.#megabytes);
    } while (this.generation < goal && hasTime());
  }

  #run(runner: Runner, goal: number, hasTime: () => boolean, patience: number): void {
    const zero = performance.now() - this.#worked;
    const goesOn = (): boolean => performance.now() - zero < this.#turn.until && hasTime();
    runner.advanceFor(Math.min(goal, runner.safeUntil) - runner.generation, goesOn, patience);
    this.#worked = performance.now() - zero;
  }

  #runTrial(rival: Runner, goal: number, hasTime: () => boolean, patience: number): void {
    if (!withinLimits(() => this.#run(rival, goal, hasTime, patience)))
      return this.#endTrial(false, patience);
    if (this.#worked < this.#turn.until && rival.generation < Math.min(goal, rival.safeUntil)) return;
    this.#endTrial(
      this.#rateOf(rival) > this.#leaderRate * (rival instanceof TileRun ? TILE_MARGIN : 1),
      patience,
    );
  }

  /** HashLife's steps are few and grow longer, so its last says more than its average. */
  #rateOf(runner: Runner): number {
    const average = (runner.generation - this.#turn.generation) / (this.#worked - this.#turn.from);
    return Math.max(average, runner instanceof HashStepper ? runner.rate : 0);
  }

  #considerTrial(goal: number, patience: number): void {
    const { leader } = this;
    const onTiles = leader instanceof TileRun;
    const rate = this.#rateOf(leader);
    const tiles = onTiles ? leader.tiles : guessTiles(leader.population);
    const left = goal - leader.generation;
    const share = trialShare({
      onTiles,
      rate,
      rateBefore: this.#leaderRate,
      tiles,
      left,
      worked: this.#worked,
    });
    this.#leaderRate = rate;
    this.#credit += share * (this.#worked - this.#turn.from);

    const room = Math.max(SPARE_BYTES, (this.#megabytes * MEGABYTE - leader.bytes) / 4);
    const canAfford = share > 0 && 2 * tiles * HANDOVER.ms < this.#credit && tiles * HANDOVER.bytes < room;
    const start = performance.now();
    const isLoaded = canAfford && withinLimits(() => this.#loadRival(room));
    const handover = performance.now() - start;
    const length = Math.min(Math.max(this.#credit - handover, this.#credit / 2), LONGEST.trial * patience);
    // A handover that took longer than expected is paid for by the next trials.
    if (canAfford) this.#credit = Math.min(0, this.#credit - handover - length);
    this.#beginTurn(patience, isLoaded ? length : undefined);
  }

  #loadRival(room: number): void {
    const pattern = this.#patternNow();
    if (this.leader instanceof HashStepper) {
      this.#hashLife = this.leader.bytes <= room ? this.leader : null;
      this.#rival = new TileRun(pattern, this.#megabytes);
    } else {
      this.#hashLife ??= new HashStepper(this.#rule, this.#megabytes);
      this.#hashLife.ceiling = room;
      this.#hashLife.load(pattern);
      this.#rival = this.#hashLife;
    }
  }

  #endTrial(rivalWon: boolean, patience: number): void {
    if (rivalWon && this.#rival) this.leader = this.#rival;
    if (this.leader instanceof HashStepper) this.leader.ceiling = Infinity;
    this.#rival = null;
    this.#beginTurn(patience);
  }

  #beginTurn(
    patience: number,
    length = Math.min(this.#worked / 2 + FIRST_TURN_MS, LONGEST.turn * patience),
  ): void {
    this.#turn = { from: this.#worked, until: this.#worked + length, generation: this.generation };
  }

  #patternNow(): Pattern {
    return new Pattern(this.leader.toTree(), { rule: this.#rule, generation: this.generation });
  }
}

function withinLimits(work: () => void): boolean {
  try {
    work();
    return true;
  } catch (error) {
    if (!(error instanceof LimitError)) throw error;
    return false;
  }
}
