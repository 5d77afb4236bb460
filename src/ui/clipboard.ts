// The clipboard carries RLE, which is what Golly and the forums use.
import { messageOf } from '../engine/errors.ts';
import { place } from '../engine/placement.ts';
import { formatPattern } from '../formats/format-pattern.ts';
import { parsePattern } from '../formats/parse-pattern.ts';
import { formatCount } from '../life/limits.ts';
import type { Pattern } from '../life/pattern.ts';
import { showText } from './dialogs/dialog.ts';
import { isTextBox } from './dom.ts';
import { openPattern } from './files.ts';
import type { Playfield } from './playfield.ts';

/** Puts text on the clipboard. Where the browser refuses, it shows the text to be copied by hand, and returns false. */
export async function writeClipboard(playfield: Playfield, title: string, text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    showText(playfield, title, 'The browser kept this page from the clipboard, so copy it from here.', text);
    return false;
  }
}

export async function copy(playfield: Playfield, andDelete: boolean): Promise<void> {
  const { editor, messages } = playfield;
  const pattern = editor.selectedPattern();
  if (pattern.population === 0) return messages.inform('There are no creatures to copy.');
  const text = formatPattern(pattern, 'rle');
  if (andDelete) editor.delete();
  const count = `${formatCount(pattern.population)} ${pattern.population === 1 ? 'creature' : 'creatures'}`;
  if (await writeClipboard(playfield, 'Copy', text))
    messages.inform(`${andDelete ? 'Cut' : 'Copied'} ${count} as RLE.`);
}

export async function pasteByButton(playfield: Playfield): Promise<void> {
  let text: string;
  try {
    text = await navigator.clipboard.readText();
  } catch {
    return playfield.messages.warn(
      'The browser kept this page from reading the clipboard. Press Ctrl+V to paste.',
    );
  }
  paste(playfield, text);
}

export function listenToPaste(playfield: Playfield): void {
  const onPaste = (event: ClipboardEvent): void => {
    const mine = playfield.ownsPage || playfield.root.matches(':focus-within');
    if (!mine || isTextBox(event.target) || playfield.dialog || playfield.environment.declarations.locked)
      return;
    event.preventDefault();
    paste(playfield, event.clipboardData?.getData('text/plain') ?? '');
  };
  document.addEventListener('paste', onPaste, { signal: playfield.signal });
}

function paste(playfield: Playfield, text: string): void {
  let pattern: Pattern;
  try {
    if (text.trim() === '') throw new Error('It holds no text.');
    pattern = parsePattern(text);
    if (pattern.population === 0) throw new Error('What it holds has no live cells.');
  } catch (error) {
    return playfield.messages.warn(`There is no pattern to paste on the clipboard. ${messageOf(error)}`);
  }
  offerStamp(playfield, pattern);
}

/** Hands the player a pattern to stamp, or says why it cannot go on this board. */
export function offerStamp(playfield: Playfield, pattern: Pattern): void {
  const { editor, messages, environment } = playfield;
  const name = pattern.name ?? 'The pattern';
  const [rule] = pattern.rule.split(':');
  const open = {
    label: 'Open as a new board',
    run: () => playfield.attempt(() => openPattern(playfield, pattern)),
  };
  playfield.focusBoard();
  if (!editor.fits(pattern.cellSet)) {
    const size = `${pattern.bounds?.width} × ${pattern.bounds?.height}`;
    return messages.warn(
      `${name} is ${size}, and does not fit on this board of ${environment.width} × ${environment.height}.`,
      open,
    );
  }
  const pickUp = (): void => {
    if (environment.edges === 'none') place(pattern, environment.world);
    editor.pickUp(pattern.cellSet);
    messages.inform(
      [`Click or press Enter to stamp ${pattern.name ?? 'it'}.`, ...pattern.warnings].join(' '),
    );
  };
  if (rule === environment.rule) return playfield.attempt(pickUp);
  const anyway = { label: 'Stamp anyway', run: () => playfield.attempt(pickUp) };
  messages.warn(`${name} has the rule ${rule}, and this board has ${environment.rule}.`, open, anyway);
}
