// Writes a file whole or not at all, whether the disk fills or the process is told to end.
import {
  closeSync,
  constants,
  existsSync,
  fchmodSync,
  fchownSync,
  fstatSync,
  fsyncSync,
  ftruncateSync,
  lstatSync,
  openSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
  writeSync,
  type Stats,
} from 'node:fs';
import { basename, dirname, isAbsolute, join, sep } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { tidyOnSignal } from '../terminal/signals.ts';

/**
 * What the system says when a file cannot be swapped for one just like it: its folder is read-only, it belongs to
 * someone else, it is mounted on its own, or its disk knows no owners.
 */
const CANNOT_SWAP = ['EACCES', 'EPERM', 'EROFS', 'EBUSY', 'EXDEV', 'EINVAL', 'ENOTSUP'];

/** Throws unless a new file can be made at this path. Permissions alone do not tell, so it tries one beside it. */
export function checkCanCreate(path: string): Promise<void> {
  return withTemporary(targetOf(path), (temporary) => writeFileSync(temporary, '', { flag: 'wx' }));
}

/** A file that is already there keeps its links, its owner and its permissions. */
export async function writeWhole(path: string, content: Uint8Array): Promise<void> {
  const target = targetOf(path);
  const existing = statSync(target, { throwIfNoEntry: false });
  await withTemporary(target, async (temporary) => {
    // After a swap, the file's other names would still lead to the old content.
    if (existing && existing.nlink > 1) return overwrite(target, content);
    try {
      create(temporary, content, existing);
      await hearSignals();
      renameSync(temporary, target);
    } catch (error) {
      if (!existing || !CANNOT_SWAP.includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
      overwrite(target, content);
    }
  });
}

/** Where a path's links lead, even if there is no file there yet. */
function targetOf(path: string): string {
  const folder = realpathSync.native(dirname(path));
  const entry = join(folder, basename(path));
  if (!lstatSync(entry, { throwIfNoEntry: false })?.isSymbolicLink()) return entry;
  const link = readlinkSync(entry);
  // `join` would cancel a ".." against the name before it, which is wrong if that name is a link.
  return targetOf(isAbsolute(link) ? link : folder + sep + link);
}

/** Lends a name beside `target`, and leaves no file of that name behind. */
async function withTemporary(
  target: string,
  work: (temporary: string) => void | Promise<void>,
): Promise<void> {
  const temporary = join(dirname(target), `.lifefield-${process.pid}-${Date.now()}.tmp`);
  const remove = (): void => {
    if (existsSync(temporary)) rmSync(temporary);
  };
  const callOff = tidyOnSignal(remove);
  try {
    await work(temporary);
  } finally {
    remove();
    await hearSignals();
    callOff();
  }
}

/** Lets a signal that came during the work take effect. The event loop looks for one between two immediates. */
async function hearSignals(): Promise<void> {
  await setImmediate();
  await setImmediate();
}

function create(path: string, content: Uint8Array, like: Stats | undefined): void {
  const fd = openSync(path, 'wx', like?.mode);
  try {
    if (like) {
      fchownSync(fd, like.uid, like.gid);
      fchmodSync(fd, like.mode);
    }
    writeFileSync(fd, content);
    // A network disk may not say that it is full until now.
    fsyncSync(fd);
  } finally {
    closeSync(fd);
  }
}

/** Writes the end first, so that a full disk or a limit on size shows before any of the old content is touched. */
function overwrite(path: string, content: Uint8Array): void {
  const fd = openSync(path, constants.O_WRONLY);
  const write = (from: number, to: number): void => {
    for (let at = from; at < to;) at += writeSync(fd, content, at, to - at, at);
  };
  const { size } = fstatSync(fd);
  const split = Math.min(size, Math.max(0, content.length - 1));
  try {
    write(split, content.length);
    write(0, split);
    ftruncateSync(fd, content.length);
  } catch (error) {
    ftruncateSync(fd, size);
    throw error;
  } finally {
    closeSync(fd);
  }
}
