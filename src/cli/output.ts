// The file that `run -o` names.
import { accessSync, constants, fstatSync, statSync, writeFileSync, type BigIntStats } from 'node:fs';
import type { PatternFormat } from '../formats/format-pattern.ts';
import { IS_A_FOLDER } from '../terminal/causes.ts';
import { print } from '../terminal/streams.ts';
import { checkCanCreate, writeWhole } from './whole-file.ts';

/** The format that a file's name implies. */
export function formatOfName(path: string): PatternFormat {
  if (/\.cells(\.gz)?$/i.test(path)) return 'cells';
  if (/\.mc(\.gz)?$/i.test(path)) return 'mc';
  return /\.(lif|life|life106)(\.gz)?$/i.test(path) ? 'life106' : 'rle';
}

/** Throws now if a file could not be written later, so that a long run is not wasted. */
export async function checkOutput(path: string): Promise<void> {
  if (path === '') throw new Error('The name is empty.');
  const existing = statsOf(path);
  if (existing?.isDirectory() || /[/\\]$/.test(path)) throw new Error(IS_A_FOLDER);
  if (!existing) return checkCanCreate(path);
  if (isStandardOutput(existing)) return;
  if (existing.isSocket()) throw new Error('This is a socket, not a file.');
  accessSync(path, constants.W_OK);
}

/** Writes the result, gzipped if the name ends in `.gz`. */
export async function writeOutput(path: string, text: string): Promise<void> {
  const content = /\.gz$/i.test(path) ? (await import('node:zlib')).gzipSync(text) : Buffer.from(text);
  const existing = statsOf(path);
  if (existing && isStandardOutput(existing)) return print(content);
  // A device or a pipe must be written to, not replaced. So must a file that the shell holds open for us.
  const isStream = (existing && !existing.isFile()) || /^\/(dev|proc\/self)\/(stderr|fd\/\d+)$/.test(path);
  if (!isStream) return writeWhole(path, content);
  try {
    writeFileSync(path, content, { flag: 'a' });
  } catch (error) {
    // As on standard output, a reader may stop when it has all that it wants.
    if ((error as NodeJS.ErrnoException).code !== 'EPIPE') throw error;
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
