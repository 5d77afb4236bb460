// Builds the site, the library and the command into dist/, unless they are up to date.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Holds a hash of the inputs of the last build that finished. */
const STAMP = 'dist/.built';
const INPUTS = [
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

const hash = createHash('sha256');
for (const file of INPUTS.flatMap(filesIn)) hash.update(file).update(readFileSync(file));
const digest = hash.digest('hex');
if (!existsSync(STAMP) || readFileSync(STAMP, 'utf8') !== digest) {
  console.error('Building…');
  rmSync('dist', { recursive: true, force: true });
  for (const mode of ['production', 'node', 'browser'])
    run('vite/bin/vite.js', ['build', '--mode', mode, '--logLevel', 'warn']);
  // A type error in a game under way should not stop it from being played: `npm run check` reports those.
  run('typescript/bin/tsc', ['-p', 'tsconfig.types.json', '--noCheck']);
  // After `npm link`, the command on PATH is this very file.
  chmodSync('dist/node/cli.js', 0o755);
  writeFileSync(STAMP, digest);
}

function filesIn(path) {
  if (!existsSync(path)) return [];
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .toSorted()
    .flatMap((name) => filesIn(join(path, name)));
}

function run(tool, args) {
  try {
    execFileSync(process.execPath, [`node_modules/${tool}`, ...args], {
      stdio: 'inherit',
      // Under any other value, Vite would make a development build.
      env: { ...process.env, NODE_ENV: 'production' },
    });
  } catch {
    console.error(`The build failed at "${[tool, ...args].join(' ')}".`);
    process.exit(1);
  }
}
