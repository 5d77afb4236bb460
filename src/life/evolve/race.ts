// The automatic choice. One kernel leads. Now and then the other is given a copy of the pattern and a trial, and takes
// over if it goes faster. Trials take a small share of the time, so they come at growing intervals and grow with them.
import { reachOf } from '../cells/cell-set.ts';
import { Pattern } from '../cells/pattern.ts';
import { LimitError, MAX_COORDINATE } from '../limits.ts';
import { HashStepper } from './hash-stepper.ts';
import { TileRun } from './tile-run.ts';
import {
  creditAfter,
  HANDOVER,
  leastTrial,
  looksChaotic,
  RESCUE_MS,
  roomForTrial,
  timeToCatchUp,
  USUAL_CELLS_PER_TILE,
} from './trial-costs.ts';

type Runner = TileRun | HashStepper;

/** A turn is the time that one kernel runs before the next decision. A trial is a turn of the rival. */
const FIRST_TURN_MS = 8;

/** So that someone who is watching sees no long pause, a trial and a turn last at most this many times `patience`. */
const LONGEST = { trial: 4, turn: 64 };

/** How many times as fast each must be to take over. A trial is short, and HashLife tends to speed up as it learns. */
const MARGINS = { hash: 1.15, tiles: 1.5 };

/** Rows start on tiles if they are this many cells inside the edge of what tiles hold. Making a tree of them can be slow. */
const LEAST_ROOM = 64;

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
  #lastPopulation = 0;
  /** Time for trials that has been earned and not yet used. */
  #credit = 0;
  #cellsPerTile = USUAL_CELLS_PER_TILE;

  constructor(pattern: Pattern, megabytes: number) {
    this.#rule = pattern.rule;
    this.#megabytes = megabytes;
    const onTiles = pattern.tree
      ? looksChaotic(pattern.tree, megabytes)
      : reachOf(pattern.bounds) < MAX_COORDINATE - LEAST_ROOM;
    this.leader = onTiles ? new TileRun(pattern, megabytes) : HashStepper.holding(pattern, megabytes);
    this.#turn = { from: 0, until: FIRST_TURN_MS, generation: pattern.generation };
  }

  get generation(): number {
    return this.leader.generation;
  }

  get population(): number {
    return this.leader.population;
  }

  /** Goes forward until `generations` are done or time is up. `patience` is the milliseconds that a step should take. */
  advanceFor(generations: number, hasTime: () => boolean, patience: number): void {
    const goal = this.generation + generations;
    // A trial that an earlier call began may have gone too far for this one.
    if (this.#rival && this.#rival.generation >= goal) this.#endTrial(false, patience);
    do {
      if (!this.#rival && this.#worked >= this.#turn.until) this.#considerTrial(goal, patience);
      const rival = this.#rival;
      if (rival) this.#runTrial(rival, goal, hasTime, patience);
      else if (this.generation < this.leader.safeUntil) this.#runLeader(goal, hasTime, patience);
      else this.leader = HashStepper.holding(this.#patternNow(), this.#megabytes);
    } while (this.generation < goal && hasTime());
  }

  #run(runner: Runner, goal: number, hasTime: () => boolean, patience: number): void {
    const zero = performance.now() - this.#worked;
    const goesOn = (): boolean => performance.now() - zero < this.#turn.until && hasTime();
    runner.advanceFor(Math.min(goal, runner.safeUntil) - runner.generation, goesOn, patience);
    this.#worked = performance.now() - zero;
  }

  #runLeader(goal: number, hasTime: () => boolean, patience: number): void {
    const { leader } = this;
    try {
      this.#run(leader, goal, hasTime, patience);
    } catch (error) {
      if (!(error instanceof LimitError && leader instanceof TileRun)) throw error;
      // HashLife has higher limits.
      if (!this.#catchUp(leader, RESCUE_MS, patience)) throw error;
    }
  }

  /** Runs HashLife from where the tiles began. If the pattern is regular it soon gets as far, and takes over. */
  #catchUp(leader: TileRun, ms: number, patience: number): boolean {
    const end = performance.now() + ms;
    const ran = withinLimits(() => {
      const hashLife = this.#hashLifeWith(leader.start);
      hashLife.advanceFor(leader.generation - hashLife.generation, () => performance.now() < end, Infinity);
    });
    if (!ran || this.#hashLife?.generation !== leader.generation) return false;
    this.#rival = this.#hashLife;
    this.#endTrial(true, patience);
    return true;
  }

  #runTrial(rival: Runner, goal: number, hasTime: () => boolean, patience: number): void {
    // A limit that HashLife has met lies ahead of the tiles too, so it takes over, and soon reports that limit.
    if (!withinLimits(() => this.#run(rival, goal, hasTime, patience)))
      return this.#endTrial(rival instanceof HashStepper && rival.hasOutgrown, patience);
    if (this.#worked < this.#turn.until && rival.generation < Math.min(goal, rival.safeUntil)) return;
    this.#endTrial(
      this.#rateOf(rival) > this.#leaderRate * MARGINS[rival instanceof TileRun ? 'tiles' : 'hash'],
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
    const { population } = leader;
    const tiles = onTiles ? leader.tiles : population / this.#cellsPerTile;
    const left = goal - leader.generation;
    const [worked, turn] = [this.#worked, this.#worked - this.#turn.from];
    const standing = {
      onTiles,
      tried: this.#hashLife !== null,
      rate,
      rateBefore: this.#leaderRate,
      tiles,
      population,
      populationBefore: this.#lastPopulation,
      left,
      turn,
      worked,
    };
    this.#credit = creditAfter(this.#credit, standing);
    [this.#leaderRate, this.#lastPopulation] = [rate, population];

    const canAfford = leastTrial(tiles) < this.#credit && tiles * HANDOVER.bytes < this.#room;
    if (onTiles && !canAfford) {
      const ms = timeToCatchUp(this.#credit, leader.start.population, standing);
      if (ms > 0 && this.#catchUp(leader, ms, patience)) return;
    }
    const start = performance.now();
    const isLoaded = canAfford && withinLimits(() => this.#loadRival());
    const handover = performance.now() - start;
    // The tile kernel shows its speed at once.
    const wanted = onTiles ? LONGEST.trial * patience : Math.max(FIRST_TURN_MS / 2, handover / 2);
    const length = Math.min(Math.max(this.#credit - handover, this.#credit / 2), wanted);
    // A handover that took longer than expected is paid for by the next trials.
    if (canAfford) this.#credit = Math.min(0, this.#credit - handover - length);
    this.#beginTurn(patience, isLoaded ? length : undefined);
  }

  #loadRival(): void {
    const { leader } = this;
    if (leader instanceof HashStepper) this.#hashLife = leader.bytes <= this.#room ? leader : null;
    else this.#cellsPerTile = Math.max(1, leader.population / (leader.tiles + 1));
    const pattern = this.#patternNow();
    this.#rival =
      leader instanceof TileRun ? this.#hashLifeWith(pattern) : new TileRun(pattern, this.#megabytes);
  }

  #hashLifeWith(pattern: Pattern): HashStepper {
    this.#hashLife ??= new HashStepper(this.#rule, this.#megabytes);
    this.#hashLife.ceiling = this.#room;
    this.#hashLife.load(pattern);
    return this.#hashLife;
  }

  /** The bytes that the rival may use. */
  get #room(): number {
    return roomForTrial(this.#megabytes, this.leader.bytes);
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
