// The file that `run -o` names.
import {
  accessSync,
  constants,
  existsSync,
  fstatSync,
  lstatSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmdirSync,
  statSync,
  writeFileSync,
  type BigIntStats,
} from 'node:fs';
import { dirname } from 'node:path';
import type { PatternFormat } from '../formats/format-pattern.ts';
import { causeOf, IS_A_FOLDER } from '../terminal/causes.ts';
import { print } from '../terminal/streams.ts';

/** In a folder with this bit, such as /tmp, a file can be replaced only by its owner, the folder's owner or root. */
const STICKY = 0o1000;
const MOUNTS = '/proc/mounts';

/** The format that a file's name implies. */
export function formatOfName(path: string): PatternFormat {
  if (/\.cells(\.gz)?$/i.test(path)) return 'cells';
  if (/\.mc(\.gz)?$/i.test(path)) return 'mc';
  return /\.(lif|life|life106)(\.gz)?$/i.test(path) ? 'life106' : 'rle';
}

/** Throws now if a file could not be written later, so that a long run is not wasted. */
export function checkOutput(path: string): void {
  if (path === '') throw new Error('The name is empty.');
  const existing = statsOf(path);
  if (existing?.isDirectory() || /[/\\]$/.test(path)) throw new Error(IS_A_FOLDER);
  if (!existing) {
    if (lstatSync(path, { throwIfNoEntry: false }))
      throw new Error('This is a link to a file that is not there.');
    return tryFolderOf(path);
  }
  if (isStandardOutput(existing)) return;
  if (existing.isSocket()) throw new Error('This is a socket, not a file.');
  accessSync(path, constants.W_OK);
  if (isStream(path, existing)) return;
  const obstacle = whyNotReplaceable(realpathSync(path));
  if (obstacle) throw new Error(`The file cannot be replaced whole, because ${obstacle}`);
}

/** Writes the result, gzipped if the name ends in `.gz`. A file gets all of it, or stays as it was. */
export async function writeOutput(path: string, text: string): Promise<void> {
  const content = /\.gz$/i.test(path) ? (await import('node:zlib')).gzipSync(text) : Buffer.from(text);
  const existing = statsOf(path);
  if (existing && isStandardOutput(existing)) return print(content);
  if (!existing || !isStream(path, existing)) return writeWhole(path, content);
  try {
    writeFileSync(path, content, { flag: 'a' });
  } catch (error) {
    // As on standard output, a reader may stop when it has all that it wants.
    if ((error as NodeJS.ErrnoException).code !== 'EPIPE') throw error;
  }
}

/** The file gets all of the content, or stays as it was. */
export async function writeWhole(path: string, content: Uint8Array): Promise<void> {
  const { default: writeFileAtomic } = await import('write-file-atomic');
  // Given the content, the library would write once, and take no notice if a full disk accepted only a part.
  return writeFileAtomic(path, '', { tmpfileCreated: (temporary) => writeFileSync(temporary, content) });
}

/** A device or a pipe must be written to, not replaced. So must a file that the shell holds open for us. */
function isStream(path: string, stats: BigIntStats): boolean {
  return !stats.isFile() || /^\/(dev|proc\/self)\/(stderr|fd\/\d+)$/.test(path);
}

/** Throws unless the folder takes a name as long as that of the temporary file. Permissions alone do not tell. */
function tryFolderOf(file: string): void {
  rmdirSync(mkdtempSync(`${file}.temp`));
}

function whyNotReplaceable(file: string): string | undefined {
  const folder = statSync(dirname(file));
  if (folder.mode & STICKY && ![0, folder.uid, statSync(file).uid].includes(process.getuid?.() ?? 0))
    return 'it belongs to someone else.';
  if (existsSync(MOUNTS) && readFileSync(MOUNTS, 'utf8').includes(` ${file.replaceAll(' ', '\\040')} `))
    return 'it is mounted on its own. Mount its folder instead.';
  try {
    tryFolderOf(file);
    return undefined;
  } catch (error) {
    return `no file can be made beside it. ${causeOf(error)}`;
  }
}

function statsOf(path: string): BigIntStats | undefined {
  return statSync(path, { throwIfNoEntry: false, bigint: true });
}

/** It has many names, such as /dev/stdout, /dev/fd/1 and any link to those. */
function isStandardOutput({ dev, ino }: BigIntStats): boolean {
  const stdout = fstatSync(1, { bigint: true });
  // Windows gives every device the number 0.
  return ino !== 0n && ino === stdout.ino && dev === stdout.dev;
}
