// What gets a clone ready, tried in a temporary folder. npm's own install is tried in test/slow/package.suite.ts.
import { spawnSync } from 'node:child_process';
import {
  cpSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { subset } from 'semver';
import { describe, expect, it, onTestFinished } from 'vitest';
import lock from '../../package-lock.json';
import manifest from '../../package.json';

function emptyClone(name = 'clone') {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'lifefield-')));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const at = (path) => join(root, name, path);
  mkdirSync(at('.'));
  const write = (path, content) => {
    mkdirSync(dirname(at(path)), { recursive: true });
    writeFileSync(at(path), content);
  };
  const run = (program, args, env = {}) =>
    spawnSync(program, args, { cwd: at('.'), env: { PATH: process.env.PATH, ...env }, encoding: 'utf8' });
  return { at, write, run };
}

it('a clone is built once, and again when its source changes', () => {
  const { write, run } = emptyClone();
  write('node_modules/vite/bin/vite.js', 'console.log(process.env.NODE_ENV, process.argv[4]);');
  write(
    'node_modules/typescript/bin/tsc',
    `require('fs').mkdirSync('dist/node', { recursive: true }); require('fs').writeFileSync('dist/node/cli.js', '');`,
  );
  const build = () => run(process.execPath, [resolve('scripts/build.js')], { NODE_ENV: 'development' });
  const built = { status: 0, stdout: 'production production\nproduction node\nproduction browser\n' };
  expect(build()).toMatchObject(built);
  expect(build()).toMatchObject({ status: 0, stdout: '' });
  write('src/new.ts', '');
  expect(build()).toMatchObject(built);
});

it.each([
  ['git-cloneAb12', {}, false],
  ['git-cloneAb12', { _PACOTE_NO_PREPARE_: 'git+file:///lifefield' }, true],
  ['linked-clone', {}, true],
])('a clone stays linked in the global folder only while it is needed: %s, %o', (name, env, isLinked) => {
  const { at, run } = emptyClone(name);
  const place = at('../global/lib/node_modules/lifefield');
  mkdirSync(dirname(place), { recursive: true });
  symlinkSync(at('.'), place);
  const script = resolve('scripts/global-install.js');
  expect(run(process.execPath, [script], { ...env, npm_config_global_prefix: at('../global') }).status).toBe(
    0,
  );
  expect([lstatSync(place).isSymbolicLink(), lstatSync(place).isDirectory()]).toEqual([isLinked, !isLinked]);
});

describe('the version of Node', () => {
  it('is refused by npm start, which names the versions that work', () => {
    const { at, write, run } = emptyClone();
    cpSync('.npmrc', at('.npmrc'));
    write('package.json', JSON.stringify({ scripts: manifest.scripts, engines: manifest.engines }));
    write('old-node.cjs', `Object.defineProperty(process, 'version', { value: 'v22.11.0' });`);
    const NODE_OPTIONS = `--require "${at('old-node.cjs')}"`;
    const { status, stderr } = run('npm', ['start', '--offline', '--no-update-notifier'], { NODE_OPTIONS });
    expect(status).toBe(1);
    expect(stderr).toContain(`Required: {"node":"${manifest.engines.node}"}`);
  });

  it('is allowed by engines only where every package allows it, since npm would refuse the rest', () => {
    const stricter = Object.entries(lock.packages).filter(
      ([, { optional, engines }]) =>
        !optional && engines?.node && !subset(manifest.engines.node, engines.node),
    );
    expect(stricter).toEqual([]);
  });
});
