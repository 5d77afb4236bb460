import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';

/** What strict TypeScript says of some programs, against the types that the package publishes. Silence is a pass. */
export function typeErrors(name, include) {
  const folder = `node_modules/.cache/${name}`;
  const compilerOptions = {
    strict: true,
    noEmit: true,
    skipLibCheck: true,
    module: 'preserve',
    moduleDetection: 'force',
    allowImportingTsExtensions: true,
    types: ['node', 'vite/client'],
    paths: { lifefield: [resolve('dist/types/index.d.ts')] },
  };
  mkdirSync(folder, { recursive: true });
  const files = include.map((path) => resolve(path));
  writeFileSync(`${folder}/tsconfig.json`, JSON.stringify({ compilerOptions, files }));
  const { status, stdout } = spawnSync(`npx tsc -p ${folder}`, { shell: true, encoding: 'utf8' });
  return status === 0 ? stdout : stdout || `tsc ended with status ${status}.`;
}
