import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';

/** Properties that Safari 16.4 or a later one knows only with -webkit- before them. */
const PREFIXED = [
  'user-select',
  'backdrop-filter',
  'box-decoration-break',
  'hyphens',
  'initial-letter',
  'line-clamp',
  'print-color-adjust',
  'text-size-adjust',
];

/** The styles are strings in the scripts. Only the minifier adds prefixes, and the library is built without it. */
function scriptsIn(folder) {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.js') && !name.includes('phaser-'))
    .map((name) => readFileSync(`${folder}/${name}`, 'utf8'))
    .join('\n');
}

it.each(['dist/site', 'dist/browser'])('%s has every prefix that Safari needs', (folder) => {
  const scripts = scriptsIn(folder);
  const count = (text) => scripts.split(text).length - 1;
  expect(count('-webkit-user-select:')).toBeGreaterThan(0);
  for (const name of PREFIXED) {
    const prefixed = count(`-webkit-${name}:`);
    expect(prefixed, name).toBeGreaterThanOrEqual(count(`${name}:`) - prefixed);
  }
});
