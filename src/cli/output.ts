import {
  accessSync,
  chmodSync,
  constants,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import type { PatternFormat } from '../formats/format-pattern.ts';

/** The format that a file's name implies. */
export function formatOfName(path: string): PatternFormat {
  if (/\.cells(\.gz)?$/i.test(path)) return 'cells';
  if (/\.mc(\.gz)?$/i.test(path)) return 'mc';
  return /\.(lif|life|life106)(\.gz)?$/i.test(path) ? 'life106' : 'rle';
}

/** Throws now if a file could not be written later, so that a long run is not wasted. */
export function checkWritable(path: string): void {
  const existing = statSync(path, { throwIfNoEntry: false });
  if (existing?.isDirectory() || /[/\\]$/.test(path)) throw new Error('This is a folder, not a file.');
  accessSync(existing ? path : dirname(path), constants.W_OK);
}

/** Writes a file whole or not at all, gzipped if its name ends in `.gz`. */
export async function writeWhole(path: string, text: string): Promise<void> {
  const content = /\.gz$/i.test(path) ? (await import('node:zlib')).gzipSync(text) : text;
  const existing = statSync(path, { throwIfNoEntry: false });
  // A device or a pipe must be written to, not replaced. So must a file that the shell holds open for us.
  const isStream = (existing && !existing.isFile()) || /^\/dev\/(stdout|stderr|fd\/\d+)$/.test(path);
  if (isStream) return writeFileSync(path, content, { flag: 'a' });

  const target = existing ? realpathSync(path) : path;
  const temporary = join(dirname(target), `.lifefield-${process.pid}-${Date.now()}.tmp`);
  try {
    writeFileSync(temporary, content, { flag: 'wx' });
    if (existing) chmodSync(temporary, existing.mode);
    renameSync(temporary, target);
  } finally {
    rmSync(temporary, { force: true });
  }
}
