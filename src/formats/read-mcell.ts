import type { Point } from '../life/cells/cell-set.ts';
import { quote } from '../life/quote.ts';
import type { Draft } from './draft.ts';
import { Lines } from './lines.ts';
import { onlyComments } from './messages.ts';
import { readRleBody } from './read-rle-body.ts';

/** Reads MCell's format, where every line starts with a keyword, and the `#L` lines hold RLE. */
export function readMcell(lines: Lines, draft: Draft): void {
  let [game, rule, edges, board] = ['Life', '', 'P', ''];
  let [gameLine, ruleLine, isGollysRule] = [0, 0, false];
  // One entry for each line of the file, so that an error in the cells names the right one.
  const rows: string[] = [];
  const firstLine = lines.number + 1;
  for (let line = lines.next(); line !== null; line = lines.next()) {
    const [, word = '', value = ''] = /^\s*#(\w+)\s*(.*)/.exec(line) ?? [];
    const key = word.toUpperCase();
    rows.push(key === 'L' ? value : '');
    if (key === 'GAME') [game, gameLine] = [value, lines.number];
    else if (key === 'WRAP') edges = value === '0' ? 'P' : 'T';
    else if (key === 'D' || key === 'N') draft.addNote(line.trimStart());
    else if (key === 'DIV') draft.warn('The #DIV line was skipped, though it may add or remove cells.');
    else if (key === 'BOARD') {
      if (!/^\d+ ?x ?\d+$/i.test(value)) throw lines.error(`${quote(value)} should be a size such as 80x60.`);
      board = value.replace(/ ?x ?/i, ',');
    } else if ((key === 'RULE' || key === 'GOLLY') && !rule) {
      [rule, ruleLine, isGollysRule] = [value, lines.number, key === 'GOLLY'];
    } else if (!key && /^[\d.A-Xa-j]*\$\S*$/.test(line)) {
      draft.warn('A line that looks like cells has no #L, and was skipped.');
    }
  }
  const body = rows.join('\n');
  if (!/\S/.test(body)) throw onlyComments();
  // The rule is set only now that the board is known, but an error in it should name its own line.
  lines.number = ruleLine || gameLine || lines.number;
  // Other games have rules that only look like Life's. A #GOLLY line gives one in the usual spelling.
  if (!isGollysRule && !/^(Life|Generations)$/i.test(game))
    throw lines.error(`MCell's game ${quote(game)} is not supported, only Life and Generations.`);
  draft.setRule(`${rule || 'B3/S23'}${board && !rule.includes(':') ? `:${edges}${board}` : ''}`);

  // Under a rule of two states, a letter is only the color of a live cell. RLE has p to y for MCell's a to j.
  const hasStates = draft.history || draft.states > 2;
  const rle = hasStates
    ? body.replace(/[a-j](?=[A-X])/g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 15))
    : body.replace(/[a-j]?[A-X]/g, 'o');
  const corner = draft.grid ? cornerOn(draft.grid, body) : { x: 0, y: 0 };
  const rleLines = new Lines(`${rle}!`, firstLine + 1);
  readRleBody(rleLines, draft, 0, { ...corner, width: Infinity, height: Infinity });
}

/** MCell states no size. As in Golly, the cells are centered on the board, and if the margins differ, the left or top one is the wider. */
function cornerOn(board: { width: number; height: number }, body: string): Point {
  let [x, y, width, height] = [0, 0, 0, 0];
  for (const [, digits, tag] of body.replace(/\s/g, '').matchAll(/(\d*)(\D|$)/g)) {
    const count = Number(digits || 1);
    if (tag === '$') [x, y] = [0, y + count];
    else if (tag === '.') x += count;
    else if (/[A-X]/.test(tag)) [width, height] = [Math.max(width, (x += count)), y + 1];
  }
  const start = (side: number, size: number): number =>
    Math.max(0, Math.ceil((side - size) / 2)) - Math.floor(side / 2);
  return { x: start(board.width, width), y: start(board.height, height) };
}
