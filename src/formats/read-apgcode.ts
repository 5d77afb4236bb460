import { formatCount } from '../life/limits.ts';
import { quote } from '../life/quote.ts';
import type { Draft } from './draft.ts';
import type { Lines } from './lines.ts';

const STRIP_HEIGHT = 5;

/** Reads a code such as `xq4_153` at the offset `start`. Catagolue's addresses add the rule: `xq4_153/b3s23`. */
export function readApgcode(lines: Lines, draft: Draft, start: number): void {
  for (const line of lines.filled(start)) {
    if (/^[#!]/.test(line)) draft.addNote(line);
    else draft.addStrayText(line);
  }
  const line = lines.next()?.trim() ?? '';
  if (!/^x/i.test(line))
    throw lines.error(`The apgcode ${quote(line)} holds no cells. Only xs, xp and xq do.`);
  const match = /^x([spq])(\d+)_([\da-z]+)(?:\/(.+))?$/.exec(line.toLowerCase());
  if (!match) throw lines.error(`${quote(line)} is not a whole apgcode, such as xq4_153.`);
  const [, kind, number, columns, rule] = match;
  if (rule) draft.setRule(rule);

  let [x, y, width] = [0, 0, 0];
  for (const [item] of columns.matchAll(/y.?|./g)) {
    if (item === 'y') throw lines.error('The apgcode ends in the middle of a gap, so it may be cut short.');
    if (item === 'z') [x, y] = [0, y + STRIP_HEIGHT];
    else if (item === 'w') x += 2;
    else if (item === 'x') x += 3;
    else if (item.length === 2) x += 4 + parseInt(item[1], 36);
    else {
      const column = parseInt(item, 32);
      for (let row = 0; row < STRIP_HEIGHT; row++) draft.cells.addBits(x, y + row, (column >> row) & 1);
      width = Math.max(width, ++x);
    }
  }
  const { population, bounds } = draft.cells.build();
  if (kind === 's' && population !== Number(number)) {
    throw lines.error(
      `The apgcode ${quote(line)} holds ${formatCount(population)} cells, not the number it states.`,
    );
  }
  draft.shift = draft.cornerFor(width, bounds?.height ?? 0);

  for (const rest of lines.filled()) {
    if (/^[#!]/.test(rest)) draft.addNote(rest);
    else draft.warn('The text after the apgcode was ignored.');
  }
}
