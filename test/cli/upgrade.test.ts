// A script stands in for npm here. The real one upgrades a project in test/slow/package.suite.ts.
import { createTar } from 'nanotar';
import { chmodSync, mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { peerDependencies, version } from '../../package.json';
import { CLI, contentOf, file, folder, shell } from './command.ts';

/** Like npm, it leaves alone a folder that is already there. */
const UNPACK = `[ -d node_modules/lifefield ] && exit
mkdir -p node_modules/lifefield
tar -xzf $(grep -o 'vendor/[^"]*' package.json) -C node_modules/lifefield --strip-components 1`;

/** Makes `lifefield` note its process id, since a terminal sends Ctrl+C to it as well as to npm. */
const INTERRUPTIBLE = `echo $$ > ../pid; lifefield() { exec "${process.execPath}" "${CLI}" "$@"; }`;

const manifestWith = (lifefield, bitecs = '^0.4.0') =>
  `\uFEFF{\r\n\t"config": { "bitecs": "mine" },\r\n\t"dependencies": { "zzfx": "1", "phaser": "4.3.0",\r\n` +
  `\t\t"lifefield" : "${lifefield}", "bitecs": "${bitecs}" }\r\n}`;

let projects = 0;

/** A project with a packed copy that is named 1.1.0. `npm` is the script, and with none there is no npm. */
function project({ npm, has = '1.1.0', manifest = manifestWith('file:vendor/lifefield-1.1.0.tgz') }) {
  const name = `project-${projects++}`;
  for (const inner of ['vendor', 'bin']) mkdirSync(join(folder, name, inner), { recursive: true });
  const data = JSON.stringify({ version: has, peerDependencies: { ...peerDependencies, bitecs: '^0.4.0' } });
  file(`${name}/vendor/lifefield-1.1.0.tgz`, gzipSync(createTar([{ name: 'package/package.json', data }])));
  file(`${name}/package-lock.json`, '{}');
  if (manifest) file(`${name}/package.json`, manifest);
  if (npm) chmodSync(join(folder, file(`${name}/bin/npm`, `#!/bin/sh\n${npm}`)), 0o755);
  const vendor = () => readdirSync(join(folder, name, 'vendor'));
  return {
    name,
    vendor,
    upgrade: (first = ':') =>
      shell(`cd ${name}; ${first}; PATH=$PWD/bin${npm ? ':$PATH' : ''} lifefield upgrade`),
    files: async () => (await shell(`cd ${name}; find . -type f | sort | xargs cksum`)).stdout,
  };
}

it('changes only the ranges that must change, and a second time only mends a half-unpacked copy', async () => {
  const { name, vendor, upgrade, files } = project({ npm: UNPACK });
  expect((await upgrade()).stdout).toMatch(
    new RegExp(`has Lifefield ${version}, in place of 1.1.0.*node_modules/lifefield/CHANGELOG.md`, 's'),
  );
  expect(vendor()).toEqual([expect.stringContaining(`lifefield-${version}-`)]);
  expect(String(contentOf(`${name}/package.json`))).toBe(
    manifestWith(`file:vendor/${vendor()[0]}`, peerDependencies.bitecs),
  );
  const upgraded = await files();
  expect((await upgrade('rm node_modules/lifefield/dist/node/index.js')).stdout).toContain(
    `This project has Lifefield ${version}.\n`,
  );
  expect(await files()).toBe(upgraded);
});

it.each([
  ['npm is missing', undefined, ':', 'It needs npm and a network.'],
  ['npm fails', 'echo half > package-lock.json; exit 1', ':', 'run this again.'],
  ['Ctrl+C is pressed', 'kill -INT $(cat ../pid) $$', INTERRUPTIBLE, 'run this again.'],
  ['the disk is full', UNPACK, 'ulimit -f 8', 'the largest size'],
])('leaves every file as it was when %s', async (_, npm, first, message) => {
  const { upgrade, files } = project({ npm });
  const before = await files();
  expect(await upgrade(first)).toEqual({ status: 1, stdout: '', stderr: expect.stringContaining(message) });
  expect(await files()).toBe(before);
});

it.each([
  [{ manifest: '' }, 'There is no game project here.'],
  [{ manifest: 'null' }, 'There is no game project here.'],
  [{ manifest: '{' }, 'package.json: '],
  [{ manifest: '{ "name": "lifefield" }' }, 'This is Lifefield itself.'],
  [{ manifest: manifestWith('file:../clone') }, 'This project gets Lifefield from "file:../clone"'],
  [{ has: '10.0.0' }, 'This project has Lifefield 10.0.0, which is newer'],
  [{ manifest: manifestWith('file:vendor/lifefield-10.0.0.tgz') }, 'Lifefield 10.0.0, which is newer'],
])('refuses %j', async (options, message) => {
  const { upgrade, files } = project({ npm: UNPACK, ...options });
  const before = await files();
  expect(await upgrade()).toEqual({ status: 1, stdout: '', stderr: expect.stringContaining(message) });
  expect(await files()).toBe(before);
});
