// Runs the benchmarks in test/bench, or those named: `npm run bench -- ecs history`.
// Each is bundled as the product is, and gets a process of its own so that none warms or litters another.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { build } from 'vite';

const all = readdirSync('test/bench')
  .filter((file) => file.endsWith('.bench.ts'))
  .map((file) => file.replace('.bench.ts', ''));
const chosen = process.argv.length > 2 ? process.argv.slice(2) : all;
const unknown = chosen.find((name) => !all.includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from ${all.join(', ')}.`);
  process.exit(2);
}

const failed = [];
for (const name of chosen) {
  const outDir = `node_modules/.cache/bench/${name}`;
  await build({ mode: 'test', logLevel: 'warn', build: { outDir, ssr: `test/bench/${name}.bench.ts` } });
  console.log(`\n== ${name} ==`);
  const flags = ['--expose-gc', '--max-old-space-size=8192'];
  const { status } = spawnSync(process.execPath, [...flags, `${outDir}/${name}.bench.js`], {
    stdio: 'inherit',
  });
  if (status !== 0) failed.push(name);
}
console.log(failed.length > 0 ? `\nMissed or failed: ${failed.join(', ')}.` : '\nEvery target was met.');
process.exitCode = failed.length > 0 ? 1 : 0;
