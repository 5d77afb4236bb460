// Rough costs, by which race.ts decides when a trial is worth its time. A wrong guess only ever costs speed.
import type { Quadtree } from '../cells/quadtree.ts';
import { MAX_POPULATION } from '../limits.ts';
import { MEGABYTE } from './start-kernel.ts';

/** What it takes to hand one tile's cells from one kernel to the other. */
export const HANDOVER = { ms: 0.004, bytes: 2048 };

/** How many tiles the tile kernel takes through a generation in a millisecond, when all are awake. */
const TILES_PER_MS = 40_000;

/** A trial is worth its handover only if it is this many times as long. */
const LEAST_TRIAL = 8;

/** HashLife is slow until it has learned the commonest squares, which takes about this long. */
const WARM_UP_MS = 70;

/** A run that would take the tile kernel longer than this has no hope but HashLife. */
const HOPELESS_MS = 20_000;

/** How long HashLife is given to catch up with tiles that cannot go on, or cannot afford a trial. */
export const RESCUE_MS = 500;

/** For this long, HashLife is tried generously: a win now saves nearly all of the run. */
const OPENING_MS = { usual: 150, hopeless: 500 };

/** The bytes that a trial may use: a share of what the leader leaves, or else a little beside the budget. */
export function roomForTrial(megabytes: number, leaderBytes: number): number {
  return Math.max(32 * MEGABYTE, (megabytes * MEGABYTE - leaderBytes) / 8);
}

/** With more than this, a pattern is most likely a soup that has not yet calmed down. */
const SOUP_CELLS_PER_TILE = 100;

/** As in the ash of a soup. */
export const USUAL_CELLS_PER_TILE = 20;

/** Whether a tree is like a soup: it fills its box, few of its squares are alike, and tiles can hold it. */
export function looksChaotic({ population, bounds, squares }: Quadtree, megabytes: number): boolean {
  const area = bounds ? bounds.width * bounds.height : 0;
  const fits = population < MAX_POPULATION / 2 && area < megabytes * MEGABYTE;
  return fits && area < 50 * population && squares.byteLength > population / 4;
}

/** How the leader's last turn went. Rates are generations in a millisecond. */
interface Standing {
  readonly onTiles: boolean;
  /** Whether HashLife has had a trial yet. */
  readonly tried: boolean;
  readonly rate: number;
  readonly rateBefore: number;
  readonly tiles: number;
  readonly population: number;
  readonly populationBefore: number;
  /** The generations still to go. */
  readonly left: number;
  /** The milliseconds of the turn, and of the whole run so far. */
  readonly turn: number;
  readonly worked: number;
}

/**
 * A pattern can grow faster than it earns a trial, and would then stay on tiles for good. This is how long HashLife may
 * then have to catch up from the beginning, which needs no handover.
 */
export function timeToCatchUp(credit: number, startPopulation: number, standing: Standing): number {
  const { rate, tiles, population, populationBefore, left, turn, worked } = standing;
  if (left / rate > HOPELESS_MS && turn > RESCUE_MS) return Math.min(turn / 4, RESCUE_MS);
  const breeds = population > 2 * startPopulation && population > 1.1 * populationBefore;
  return breeds && isSparse(population, tiles) && worked < OPENING_MS.usual
    ? Math.min(credit, worked / 2)
    : 0;
}

function isSparse(population: number, tiles: number): boolean {
  return population < SOUP_CELLS_PER_TILE * tiles;
}

/** The shortest trial that is worth having. */
export function leastTrial(tiles: number): number {
  return LEAST_TRIAL * HANDOVER.ms * tiles;
}

/** The time that the other kernel may have for a trial after that turn, given what it had saved before. */
export function creditAfter(saved: number, standing: Standing): number {
  const { onTiles, tried, rate, rateBefore, tiles, population, populationBefore, left, turn, worked } =
    standing;
  if (onTiles) {
    if (left / rate > HOPELESS_MS && worked < OPENING_MS.hopeless + leastTrial(tiles))
      return Math.max(WARM_UP_MS, saved + 2 * turn);
    // A soup that is still dying down is not ash yet, and would waste the trial.
    const isAsh =
      isSparse(population, tiles) && rate < 1.1 * rateBefore && population > 0.95 * populationBefore;
    // Wide ash that keeps its tiles awake would take most of the run to earn a trial, so it gets one in advance.
    if (!tried && isAsh && left / rate > 10 * leastTrial(tiles))
      return Math.max(WARM_UP_MS, 1.1 * leastTrial(tiles));
    const isOpening = worked < OPENING_MS.usual && isSparse(population, tiles);
    return Math.max(saved + turn / 16, isOpening ? Math.min(left / rate / 3, WARM_UP_MS) : -Infinity);
  }
  // Sleeping tiles cost nothing, so the tile kernel may be some times faster than this, but seldom slower.
  const tileRate = TILES_PER_MS / tiles;
  if (rate > 30 * tileRate) return 0;
  // HashLife is at its slowest in the beginning, so it keeps the lead while that costs little beside a whole run on tiles.
  if (worked < Math.min(left / tileRate / 16, OPENING_MS.hopeless)) return 0;
  if (rate > 1.5 * rateBefore) return saved;
  return saved + turn * (rate < tileRate ? 1 : 1 / 8);
}
