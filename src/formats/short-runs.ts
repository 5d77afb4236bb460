import type { CellSetBuilder } from '../life/cells/cell-set.ts';

/*
 * The fast path of the RLE reader. A soup is nearly all `b`, `o` and counts of one digit, in an order that no
 * processor can predict, so a loop that branches on each character spends its time undoing wrong guesses.
 * This one looks up what to do from each character and the one before it, and does the same sums every time.
 */

// The kinds of character. The digits 1 to 9 are their own kind.
const DEAD = 10;
const LIVE = 11;
const KINDS = new Uint8Array(128);
for (const [i, character] of '123456789bo'.split('').entries()) KINDS[character.charCodeAt(0)] = i + 1;

/** By previous kind × 16 + kind: how many cells to move on, or -1 to stop, and the live cells among them as bits. */
const ADVANCE = new Int8Array(256).fill(-1);
const BITS = new Int32Array(256);
for (let previous = 1; previous <= LIVE; previous++) {
  const run = previous < DEAD ? previous : 1;
  if (previous >= DEAD) ADVANCE.fill(0, previous * 16 + 1, previous * 16 + DEAD);
  ADVANCE[previous * 16 + DEAD] = ADVANCE[previous * 16 + LIVE] = run;
  BITS[previous * 16 + LIVE] = (1 << run) - 1;
}

const MOST_CHARACTERS = 1024;

/** Reads stretches of short runs into `cells`. */
export class ShortRuns {
  /** How many cells, dead or live, the last stretch covered. */
  width = 0;
  // Two characters cover at most nine cells.
  readonly #row = new Int32Array((MOST_CHARACTERS * 5) / 32 + 2);
  readonly #cells: CellSetBuilder;

  constructor(cells: CellSetBuilder) {
    this.#cells = cells;
  }

  /** Reads whole runs from the offset `start`, the first at (x, y), and returns the offset of what is left. */
  read(text: string, start: number, x: number, y: number): number {
    const row = this.#row;
    const end = Math.min(text.length, start + MOST_CHARACTERS);
    // The builder is quickest with words that start at a multiple of 32.
    const lead = x & 31;
    let column = lead;
    let previous = DEAD;
    let i = start;
    for (; i < end; i++) {
      const code = text.charCodeAt(i);
      const kind = code < 128 ? KINDS[code] : 0;
      const step = previous * 16 + kind;
      if (ADVANCE[step] < 0) break;
      // JavaScript shifts by the count modulo 32. What falls off the top of one word starts the next.
      row[column >> 5] |= BITS[step] << column;
      row[(column >> 5) + 1] = (BITS[step] >>> 1) >>> ~column;
      column += ADVANCE[step];
      previous = kind;
    }
    for (let word = 0; word <= column >> 5; word++) {
      this.#cells.addBits(x - lead + 32 * word, y, row[word]);
      row[word] = 0;
    }
    this.width = column - lead;
    // A digit whose tag has not come yet is left unread.
    return previous < DEAD ? i - 1 : i;
  }
}
