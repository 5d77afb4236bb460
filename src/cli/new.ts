import { existsSync, mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import manifest from '../../package.json';
import { printable } from '../life/quote.ts';
import { titleOf } from '../session/title.ts';
import { print } from '../terminal/streams.ts';
import { aboutFile } from './file-errors.ts';
import { packedCopy } from './packed-copy.ts';

const TEMPLATE = import.meta.glob<string>('../../template/**/*', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** `lifefield new`: makes a game project. `dist` is the built package that this command is running from. */
export async function makeProject(folder: string, dist: URL): Promise<void> {
  const { name, title } = namesFor(basename(resolve(folder)));
  const packed = packedCopy(dist);
  const files: Record<string, string | Uint8Array> = {
    'package.json': `${JSON.stringify(manifestFor(name, packed.path), null, 2)}\n`,
    '.gitignore': 'node_modules/\ndist/\n',
    [packed.path]: packed.content,
  };
  for (const [path, text] of Object.entries(TEMPLATE))
    files[path.replace('../../template/', '')] = text
      .replaceAll('my-game', name)
      .replaceAll('My game', title);

  await aboutFile(folder, () => fill(folder, files));
  print(
    `Made ${title}. To play it:\n\n  cd ${forShell(folder)}\n  npm start\n\nThe game is in src/game.ts.\n`,
  );
}

/** The name is one that npm allows. The title has only words, so it needs no escapes in code or in HTML. */
function namesFor(folder: string): { name: string; title: string } {
  const words = folder.replaceAll("'", '’').match(/[\p{L}\p{M}\p{N}’]+/gu) ?? ['game'];
  const title = titleOf(words.join(' '));
  const unaccented = title.normalize('NFKD').replace(/[\p{M}’]/gu, '');
  return {
    name:
      unaccented
        .toLowerCase()
        .match(/[a-z\d]+/g)
        ?.join('-') ?? 'game',
    title,
  };
}

/** A path as one word that a shell takes literally. Double quotes come first, since cmd.exe knows no others. */
function forShell(folder: string): string {
  const path = folder.replace(/^-/, './-');
  const isWindows = process.platform === 'win32';
  if (/^[\w./-]+$/.test(path)) return path;
  if (!(isWindows ? /[$`]/ : /[$`"!\\]/).test(path)) return `"${path}"`;
  return `'${path.replaceAll("'", isWindows ? "''" : "'\\''")}'`;
}

function fill(folder: string, files: Record<string, string | Uint8Array>): void {
  if (printable(folder) !== folder) throw new Error('The name has a control character. Choose one without.');
  if (existsSync(folder) && !statSync(folder).isDirectory())
    throw new Error('This is a file. Name a new or empty folder.');
  mkdirSync(folder, { recursive: true });
  if (readdirSync(folder).length > 0) throw new Error('The folder is not empty. Name a new or empty one.');
  try {
    for (const [path, content] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), content);
    }
  } catch (error) {
    // Half a project would not run, and would be in the way of a second try.
    for (const path of Object.keys(files))
      rmSync(join(folder, path.split('/')[0]), { recursive: true, force: true });
    throw error;
  }
}

function manifestFor(name: string, packed: string): object {
  const { vite, vitest, typescript } = manifest.devDependencies;
  return {
    name,
    private: true,
    type: 'module',
    engines: manifest.engines,
    scripts: {
      // Without --engine-strict, npm only warns of a Node that is too old, and leaves out Vite's native code.
      setup: 'npm install --include=dev --engine-strict --no-audit --no-fund',
      start: 'npm run setup && vite --open',
      test: 'npm run setup && vitest run',
      build: 'npm run setup && tsc && vite build',
    },
    dependencies: { ...manifest.peerDependencies, lifefield: `file:${packed}` },
    devDependencies: { typescript, vite, vitest },
  };
}
