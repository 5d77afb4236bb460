import { Pattern, treeOf } from '../cells/pattern.ts';
import type { Quadtree } from '../cells/quadtree.ts';
import { cellsOfTree, rowsOf } from '../cells/tree-rows.ts';
import { Universe } from '../evolve/universe.ts';
import { LimitError, MAX_COORDINATE, MAX_POPULATION } from '../limits.ts';
import { parseRule } from '../rules/parse-rule.ts';
import { alternates } from '../rules/step.ts';
import type { Observation, WatchOptions } from './watch.ts';

/** Up to this many cells, the tile kernel is the faster at going one generation at a time. */
const MOST_IN_ROWS = 1_000_000;

/** The work of a generation for each word of a tree, and that of comparing a cell, as WatchOptions counts it. */
const WORK = { word: 2, cell: 4 };

/** A pattern as rows, unless it is a tree too large or too wide for that. On the plane, its place does not matter. */
export function inRowsIfSmall(pattern: Pattern): Pattern {
  const { tree, bounds } = pattern;
  const { rule, grid } = parseRule(pattern.rule);
  if (!tree || !bounds) return pattern;
  if (grid) return new Pattern(rowsOf(tree.clip(grid.areaInPattern)), pattern);
  const isSmall =
    tree.population <= MOST_IN_ROWS && Math.max(bounds.width, bounds.height) < MAX_COORDINATE / 2;
  return isSmall || rule.states > 2 ? new Pattern(rowsOf(tree, bounds), pattern) : pattern;
}

/** What `watch` does, by HashLife, for a pattern that is never expanded. */
export function watchTree(pattern: Pattern, { generations, work, report }: WatchOptions): Observation {
  const stride = alternates(parseRule(pattern.rule).rule) ? 2 : 1;
  const first = treeOf(pattern);
  const universe = new Universe(pattern, { algorithm: 'hash' });
  const populations = [pattern.population];
  try {
    for (let period = 1; period <= generations && universe.population > 0; period++) {
      if (work < 0) return { populations, repeat: null, cutShort: true };
      universe.advance(1);
      report?.(period);
      const tree = universe.toTree();
      work -= WORK.word * tree.squares.length;
      populations.push(tree.population);
      if (tree.population !== first.population || period % stride !== 0 || !tree.bounds || !first.bounds)
        continue;
      const [dx, dy] = [tree.bounds.x - first.bounds.x, tree.bounds.y - first.bounds.y];
      const same = tree.sameAs(first) ? first.population : dx || dy ? cellsAlike(first, tree, dx, dy) : 0;
      if (same === first.population) return { populations, repeat: { period, dx, dy }, cutShort: false };
      work -= WORK.cell * same;
    }
  } catch (error) {
    if (error instanceof LimitError) return { populations, repeat: null, cutShort: true };
    throw error;
  }
  return { populations, repeat: null, cutShort: false };
}

/** How many cells, in reading order, have moved by (dx, dy) before one has not. Too many to list count as none. */
function cellsAlike(before: Quadtree, after: Quadtree, dx: number, dy: number): number {
  let count = 0;
  if (before.population > MAX_POPULATION) return count;
  for (const [x, y] of cellsOfTree(before)) {
    if (!after.has(x + dx, y + dy)) break;
    count++;
  }
  return count;
}
