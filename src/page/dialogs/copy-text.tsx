import type { Dialogs } from './dialogs.ts';
import { openDialog } from './modal.tsx';

/** Puts text on the clipboard. Where the browser refuses, it shows the text to be copied by hand, and returns false. */
export async function copyOrShow(dialogs: Dialogs, title: string, text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    showToCopy(dialogs, title, text);
    return false;
  }
}

export function showToCopy(dialogs: Dialogs, title: string, text: string): void {
  const content = (
    <>
      <p>The browser kept this page from the clipboard, so copy it from here.</p>
      <textarea readOnly rows={6} aria-label={title} value={text} data-first />
    </>
  );
  openDialog(dialogs, { title, content });
}
