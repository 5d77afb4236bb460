// These are apart from `Pattern`, so that a game which uses patterns does not ship quadtrees.
import { CellSet } from './cell-set.ts';
import { Pattern } from './pattern.ts';
import { Quadtree } from './quadtree.ts';

/** The pattern's tree, or one made from its cells. */
export function treeOf(pattern: Pattern): Quadtree {
  return pattern.tree ?? Quadtree.fromCells(pattern.cellSet);
}

/** A pattern from what `postMessage` made of one. */
export function revivePattern(copy: Pattern): Pattern {
  const { held } = copy;
  return new Pattern(
    'squares' in held ? new Quadtree(held.squares, held) : new CellSet(held.words, held.states),
    copy,
  );
}
