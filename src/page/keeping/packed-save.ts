// A save as links and the autosave hold it: gzipped, in base64url. Like the save format, this is a promise.
import { gzip } from 'pako';
import { gunzip } from '../../formats/gunzip.ts';
import { formatCount, LimitError, LONGEST_LINK } from '../../life/limits.ts';

export function packSave(save: string): string {
  const bytes = gzip(save);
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

export function unpackLink(received: string): string {
  const packed = withoutAdditions(received);
  if (packed.length <= LONGEST_LINK) return unpackSave(packed);
  throw new LimitError(`It is too long: the limit is ${formatCount(LONGEST_LINK)} characters.`);
}

/**
 * Drops what mail and chat programs add to a link: line breaks, quoting and the punctuation after it.
 * A final - or _ is theirs too, since gzip ends in the top byte of a size, which always packs to a letter.
 */
function withoutAdditions(received: string): string {
  return received
    .replace(/%([\da-f]{2})/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)))
    .replace(/[^\w-]/g, '')
    .replace(/[-_]{1,9}$/, '');
}
