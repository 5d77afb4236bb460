// A save as links and the autosave hold it: gzipped, in base64url. Like the save format, this is a promise.
import { Deflate, gzip } from 'pako';
import { gunzip } from '../../formats/gunzip.ts';
import { formatCount, LimitError, LONGEST_LINK } from '../../life/limits.ts';

const PIECE_BYTES = 2 ** 14;

/** For web storage, which a closing tab writes. It is five times as quick as `packSave`, and a quarter longer. */
export function packQuickly(save: string): string {
  return inLetters(gzip(save, { level: 1 }));
}

/** With `most`, it may give up once the result is longer than that, and return only a beginning that is. */
export function packSave(save: string, most = Infinity): string {
  const bytes = new TextEncoder().encode(save);
  const stream = new Deflate({ gzip: true, chunkSize: PIECE_BYTES });
  for (let start = 0, isLast = false; !isLast; start += PIECE_BYTES) {
    isLast = start + PIECE_BYTES >= bytes.length || stream.chunks.length * PIECE_BYTES > most;
    stream.push(bytes.subarray(start, start + PIECE_BYTES), isLast);
  }
  return inLetters(stream.result);
}

function inLetters(bytes: Uint8Array): string {
  let binary = '';
  for (let start = 0; start < bytes.length; start += PIECE_BYTES)
    binary += Reflect.apply(String.fromCharCode, null, bytes.subarray(start, start + PIECE_BYTES));
  return btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

export function unpackSave(packed: string): string {
  try {
    const binary = atob(packed.replaceAll('-', '+').replaceAll('_', '/'));
    const bytes = new Uint8Array(binary.length).map((_, i) => binary.charCodeAt(i));
    return new TextDecoder().decode(gunzip(bytes));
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
