// The clipboard carries RLE, which is what Golly and the forums use.
import { messageOf } from '../../engine/errors.ts';
import { formatPattern } from '../../formats/format-pattern.ts';
import { parsePattern } from '../../formats/parse-pattern.ts';
import { formatCount } from '../../life/limits.ts';
import type { Pattern } from '../../life/cells/pattern.ts';
import { showText } from '../dialogs/dialog.ts';
import { isTextBox } from '../dom.ts';
import type { Playfield } from '../playfield.ts';
import { offerStamp } from './stamping.ts';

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
