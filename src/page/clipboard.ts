import type { Page } from './page.ts';

/** Puts text on the clipboard, and says whether it did. Where the browser refuses, it shows the text to be copied by hand. */
export async function copyOrShow(
  { surface, dialogs }: Pick<Page, 'surface' | 'dialogs'>,
  title: string,
  making: Promise<string | undefined>,
): Promise<boolean> {
  const [copying, text] = [copyWhenReady(making), await making];
  if (!text) return false;
  if (await copying) return true;
  (await surface.load(import('./dialogs/copy-text.tsx'))).showToCopy(dialogs, title, text);
  return false;
}

/** Says whether it worked. Safari lets a write begin only during a press, so it cannot wait for the text. */
export async function copyWhenReady(text: Promise<string | undefined>): Promise<boolean> {
  const blob = text.then((ready) => (ready ? new Blob([ready], { type: 'text/plain' }) : Promise.reject()));
  blob.catch(() => {});
  try {
    await navigator.clipboard.write([new ClipboardItem({ 'text/plain': blob })]);
    return true;
  } catch {
    return false;
  }
}
