// A copy of the production build whose pages keep a record, since WebKit's driver cannot report what happens in one.
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Runs in each page before its own scripts. */
function watch() {
  const watched = (window.watched = { faults: [], fromWorkers: [] });
  addEventListener('error', ({ message }) => watched.faults.push(message));
  addEventListener('unhandledrejection', ({ reason }) => watched.faults.push(String(reason)));

  window.Worker = class extends Worker {
    constructor(...values) {
      super(...values);
      this.addEventListener('message', ({ data }) =>
        watched.fromWorkers.push(data.value?.pattern?.generation),
      );
    }
  };

  // Safari refuses a write that begins after the click or key press is over. These two browsers allow some seconds.
  const { clipboard } = navigator;
  for (const method of ['writeText', 'write']) {
    const write = clipboard[method].bind(clipboard);
    clipboard[method] = (content) => {
      if (!(window.event instanceof UIEvent))
        watched.faults.push('The clipboard was written outside a gesture.');
      return write(content);
    };
  }
}

/** `pages` gives the HTML of more pages to put beside the site's own, by their file names. */
export function copySite(pages: Record<string, string>) {
  const folder = mkdtempSync(join(tmpdir(), 'lifefield-'));
  cpSync('dist/site', folder, { recursive: true });
  const all = { 'index.html': readFileSync(join(folder, 'index.html'), 'utf8') };
  for (const [name, body] of Object.entries(pages))
    all[name] = `<!doctype html><head><meta charset="utf-8"></head><body>${body}</body>`;
  for (const [name, html] of Object.entries(all))
    writeFileSync(
      join(folder, name),
      html.replace('</head>', `<script>(${String(watch)})()</script></head>`),
    );
  return { folder, remove: () => rmSync(folder, { recursive: true }) };
}
