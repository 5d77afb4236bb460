import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { normalizePath, type Rolldown } from 'vite';
import { defineConfig, type ViteUserConfig } from 'vitest/config';
import { classicPlugin } from './scripts/classic-plugin.js';
import { kernelPlugin } from './scripts/kernel-plugin.js';
import { stdlibPlugin } from './scripts/stdlib-plugin.js';
import { relay } from './src/relay/vite.ts';

const source = (path: string): string => fileURLToPath(new URL(`src/${path}`, import.meta.url));

/** The library's entries for a page. */
const ENTRIES = {
  browser: source('browser.ts'),
  development: source('development.ts'),
  phaser: source('phaser.ts'),
};

// The first build spends most of its time compiling the kernel, and what a game loads on demand the site may need at once.
const checks = { bundlerTimings: false, ineffectiveDynamicImport: false };

/** Says of any file under `src/` whether it imports a module, directly or by way of others, other than on demand. */
function usersOf(id: string, graph: Rolldown.ChunkingContext): (file: string) => boolean {
  const importers = new Set([id]);
  for (const each of importers)
    graph.getModuleInfo(each)?.importers.forEach((importer) => importers.add(importer));
  return (file) => importers.has(normalizePath(source(file)));
}

/**
 * A game's bundler can leave a file out or put it aside for later, but cannot divide one. So all that every game needs is
 * in two files, and any other module is a file of its own.
 */
function libraryPart(id: string, graph: Rolldown.ChunkingContext): string | undefined {
  const isUsedBy = usersOf(id, graph);
  // All the icons come by way of one index, so each seems to be used by whatever uses any.
  if (id.includes('/lucide/')) return `icons/${basename(id, '.mjs')}`;
  const draws = isUsedBy('view/board-view.ts') && !graph.getModuleInfo(id)?.importedIds.includes('phaser');
  if (Object.values(ENTRIES).map(normalizePath).includes(id)) return undefined;
  if (draws || ['engine/environment.ts', 'engine/plugins/support.ts', 'replay/support.ts'].some(isUsedBy))
    return 'engine';
  if (isUsedBy('page/start-game.ts')) return 'page';
  return /.*\/(?:src|assets|node_modules)\/([^.?]+)/.exec(id)?.[1];
}

/** What `vite build --mode NAME` makes. Any other mode is the site. */
const LIBRARIES: Record<string, ViteUserConfig['build']> = {
  node: {
    outDir: 'dist/node',
    ssr: true,
    sourcemap: true,
    license: { fileName: 'licenses.md' },
    rolldownOptions: {
      input: { index: source('index.ts'), cli: source('cli/main.ts'), vite: source('relay/vite.ts') },
    },
  },
  browser: {
    outDir: 'dist/browser',
    minify: false,
    cssMinify: true,
    sourcemap: true,
    license: { fileName: 'licenses.md' },
    lib: { entry: ENTRIES, formats: ['es'] },
    rolldownOptions: {
      // Plugins import bitecs too, and must get the same copy as the engine.
      external: ['bitecs', 'phaser'],
      preserveEntrySignatures: 'allow-extension',
      output: {
        chunkFileNames: '[name].js',
        codeSplitting: {
          groups: [{ name: libraryPart, debugName: 'parts', includeDependenciesRecursively: false }],
        },
      },
    },
  },
};

/**
 * Puts all that the site needs to start in two files: what a board in someone's own scene needs too, and the rest.
 * The examples would split it into many, which compress less well.
 */
function firstScreen(id: string, graph: Rolldown.ChunkingContext): string | undefined {
  const isUsedBy = usersOf(id, graph);
  if (!isUsedBy('site/site.ts')) return undefined;
  return isUsedBy('phaser.ts') ? 'engine' : 'playfield';
}

const SITE: ViteUserConfig['build'] = {
  outDir: 'dist/site',
  chunkSizeWarningLimit: 2000,
  // What loads on demand needs little that is not there already, so a list of that would only weigh on the first screen.
  modulePreload: {
    polyfill: false,
    resolveDependencies: (_, all, { hostType }) => (hostType === 'html' ? all : []),
  },
  license: { fileName: 'licenses.md' },
  rolldownOptions: {
    checks,
    input: ['index.html', ...readdirSync('examples').map((name) => `examples/${name}/index.html`)],
    output: {
      codeSplitting: {
        groups: [
          { name: 'phaser', test: /node_modules.phaser/ },
          { name: firstScreen, includeDependenciesRecursively: false },
        ],
      },
    },
  },
};

/** The tests that `vitest --mode NAME` runs. */
const SUITES: Record<string, string> = {
  test: '{test,template}/**/*.test.ts',
  slow: 'test/slow/*.suite.ts',
  soak: 'test/soak/*.soak.ts',
  browsers: 'test/browsers/*.suite.ts',
};

export default defineConfig(({ command, mode }) => ({
  base: './',
  plugins: [
    kernelPlugin(),
    stdlibPlugin(),
    !(mode in LIBRARIES || mode in SUITES) && [classicPlugin(), relay()],
  ],
  worker: { format: 'es', rolldownOptions: { checks }, plugins: () => [kernelPlugin()] },
  resolve: {
    alias: {
      'lifefield/phaser': source('phaser.ts'),
      lifefield: source(mode in SUITES ? 'index.ts' : command === 'serve' ? 'development.ts' : 'browser.ts'),
    },
  },
  // The dev server's scan takes a file with both JSX and `import.meta.glob` for React's. It would give up, and reload the page for each package.
  optimizeDeps: { exclude: ['react/jsx-dev-runtime'] },
  // The functions for a game's `Math` are bundled, since they would bring some 200 packages to whoever installs this.
  ssr: mode === 'node' ? { noExternal: [/^@stdlib\//] } : {},
  build: LIBRARIES[mode] ?? SITE,
  test: {
    include: [SUITES[mode] ?? SUITES.test],
    globalSetup: 'test/support/chromium.ts',
    // Browser tests spend much of their time waiting, so no core is held back.
    maxWorkers: '100%',
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
}));
