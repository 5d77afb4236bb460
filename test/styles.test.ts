import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';

// The styles are strings in the scripts, and the minifier adds the prefixes.
it.each(['dist/site', 'dist/browser'])('%s has the prefixes that Safari needs', (folder) => {
  const scripts = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.js') && !name.includes('phaser-'))
    .map((name) => readFileSync(`${folder}/${name}`, 'utf8'))
    .join('\n');
  const count = (text) => scripts.split(text).length - 1;
  expect(count('-webkit-user-select:')).toBeGreaterThan(0);
  for (const name of ['user-select', 'print-color-adjust'])
    expect(2 * count(`-webkit-${name}:`), name).toBeGreaterThanOrEqual(count(`${name}:`));
});
