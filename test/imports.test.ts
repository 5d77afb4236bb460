import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, it } from 'vitest';
import { typeErrors } from './support/type-check.ts';

/** Code imports only from its own entry in this list and from those before it. */
const LAYERS = [
  'life',
  'formats',
  'ecs',
  'interfaces',
  'data',
  'engine',
  'replay',
  'session',
  'view',
  'page',
  'rooms',
  'workbench',
  'terminal',
  'devtools',
  'api.ts',
  'kit',
  'index.ts',
  'browser.ts',
  'development.ts',
  'phaser.ts',
  'games',
  'embed',
  'relay',
  'cli',
  'site',
  'main.ts',
];

const imports = readdirSync('src', { recursive: true })
  .map((path) => path.replaceAll('\\', '/'))
  .filter((path) => /\.tsx?$/.test(path))
  .flatMap((file) => {
    const found = readFileSync(`src/${file}`, 'utf8').matchAll(
      /((?:import|export) type [^;]*?)?(?:\bfrom |\bimport ?(\(?))'([^'?]+)/g,
    );
    return Array.from(found, ([, typeOnly, call, name]) => {
      const target = name.startsWith('.') ? posix.join(posix.dirname(file), name) : undefined;
      return {
        file,
        layer: file.split('/')[0],
        name,
        target,
        typeOnly: Boolean(typeOnly),
        onDemand: Boolean(call),
      };
    });
  });

const layersUsing = (pattern) =>
  [
    ...new Set(
      imports.filter(({ name, typeOnly }) => !typeOnly && pattern.test(name)).map(({ layer }) => layer),
    ),
  ].sort((a, b) => a.localeCompare(b));

const layerOf = (file) => file.split('/')[0];
const inSource = imports.filter(({ target }) => target && !target.startsWith('../'));

/** The one exception is that a page may load the workbench or a room on demand. */
function goesUp({ file, target, onDemand }) {
  const [from, to] = [file, target].map(layerOf);
  const isException = from === 'page' && ['workbench', 'rooms'].includes(to) && onDemand;
  return LAYERS.indexOf(to) > LAYERS.indexOf(from) && !isException;
}

it('every folder is in the list, and imports only from those before it', () => {
  expect(readdirSync('src').sort()).toEqual(LAYERS.toSorted());
  expect(inSource.length).toBeGreaterThan(100);
  expect(inSource.filter(goesUp)).toEqual([]);
});

it('a page imports the workbench only on demand', () => {
  const found = inSource.filter(({ layer, target }) => layer === 'page' && layerOf(target) === 'workbench');
  expect(found).toMatchObject([{ file: 'page/start-game.ts', onDemand: true }]);
  expect(goesUp({ ...found[0], onDemand: false })).toBe(true);
});

it('only the view loads Phaser, only the terminal, the relay and the command load Node, and the mathematics has no bitecs', () => {
  expect(layersUsing(/^phaser/)).toEqual(['view']);
  expect(layersUsing(/^node:/)).toEqual(['cli', 'relay', 'terminal']);
  expect(layersUsing(/^bitecs/).filter((layer) => ['life', 'formats'].includes(layer))).toEqual([]);
});

it('the relay knows nothing of games, and only the command imports it', () => {
  const crossing = inSource.filter(
    ({ layer, target }) => (layer === 'relay') !== (layerOf(target) === 'relay'),
  );
  expect([...new Set(crossing.map(({ layer }) => layer))]).toEqual(['cli']);
  expect(layersUsing(/^ws$/)).toEqual(['relay']);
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

it('the kit imports only the public API, bitecs and its own files, and reads no internal member', () => {
  const outside = imports.filter(({ layer, target }) => layer === 'kit' && !target?.startsWith('kit/'));
  expect(new Set(outside.map(({ name }) => name))).toEqual(new Set(['../api.ts', 'bitecs']));
  // The published types have no internal members, so a copy of the kit is checked against those.
  const folder = 'node_modules/.cache/kit-copy';
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const copies = readdirSync('src/kit').map((file) => {
    const text = readFileSync(`src/kit/${file}`, 'utf8').replaceAll("'../api.ts'", "'lifefield'");
    writeFileSync(`${folder}/${file}`, text);
    return `${folder}/${file}`;
  });
  expect(typeErrors('kit-copy', copies)).toBe('');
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

it('no files import each other in a circle, not even their types', () => {
  expect(findCircle(inSource)).toBeUndefined();
  const backward = { file: 'interfaces/plugin.ts', target: 'engine/environment.ts' };
  expect(findCircle([...inSource, backward])).toContain('engine/environment.ts');
});
