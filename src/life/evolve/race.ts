// The automatic choice. One kernel leads. Now and then the other is given a copy of the pattern and a trial, and takes
// over if it goes faster. Trials take a small share of the time, so they come at growing intervals and grow with them.
import { reachOf } from '../cells/cell-set.ts';
import { Pattern } from '../cells/pattern.ts';
import { Quadtree } from '../cells/quadtree.ts';
import { LimitError, MAX_COORDINATE } from '../limits.ts';
import { parseRule } from '../rules/parse-rule.ts';
import { HashStepper } from './hash-stepper.ts';
import { MEGABYTE } from './start-kernel.ts';
import { TileRun } from './tile-run.ts';

const FIRST_TURN_MS = 8;

/** A trial's time, as a share of the leader's last turn. The tile kernel shows its speed at once, and HashLife slowly. */
const SHARES = { hash: 1 / 8, tiles: 1 / 32 };

/** Early in a run that would take the tile kernel this long, HashLife is the only hope, and gets more time than it. */
const HOPELESS = { ms: 20_000, withinMs: 500, share: 2 };

/** About what it takes to hand over a tile, and the fewest cells that one is likely to have. */
const HANDOVER = { ms: 0.004, bytes: 2048, cells: 20 };

/** A trial may always use this much memory, which the process has beside its budget. */
const SPARE_BYTES = 32 * MEGABYTE;

/** HashLife, holding a pattern. */
export function hashLifeFor(pattern: Pattern, megabytes: number): HashStepper {
  const stepper = new HashStepper(parseRule(pattern.rule).rule, megabytes);

  stepper.load(pattern.tree ?? Quadtree.fromCells(pattern.cellSet.below(2)), pattern.generation);
  return stepper;
}

export class Race {
  leader: TileRun | HashStepper;
  readonly #rule: string;
  readonly #megabytes: number;
  /** It is kept between its trials, since much of what it has learned will apply again. */
  #hashLife: HashStepper | null = null;
  #rival: TileRun | HashStepper | null = null;
  // Times are in milliseconds of work, so a pause between calls does not count.
  #worked = 0;
  #turn = { from: 0, until: FIRST_TURN_MS };
  /** Time for trials that has been earned and not yet used. */
  #credit = 0;

  constructor(pattern: Pattern, megabytes: number) {
    this.#rule = pattern.rule;
    this.#megabytes = megabytes;
    const needsHashLife = pattern.tree || reachOf(pattern.bounds) > MAX_COORDINATE / 2;
    this.leader = needsHashLife ? hashLifeFor(pattern, megabytes) : this.#tilesFor(pattern);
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
    if (this.#rival && this.#rival.generation >= goal) this.#endTrial(false);
    do {
      const zero = performance.now() - this.#worked;
      const hasTurn = (): boolean => performance.now() - zero < this.#turn.until;
      if (this.#rival) this.#runTrial(this.#rival, goal, () => hasTurn() && hasTime(), patience);
      else this.#runLeader(goal, () => hasTurn() && hasTime(), patience);
      this.#worked = performance.now() - zero;
      if (this.generation === goal) return;
      if (hasTurn()) continue;
      if (this.#rival) this.#endTrial(this.#rival.rate > this.leader.rate);
      else this.#considerTrial(goal);
    } while (hasTime());
  }

  #runLeader(goal: number, hasTime: () => boolean, patience: number): void {
    const { leader } = this;
    const end = leader instanceof TileRun ? Math.min(goal, leader.safeUntil) : goal;
    if (leader.generation < end) leader.advanceFor(end - leader.generation, hasTime, patience);
    else this.leader = hashLifeFor(this.#patternNow(), this.#megabytes);
  }

  #runTrial(rival: TileRun | HashStepper, goal: number, hasTime: () => boolean, patience: number): void {
    const end = rival instanceof TileRun ? Math.min(goal, rival.safeUntil) : goal;
    if (!withinLimits(() => rival.advanceFor(end - rival.generation, hasTime, patience)))
      this.#endTrial(false);
    else if (rival.generation === end) this.#endTrial(true);
  }

  #considerTrial(goal: number): void {
    const { leader } = this;
    const onTiles = leader instanceof TileRun;
    const msLeft = (goal - leader.generation) / leader.rate;
    const isHopeless = onTiles && msLeft > HOPELESS.ms && this.#worked < HOPELESS.withinMs;
    const share = isHopeless ? HOPELESS.share : SHARES[onTiles ? 'hash' : 'tiles'];
    this.#credit += share * (this.#worked - this.#turn.from);

    const tiles = onTiles ? leader.tiles : leader.population / HANDOVER.cells;
    const room = Math.max(SPARE_BYTES, (this.#megabytes * MEGABYTE - leader.bytes) / 4);
    const canAfford = 2 * tiles * HANDOVER.ms < this.#credit && tiles * HANDOVER.bytes < room;
    const start = performance.now();
    if (!canAfford || msLeft < 4 * this.#credit || !withinLimits(() => this.#loadRival(room)))
      return this.#beginTurn();
    // A handover that took longer than expected is paid for by the next trials.
    const length = Math.max(this.#credit - (performance.now() - start), this.#credit / 2);
    this.#credit -= performance.now() - start + length;
    this.#turn = { from: this.#worked, until: this.#worked + length };
  }

  #loadRival(room: number): void {
    if (this.leader instanceof HashStepper) return void (this.#rival = this.#tilesFor(this.#patternNow()));
    this.#hashLife ??= new HashStepper(parseRule(this.#rule).rule, this.#megabytes);
    this.#hashLife.ceiling = room;
    this.#hashLife.load(this.leader.toTree(), this.generation);
    this.#rival = this.#hashLife;
  }

  #endTrial(rivalWon: boolean): void {
    if (rivalWon && this.#rival) {
      this.leader = this.#rival;
      if (this.#hashLife) this.#hashLife.ceiling = Infinity;
      this.#hashLife = null;
    }
    this.#rival = null;
    this.#beginTurn();
  }

  #beginTurn(): void {
    this.#turn = { from: this.#worked, until: 1.5 * this.#worked + FIRST_TURN_MS };
  }

  #tilesFor(pattern: Pattern): TileRun {
    return new TileRun(pattern, this.#megabytes, { skipsCycles: false });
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
