import { Inflate } from 'pako';
import { checkFileSize, PatternError } from './messages.ts';

/** zlib's way to say "gzip, and no other wrapping". */
const GZIP_ONLY = { windowBits: 31 };

/** Undoes gzip. It stops at the limit on a file's size, since a small file can expand a thousandfold. */
export function gunzip(zipped: Uint8Array): Uint8Array {
  checkFileSize(zipped.length);
  const stream = new Inflate(GZIP_ONLY);
  let size = 0;
  stream.onData = (chunk) => {
    checkFileSize((size += chunk.length), 'too large once unzipped');
    stream.chunks.push(chunk);
  };
  if (stream.push(zipped, true)) return stream.result;
  throw new PatternError('The gzip data is damaged, cut short, or followed by other bytes.');
}
