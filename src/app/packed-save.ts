// A save as links and the autosave hold it: gzipped, in base64url. Like the save format, this is a promise.
import { gzipSync } from 'fflate';
import { gunzip } from '../formats/gunzip.ts';
import { formatCount, LimitError } from '../life/limits.ts';

/** Browsers take far more, but mail and chat programs cut links well before this. */
export const LONGEST_LINK = 32_000;

export function packSave(save: string): string {
  const bytes = gzipSync(new TextEncoder().encode(save), { mtime: 0 });
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
  return btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

export function unpackSave(packed: string): string {
  try {
    const binary = atob(packed.replaceAll('-', '+').replaceAll('_', '/'));
    return new TextDecoder().decode(gunzip(Uint8Array.from(binary, (letter) => letter.charCodeAt(0))));
  } catch (error) {
    if (error instanceof LimitError)
      throw new LimitError('It is too large: the limit is 64 MB once unpacked.');
    throw new Error('It is damaged or cut off.', { cause: error });
  }
}

export function unpackLink(packed: string): string {
  if (packed.length <= LONGEST_LINK) return unpackSave(packed);
  throw new LimitError(`It is too long: the limit is ${formatCount(LONGEST_LINK)} characters.`);
}
