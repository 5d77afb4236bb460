// The packages of the project in the current folder. An old Node must be able to load this file in order to be told
// that it is too old, so the file has no optional chaining, and imports no recent function by name.
import { execSync } from 'node:child_process';
import fs, { existsSync, readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';

/** An npm command hands its settings down to its scripts, as NODE_ENV does, and these undo the ones that do harm. */
const FLAGS = [
  '--include=dev --include=optional --include=peer',
  '--global=false --location=project --dry-run=false --package-lock=true --package-lock-only=false',
  '--json=false --prefer-offline --no-audit --no-fund',
].join(' ');

/** Whether node_modules holds all that the lock file lists for this computer, whoever installed it. */
export function isInstalled() {
  const wanted = lockedPackages();
  // npm writes this list last, so an install that was cut short is not in it.
  const { packages: finished } = readJson('node_modules/.package-lock.json');
  if (!wanted || !finished) return false;
  const has = (path) =>
    path in finished && finished[path].version === wanted[path].version && existsSync(`${path}/package.json`);

  return Object.entries(wanted).every(([path, { optional, optionalDependencies = {} }]) => {
    if (optional || !path.startsWith('node_modules/')) return true;
    // A tool lists its native code as one optional package for each platform, and needs one that runs here.
    const native = Object.keys(optionalDependencies)
      .map((name) => [`${path}/node_modules/${name}`, `node_modules/${name}`].find((at) => at in wanted))
      .filter((at) => at && isNativeHere(wanted[at]));
    return has(path) && (native.length === 0 || native.some(has));
  });
}

/** Installs every package afresh, or ends the process. */
export function install(extraFlags = '') {
  console.error('Installing packages…');
  const verb = lockedPackages() ? 'ci' : 'install';
  // Unlike `npm ci`, `npm install` would trust a package that was left half unpacked.
  if (verb === 'install') fs.rmSync('node_modules', { recursive: true, force: true });
  try {
    // Standard output stays clean for `npm pack --json`.
    execSync(`npm ${verb} ${FLAGS} ${extraFlags}`, { stdio: ['ignore', process.stderr, process.stderr] });
  } catch {
    console.error('The packages could not be installed. Put right what npm says above, and run this again.');
    process.exit(1);
  }
}

/** The packages in the lock file, by path. There are none if it is missing or package.json has moved on from it. */
function lockedPackages() {
  const manifest = readJson('package.json');
  const { packages } = readJson('package-lock.json');
  const agrees = (kind) => isDeepStrictEqual({ ...manifest[kind] }, { ...packages[''][kind] });
  return packages && ['dependencies', 'devDependencies'].every(agrees) ? packages : undefined;
}

function isNativeHere({ os = [], cpu = [process.arch], libc }) {
  return os.includes(process.platform) && cpu.includes(process.arch) && (!libc || libc.includes(ownLibc()));
}

function ownLibc() {
  return process.report.getReport().header.glibcVersionRuntime ? 'glibc' : 'musl';
}

function readJson(file) {
  try {
    return JSON.parse(readFileSync(file, 'utf8'));
  } catch {
    // A file that is missing or cut short is for npm to write again, or to complain of.
    return {};
  }
}
