import { messageOf } from '../life/arguments.ts';

export const IS_A_FOLDER = 'This is a folder, not a file.';

const CAUSES: Record<string, string> = {
  ENOENT: 'There is no such file or folder.',
  ENOTDIR: 'Part of the path is not a folder.',
  EISDIR: IS_A_FOLDER,
  EACCES: 'Permission was denied.',
  EPERM: 'Permission was denied.',
  EROFS: 'The disk is read-only.',
  ENOSPC: 'The disk is full.',
  EDQUOT: 'Your quota on the disk is used up.',
  EFBIG: 'The file has reached the largest size that the system allows.',
  ENAMETOOLONG: 'The name is too long.',
  ELOOP: 'The path has a loop of links.',
};

/** An error's message, in plain words if it is one of the system's. */
export function causeOf(error: unknown): string {
  return CAUSES[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error);
}
