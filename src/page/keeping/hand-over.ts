import type { Page } from '../page.ts';

/** Puts a link that is still being made on the clipboard, or where the browser refuses, shows it to be copied. */
export async function handOver(
  { surface, dialogs, messages }: Page,
  making: Promise<string | undefined>,
): Promise<void> {
  const [copying, link] = [copyWhenReady(making), await making];
  if (!link) return;
  if (await copying) messages.inform('The link is on the clipboard.');
  else (await surface.load(import('../dialogs/copy-text.tsx'))).showToCopy(dialogs, 'Share', link);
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
