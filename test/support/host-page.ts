// Someone else's page, with `<life-field>` tags in it.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describeInBrowser } from './browser.ts';
import { serve } from './site.ts';

/**
 * Describes tests of tags. `body` gets `host(html, options)`, which opens a page of the script tag and that HTML, and
 * the site's `visit`. The page is on another origin than the script, or with `fromFile`, both are files.
 */
export function describeHosted(name, body, options) {
  let folder, site, other;
  let pages = 0;
  async function serveBoth() {
    folder = mkdtempSync(join(tmpdir(), 'lifefield-host-'));
    [site, other] = await Promise.all([serve(), serve(folder)]);
    const close = () => [site.close(), other.close(), rmSync(folder, { recursive: true })];
    return { url: site.url, close };
  }
  const withHost = (visit) =>
    body(function host(html, { fromFile, head = '', script = true, ...rest } = {}) {
      const src = fromFile ? pathToFileURL('dist/site/lifefield.js').href : `${site.url}lifefield.js`;
      const file = `${++pages}.html`;
      writeFileSync(join(folder, file), head + (script ? `<script src="${src}"></script>\n` : '') + html);
      const address = fromFile ? pathToFileURL(join(folder, file)).href : other.url + file;
      return visit(address, { reducedMotion: 'no-preference', ready: () => {}, ...rest });
    }, visit);
  describeInBrowser(name, withHost, { ...options, site: serveBoth });
}

/** How many pixels of a tag's canvas have a creature's green. */
export function greenPixels(tag) {
  return tag.locator('canvas').evaluate((canvas) => {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    return data.filter((red, i) => i % 4 === 0 && red < 80 && data[i + 1] > 120 && data[i + 2] < 180).length;
  });
}
