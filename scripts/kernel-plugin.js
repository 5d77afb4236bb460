import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** Each kernel's folder, and then any other whose source it uses. */
const KERNELS = {
  'virtual:tile-kernel': ['tile-kernel'],
  'virtual:hash-kernel': ['hash-kernel', 'tile-kernel'],
};

const inProject = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const SOURCES = inProject('src/life/evolve');
const CACHE = inProject('node_modules/.cache/kernel');

const FLAGS = [
  '--optimizeLevel',
  '3',
  '--shrinkLevel',
  '0',
  '--enable',
  'simd',
  '--runtime',
  'stub',
  '--importMemory',
  '--noExportMemory',
  '--noAssert',
];

/** Prettier cannot parse a decorator on a function, so the kernel writes `@inline` as a comment. */
function readSource(file) {
  return existsSync(file) ? readFileSync(file, 'utf8').replace(/^\/\/ @inline$/gm, '@inline') : null;
}

async function compile(kernel) {
  // The compiler takes a second to load, which a cached build need not pay.
  const { default: asc } = await import('assemblyscript/asc');
  let binary;
  const diagnostics = [];
  const { error } = await asc.main(
    [`${kernel}/index.ts`, '--baseDir', SOURCES, '--outFile', 'kernel.wasm', ...FLAGS],
    {
      readFile: (name, folder) => readSource(join(folder, name)),
      stderr: { write: (text) => diagnostics.push(text) },
      writeFile: (_name, contents) => void (binary = contents),
    },
  );
  if (error) throw new Error(`The kernel does not compile.\n${diagnostics.join('')}`);
  return binary;
}

/** The kernel's binary, compiled again only when its source, the flags or the compiler have changed. */
async function kernelBinary(kernel, sources) {
  const hash = createHash('sha256').update(FLAGS.join(' '));
  hash.update(readFileSync(inProject('node_modules/assemblyscript/package.json')));
  for (const file of sources) hash.update(readSource(file));
  const cached = join(CACHE, `${hash.digest('hex').slice(0, 16)}.wasm`);
  if (!existsSync(cached)) {
    // Builds can run side by side, and none may read a file that another is still writing.
    const partial = `${cached}.${process.pid}`;
    const binary = await compile(kernel);
    mkdirSync(CACHE, { recursive: true });
    writeFileSync(partial, binary);
    renameSync(partial, cached);
  }
  return readFileSync(cached);
}

/**
 * A Vite plugin that compiles the AssemblyScript kernels from source. A virtual module exports each as base64,
 * so that it loads with no file to fetch, the same under Node, in a page and in a worker.
 */
export function kernelPlugin() {
  return {
    name: 'lifefield-kernel',
    resolveId: (id) => (Object.hasOwn(KERNELS, id) ? `\0${id}` : null),
    async load(id) {
      if (!id.startsWith('\0') || !Object.hasOwn(KERNELS, id.slice(1))) return null;
      const folders = KERNELS[id.slice(1)];
      const sources = folders.flatMap((folder) =>
        readdirSync(join(SOURCES, folder), { recursive: true })
          .filter((name) => name.endsWith('.ts'))
          .toSorted((a, b) => a.localeCompare(b, 'en'))
          .map((name) => join(SOURCES, folder, name)),
      );
      // This is what makes the dev server reload when one of them changes.
      for (const file of sources) this.addWatchFile(file);
      return `export default '${(await kernelBinary(folders[0], sources)).toString('base64')}';`;
    },
  };
}
