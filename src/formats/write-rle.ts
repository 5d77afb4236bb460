// Writes RLE. The other writers use its runs too.
import { lowestBit } from '../life/cells/cell-set.ts';
import type { Pattern } from '../life/cells/pattern.ts';
import { LINE_BREAK, type Ascii } from './ascii.ts';

const RLE_LINE_LENGTH = 70;

/** Adds the cells to `body`, and returns the lines that go above them. */
export function writeRle(pattern: Pattern, body: Ascii, notes: Iterable<string> = []): string[] {
  const { rule, states, generation } = pattern;
  const { x: left = 0, y: top = 0, width = 0, height = 0 } = pattern.bounds ?? {};
  // With more states, Golly leaves room for every tag to have two letters.
  const [dead, tagRoom] = states > 2 ? ['.', 2] : ['b', 1];
  let [x, y, lineStart] = [left, top, 0];
  function add(count: number, tag: string): void {
    const digits = count > 9 ? String(count).length : Number(count > 1);
    if (body.length - lineStart + digits + tagRoom > RLE_LINE_LENGTH) {
      body.add(LINE_BREAK);
      lineStart = body.length;
    }
    if (count > 1) body.addNumber(count);
    body.addText(tag);
  }
  forEachRun(pattern, (runX, runY, length, state) => {
    if (runY > y) {
      add(runY - y, '$');
      [x, y] = [left, runY];
    }
    if (runX > x) add(runX - x, dead);
    add(length, states > 2 ? tagOf(state) : 'o');
    x = runX + length;
  });
  add(1, '!');
  body.add(LINE_BREAK);

  const lines = [...notes, `x = ${width}, y = ${height}, rule = ${rule}`];
  // On a grid, a pattern with no position would be centered. Golly reads this line only if it comes first.
  if (left !== 0 || top !== 0 || generation > 0 || rule.includes(':'))
    lines.unshift(`#CXRLE Pos=${left},${top}${generation > 0 ? ` Gen=${generation}` : ''}`);
  return lines;
}

/** States 1 to 24 are `A` to `X`, and each 24 after those have the next letter from `p` in front. */
function tagOf(state: number): string {
  const letter = String.fromCharCode('A'.charCodeAt(0) + ((state - 1) % 24));
  return state > 24 ? 'pqrstuvwxy'[Math.floor((state - 25) / 24)] + letter : letter;
}

/** Visits each unbroken row of cells in one state, in reading order. */
export function forEachRun(
  pattern: Pattern,
  visit: (x: number, y: number, length: number, state: number) => void,
): void {
  const { tree } = pattern;
  const states = tree ? null : pattern.cellSet.states;
  const run = { x: 0, y: 0, length: 0, state: 1 };
  for (const words of tree ? tree.bands() : [pattern.cellSet.words]) {
    for (let i = 0, count = 0; i < words.length; i += 3) {
      for (let bits = words[i + 2]; bits !== 0; bits &= bits - 1) {
        const x = words[i] + lowestBit(bits);
        const state = states ? states[count++] : 1;
        if (x !== run.x + run.length || words[i + 1] !== run.y || state !== run.state) {
          if (run.length > 0) visit(run.x, run.y, run.length, run.state);
          run.x = x;
          run.y = words[i + 1];
          run.length = 0;
          run.state = state;
        }
        run.length++;
      }
    }
  }
  if (run.length > 0) visit(run.x, run.y, run.length, run.state);
}
