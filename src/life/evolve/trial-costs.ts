// Rough costs, by which race.ts decides when a trial is worth its time. A wrong guess only ever costs speed.
import type { Quadtree } from '../cells/quadtree.ts';
import { MAX_POPULATION } from '../limits.ts';
import { MEGABYTE } from './start-kernel.ts';

/** What it takes to hand one tile's cells from one kernel to the other. */
export const HANDOVER = { ms: 0.004, bytes: 2048 };

/** How many tiles the tile kernel takes through a generation in a millisecond, when all are awake. */
const TILES_PER_MS = 40_000;

/** Early in a run that would take the tile kernel this long, HashLife is the only hope. */
const HOPELESS = { ms: 20_000, withinMs: 500 };

/** The ash of a soup has about this many tiles. */
export function guessTiles(population: number): number {
  return population / 20;
}

/** Whether a tree is like a soup: it fills its box, few of its squares are alike, and tiles can hold it. */
export function looksChaotic({ population, bounds, squares }: Quadtree, megabytes: number): boolean {
  const area = bounds ? bounds.width * bounds.height : 0;
  const fits = population < MAX_POPULATION / 2 && area < megabytes * MEGABYTE;
  return fits && area < 50 * population && squares.byteLength > population / 4;
}

/** How the leader's last turn went. Rates are generations in a millisecond. */
export interface Standing {
  readonly onTiles: boolean;
  readonly rate: number;
  readonly rateBefore: number;
  readonly tiles: number;
  /** The generations still to go, and the milliseconds so far. */
  readonly left: number;
  readonly worked: number;
}

/** The time that the other kernel has earned for a trial, as a share of that turn. */
export function trialShare({ onTiles, rate, rateBefore, tiles, left, worked }: Standing): number {
  if (onTiles) return left / rate > HOPELESS.ms && worked < HOPELESS.withinMs ? 2 : 1 / 10;
  // Sleeping tiles cost nothing, so the tile kernel may be some times faster than this, but seldom slower.
  const tileRate = TILES_PER_MS / tiles;
  if (rate > 1.5 * rateBefore || rate > 30 * tileRate) return 0;
  return 2 * rate < tileRate ? 1 / 4 : 1 / 32;
}
