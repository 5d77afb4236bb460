import { treeOf } from '../../life/cells/as-tree.ts';
import { Pattern } from '../../life/cells/pattern.ts';
import { Draft } from '../draft.ts';
import { formatPattern } from '../format-pattern.ts';
import { Lines } from '../lines.ts';
import { readMacrocell } from '../read-macrocell.ts';
import type { Macrocell } from './cell-text.ts';

/** For `supplyMacrocell`. */
export const MACROCELL: Macrocell = {
  write: (tree) => formatPattern(new Pattern(tree), 'mc'),
  read(text) {
    const lines = new Lines(text);
    const draft = new Draft(lines);
    readMacrocell(lines, draft, 0);
    return treeOf(draft.toPattern());
  },
};
