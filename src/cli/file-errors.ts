import { inFile } from '../formats/messages.ts';

const CAUSES: Record<string, string> = {
  ENOENT: 'There is no such file or folder.',
  ENOTDIR: 'Part of the path is not a folder.',
  EISDIR: 'This is a folder, not a file.',
  EACCES: 'Permission was denied.',
  EPERM: 'Permission was denied.',
  EROFS: 'The disk is read-only.',
  ENOSPC: 'The disk is full.',
  ENAMETOOLONG: 'The name is too long.',
  ELOOP: 'The path has a loop of links.',
};

/** What messages call a FILE argument. */
export function labelOf(file: string): string {
  return file === '-' ? 'standard input' : file;
}

/** Does some work on a file, and puts the file's name and a plain cause in any error. */
export async function aboutFile<Result>(file: string, work: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new Error(inFile(labelOf(file), CAUSES[code] ?? message), { cause: error });
  }
}
