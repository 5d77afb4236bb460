import type { CellSet } from '../cells/cell-set.ts';
import type { Pattern } from '../cells/pattern.ts';
import { Stepper } from '../evolve/stepper.ts';
import { LimitError } from '../limits.ts';
import { parseRule } from '../rules/parse-rule.ts';
import { alternates } from '../rules/step.ts';

/** A pattern has its first shape again after `period` generations, moved by (dx, dy). */
export interface Repeat {
  readonly period: number;
  readonly dx: number;
  readonly dy: number;
}

/** What was seen of a pattern, generation by generation. */
export interface Observation {
  /** The population at the start and after each generation. */
  readonly populations: readonly number[];
  readonly repeat: Repeat | null;
  /** Whether watching stopped early because the pattern was too large. */
  readonly cutShort: boolean;
}

/** Hears how many generations have been watched. */
export type Report = (done: number) => void;

export interface WatchOptions {
  readonly generations: number;
  /** The most work to do, where advancing one tile by one generation is 1. */
  readonly work: number;
  /** Populations to expect. Watching stops at the first that differs. */
  readonly expected?: readonly number[];
  readonly report?: Report;
  /** Is asked after each generation whether enough has been seen. */
  readonly until?: (populations: readonly number[], now: () => Pattern, work: number) => boolean;
}

/** The work of reading a tile's cells back and comparing them. */
const COMPARISON_WORK = 8;

/**
 * Runs a pattern until it dies, has its first shape again, or reaches a limit. On a grid, a shape may have moved
 * only along a side that has no end.
 */
export function watch(pattern: Pattern, options: WatchOptions): Observation & { work: number } {
  const { generations, work, expected, report, until } = options;
  const { grid } = parseRule(pattern.rule);
  const stride = strideOf(pattern);
  const mayMove = (move: number, length = Infinity): boolean => move === 0 || length === Infinity;
  const stepper = new Stepper(pattern);
  const now = (): Pattern => stepper.toPattern();
  const populations = [pattern.population];
  let done = 0;
  try {
    for (let period = 1; period <= generations && stepper.population > 0; period++) {
      if (done > work) return { populations, repeat: null, cutShort: true, work: done };
      stepper.advance(1);
      report?.(period);
      done += stepper.tiles;
      populations.push(stepper.population);
      if (expected && stepper.population !== expected[period]) break;
      if (stepper.population === pattern.population && period % stride === 0) {
        done += COMPARISON_WORK * stepper.tiles;
        const move = moveBetween(pattern.cellSet, now().cellSet);
        if (move && mayMove(move.dx, grid?.width) && mayMove(move.dy, grid?.height))
          return { populations, repeat: { period, ...move }, cutShort: false, work: done };
      }
      if (stepper.population > 0 && until?.(populations, now, done)) break;
    }
  } catch (error) {
    if (error instanceof LimitError) return { populations, repeat: null, cutShort: true, work: done };
    throw error;
  }
  return { populations, repeat: null, cutShort: false, work: done };
}

/** A repeat must take a multiple of this many generations, since under B0 odd and even ones may have different rules. */
export function strideOf(pattern: Pattern): number {
  return alternates(parseRule(pattern.rule).rule) ? 2 : 1;
}

/** How far `before` must move to become `after`, or null if their shapes differ. */
function moveBetween(before: CellSet, after: CellSet): { dx: number; dy: number } | null {
  const [from, to] = [before.bounds, after.bounds];
  if (!from || !to || from.width !== to.width || from.height !== to.height) return null;
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  return before.translate(dx, dy).sameAs(after) ? { dx, dy } : null;
}
