import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { defineConfig, type ViteUserConfig } from 'vitest/config';
import { classicPlugin } from './scripts/classic-plugin.js';
import { kernelPlugin } from './scripts/kernel-plugin.js';

const source = (path: string): string => fileURLToPath(new URL(`src/${path}`, import.meta.url));

/** What `vite build --mode NAME` makes. Any other mode is the site. */
const LIBRARIES: Record<string, ViteUserConfig['build']> = {
  node: {
    outDir: 'dist/node',
    ssr: true,
    rolldownOptions: { input: { index: source('index.ts'), cli: source('cli/main.ts') } },
  },
  browser: {
    outDir: 'dist/browser',
    minify: false,
    license: { fileName: 'licenses.md' },
    lib: { entry: { browser: source('browser.ts'), phaser: source('phaser.ts') }, formats: ['es'] },
    // Plugins import bitecs too, and must get the same copy as the engine.
    rolldownOptions: { external: ['bitecs', 'phaser'] },
  },
};

// The first build spends most of its time compiling the kernel, which is no cause for a warning.
const checks = { bundlerTimings: false };

const SITE: ViteUserConfig['build'] = {
  outDir: 'dist/site',
  chunkSizeWarningLimit: 2000,
  license: { fileName: 'licenses.md' },
  rolldownOptions: {
    checks,
    input: ['index.html', ...readdirSync('examples').map((name) => `examples/${name}/index.html`)],
    output: { codeSplitting: { groups: [{ name: 'phaser', test: /node_modules.phaser/ }] } },
  },
};

/** The tests that `vitest --mode NAME` runs. */
const SUITES: Record<string, string> = {
  test: '{test,template}/**/*.test.ts',
  soak: 'test/soak/*.soak.ts',
  browsers: 'test/browsers/*.suite.ts',
};

export default defineConfig(({ mode }) => ({
  base: './',
  plugins: [kernelPlugin(), !(mode in LIBRARIES || mode in SUITES) && classicPlugin()],
  worker: { format: 'es', rolldownOptions: { checks }, plugins: () => [kernelPlugin()] },
  resolve: {
    alias: {
      'lifefield/phaser': source('phaser.ts'),
      lifefield: source(mode in SUITES ? 'index.ts' : 'browser.ts'),
    },
  },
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
