import { MAX_FILE_BYTES } from '../life/limits.ts';
import type { Draft } from './draft.ts';
import { Lines } from './lines.ts';
import { readRleBody } from './read-rle-body.ts';

/** A LifeViewer script. It may run over several lines, and one left open runs to the end. */
const SCRIPT = /\[\[\s[^]*?(?:\s\]\]|$)/g;

/** A word, or a caption in quotes. A comment's marker is matched only to be passed over. */
const WORD = /^[ \t]*(?:#[a-z]?(?!\S)|!)|("[^"\n]*"|\S+)/gim;

/** The commands that change the cells or the rule. The rest only style the view. */
const CHANGE = /\b(?:PASTE(?:T|MODE|DELTA)?|RAND(?:OMIZE|CELLS)|KILLGLIDERS)\b/i;

/** What may follow a piece's name and place, to turn it, mirror it or repeat it. */
const MODIFIER = /^(?:FLIP[XY]?|SWAPXY(?:FLIP)?|RCC?W|[XY]T|[+\-\d].*)$/i;

/** Every paste counts as at least this many characters, so that endless small ones are stopped too. */
const PASTE_COST = 1000;

/** Cells in RLE, and the place of their corner. */
interface Piece {
  readonly rle: string;
  readonly x: number;
  readonly y: number;
}

/** The words of all the scripts in a text, without their captions. */
export function scriptWords(text: string): string[] {
  const words: string[] = [];
  for (const [script] of text.matchAll(SCRIPT)) {
    for (const [, word] of script.matchAll(WORD)) if (word && word[0] !== '"') words.push(word);
  }
  return words;
}

/**
 * Carries out the plain pastes of the LifeViewer scripts in `text`, and warns of all else that changes cells.
 * Pastes are placed from the corner of the pattern, so `canPaste` says that this is certainly (0, 0).
 */
export function runViewerScripts(text: string, draft: Draft, canPaste: boolean): void {
  if (!text.includes('[[')) return;
  const words = scriptWords(text);
  const skip = (command: string): void =>
    draft.warnOfFile(`The viewer script's ${command} was skipped, though it changes the cells.`);

  const pieces = new Map<string, Piece | null>();
  const isMoved = words.some((word) => /^[XY]OFFSET$/i.test(word));
  if (isMoved && draft.grid) skip('offset');
  // A recipe is a named list of delays, which repeats a paste.
  const hasRecipes = words.includes('RECIPE');
  let [isNow, isAdding, room] = [true, true, MAX_FILE_BYTES];
  for (let i = 0; i < words.length; i++) {
    const command = words[i].toUpperCase();
    if (command === 'RLE') {
      pieces.set(words[++i], pieceAt(words, i + 1, pieces));
    } else if (command === 'PASTE') {
      const piece = pieceAt(words, ++i, pieces);
      room -= PASTE_COST + (piece?.rle.length ?? 0);
      if (!isNow) skip('PASTET');
      else if (!isAdding) skip('PASTEMODE');
      else if (!piece || !canPaste || isMoved || room < 0) skip(command);
      else readRleBody(new Lines(piece.rle), draft, 0, { x: piece.x, y: piece.y, width: 0, height: 0 });
    } else if (command === 'PASTET') {
      isNow = words[i + 1] === '0' && !/^\d/.test(words[i + 2] ?? '') && !hasRecipes;
    } else if (command === 'PASTEMODE') {
      isAdding = /^OR$/i.test(words[i + 1] ?? '');
    } else if (/^(?:RAND(?:OMIZE|CELLS)|KILLGLIDERS)$/.test(command)) {
      skip(command);
    }
  }
  forgetChanges(draft);
}

/** Reads `name x y` or `cells x y`, where the place is optional. Gives null for anything more elaborate. */
function pieceAt(words: string[], start: number, pieces: Map<string, Piece | null>): Piece | null {
  let i = start;
  let piece = pieces.get(words[i]);
  if (piece === undefined) {
    const parts: string[] = [];
    // Long RLE is broken over lines. Capitals are let in so that a part with other states is not left behind.
    while (/^[\dbo.A-Xp-y$]+!?$/.test(words[i] ?? '') && /[bo.$!]|\d[A-X]/.test(words[i])) {
      parts.push(words[i]);
      if (words[i++].endsWith('!')) break;
    }
    const rle = parts.join('').replace(/!?$/, '!');
    piece = /[^\dbo.A$!]|(?<!\d)0|^!/.test(rle) ? null : { rle, x: 0, y: 0 };
  } else {
    i++;
  }
  if (!piece) return null;
  const isPlaced = [words[i], words[i + 1]].every((word) => /^-?\d+$/.test(word ?? ''));
  const [x, y] = isPlaced ? [Number(words[i++]), Number(words[i++])] : [0, 0];
  return MODIFIER.test(words[i] ?? '') ? null : { rle: piece.rle, x: piece.x + x, y: piece.y + y };
}

/** Comments are written out with the pattern, and a script among them would paste its cells in again. */
function forgetChanges(draft: Draft): void {
  const forget = (note: string): string =>
    note.replace(SCRIPT, (script) => (CHANGE.test(script) ? '' : script));
  draft.name &&= forget(draft.name).trim() || undefined;
  draft.author &&= forget(draft.author).trim() || undefined;
  const { comments } = draft;
  const text = comments.join('\n');
  const kept = forget(text);
  if (kept === text) return;
  comments.length = 0;
  for (const comment of kept.split('\n')) if (comment.trim()) comments.push(comment);
}
