/** Packages that only stand in for what every engine has had since 2015, and what to use in their place. */
const BUILT_IN = {
  'array-float64': 'Float64Array',
  'array-uint32': 'Uint32Array',
  'assert-is-little-endian': 'new Uint8Array(Uint16Array.of(1).buffer)[0] === 1',
  'utils-define-property': 'Object.defineProperty',
};

/**
 * A Vite plugin that turns the stdlib packages behind a game's `Math` into ES modules. As CommonJS, each of some 250
 * files gets a wrapper and nothing can be left out, which nearly doubles what a game downloads for them.
 */
export function stdlibPlugin() {
  return {
    name: 'lifefield-stdlib',
    apply: 'build',
    enforce: 'pre',
    transform: {
      filter: { id: /@stdlib\/.*\.js$/ },
      handler(code, id) {
        const builtIn = BUILT_IN[/@stdlib\/([^/]+)/.exec(id)[1]];
        if (builtIn) return { code: `export default ${builtIn};`, map: { mappings: '' } };
        const asModule = code
          .replace(/^var (\w+) = require\( ('.+') \);/gm, 'import $1 from $2;')
          .replace(/^var (\w+) = require\( ('.+') \)(\.\w+);/gm, 'import all$1 from $2; var $1 = all$1$3;')
          .replace(/^module\.exports = /m, 'export default ');
        // No line has moved.
        return { code: asModule, map: null };
      },
    },
  };
}
