import { treeOf } from '../../life/cells/as-tree.ts';
import { Pattern } from '../../life/cells/pattern.ts';
import { formatPattern } from '../format-pattern.ts';
import { readPattern } from '../read-pattern.ts';
import type { Macrocell } from './cell-text.ts';

/** For `supplyMacrocell`. */
export const MACROCELL: Macrocell = {
  write: (tree) => formatPattern(new Pattern(tree), 'mc'),
  read: (text) => treeOf(readPattern(text)),
};
