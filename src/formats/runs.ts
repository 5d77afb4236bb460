import { lowestBit } from '../life/cells/cell-set.ts';
import type { Pattern } from '../life/cells/pattern.ts';
import { wordsOfTree } from '../life/cells/tree-rows.ts';

/** Yields each unbroken row of cells in one state, in reading order. */
export function* runsOf(
  pattern: Pattern,
): Generator<{ x: number; y: number; length: number; state: number }> {
  const { tree } = pattern;
  const states = tree ? null : pattern.cellSet.states;
  let run = { x: 0, y: 0, length: 0, state: 1 };
  for (const words of tree ? wordsOfTree(tree) : [pattern.cellSet.words]) {
    for (let i = 0, count = 0; i < words.length; i += 3) {
      for (let bits = words[i + 2]; bits !== 0; bits &= bits - 1) {
        const x = words[i] + lowestBit(bits);
        const state = states ? states[count++] : 1;
        if (x !== run.x + run.length || words[i + 1] !== run.y || state !== run.state) {
          if (run.length > 0) yield run;
          run = { x, y: words[i + 1], length: 0, state };
        }
        run.length++;
      }
    }
  }
  if (run.length > 0) yield run;
}
