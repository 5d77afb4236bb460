import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, it } from 'vitest';

/** Code imports only from its own entry in this list and from those before it. */
const LAYERS = [
  'life',
  'formats',
  'ecs',
  'interfaces',
  'engine',
  'devtools',
  'view',
  'api.ts',
  'ui',
  'terminal',
  'app',
  'index.ts',
  'browser.ts',
  'phaser.ts',
  'games',
  'embed',
  'cli',
  'site',
  'main.ts',
];

const imports = readdirSync('src', { recursive: true })
  .map((path) => path.replaceAll('\\', '/'))
  .filter((path) => /\.tsx?$/.test(path))
  .flatMap((file) => {
    const found = readFileSync(`src/${file}`, 'utf8').matchAll(
      /((?:import|export) type [^;]*?)?(?:\bfrom |\bimport ?\(?)'([^'?]+)/g,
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
  const inSource = imports.filter(({ target }) => target && !target.startsWith('../'));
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

it('only ecs/bitecs.ts reaches into bitecs', () => {
  const files = [...new Set(imports.map(({ file }) => file))];
  const reaching = files.filter((file) =>
    /\$internal|InternalWorld|bitecs-/.test(readFileSync(`src/${file}`, 'utf8')),
  );
  expect(reaching).toEqual(['ecs/bitecs.ts']);
});

it('a game imports only lifefield, bitecs, a library for sound and its own files', () => {
  const ofGames = imports.filter(({ layer }) => layer === 'games');
  const isOwn = ({ file, target }) => target?.startsWith(`games/${file.split('/')[1]}/`);
  expect([
    ...new Set(
      ofGames
        .filter((each) => !isOwn(each) && !['bitecs', 'zzfx'].includes(each.name))
        .map(({ name }) => name),
    ),
  ]).toEqual(['lifefield']);
});

/** The first circle among some imports, as the files along it. */
function findCircle(edges) {
  const cleared = new Set();
  function follow(path) {
    const file = path.at(-1);
    if (path.indexOf(file) < path.length - 1) return path.slice(path.indexOf(file));
    if (cleared.has(file)) return undefined;
    for (const { target } of edges.filter((edge) => edge.file === file)) {
      const circle = follow([...path, target]);
      if (circle) return circle;
    }
    cleared.add(file);
    return undefined;
  }
  return edges.map(({ file }) => follow([file])).find(Boolean);
}

it('no files import each other in a circle at run time', () => {
  const atRunTime = imports.filter(({ target, typeOnly }) => target && !typeOnly);
  expect(findCircle(atRunTime)).toBeUndefined();
  const backward = { file: 'engine/state/simulation.ts', target: 'engine/driver.ts' };
  expect(findCircle([...atRunTime, backward])).toContain('engine/driver.ts');
});

it('no part of the page imports the playfield, not even its types', () => {
  const importers = imports.filter(({ target }) => target === 'ui/playfield.ts').map(({ file }) => file);
  expect(importers).toContain('browser.ts');
  expect(importers.filter((file) => file.startsWith('ui/'))).toEqual([]);
});
