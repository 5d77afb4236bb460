import type { Dialogs } from './dialogs.ts';
import { openDialog } from './modal.tsx';

export function showToCopy(dialogs: Dialogs, title: string, text: string): void {
  const content = (
    <>
      <p>The browser kept this page from the clipboard, so copy it from here.</p>
      <textarea readOnly rows={6} aria-label={title} value={text} data-first />
    </>
  );
  openDialog(dialogs, { title, content });
}
