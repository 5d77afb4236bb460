import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, it } from 'vitest';

/** Code imports only from its own entry in this list and from those before it. */
const LAYERS = [
  'life',
  'formats',
  'ecs',
  'engine',
  'view',
  'ui',
  'terminal',
  'index.ts',
  'browser.ts',
  'games',
  'cli',
  'app',
  'main.ts',
];

const imports = readdirSync('src', { recursive: true })
  .map((path) => path.replaceAll('\\', '/'))
  .filter((path) => path.endsWith('.ts'))
  .flatMap((file) => {
    const found = readFileSync(`src/${file}`, 'utf8').matchAll(
      /(import type [^;]*?)?(?:\bfrom |\bimport ?\(?)'([^']+)'/g,
    );
    return Array.from(found, ([, typeOnly, name]) => {
      const target = name.startsWith('.') ? posix.join(posix.dirname(file), name) : undefined;
      return { file, layer: file.split('/')[0], name, target, typeOnly: Boolean(typeOnly) };
    });
  });

const layersUsing = (pattern) =>
  [
    ...new Set(
      imports.filter(({ name, typeOnly }) => !typeOnly && pattern.test(name)).map(({ layer }) => layer),
    ),
  ].sort((a, b) => a.localeCompare(b));

it('every folder is in the list, and imports only from above', () => {
  expect(readdirSync('src').sort()).toEqual(LAYERS.toSorted());
  const inSource = imports.filter(({ target }) => target && !target.startsWith('../assets/'));
  expect(inSource.length).toBeGreaterThan(100);
  expect(
    inSource.filter(({ layer, target }) => LAYERS.indexOf(target.split('/')[0]) > LAYERS.indexOf(layer)),
  ).toEqual([]);
});

it('only the view loads Phaser, only the terminal and the command load Node, and the mathematics has no bitecs', () => {
  expect(layersUsing(/^phaser/)).toEqual(['view']);
  expect(layersUsing(/^node:/)).toEqual(['cli', 'terminal']);
  expect(layersUsing(/^bitecs/).filter((layer) => ['life', 'formats'].includes(layer))).toEqual([]);
});

it('a game imports only lifefield, bitecs and its own files', () => {
  const ofGames = imports.filter(({ layer }) => layer === 'games');
  const isOwn = ({ file, target }) => target?.startsWith(`games/${file.split('/')[1]}/`);
  expect([
    ...new Set(ofGames.filter((each) => !isOwn(each) && each.name !== 'bitecs').map(({ name }) => name)),
  ]).toEqual(['lifefield']);
});
