import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { typeErrors } from './support/type-check.ts';

const pages = [
  'README.md',
  'CHANGELOG.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
const textOf = (path) => readFileSync(path, 'utf8');
const samplesIn = (page) => Array.from(textOf(page).matchAll(/^```ts\n([^]*?)^```/gm), ([, code]) => code);
const sources = ['src', 'examples']
  .flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((path) => `${folder}/${path}`),
  )
  .filter((path) => /\.tsx?$/.test(path))
  .map(textOf);

it('the guide shows the very game that ships', () => {
  expect(samplesIn('docs/plugins.md')).toContain(textOf('src/games/catcher/catcher.ts'));
});

it('every code sample is quoted from the source, or type-checks against the published types', () => {
  const folder = 'node_modules/.cache/doc-samples';
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const samples = pages.flatMap(samplesIn).filter((code) => !sources.some((source) => source.includes(code)));
  expect(samples.length).toBeGreaterThan(4);
  const files = samples.map((_, i) => `${folder}/sample-${i}.ts`);
  files.forEach((file, i) => writeFileSync(file, samples[i]));
  expect(typeErrors('doc-samples', files)).toBe('');
});

it('every link leads somewhere, and the README lists every page', () => {
  const links = pages.flatMap((page) =>
    Array.from(textOf(page).matchAll(/\]\((?!https?:|#)([^)#]+)/g), ([, target]) =>
      join(dirname(page), target),
    ),
  );
  expect(links.filter((link) => !existsSync(link))).toEqual([]);
  expect(pages.slice(1).filter((page) => !textOf('README.md').includes(`(${page})`))).toEqual([]);
});

it('every link to a heading finds it', () => {
  const anchorsIn = (page) =>
    Array.from(textOf(page).matchAll(/^#+ (.*)/gm), ([, heading]) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const broken = pages.flatMap((page) =>
    Array.from(textOf(page).matchAll(/\]\(([\w./-]+\.md)?#([^)]+)\)/g))
      .filter(
        ([, target, anchor]) => !anchorsIn(target ? join(dirname(page), target) : page).includes(anchor),
      )
      .map(([, target = '', anchor]) => `${page}: ${target}#${anchor}`),
  );
  expect(broken).toEqual([]);
});
