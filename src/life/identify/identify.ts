// Says what a pattern is. Read this folder in this order:
//
//   identity.ts   The answer.
//   follow.ts     Runs the pattern until something is proven of it, or a limit is reached.
//   watch.ts      Goes one generation at a time, and sees whether the pattern dies or has its first shape again.
//                 For patterns that are too large or too slow for that, there are watch-tree.ts and leap.ts.
//   examiner.ts   Now and then looks for a trend in the population (trend.ts), and tries a proof.
//   proofs/       Proves that the pattern has settled, or that it is a gun, puffer or rake.
//   parts/        What proofs work with. A part is a group of cells that would repeat if it were alone.
//   census.ts     Counts the objects, such as blocks and gliders. objects/ splits parts into those, and names them.
//                 no-census.ts says why, if they cannot be counted.
//   verdicts.ts   Puts what was proven into words. guesses.ts does the same for what only seems to be so.
import { checkOptions, describeValue } from '../arguments.ts';
import { treeOf } from '../cells/as-tree.ts';
import { reachOf } from '../cells/cell-set.ts';
import { checkPattern, Pattern } from '../cells/pattern.ts';
import { rollOn, unwrapTorus } from '../cells/torus.ts';
import { rowsOf } from '../cells/tree-rows.ts';
import { evolve } from '../evolve/evolve.ts';
import { MAX_COORDINATE } from '../limits.ts';
import type { Grid } from '../rules/grid.ts';
import { parseRule } from '../rules/parse-rule.ts';
import { formatRule } from '../rules/rule.ts';
import { DEFAULT_GENERATIONS, follow, followTree, workFor } from './follow.ts';
import { identity, type Identity } from './identity.ts';
import { explainCensus } from './no-census.ts';
import { apgcodeOf } from './objects/apgcode.ts';
import { repeating } from './verdicts.ts';
import { watch, type Report } from './watch.ts';

export type { Identity } from './identity.ts';

/** Up to this many cells, the tile kernel is faster than HashLife at going one generation at a time. */
const MOST_IN_ROWS = 1_000_000;

/**
 * Says what a pattern is, by running it for up to `max` generations (20,000 by default). A very large pattern
 * is let go sooner, after some seconds of work. A larger `max` allows more work in proportion.
 */
export function identify(pattern: Pattern, options: { max?: number } = {}): Identity {
  checkPattern('identify', pattern);
  checkOptions('identify', options, ['max'], `Use identify(pattern, { max: ${Number(options) || 100} }).`);
  return identifyWithProgress(pattern, options.max);
}

/** `identify`, for a caller that shows how many generations have been watched. */
export function identifyWithProgress(pattern: Pattern, max = DEFAULT_GENERATIONS, report?: Report): Identity {
  if (!Number.isInteger(max) || max < 1) {
    throw new RangeError(
      `Cannot look ${describeValue(max)} generations ahead: give a whole number from 1 up.`,
    );
  }
  return explainCensus(identityOf(inRowsIfSmall(asTreeIfFarOut(pattern)), max, report), pattern.rule);
}

function identityOf(start: Pattern, max: number, report?: Report): Identity {
  if (start.population === 0) return identity('empty', 0, 'Empty: there are no live cells', { proven: true });
  const { grid } = parseRule(start.rule);
  if (grid) return identifyOnGrid(start, grid, max, report);
  const outcome = start.tree ? followTree(start, max, report) : follow(start, max, report).outcome;
  return 'kind' in outcome ? outcome : repeating(start, outcome, apgcodeOf(start, outcome));
}

/** A pattern near the edge of what rows can hold becomes a tree, which can be moved, and can go on past that edge. */
function asTreeIfFarOut(pattern: Pattern): Pattern {
  const isFarOut = reachOf(pattern.bounds) > MAX_COORDINATE / 2 && pattern.states === 2;
  return isFarOut ? new Pattern(treeOf(pattern), pattern) : pattern;
}

/** A pattern as rows, unless it is a tree too large or too wide for that. On the plane, its place does not matter. */
function inRowsIfSmall(pattern: Pattern): Pattern {
  const { tree, bounds } = pattern;
  const { rule, grid } = parseRule(pattern.rule);
  if (!tree || !bounds) return pattern;
  if (grid) return new Pattern(rowsOf(tree.clip(grid.areaInPattern)), pattern);
  const isSmall =
    tree.population <= MOST_IN_ROWS && Math.max(bounds.width, bounds.height) < MAX_COORDINATE / 2;
  return isSmall || rule.states > 2 ? new Pattern(rowsOf(tree, bounds), pattern) : pattern;
}

function identifyOnGrid(pattern: Pattern, grid: Grid, max: number, report?: Report): Identity {
  const { outcome, populations } = follow(pattern, max, report);
  const onGrid = (): Identity => ('kind' in outcome ? outcome : repeating(pattern, outcome, null));

  // Codes and names belong to the unbounded plane, so see whether the same cells do the same thing there.
  const wraps = grid.surface === 'T';
  const free = new Pattern(wraps ? unwrapTorus(pattern.cellSet, grid) : pattern.cellSet, {
    rule: formatRule(parseRule(pattern.rule).rule),
    generation: pattern.generation,
  });
  const generations = populations.length - 1;
  const { repeat } = watch(free, { generations, work: workFor(max), expected: populations, report });
  if (!repeat) return onGrid();

  const onPlane = repeating(free, repeat, apgcodeOf(free, repeat));
  // A ship is sure to keep its course only on a torus, or along a strip. A twisted edge or a corner may change it.
  const leaves = (repeat.dx !== 0 && grid.width < Infinity) || (repeat.dy !== 0 && grid.height < Infinity);
  if (leaves && !wraps) {
    const [found, name] = [onGrid(), onPlane.name ? ` (${onPlane.name})` : ''];
    return { ...found, description: `${found.description}; with no edges it would be a spaceship${name}` };
  }
  const moved = rollOn(pattern.cellSet, grid, repeat.dx, repeat.dy);
  return evolve(pattern, repeat.period).cellSet.sameAs(moved) ? onPlane : onGrid();
}
