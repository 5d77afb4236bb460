import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, relative, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { peerDependencies, version } from '../../package.json';
import { quote } from '../life/quote.ts';
import { print } from '../terminal/streams.ts';
import { aboutFile } from './file-errors.ts';
import { writeWhole } from './output.ts';
import { manifestIn, packedCopy } from './packed-copy.ts';

const MANIFEST = 'package.json';
const LOCK = 'package-lock.json';
const PACKED = /^file:(?:\.\/)?(vendor\/lifefield-(\d+\.\d+\.\d+)[\w.-]*\.tgz)$/;
/** The flags overrule the settings under which npm would leave packages out, or put them elsewhere. */
const INSTALL =
  'npm install --include=dev --include=optional --include=peer --global=false --location=project ' +
  '--dry-run=false --package-lock-only=false --no-audit --no-fund';

/** `lifefield upgrade`: puts the built package `dist` in the game project of the current folder. */
export async function upgradeProject(dist: URL): Promise<void> {
  const { text, wanted } = await readProject();
  const [, oldPath, namedVersion] = PACKED.exec(wanted.lifefield) ?? [];
  if (!oldPath)
    throw new Error(
      `This project gets Lifefield from ${quote(wanted.lifefield)}, not from vendor/. Update it with npm install.`,
    );
  if (relative('node_modules/lifefield/dist', fileURLToPath(dist)) === '')
    throw new Error(
      `This is the project's own Lifefield ${version}, which cannot upgrade itself. ` +
        'Build a newer clone, and run this here: node CLONE/dist/node/cli.js upgrade',
    );
  const old = manifestIn(oldPath);
  const oldVersion = old?.version ?? namedVersion;
  if (oldVersion.localeCompare(version, 'en', { numeric: true }) > 0)
    throw new Error(`This project has Lifefield ${oldVersion}, which is newer than this one, ${version}.`);

  const { path, content } = packedCopy(dist);
  // The project's own choice of a peer stands for as long as Lifefield asks the same of it.
  const peers = Object.entries(peerDependencies).filter(
    ([name, range]) => old?.peerDependencies?.[name] !== range,
  );
  const newText = withRanges(text, wanted, new Map([...peers, ['lifefield', `file:${path}`]]));
  await installWith({ [path]: content, [MANIFEST]: Buffer.from(newText) });

  const installed = installedFolder();
  if (!holds(installed, path)) {
    // npm trusts a folder that an interrupted install left half unpacked.
    rmSync(installed, { recursive: true, force: true });
    if (!install() || !holds(installed, path))
      throw new Error(`npm did not install ${path} as it is. Delete node_modules, and run this again.`);
  }
  if (path !== oldPath) await aboutFile(oldPath, () => rmSync(oldPath, { force: true }));

  const replaced = namedVersion === version ? 'another build of it' : namedVersion;
  print(
    `This project has Lifefield ${version}${path === oldPath ? '' : `, in place of ${replaced}`}.\n` +
      `For what has changed, and any steps that your game needs, read ${join(installed, 'CHANGELOG.md')}.\n` +
      'Then run npm test. If npm start is running, stop it and start it again.\n',
  );
}

/** The text of the project's package.json, and the packages that it asks for. */
async function readProject(): Promise<{ text: string; wanted: Record<string, string> }> {
  const { text, project } = await aboutFile(MANIFEST, () => {
    const text = existsSync(MANIFEST) ? readFileSync(MANIFEST, 'utf8') : '{}';
    return { text, project: JSON.parse(text.replace(/^\uFEFF/, '')) };
  });
  const wanted = { ...project?.dependencies, ...project?.devDependencies };
  if (typeof wanted.lifefield === 'string') return { text, wanted };
  const fault = project?.name === 'lifefield' ? 'This is Lifefield itself' : 'There is no game project here';
  throw new Error(`${fault}. Run this in the folder that lifefield new made.`);
}

/** Changes the ranges of some packages in the text of a package.json, and not a character besides. */
function withRanges(text: string, wanted: Record<string, string>, ranges: Map<string, string>): string {
  return text.replace(/("([\w-]+)"\s*:\s*)"([^"]*)"/g, (entry, key: string, name: string, range: string) =>
    ranges.has(name) && range === wanted[name] ? `${key}"${ranges.get(name)}"` : entry,
  );
}

/** Writes some files and installs. If either fails, the files and the lock file are put back, as npm does node_modules. */
async function installWith(files: Record<string, Buffer>): Promise<void> {
  const before = [...Object.keys(files), LOCK].map((path) => [path, contentOf(path)] as const);
  // Ctrl+C stops npm, and this process must outlive it.
  process.on('SIGINT', () => {});
  try {
    for (const [path, content] of Object.entries(files)) await put(path, content);
    if (!install())
      throw new Error(
        'npm install did not finish, so the project is not upgraded. It needs npm and a network. ' +
          'Put right what is said above, and run this again.',
      );
  } catch (error) {
    for (const [path, content] of before.toReversed()) await put(path, content);
    throw error;
  }
}

/** Says whether it worked. A shell is what finds npm on Windows. */
function install(): boolean {
  return spawnSync(INSTALL, { shell: true, stdio: ['ignore', process.stderr, process.stderr] }).status === 0;
}

/** In a workspace, npm installs above the project's folder. */
function installedFolder(): string {
  const places = createRequire(resolve(MANIFEST)).resolve.paths('lifefield') ?? [];
  const found = places.map((place) => join(place, 'lifefield')).find((folder) => existsSync(folder));
  return relative('.', found ?? 'node_modules/lifefield');
}

/** Whether a folder has the very files of the packed copy at `path`. */
function holds(folder: string, path: string): boolean {
  try {
    return packedCopy(pathToFileURL(join(folder, 'dist'))).path === path;
  } catch {
    return false;
  }
}

function contentOf(path: string): Buffer | undefined {
  return existsSync(path) ? readFileSync(path) : undefined;
}

/** Gives a file some content, or removes it. One that has that content already is not touched. */
function put(path: string, content: Buffer | undefined): Promise<void> {
  return aboutFile(path, async () => {
    if (!content) return rmSync(path, { force: true });
    if (contentOf(path)?.equals(content)) return;
    mkdirSync(dirname(path), { recursive: true });
    await writeWhole(path, content);
  });
}
