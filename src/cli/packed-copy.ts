// Lifefield is in no registry, so a game project carries a packed copy in vendor/.
import { createTar, parseTar } from 'nanotar';
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gunzipSync, gzipSync } from 'node:zlib';
import manifest from '../../package.json';

const MANIFEST = 'package/package.json';

/**
 * Packs a built package, and gives its path in a project. `npm pack` would run scripts that an installed copy lacks.
 * The path follows from the content, since npm never looks again at a file whose path is in its lock file.
 */
export function packedCopy(dist: URL): { path: string; content: Buffer } {
  const at = (path: string): string => join(fileURLToPath(dist), '..', path);
  const { scripts: _, devDependencies: __, bundleDependencies: ___, ...published } = manifest;
  const built = readdirSync(at('dist'), { recursive: true, encoding: 'utf8' }).map(
    (path) => `dist/${path.replaceAll('\\', '/')}`,
  );
  const manual = readdirSync(at('docs'))
    .filter((page) => page.endsWith('.md'))
    .map((page) => `docs/${page}`);
  const files = [...built, ...manual, 'LICENSE', 'README.md', 'CHANGELOG.md']
    .filter((path) => statSync(at(path)).isFile())
    .sort()
    .map((path) => ({ name: `package/${path}`, data: readFileSync(at(path)) }));
  const all = [{ name: MANIFEST, data: JSON.stringify(published, null, 2) }, ...files];
  const content = gzipSync(createTar(all, { attrs: { mode: '644', mtime: 0 } }));
  const hash = createHash('sha256').update(content).digest('hex').slice(0, 8);
  return { path: `vendor/lifefield-${manifest.version}-${hash}.tgz`, content };
}

/** The package.json in a packed copy, unless the file is missing or damaged. */
export function manifestIn(
  path: string,
): { version?: string; peerDependencies?: Record<string, string> } | undefined {
  try {
    const [{ text }] = parseTar(gunzipSync(readFileSync(path)), { filter: ({ name }) => name === MANIFEST });
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
