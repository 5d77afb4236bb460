import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { kernelPlugin } from './kernel-plugin.js';
import { stdlibPlugin } from './stdlib-plugin.js';

const inProject = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

/** The site, for when `index.html` is opened as a file, as a tag in a `file:` page has it opened. */
const FROM_FILE = 'lifefield-site.js';

/** Each script beside `index.html`, and its entry. */
const SCRIPTS = {
  'lifefield.js': 'src/embed/life-field.ts',
  'lifefield-board.js': 'src/embed/show-tag.ts',
  [FROM_FILE]: 'src/main.ts',
};

/** One entry as a classic script that needs no other file. */
async function bundle(entry, { resolve, mode }) {
  const checks = { bundlerTimings: false, ineffectiveDynamicImport: false };
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'warn',
    mode,
    root: inProject(''),
    // Pictures that are files of their own on the site are inlined here.
    resolve: { alias: [...resolve.alias, { find: /\?no-inline$/, replacement: '' }] },
    plugins: [kernelPlugin(), stdlibPlugin()],
    worker: { format: 'iife', rolldownOptions: { checks }, plugins: () => [kernelPlugin()] },
    build: {
      write: false,
      lib: { entry: inProject(entry), formats: ['iife'], name: 'unused' },
      rolldownOptions: { checks },
    },
  });
  if (output.length > 1) throw new Error(`${entry} needs ${output[1].fileName} beside it.`);
  // Without the byte order mark, a script is read in the encoding of whichever page loads it.
  return `\uFEFF${output[0].code}`;
}

/**
 * A Vite plugin that adds classic scripts to the site. Browsers load no module from a `file:` page, nor from
 * another origin that sends no CORS headers.
 */
export function classicPlugin() {
  let config;
  return {
    name: 'lifefield-classic',
    configResolved: (resolved) => void (config = resolved),
    configureServer(server) {
      for (const [name, entry] of Object.entries(SCRIPTS)) {
        server.middlewares.use(`/${name}`, (_request, response, next) => {
          response.setHeader('Content-Type', 'text/javascript');
          bundle(entry, config)
            .then((code) => response.end(code))
            .catch((error) => next(error));
        });
      }
    },
    transformIndexHtml(_html, { path }) {
      const load = `document.head.appendChild(document.createElement('script')).src = '${FROM_FILE}'`;
      const children = `if (location.protocol === 'file:') document.querySelector('[type=module]').onerror = () => (${load});`;
      return path === '/index.html' ? [{ tag: 'script', children, injectTo: 'body' }] : [];
    },
    async generateBundle() {
      for (const [fileName, entry] of Object.entries(SCRIPTS))
        this.emitFile({ type: 'asset', fileName, source: await bundle(entry, config) });
    },
  };
}
