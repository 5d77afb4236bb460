// Writes RLE. The other writers use its runs too.
import { lowestBit } from '../life/cells/cell-set.ts';
import type { Pattern } from '../life/cells/pattern.ts';

const RLE_LINE_LENGTH = 70;

export function* rleLines(pattern: Pattern, notes: Iterable<string> = []): Generator<string> {
  const { x, y, width, height } = pattern.bounds ?? { x: 0, y: 0, width: 0, height: 0 };
  // On a grid, a pattern with no position would be centered. Golly reads this line only if it comes first.
  if (x !== 0 || y !== 0 || pattern.generation > 0 || pattern.rule.includes(':')) {
    yield `#CXRLE Pos=${x},${y}${pattern.generation > 0 ? ` Gen=${pattern.generation}` : ''}`;
  }
  yield* notes;
  yield `x = ${width}, y = ${height}, rule = ${pattern.rule}`;

  let line: string[] = [];
  let length = 0;
  for (const item of rleItems(pattern, x, y)) {
    // With more states, Golly leaves room for every tag to have two letters.
    const spare = pattern.states > 2 && !/[p-y]/.test(item) ? 1 : 0;
    if (length + item.length + spare > RLE_LINE_LENGTH) {
      yield line.join('');
      [line, length] = [[], 0];
    }
    line.push(item);
    length += item.length;
  }
  yield line.join('');
}

function* rleItems(pattern: Pattern, left: number, top: number): Generator<string> {
  const { states } = pattern;
  const item = (count: number, tag: string): string => (count === 1 ? tag : `${count}${tag}`);
  let [x, y] = [left, top];
  for (const run of runsOf(pattern)) {
    if (run.y > y) {
      yield item(run.y - y, '$');
      [x, y] = [left, run.y];
    }
    if (run.x > x) yield item(run.x - x, states > 2 ? '.' : 'b');
    yield item(run.length, states > 2 ? tagOf(run.state) : 'o');
    x = run.x + run.length;
  }
  yield '!';
}

/** States 1 to 24 are `A` to `X`, and each 24 after those have the next letter from `p` in front. */
function tagOf(state: number): string {
  const [laps, rest] = [Math.floor((state - 1) / 24), (state - 1) % 24];
  return ('pqrstuvwxy'[laps - 1] ?? '') + String.fromCharCode('A'.charCodeAt(0) + rest);
}

/** Yields each unbroken row of cells in one state, in reading order. */
export function* runsOf(
  pattern: Pattern,
): Generator<{ x: number; y: number; length: number; state: number }> {
  const { tree } = pattern;
  const states = tree ? null : pattern.cellSet.states;
  let run = { x: 0, y: 0, length: 0, state: 1 };
  for (const words of tree ? tree.bands() : [pattern.cellSet.words]) {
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
