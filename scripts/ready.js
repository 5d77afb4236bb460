// Installs and builds whatever is out of date. It runs before anything is installed, so it imports only from Node.
import { execSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

const INSTALLED = 'node_modules/.lifefield-installed';
const BUILD_INPUTS = [
  'src',
  'examples',
  'template',
  'assets',
  'scripts',
  'index.html',
  'vite.config.ts',
  'tsconfig.json',
  'tsconfig.types.json',
  'package.json',
  'package-lock.json',
];

function filesIn(path) {
  if (!existsSync(path)) return [];
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .toSorted()
    .flatMap((name) => filesIn(join(path, name)));
}

/** Does the work unless `stamp` shows that it was already done for the same inputs. */
function refresh(stamp, inputs, work) {
  const hash = createHash('sha256');
  for (const file of inputs.flatMap(filesIn)) hash.update(file).update(readFileSync(file));
  const digest = hash.digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return;
  work();
  writeFileSync(stamp, digest);
}

function run(command) {
  try {
    // Standard output stays clean for `npm pack --json`.
    execSync(command, { stdio: ['ignore', process.stderr, process.stderr] });
  } catch {
    console.error(`"${command}" failed.`);
    process.exit(1);
  }
}

if (!process.argv.includes('--no-install')) {
  refresh(INSTALLED, ['package-lock.json'], () => {
    console.error('Installing dependencies…');
    run('npm ci --include=dev --ignore-scripts --no-audit --no-fund');
  });
} else if (['install', 'ci'].includes(process.env.npm_command)) {
  // npm has just installed everything itself.
  refresh(INSTALLED, ['package-lock.json'], () => {});
}

if (!process.argv.includes('--no-build')) {
  refresh('dist/.built', BUILD_INPUTS, () => {
    console.error('Building…');
    rmSync('dist', { recursive: true, force: true });
    for (const mode of ['production', 'node', 'browser'])
      run(`npx vite build --mode ${mode} --logLevel warn`);
    // A type error in a game under way should not stop it from being played: `npm run check` reports those.
    run('npx tsc -p tsconfig.types.json --noCheck');
  });
}
