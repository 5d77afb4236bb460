// The page catches most errors and shows their text, so a bug can pass for a message.

/** What JavaScript, WebAssembly and the DOM say, values that are no words, and the failures of our own parts. */
const RAW = new RegExp(
  [
    /\b(undefined|null|NaN|Infinity)\b|\[object |\b[A-Z]\w+Error\b/,
    /Cannot (read|set|access|convert|destructure)|is not (a function|a constructor|defined|iterable)/,
    /Invalid (array|typed array|string|time)|allocation failed|Maximum call stack|out of bounds|unreachable/,
    /Failed to (execute|construct)|The playfield has closed|(plugin ".*"|worker) failed|cannot be drawn/,
  ]
    .map(({ source }) => source)
    .join('|'),
);

export const isRaw = (message) => RAW.test(message);

/** Call it before a page loads. It adds to `found` each message that the page shows, if that is no message for a player. */
export async function watchForRawErrors(page, found) {
  await page.exposeFunction('messageShown', (text) => isRaw(text) && found.push(text));
  await page.addInitScript(() => {
    let last = [];
    new MutationObserver(() => {
      const lines = document.querySelectorAll('[role=status], [role=alert], .lf-unseen');
      const texts = Array.from(lines, (line) => line.textContent);
      for (const text of texts) if (!last.includes(text)) void window.messageShown(text);
      last = texts;
    }).observe(document, { childList: true, characterData: true, subtree: true });
  });
}
