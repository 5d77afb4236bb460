// Copy, cut and paste. The clipboard carries RLE, which is what Golly and the forums use.
import { formatPattern } from '../../formats/format-pattern.ts';
import { readPattern } from '../../formats/read-pattern.ts';
import { messageOf } from '../../life/arguments.ts';
import type { Pattern } from '../../life/cells/pattern.ts';
import { formatCount } from '../../life/limits.ts';
import { copyOrShow } from '../../page/clipboard.ts';
import { byTouch, isTextBox } from '../../page/surface.ts';
import { rulesFor } from '../files/patterns.ts';
import type { Parts } from '../parts.ts';
import { offerStamp, type StampNeeds } from './stamping.ts';

/** More cells than this take too long to list. Golly pastes macrocell too. */
const MOST_AS_RLE = 500_000;

export type ClipboardNeeds = StampNeeds & Pick<Parts, 'dialogs'>;

export async function copy(needs: ClipboardNeeds, cut?: 'and delete'): Promise<void> {
  const { editor, messages } = needs;
  const pattern = editor.selectedPattern();
  if (pattern.population === 0) return messages.inform('There are no creatures to copy.');
  const asTree = pattern.tree !== null && pattern.population > MOST_AS_RLE;
  const text = formatPattern(pattern, asTree ? 'mc' : 'rle');
  if (cut) editor.delete();
  const count = `${formatCount(pattern.population)} ${pattern.population === 1 ? 'creature' : 'creatures'}`;
  if (await copyOrShow(needs, 'Copy', Promise.resolve(text)))
    messages.inform(`${cut ? 'Cut' : 'Copied'} ${count} as ${asTree ? 'macrocell' : 'RLE'}.`);
}

export async function pasteByButton(needs: ClipboardNeeds): Promise<void> {
  const text = await navigator.clipboard?.readText().catch(() => undefined);
  if (text !== undefined) return paste(needs, text);
  needs.messages.warn(
    `The browser kept this page from reading the clipboard. ${byTouch() ? 'Allow it, or open a file' : 'Press Ctrl+V to paste'}.`,
  );
}

export function listenToPaste(needs: ClipboardNeeds): void {
  const { surface, dialogs } = needs;
  const onPaste = (event: ClipboardEvent): void => {
    if (!surface.hasInput || isTextBox(event.target) || dialogs.isOpen) return;
    event.preventDefault();
    paste(needs, event.clipboardData?.getData('text/plain') ?? '');
  };
  document.addEventListener('paste', onPaste, { signal: surface.signal });
}

function paste(needs: ClipboardNeeds, text: string): void {
  let pattern: Pattern;
  try {
    if (text.trim() === '') throw new Error('It holds no text.');
    pattern = readPattern(text, rulesFor(needs.runner.simulation));
    if (pattern.population === 0) throw new Error('What it holds has no live cells.');
  } catch (error) {
    return needs.messages.warn(`There is no pattern to paste on the clipboard. ${messageOf(error)}`);
  }
  offerStamp(needs, pattern);
}
