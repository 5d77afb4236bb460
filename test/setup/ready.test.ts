// The set-up scripts, in a small project whose npm and build tools only note how they were called.
import { spawnSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { satisfies } from 'semver';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import lock from '../../package-lock.json';
import manifest from '../../package.json';
import { checkNode } from '../../template/setup/check-node.js';

const MANIFEST = { type: 'module', devDependencies: { vite: '1', typescript: '1' } };
const native = (more) => ({ version: '1.0.0', optional: true, os: [process.platform], ...more });
const INSTALLED = {
  'node_modules/vite': { version: '1.0.0', optionalDependencies: { here: '1', elsewhere: '1' } },
  'node_modules/typescript': {
    version: '1.0.0',
    optionalDependencies: { 'other-cpu': '1', 'other-libc': '1' },
  },
  'node_modules/here': native({ cpu: [process.arch] }),
};
const LOCKED = {
  '': MANIFEST,
  ...INSTALLED,
  'node_modules/elsewhere': native({ os: ['plan9'] }),
  'node_modules/other-cpu': native({ cpu: ['z80'] }),
  'node_modules/other-libc': native({ libc: ['newlib'] }),
};

/** A clone of Lifefield, with its packages installed and nothing built. */
function project(name = 'clone') {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'lifefield-')));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const at = (path) => join(root, name, path);
  const write = (path, content) => {
    mkdirSync(dirname(at(path)), { recursive: true });
    writeFileSync(at(path), typeof content === 'string' ? content : JSON.stringify(content), { mode: 0o755 });
  };
  const remove = (path) => rmSync(at(path), { recursive: true, force: true });

  for (const folder of ['scripts', 'template']) cpSync(folder, at(folder), { recursive: true });
  write('package.json', MANIFEST);
  write('package-lock.json', { packages: LOCKED });
  for (const path of Object.keys(INSTALLED)) write(`${path}/package.json`, {});
  write('node_modules/.package-lock.json', { packages: INSTALLED });
  cpSync(at('node_modules'), at('../registry'), { recursive: true });
  write(
    '../bin/npm',
    '#!/bin/sh\necho "npm $*" >> ../calls\necho noise\ncp -R ../registry/. node_modules\nexit $FAIL',
  );
  // The build tools are run by Node, so this stands in for all of them at a fraction of the cost.
  write(
    '../bin/node',
    '#!/bin/sh\necho "$NODE_ENV $1" >> ../calls\necho noise\nmkdir -p dist/node\ntouch dist/node/cli.js',
  );
  write('../preload.cjs', `process.execPath = ${JSON.stringify(at('../bin/node'))};`);

  /** Runs a script, and says what it called. */
  function run(line, env = {}) {
    write('../calls', '');
    const { status, stdout, stderr } = spawnSync(
      process.execPath,
      ['-r', '../preload.cjs', ...line.split(' ')],
      {
        cwd: at('.'),
        env: { PATH: at('../bin') + delimiter + process.env.PATH, ...env },
        encoding: 'utf8',
      },
    );
    return {
      status,
      stdout,
      stderr,
      calls: readFileSync(at('../calls'), 'utf8').split('\n').filter(Boolean),
    };
  }
  return { at, write, remove, run };
}

const NO_BUILD = 'scripts/ready.js --no-build';
const CI = expect.stringMatching(
  /^npm ci --include=dev --include=optional .*--global=false .*--dry-run=false/,
);
const BUILD = [...Array(3).fill('vite/bin/vite.js'), 'typescript/bin/tsc'].map(
  (tool) => `production node_modules/${tool}`,
);

describe('installing', () => {
  it('is left alone when every package for this computer is there', () => {
    expect(project().run(NO_BUILD)).toMatchObject({ status: 0, stderr: '', calls: [] });
  });

  const pull = (write) =>
    write('package-lock.json', { packages: { ...LOCKED, 'node_modules/typescript': { version: '1.1.0' } } });

  it.each([
    ['a package was left out or deleted', ({ remove }) => remove('node_modules/typescript')],
    ['the native code is for another Node or platform', ({ remove }) => remove('node_modules/here')],
    ['an install was cut short', ({ remove }) => remove('node_modules/.package-lock.json')],
    ['the lock file names a newer version', ({ write }) => pull(write)],
  ])('is done again when %s', (_, change) => {
    const clone = project();
    change(clone);
    expect(clone.run(NO_BUILD)).toMatchObject({ status: 0, calls: [CI] });
  });

  it('stops the set-up if it fails', () => {
    const { remove, run } = project();
    remove('node_modules');
    const stderr = expect.stringContaining('The packages could not be installed.');
    expect(run('scripts/ready.js', { FAIL: '1' })).toMatchObject({ status: 1, stderr, calls: [CI] });
  });

  it('does not undo npm install --omit=dev, until a command needs the tools', () => {
    const { at, remove, run } = project();
    remove('node_modules/vite');
    const here = { npm_config_local_prefix: at('.'), NODE_ENV: 'production' };
    const stderr = expect.stringContaining('"npm start" will install them');
    expect(run('scripts/ready.js', { ...here, npm_command: 'install' })).toMatchObject({
      status: 0,
      stderr,
      calls: [],
    });
    expect(run('scripts/ready.js', { ...here, npm_command: 'run' }).calls).toEqual([CI, ...BUILD]);
  });

  it("in a game's project starts from nothing, unless the lock file agrees with package.json", () => {
    const { at, write, remove, run } = project();
    expect(run('template/install.js').calls).toEqual([]);
    remove('node_modules/vite');
    expect(run('template/install.js').calls).toEqual([CI]);
    write('package.json', { ...MANIFEST, dependencies: { added: '1' } });
    write('node_modules/half-unpacked/package.json', {});
    expect(run('template/install.js').calls).toEqual([expect.stringMatching(/^npm install --include=dev/)]);
    expect(existsSync(at('node_modules/half-unpacked'))).toBe(false);
  });
});

describe('a fresh clone', () => {
  it.each([
    ['npm pack', (at) => ({ npm_command: 'pack', npm_config_local_prefix: at('.') })],
    ['another project', (at) => ({ npm_command: 'install', npm_config_local_prefix: at('..') })],
    [
      'npm install -g',
      (at) => ({ npm_command: 'install', npm_config_local_prefix: at('.'), npm_config_global: 'true' }),
    ],
  ])('is installed and built for %s, with nothing on standard output', (_, envOf) => {
    const { at, remove, run } = project();
    remove('node_modules');
    const result = run('scripts/ready.js', { ...envOf(at), NODE_ENV: 'development' });
    expect(result).toMatchObject({ status: 0, stdout: '', calls: [CI, ...BUILD] });
    expect(result.calls[0]).toContain('--ignore-scripts');
  });

  it('is built once, and again when its source changes', () => {
    const { write, run } = project();
    expect(run('scripts/ready.js').calls).toEqual(BUILD);
    expect(run('scripts/ready.js').calls).toEqual([]);
    write('src/new.ts', '');
    expect(run('scripts/ready.js').calls).toEqual(BUILD);
  });

  it.each([
    ['git-cloneAb12', {}, false],
    ['git-cloneAb12', { _PACOTE_NO_PREPARE_: 'git+file:///lifefield' }, true],
    ['linked-clone', {}, true],
  ])('stays linked in the global folder only while it is needed: %s, %o', (name, env, isLinked) => {
    const { at, run } = project(name);
    const place = at('../global/lib/node_modules/lifefield');
    mkdirSync(dirname(place), { recursive: true });
    symlinkSync(at('.'), place);
    expect(run(NO_BUILD, { ...env, npm_config_global_prefix: at('../global') }).status).toBe(0);
    expect([lstatSync(place).isSymbolicLink(), lstatSync(place).isDirectory()]).toEqual([
      isLinked,
      !isLinked,
    ]);
  });
});

describe('the version of Node', () => {
  it.each([NO_BUILD, 'template/install.js'])('is checked by %s before anything is installed', (line) => {
    const { write, remove, run } = project();
    remove('node_modules');
    write('../preload.cjs', `Object.defineProperty(process.versions, 'node', { value: '22.11.0' });`);
    const stderr = expect.stringMatching(/^This is Node 22\.11\.0\. .*20\.19.*22\.12 or later/);
    expect(run(line)).toMatchObject({ status: 1, stderr, calls: [] });
  });

  it('is allowed by the check and by engines exactly when Vite allows it', () => {
    const exit = vi.spyOn(process, 'exit').mockImplementation(() => {});
    const versions = vi.spyOn(process, 'versions', 'get');
    vi.spyOn(console, 'error').mockImplementation(() => {});
    onTestFinished(() => vi.restoreAllMocks());
    for (let major = 18; major <= 26; major++) {
      for (let minor = 0; minor <= 25; minor++) {
        const node = `${major}.${minor}.0`;
        versions.mockReturnValue({ node });
        exit.mockClear();
        checkNode();
        const works = satisfies(node, lock.packages['node_modules/vite'].engines.node);
        expect([exit.mock.calls.length === 0, satisfies(node, manifest.engines.node)], node).toEqual([
          works,
          works,
        ]);
      }
    }
  });
});
