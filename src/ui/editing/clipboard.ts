import type { Simulation } from '../../engine/state/simulation.ts';
import { formatPattern } from '../../formats/format-pattern.ts';
import { messageOf } from '../../life/arguments.ts';
import type { Pattern } from '../../life/cells/pattern.ts';
import { formatCount } from '../../life/limits.ts';
import { copyOrShow } from '../dialogs/copy-text.tsx';
import type { Dialogs } from '../dialogs/dialogs.tsx';
import { readPatternFor } from '../files/boards.ts';
import type { Messages } from '../messages.ts';
import { byTouch, isTextBox, type Surface } from '../surface.ts';
import type { Editor } from './editor.ts';
import type { Stamping } from './stamping.ts';

/** More cells than this take too long to list. Golly pastes macrocell too. */
const MOST_AS_RLE = 500_000;

interface Needs {
  readonly simulation: Simulation;
  readonly editor: Editor;
  readonly stamping: Stamping;
  readonly dialogs: Dialogs;
  readonly messages: Messages;
}

/** Copy, cut and paste. The clipboard carries RLE, which is what Golly and the forums use. */
export class Clipboard {
  readonly #needs: Needs;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  async copy(cut?: 'and delete'): Promise<void> {
    const { editor, dialogs, messages } = this.#needs;
    const pattern = editor.selectedPattern();
    if (pattern.population === 0) return messages.inform('There are no creatures to copy.');
    const asTree = pattern.tree !== null && pattern.population > MOST_AS_RLE;
    const text = formatPattern(pattern, asTree ? 'mc' : 'rle');
    if (cut) editor.delete();
    const count = `${formatCount(pattern.population)} ${pattern.population === 1 ? 'creature' : 'creatures'}`;
    if (await copyOrShow(dialogs, 'Copy', text))
      messages.inform(`${cut ? 'Cut' : 'Copied'} ${count} as ${asTree ? 'macrocell' : 'RLE'}.`);
  }

  async pasteByButton(): Promise<void> {
    const text = await navigator.clipboard?.readText().catch(() => undefined);
    if (text !== undefined) return this.#paste(text);
    this.#needs.messages.warn(
      `The browser kept this page from reading the clipboard. ${byTouch() ? 'Allow it, or open a file' : 'Press Ctrl+V to paste'}.`,
    );
  }

  listenToPaste(surface: Surface): void {
    const onPaste = (event: ClipboardEvent): void => {
      if (!surface.hasInput || isTextBox(event.target) || this.#needs.dialogs.isOpen) return;
      event.preventDefault();
      this.#paste(event.clipboardData?.getData('text/plain') ?? '');
    };
    document.addEventListener('paste', onPaste, { signal: surface.signal });
  }

  #paste(text: string): void {
    let pattern: Pattern;
    try {
      if (text.trim() === '') throw new Error('It holds no text.');
      pattern = readPatternFor(this.#needs.simulation, text);
      if (pattern.population === 0) throw new Error('What it holds has no live cells.');
    } catch (error) {
      return this.#needs.messages.warn(`There is no pattern to paste on the clipboard. ${messageOf(error)}`);
    }
    this.#needs.stamping.offer(pattern);
  }
}
