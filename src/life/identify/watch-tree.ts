import { treeOf } from '../cells/as-tree.ts';
import type { Pattern } from '../cells/pattern.ts';
import type { Quadtree } from '../cells/quadtree.ts';
import { cellsOfTree } from '../cells/tree-rows.ts';
import { Universe } from '../evolve/universe.ts';
import { LimitError, MAX_POPULATION } from '../limits.ts';
import { strideOf, type Observation, type WatchOptions } from './watch.ts';

/** The work of a generation for each word of a tree, and that of comparing a cell, as WatchOptions counts it. */
const WORK = { word: 2, cell: 4 };

/** Does what `watch` does, but by HashLife, for a tree that is too large or too wide to become rows. */
export function watchTree(pattern: Pattern, { generations, work, report }: WatchOptions): Observation {
  const stride = strideOf(pattern);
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
