import type { Bounds, CellSetBuilder } from '../life/cells/cell-set.ts';
import { formatCount, LimitError, MAX_TREE_COORDINATE } from '../life/limits.ts';
import { quote } from '../life/quote.ts';
import type { Draft } from './draft.ts';
import type { Lines } from './lines.ts';
import { ShortRuns } from './short-runs.ts';

/** The part of a draft that this fills in. */
type Target = Pick<Draft, 'states' | 'history' | 'stateFor' | 'warn' | 'addNote'> & {
  readonly cells: CellSetBuilder;
};

const LONGEST_RUN = 2 * MAX_TREE_COORDINATE + 1;

// What a character means. Tags come first, so that one comparison finds the common case.
const DEAD = 0;
const LIVE = 1;
const NEXT_ROW = 2;
const END = 3;
const BLANK = 4;
const LINE_BREAK = 5;
const COMMENT = 6;
/** A letter from `p` to `w`, with which some files mark the live cells of interest. */
const MARKED = 7;
const STATE = 8;
/** A character that has not come up yet. */
const UNSEEN = 9;

const [ZERO, BEFORE_A, BEFORE_P] = ['0', '@', 'o'].map((character) => character.charCodeAt(0));

/** The tags that nearly every file uses. */
const COMMON = {
  b: DEAD,
  o: LIVE,
  $: NEXT_ROW,
  '!': END,
  ' ': BLANK,
  '\t': BLANK,
  '\n': LINE_BREAK,
  '#': COMMENT,
};

/**
 * Reads runs of cells from the offset `start` to the closing `!`, and returns the offset after it.
 * They begin at the corner of `box`, whose size is only what the header claims.
 */
export function readRleBody(lines: Lines, draft: Target, start: number, box: Bounds): number {
  const { text } = lines;
  const { cells } = draft;
  // Any other character is judged once, when first seen, which keeps the rare cases out of the loop.
  const meanings = new Uint8Array(0x10000).fill(UNSEEN);
  for (const [tag, meaning] of Object.entries(COMMON)) meanings[tag.charCodeAt(0)] = meaning;
  let rareTags = '';

  let { x, y } = box;
  let count = -1;
  const shortRuns = new ShortRuns(cells);
  let closed = false;
  let i = start;
  for (; i < text.length && !closed; i++) {
    if (count < 0) {
      i = shortRuns.read(text, i, x, y);
      x += shortRuns.width;
      if (i === text.length) break;
    }
    const code = text.charCodeAt(i);
    if (code >= ZERO && code <= ZERO + 9) {
      count = count < 0 ? code - ZERO : count * 10 + (code - ZERO);
      if (count > LONGEST_RUN) throw runTooLong();
      continue;
    }
    let meaning = meanings[code];
    let state = 1;
    const run = count < 0 ? 1 : count;
    if (meaning > END) {
      if (meaning === UNSEEN) {
        rareTags += text[i];
        meaning = meanings[code] = meaningOf(text[i], rareTags, lines, draft);
      }
      if (meaning === STATE) {
        const tag = /^[p-y]?[A-X]/.exec(text.slice(i, i + 2))?.[0] ?? 'A';
        i += tag.length - 1;
        state = draft.stateFor(stateOf(tag));
        meaning = state > 0 ? LIVE : DEAD;
      }
      if (meaning === MARKED) {
        // Words such as "sorry" are made of these letters too, but seldom fit the box that the header states.
        if (x + run > box.x + box.width || y >= box.y + box.height) throw notRle(text[i], lines);
        meaning = LIVE;
      }
      if (meaning === LINE_BREAK && i + 1 < text.length) lines.number++;
      if (meaning === COMMENT) i = skipComment(lines, i, draft);
      // A count carries over blanks and line breaks to its tag.
      if (meaning > END) continue;
    }
    if (run === 0) throw lines.error('A run has the length 0, which programs read in different ways.');
    count = -1;

    if (meaning === LIVE) cells.addRun(x, y, run, state);
    if (meaning <= LIVE) {
      x += run;
    } else {
      x = box.x;
      y += run;
      closed = meaning === END;
    }
  }

  if (!closed) {
    const doubtful = draft.states === 2 && !draft.history && /[p-w]/i.test(rareTags);
    if (doubtful) throw lines.error('The pattern has no closing "!", and runs into what looks like text.');
    draft.warn('The pattern has no closing "!", so the file may be cut short.');
  }
  return i;
}

/** What a tag other than `b` and `o` means. `seen` holds every such tag so far, this one too. */
function meaningOf(tag: string, seen: string, lines: Lines, draft: Target): number {
  if (draft.history || draft.states > 2) {
    if (/[A-Xp-y]/.test(tag)) return STATE;
  } else if (/[.Aa]/.test(seen) && /[B-X]/.test(seen)) {
    // Beside "." and "A", capitals are states. On their own, "B" and "O" are just "b" and "o".
    const state = seen.replace(/[^B-X]/g, '')[0];
    throw lines.error(`The cells use the state "${state}", but the rule has only two states.`);
  }
  if (/[.B]/.test(tag)) return DEAD;
  if (/[OAa]/.test(tag)) return LIVE;
  // Some collections mark the cells of interest with other letters, most often these three.
  if (/[xyz]/i.test(tag)) return LIVE;
  if (/[p-w]/.test(tag)) return MARKED;
  throw notRle(tag, lines);
}

/** The state for a tag from `A` to `yO`. */
function stateOf(tag: string): number {
  return 24 * (tag.length > 1 ? tag.charCodeAt(0) - BEFORE_P : 0) + tag.charCodeAt(tag.length - 1) - BEFORE_A;
}

/** Keeps a comment between rows of cells, and returns the offset of its last character. */
function skipComment(lines: Lines, start: number, draft: Target): number {
  const { text } = lines;
  if (!/\s/.test(text[start - 1])) throw notRle('#', lines);
  const lineBreak = text.indexOf('\n', start);
  const end = lineBreak < 0 ? text.length : lineBreak;
  draft.addNote(text.slice(start, end).trimEnd());
  return end - 1;
}

function notRle(character: string, lines: Lines): Error {
  return lines.error(
    `${quote(character)} does not belong in RLE, which has counts, b, o, $ and a closing !.`,
  );
}

function runTooLong(): LimitError {
  return new LimitError(
    `A run is too long: the limit for coordinates is ±${formatCount(MAX_TREE_COORDINATE)}.`,
  );
}
