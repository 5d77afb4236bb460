import type { World } from '../api.ts';
import { checkWorld, refuse } from './checks.ts';
import { leadsTo } from './places.ts';

/** A character with whatever combines with it, such as an accent, or the selector that makes an emoji of it. */
const MARK = /\P{M}\p{M}*/gu;

/**
 * Reads a level that is drawn as text, and calls the function for each mark with its place, in reading order.
 * "." is empty. Any other unknown mark is an error, and then nothing is placed.
 */
export function layOut(
  world: World,
  text: string,
  marks: Readonly<Record<string, (x: number, y: number) => unknown>>,
): void {
  checkWorld('layOut', world);
  if (typeof text !== 'string') refuse('level for layOut', text, 'text');
  if (typeof marks !== 'object' || !marks) refuse('marks for layOut', marks, "as in { '#': (x, y) => … }");
  const known = new Map(Object.entries(marks));
  for (const [mark, place] of known) {
    if (mark.match(MARK)?.length !== 1) refuse('mark for layOut', mark, 'one character');
    if (typeof place !== 'function') refuse(`code for the mark "${mark}"`, place, 'a function of x and y');
  }
  const found = rowsOf(text)
    .flatMap((row, y) => Array.from(row.match(MARK) ?? [], (mark, x) => ({ mark, x, y })))
    .filter(({ mark }) => mark !== '.' || known.has('.'));
  for (const { mark, x, y } of found) {
    if (known.has(mark) && leadsTo(world, x, y)) continue;
    const fault = known.has(mark)
      ? `is off the board, which is ${world.width} × ${world.height}`
      : `is not a mark. Use one of ${JSON.stringify([...new Set(['.', ...known.keys()])])}`;
    throw new RangeError(`The level, line ${y + 1}, column ${x + 1}: ${JSON.stringify(mark)} ${fault}.`);
  }
  for (const { mark, x, y } of found) known.get(mark)?.(x, y);
}

/** The lines, without the blank ones at the top, the indent that they share, or any space at their ends. */
function rowsOf(text: string): string[] {
  const lines = text.split(/\r\n?|\n/).map((line) => line.trimEnd());
  const indent = Math.min(...lines.filter(Boolean).map((line) => line.search(/\S/)));
  return lines.slice(lines.findIndex(Boolean)).map((line) => line.slice(indent));
}
